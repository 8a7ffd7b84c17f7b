/** Reads a program's answer out of what it printed. */

export function lastLineOf(output: string): string {
  const text = output.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1).trim();
}

/** The number that is alone on the last line. A judge compares text, so `07` is not 7. */
export function answerIn(output: string): number | undefined {
  const line = lastLineOf(output);
  return /^(0|-?[1-9]\d{0,8})$/.test(line) ? Number(line) : undefined;
}

/** The first four words of an output and its last four, as `Array.at` counts them. */
const places = [0, 1, 2, 3, -4, -3, -2, -1];

/** Where among the words of an output the answer stands. */
export function placesOf(answer: number, output: string): number[] {
  const words = output.trim().split(/\s+/);
  return places.filter((place) => words.at(place) === String(answer));
}
