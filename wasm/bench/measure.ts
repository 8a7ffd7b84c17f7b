import { spawnSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';

export type Report = (name: string, value: string, baseline?: string) => void;

export const scratch = 'build/bench';
export const yardstick = `${scratch}/yardstick`;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const ms = (value: number): string =>
  `${value < 10 ? value.toPrecision(2) : value.toFixed(0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianOf(
  runs: number,
  measure: (run: number) => number | Promise<number>,
): Promise<number> {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure(values.length));
  return median(values);
}

export function buildYardstick(): void {
  const flags = ['-std=c++20', '-O3', '-march=native', 'wasm/bench/yardstick.cpp', '-o', yardstick];
  if (spawnSync('c++', flags, { stdio: 'inherit' }).status !== 0)
    throw new Error('the yardstick needs a C++ compiler');
}

export interface Ran {
  output: string;
  wallMs: number;
  /** User and system time on all threads. For the yardstick, which has one and never waits, its wall time. */
  processorMs: number;
  peakMegabytes: number;
}

/** Runs a program with a file as its standard input. */
export function runOn(input: string, program: string, args: string[] = []): Ran {
  writeFileSync(`${scratch}/input.txt`, input);
  const stdin = openSync(`${scratch}/input.txt`, 'r');
  const start = performance.now();
  const { stdout, stderr } = spawnSync(program, args, {
    stdio: [stdin, 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  const wallMs = performance.now() - start;
  closeSync(stdin);
  const [, microseconds, kilobytes] = /usage (\d+) (\d+)/.exec(stderr) ?? [];
  return {
    output: stdout,
    wallMs,
    processorMs: microseconds ? Number(microseconds) / 1000 : wallMs,
    peakMegabytes: Number(kilobytes) / 1000,
  };
}

const reportUsage = `data:text/javascript,process.on('exit', () => {
  const used = process.resourceUsage();
  console.error('usage', used.userCPUTime + used.systemCPUTime, used.maxRSS);
})`;

export const runCommand = (input: string, ...args: string[]): Ran =>
  runOn(input, process.execPath, ['--import', reportUsage, 'dist/lib/cli.js', ...args]);
