import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cli, newgame2 } from './command.js';

let server: ChildProcess;
let url: URL;

beforeAll(async () => {
  server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--no-open']);
  url = new URL(String(await once(server.stdout, 'data')));
});
afterAll(() => server.kill());

test('serves the page on loopback', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  const response = await fetch(url);
  expect(response.headers.get('Content-Type')).toMatch(/^text\/html/);
  expect(await response.text()).toBe(readFileSync('dist/site/index.html', 'utf8'));
});

test('serves a runtime that its manifest lists', async () => {
  const { javascript } = await (await fetch(`${url}runtimes/manifest.json`)).json();
  const response = await fetch(`${url}runtimes/javascript/quickjs.wasm`);
  expect((await response.arrayBuffer()).byteLength).toBe(javascript.sizes['quickjs.wasm']);
});

test.each([
  '/package.json',
  '/../lib/cli.js',
  '/%2e%2e/%2e%2e/package.json',
  '/runtimes/javascript/../package.json',
  '/%',
])('does not serve %s', async (path) => {
  // Unlike fetch, this sends the path as it is written.
  const [response] = await once(get(url, { path }), 'response');
  expect(response.resume().statusCode).toBe(404);
});

test('refuses a port that is taken, and says where its drafts are', () => {
  expect(newgame2(['--port', url.port])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(`open ${url}`),
  });
});
