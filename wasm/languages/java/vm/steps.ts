/** Where a traced method reports that a statement, or the test of one, is about to run. */

import type { Body, LocalVariable } from './bytecode.js';

/** The link of `Op.Step`. */
export interface Step {
  /** As docs/tracing.md numbers them. */
  site: number;
  /** The locals that have a value there. */
  variables: LocalVariable[];
}

const [statement, block, condition] = [0x1, 0x2, 0x8];
const columnBits = 10;
const sitesInLine = 100;

/** By offset. */
export function stepsOf({ ranges, variables }: Body): Map<number, Step> {
  // Of statements that start at one offset, such as `do` and its first, the last stands for all.
  const positions = new Map<number, number>();
  for (const { offset, position, flags } of ranges)
    if (flags & (statement | condition) && !(flags & block))
      positions.set(offset, Math.max(position, positions.get(offset) ?? 0));

  const steps = new Map<number, Step>();
  const counts = new Map<number, number>();
  for (const [offset, position] of [...positions].sort(([a], [b]) => a - b)) {
    const line = position >> columnBits;
    const count = counts.get(line) ?? 0;
    counts.set(line, count + 1);
    steps.set(offset, {
      site: line * sitesInLine + Math.min(count, sitesInLine - 1),
      variables: variables.filter(({ start, end }) => start <= offset && offset < end),
    });
  }
  return steps;
}
