/** Playwright fixtures that build and run programs in a page, with the site's own workers. */

import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { test as base, type Page } from '@playwright/test';
import { build } from 'esbuild';
import type { RunOptions, TracedRun, TracePlan } from '../../runner/program.js';
import type * as InPage from '../in-page.js';
import type * as Table from '../table.js';

declare global {
  const runners: typeof InPage & typeof Table;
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

export type Case = string | { input: string; options?: RunOptions; plan?: TracePlan };

export interface Outcome {
  runs?: TracedRun[];
  compileError?: string;
  unsupported?: string;
  unavailable?: string;
}

export type Check = (language: string, source: string, cases?: Case[]) => Promise<Outcome>;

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
        get(new URL(path, project.use.baseURL), (file) => {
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
  const contents = "export * from './in-page.js'; export * from './table.js';";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('..', import.meta.url)) },
    bundle: true,
    globalName: 'runners',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

/** A case with a plan is traced. Standard output is trimmed, and cut at 1000 characters. */
export function checkOn(page: Page, language: string, source: string, cases: Case[] = ['']) {
  return page.evaluate(
    async ({ language, source, cases }): Promise<Outcome> => {
      const { signal } = new AbortController();
      const site = { site: new URL(location.href), signal, onDownload() {} };
      try {
        const built = await runners.buildInBrowser(runners.languageWithId(language), source, site);
        if (!('program' in built)) return built;
        const { program } = built;
        const runs = [];
        for (const each of cases) {
          const { input, options, plan } = typeof each === 'string' ? { input: each } : each;
          const run = await (plan ? program.trace(input, plan) : program.run(input, options));
          runs.push(run && { ...run, stdout: run.stdout.slice(0, 1000).trim() });
        }
        await program.close();
        return { runs };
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
