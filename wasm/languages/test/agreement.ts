/** Tests that the page and the command treat awkward programs as a language's real tools do. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { build } from 'esbuild';
import type * as AtTerminal from '../at-terminal.js';
import { languageWithId } from '../table.js';
import { type Check, type Outcome, outcomeOf } from './cases.js';
import { test as inBrowser } from './page.js';

/** How a judge builds and runs a language, as shell commands in the source's folder. */
export interface RealTools {
  language: string;
  file: string;
  compile: string;
  run: string;
}

/**
 * What a program prints, or else `compile-error`, `unsupported` or its run's ending.
 * `status 3: 7` is a status that it chose after printing 7.
 */
type Behaviour = string;

export interface Row {
  source: string;
  /** Without it, the program adds the two numbers that it is given on two lines. */
  does?: Behaviour;
  /** A file that holds the input too. Without it, there is only standard input. */
  leftover?: string;
  /** Where a runner differs from the real tools, and is meant to. */
  inPage?: Behaviour;
  atTerminal?: Behaviour;
}

/** Two, so that state left behind by the first would show. */
const inputs = ['1\n2\n', '30\n4\n'];
const sums = ['3', '34'];

/** Adds `atTerminal`, which is `inPage` for the command's runner. */
export const test = inBrowser.extend<{ atTerminal: Check }, { builder: typeof AtTerminal }>({
  builder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
    async ({}, use, { project, workerIndex }) => {
      // Bundled, because Playwright cannot import a file as text.
      const outfile = join(project.outputDir, `at-terminal-${workerIndex}.mjs`);
      const entryPoints = [fileURLToPath(new URL('../at-terminal.ts', import.meta.url))];
      const forNode = { platform: 'node', format: 'esm', packages: 'external' } as const;
      await build({ ...forNode, entryPoints, outfile, bundle: true });
      await use(await import(pathToFileURL(outfile).href));
    },
    { scope: 'worker' },
  ],
  async atTerminal({ builder }, use, { outputDir }) {
    await use(async (language, source, cases) => {
      const file = join(outputDir, `solution${languageWithId(language).extensions[0]}`);
      return outcomeOf(await builder.buildSource(write(file, source)), cases);
    });
  },
});

/** A row that is only text is a source that adds. */
export function testAgreement(tools: RealTools, rows: Record<string, Row | string>): void {
  for (const [name, entry] of Object.entries(rows)) {
    const row = typeof entry === 'string' ? { source: entry } : entry;
    const { language } = tools;
    const options = { onlyStdin: !row.leftover };
    const cases = inputs.map((input) => ({ input, options }));
    const plainCase = { input: inputs[0], options: { ...options, plain: true } };
    const expected = (does = row.does) => sums.map((sum) => does ?? sum);

    test(`${language} agrees on ${name}`, async ({ inPage, atTerminal }, { outputDir }) => {
      const [page, terminal] = await Promise.all([
        inPage(language, row.source, cases),
        atTerminal(language, row.source, [...cases, plainCase]),
      ]);
      const [first, second, plain] = behavioursOf(terminal, 3);
      expect(
        {
          real: realBehaviour(tools, row, join(outputDir, 'real', 'work')),
          page: behavioursOf(page, 2),
          warm: [first, second],
          plain,
        },
        JSON.stringify({ page, terminal }),
      ).toEqual({
        real: expected()[0],
        page: expected(row.inPage),
        warm: expected(row.atTerminal),
        plain: expected(row.atTerminal)[0],
      });
    });
  }
}

function behavioursOf({ runs, compileError, unsupported }: Outcome, count: number): Behaviour[] {
  if (!runs)
    return Array(count).fill(compileError ? 'compile-error' : unsupported && 'unsupported');
  return runs.map(({ ending, status, stdout }) => {
    if (status) return `status ${status}: ${stdout}`;
    return ending === 'exit' ? stdout : ending;
  });
}

function realBehaviour(tools: RealTools, row: Row, cwd: string): Behaviour {
  write(join(cwd, tools.file), row.source);
  write(join(cwd, '../stdin'), inputs[0]);
  if (row.leftover) write(join(cwd, row.leftover), inputs[0]);
  const env = { ...process.env, FORCE_COLOR: undefined, NODE_EXTRA_CA_CERTS: undefined };
  const shell = (command: string) =>
    spawnSync(command, { shell: true, cwd, env, encoding: 'utf8' });
  if (shell(tools.compile).status !== 0) return 'compile-error';
  const { status, stdout, stderr } = shell(`${tools.run} < ../stdin`);
  if (status === 0) return stdout.trim();
  return stderr || status === null ? 'crash' : `status ${status}: ${stdout.trim()}`;
}

function write(file: string, text: string): string {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

/**
 * `source` misbehaves as its input says, and otherwise prints 1. Before it runs out of time, it
 * prints `kept`.
 */
export function testMisbehaviour(
  language: string,
  source: string,
  crash: RegExp,
  kept: string,
): void {
  test(`${language}: the page stops a program that misbehaves, and runs the next case`, async ({
    inPage,
  }) => {
    const endings = ['crash', 'flood', 'memory', 'timeout', 'exit'];
    const { runs = [] } = await inPage(language, source, endings);
    expect(runs.map((run) => run.ending)).toEqual(endings);
    expect(runs[0]?.stderr).toMatch(crash);
    expect([runs[3]?.stdout, runs[4]?.stdout]).toEqual([kept, '1']);
  });
}

export function testCompileError(language: string, source: string, message: RegExp): void {
  test(`${language}: the page reports a compile error, without loading anything again`, async ({
    inPage,
    site,
  }) => {
    expect((await inPage(language, source)).compileError).toMatch(message);
    site.requests.length = 0;
    await inPage(language, source);
    expect(site.requests).toEqual([]);
  });
}
