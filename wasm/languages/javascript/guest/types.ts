/**
 * The guest is the code that lives beside a solution: in QuickJS in the page, and in a warm Node
 * at the terminal. It travels there as the text of its functions, so each exported function in
 * this folder may use nothing from outside itself, and is handed whatever else it needs.
 */

/** What is lent to the guest. Every argument crosses as a string. */
export interface Host {
  readInput(): string;
  isInputFile(path: string): boolean;
  writeStdout(text: string): void;
  writeStderr(text: string): void;
  /** Both end the run, and unwind the solution by throwing. */
  exit(status: string): void;
  unsupported(feature: string): void;
}

/** The parts of Node that keep no state. At the terminal they are Node's own. */
export interface Library {
  Buffer: {
    from(text: string): Uint8Array & { toString(encoding?: string): string };
  };
  format(...values: unknown[]): string;
  /** A module, or those of its members that are here. */
  builtin(name: string): object | undefined;
}

/** What the stand-ins for Node's modules share during one run. */
export interface Context {
  host: Host;
  library: Library;
  defer(task: () => void): void;
  /** Makes each member that `members` lacks end the run as unsupported, when it is called. */
  partial<Members extends object>(name: string, members: Members): Members;
}

/** Gives the source of an object that holds these functions. */
export function textOf(functions: Record<string, (...args: never[]) => unknown>): string {
  const entries = Object.entries(functions).map(([name, code]) => `${name}: ${code}`);
  return `({${entries.join(',\n')}})`;
}
