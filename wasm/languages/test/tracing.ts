/** Tests that a tracer writes what docs/tracing.md says, in the page and at the terminal. */

import { expect } from '@playwright/test';
import type { TracePlan } from '../../runner/program.js';
import { test } from './agreement.js';

export interface TraceRow {
  source: string;
  /** Unless this says otherwise, there are no snapshots. */
  plan?: Partial<TracePlan>;
  /** The whole trace, with spaces between its records. */
  trace?: string;
  /** The last record's JSON. */
  ending?: object;
  stdout?: string;
}

const stepsOnly: TracePlan = {
  steps: 100_000,
  from: 0,
  visits: 0,
  site: 0,
  siteVisits: 0,
  names: [],
  width: 4,
};

export function testTraces(language: string, rows: Record<string, TraceRow>): void {
  for (const [name, { source, plan, ...expected }] of Object.entries(rows)) {
    test(`${language} traces ${name}`, async ({ inPage, atTerminal }) => {
      // Twice, so that state left behind would show.
      const cases = Array(2).fill({ input: '', plan: { ...stepsOnly, ...plan } });
      const outcomes = await Promise.all(
        [inPage, atTerminal].map((check) => check(language, source, cases)),
      );
      const seen = outcomes.flatMap(({ runs = [] }) =>
        runs.map(({ trace, stdout }) => ({
          trace: trace.trim().replaceAll('\n', ' '),
          ending: JSON.parse(/^!(.*)/m.exec(trace)?.[1] ?? 'null'),
          stdout,
        })),
      );
      expect(seen).toEqual(Array(4).fill(expect.objectContaining(expected)));
    });
  }
}
