import type { Consult } from '../api/consult.js';
import { type Board, format, type Rules, settingsFrom } from '../api/engine.js';

/** A suite as files, by path: `test/` for online-judge-tools, and `cph.json` for CPH. */
export async function testFiles(
  ask: Consult,
  boards: Board[],
  rules: Rules,
): Promise<Map<string, string>> {
  const { answers } = await ask('solveBoards', boards, settingsFrom({ rules }));
  const cases = boards.map((board, index) => ({
    input: format(board),
    output: `${answers[index]}\n`,
  }));
  const files = new Map([['cph.json', `${JSON.stringify(cases, null, 2)}\n`]]);
  cases.forEach(({ input, output }, index) => {
    const name = `test/${String(index + 1).padStart(3, '0')}`;
    files.set(`${name}.in`, input).set(`${name}.out`, output);
  });
  return files;
}
