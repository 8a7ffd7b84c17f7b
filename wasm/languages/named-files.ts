/** The data files that a source names, such as the `input.txt` that its author tested with. */

export interface NamedFile {
  path: string;
  line: number;
  isOutput: boolean;
}

/** A string that ends as a data file does, and any `+` that joins it to a folder's name. */
const fileLiteral =
  /(?<joint>\+\s*)?(?<quote>["'`])(?<path>[^"'`]{1,260}\.(?:txt|in|out))\k<quote>/gi;
const absolutePath = /^([a-z]:[\\/]|\/)/i;
/** A string that is the absolute path of a folder, to which a file's name may be joined. */
const folderLiteral =
  /(?<quote>["'`])(?:[a-z]:[\\/]|\/(?!dev\/)[^"'`\s/]+\/)[^"'`\n]*?(?<end>[\\/]*)\k<quote>/gi;
const comment = /^\s*(\/\/|#(?!\s*define))/;
const outputName = /(^|[^a-z])out(put)?[^a-z\\/][^\\/]*$|\.out$/i;
const writing = /["']w[bt+]?["']|ofstream|Writer|OutputStream|PrintStream|writeFile/;

export function filesNamedIn(source: string): NamedFile[] {
  return source.split('\n').flatMap((text, index) => {
    if (comment.test(text)) return [];
    const paths = [...text.matchAll(fileLiteral)].flatMap(({ groups }) => groups?.path ?? []);
    return paths.map((path) => ({
      path,
      line: index + 1,
      isOutput: outputName.test(path) || (paths.length === 1 && writing.test(text)),
    }));
  });
}

/**
 * Cuts each absolute path down to its file's name, or to `.` if it names a folder. The program
 * then reads the case, and neither reads nor overwrites its author's own files.
 */
export function withLocalFiles(source: string): string {
  const localised = (line: string): string =>
    line.replace(fileLiteral, (literal, joint, quote, path) =>
      joint || !absolutePath.test(path) ? literal : quote + path.split(/[\\/]/).at(-1) + quote,
    );
  if (filesNamedIn(source).length === 0) return source;
  return source
    .split('\n')
    .map(localised)
    .join('\n')
    .replace(folderLiteral, (literal, quote, end) =>
      literal.match(fileLiteral) ? literal : `${quote}.${end && '/'}${quote}`,
    );
}
