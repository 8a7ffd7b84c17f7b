import type { Settings } from '../api/engine.js';
import { solveStream } from '../api/stream.js';
import { both, type Text } from '../messages/text.js';
import { mistakenLinkText, outsideJudgeText, wrongClaimText } from '../messages/verdict.js';
import { readText } from './input.js';
import { note, print } from './terminal.js';

export async function solve(file: string | undefined, options: Partial<Settings>): Promise<void> {
  const chunks = solveStream(readText(file), options);
  const noted = new Set<Text>();
  const noteOnce = (text: Text): void => {
    if (!noted.has(text)) note(text);
    noted.add(text);
  };
  for await (const { answers, wrongClaims, outsideJudge, mistaken } of chunks) {
    if (answers) await print(answers);
    for (const { board, claim, answer } of wrongClaims) {
      const { en, ko } = wrongClaimText(claim, answer);
      note(both(`Board ${board}: ${en}`, `${board}번째 입력: ${ko}`));
    }
    if (outsideJudge > 0) noteOnce(outsideJudgeText);
    if (mistaken > 0) noteOnce(mistakenLinkText);
  }
}
