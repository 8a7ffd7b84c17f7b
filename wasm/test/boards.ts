import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const boardFile = (name: string) =>
  fileURLToPath(new URL(`../../core/boards/${name}.txt`, import.meta.url));

export const boardsIn = (name: string) => readFileSync(boardFile(name), 'utf8');

/** A 4×4 board whose first row has these colours, and whose other cells are white. */
export const boardWith = (firstRow: string, ...pieces: string[]) =>
  `4 ${pieces.length}\n${firstRow}\n${'0 0 0 0\n'.repeat(3)}${pieces.join('\n')}\n`;

/** Sample 2: four pieces in a row gather on turn 1. */
export const inARow = boardWith('0 0 0 0', '1 1 1', '1 2 1', '1 3 1', '1 4 1');
