import type { Settings } from '../api/engine.js';
import { solveStream } from '../api/stream.js';
import { both } from '../messages/text.js';
import { outsideJudgeText, wrongClaimText } from '../messages/verdict.js';
import { readText } from './input.js';
import { note, print } from './terminal.js';

export async function solve(file: string | undefined, options: Partial<Settings>): Promise<void> {
  const chunks = solveStream(readText(file), options);
  let noted = false;
  for await (const { answers, wrongClaims, outsideJudge } of chunks) {
    if (answers) await print(answers);
    for (const { board, claim, answer } of wrongClaims) {
      const { en, ko } = wrongClaimText(claim, answer);
      note(both(`Board ${board}: ${en}`, `${board}번째 입력: ${ko}`));
    }
    if (outsideJudge > 0 && !noted) note(outsideJudgeText);
    noted ||= outsideJudge > 0;
  }
}
