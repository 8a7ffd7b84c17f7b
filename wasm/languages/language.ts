/** What the checker knows of a programming language. table.ts lists them. */

import type { Text } from '../messages/text.js';
import type { Build, Program } from '../runner/program.js';

/** The files that the page downloads to run a language. */
export interface RuntimeSource {
  /** A module that an installed package, or this one, exports. Paths start from its folder. */
  entry: string;
  /** A worker imports a `.js` or `.mjs` by its address, and is handed any other file. */
  downloads: string[];
  /** Where the package states its licence. */
  notices: string[];
  /** The npm package that has them, if an install may leave it out. */
  optionalPackage?: string;
}

/** Something in a source file for which a judge would refuse it, however well it plays. */
export interface Obstacle {
  cause: 'package-line' | 'class-name' | 'input-file' | 'output-file';
  line?: number;
  /** What to change. */
  advice: Text;
}

export interface ProgrammingLanguage {
  /** Saved drafts hold it, so it never changes. */
  id: string;
  name: string;
  /**
   * Its folder here, and its runtime's folder on the site. Besides its workers, the folder has
   * `terminal.ts`, which exports a `TerminalBuilder`, and `grammar.ts`, for the code editor.
   */
  folder: string;
  extensions: string[];
  /** Matches only source in this language, or in one earlier in the table. */
  sign: RegExp;
  /** A statement that prints a move, as docs/following.md describes. */
  debugLine: string;
  /** How it runs in the page, if it does. The workers are `NAME.worker.ts` in its folder. */
  page?: { runtime: RuntimeSource; compiler: string; runner: string } & Pick<Program, 'slowdown'>;
  obstacles?(source: string): Obstacle[];
}

export interface Source {
  text: string;
  language: ProgrammingLanguage;
}

/** What the checker judges. A command that the user gives has no source. */
export type Submission = Build & { source?: Source };
