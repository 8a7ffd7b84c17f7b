/** Playwright fixtures that build and run programs in a page, with the site's own workers. */

import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { test as base, type Page } from '@playwright/test';
import { build } from 'esbuild';
import type * as InPage from '../in-page.js';
import type * as Table from '../table.js';
import type { Case, Check, Outcome, outcomeOf } from './cases.js';

declare global {
  const runners: typeof InPage & typeof Table & { outcomeOf: typeof outcomeOf };
}

/** Sent as a header, which binds the workers too. */
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const subPath = '/sub/path/';

/** A host that keeps the site in a folder, under a strict policy, with a bare page as its index. */
export interface Site {
  url: string;
  requests: string[];
  /** Paths that are answered with only this status. */
  broken: Map<string, number>;
  /** Code that runs first in each worker. */
  workerPrelude: string;
}

/** `inPage` shares one page among tests, so that each runtime loads once. */
export const test = base.extend<object, { site: Site; inPage: Check }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
    async ({}, use, { project }) => {
      const own = new Map([
        ['', '<!doctype html><script src="index.js"></script>'],
        ['index.js', await bundleRunners()],
      ]);
      const site: Site = { url: '', requests: [], broken: new Map(), workerPrelude: '' };
      const server = createServer((request, response) => {
        const path = request.url?.replace(subPath, '') ?? '';
        site.requests.push(path);
        response.setHeader('content-security-policy', policy);
        const status = site.broken.get(path);
        if (status) return response.writeHead(status).end();
        if (own.has(path)) return response.end(own.get(path));
        // A connection that is kept could be closed as idle just as it is used again.
        get(new URL(path, project.use.baseURL), { agent: false }, (file) => {
          const { 'content-length': _, ...headers } = file.headers;
          response.writeHead(file.statusCode ?? 502, headers);
          if (path.endsWith('.worker.js')) response.write(site.workerPrelude);
          file.pipe(response);
        });
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`;
      await use(site);
      server.close();
    },
    { scope: 'worker' },
  ],
  inPage: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage();
      await page.goto(site.url);
      await use((...args) => checkOn(page, ...args));
      await page.close();
    },
    { scope: 'worker' },
  ],
});

async function bundleRunners(): Promise<string> {
  const modules = ['in-page', 'table', 'test/cases'];
  const contents = modules.map((name) => `export * from './${name}.js';`).join('');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('..', import.meta.url)) },
    bundle: true,
    globalName: 'runners',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

export function checkOn(page: Page, language: string, source: string, cases?: Case[]) {
  return page.evaluate(
    async ({ language, source, cases }): Promise<Outcome> => {
      const { signal } = new AbortController();
      const site = { site: new URL(location.href), signal, onDownload() {} };
      try {
        const built = await runners.buildInBrowser(runners.languageWithId(language), source, site);
        return await runners.outcomeOf(built, cases);
      } catch (error) {
        if (error instanceof runners.RuntimeUnavailable) return { unavailable: error.reason };
        throw error;
      }
    },
    { language, source, cases },
  );
}

/** For `toMatchObject`. */
export const printed = (...answers: string[]) => ({
  runs: answers.map((stdout) => ({ ending: 'exit', stdout, stderr: '' })),
});
