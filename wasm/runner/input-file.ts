import type { RunOptions } from './program.js';

/**
 * Whether a solution that opens `path` means to read the case: `/dev/stdin`, with or without its
 * first slash, or a text file left over from testing at home.
 */
export function isInputFile(path: string): boolean {
  return isStdin(path) || /\.(txt|in)$/i.test(path);
}

const isStdin = (path: string): boolean => /(^|\/)dev\/stdin$/.test(path);

/** `isInputFile`, for a run with these options. */
export function inputFileTest({ onlyStdin }: RunOptions = {}): (path: string) => boolean {
  return onlyStdin ? isStdin : isInputFile;
}
