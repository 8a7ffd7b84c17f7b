import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { core, type Fate, type Game } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { outsideJudgeText, verdictText, wrongClaimText } from '../../wasm/messages/verdict.js';
import { doc, timeline } from '../state/document.js';
import { unusualSettings } from '../state/settings-text.js';
import { Background } from '../ui/lazy.js';
import { say, t } from '../ui/preferences.js';

const analyst = new Background<(game: Game) => Fate>('fate');
/** A stroke of paint makes a game for each cell, and only the last is worth a long look. */
const settleMilliseconds = 60;

/** What becomes of a game past its limit. Until that is known, the verdict says what it can. */
function useFate({ game, ended }: Timeline): Fate | undefined {
  const found = useSignal<{ game: Game; fate: Fate } | undefined>(undefined);
  useEffect(() => {
    if (ended) return undefined;
    let working = false;
    const timer = setTimeout(async () => {
      working = true;
      const fate = await analyst.call((fateOf) => fateOf(game)).catch(() => undefined);
      working = false;
      if (fate) found.value = { game, fate };
    }, settleMilliseconds);
    return () => {
      clearTimeout(timer);
      if (working) analyst.stop();
    };
  }, [game]);
  return found.value?.game === game ? found.value.fate : undefined;
}

export function Answer(): JSX.Element {
  const { answer, game } = timeline.value;
  const { entry } = doc.value;
  const fate = useFate(timeline.value);
  return (
    <section class={entry ? 'card answer' : 'card answer stale'} aria-labelledby="answer-title">
      <h2 id="answer-title">
        {entry
          ? t('Answer', '답')
          : t('Answer for the last good board', '오류가 나기 전 입력의 답')}
      </h2>
      <div class="result" aria-live="polite">
        <output>{answer}</output>
        <p>{say(verdictText(timeline.value, fate))}</p>
      </div>
      {entry?.claim !== undefined && entry.claim !== answer && (
        <p class="alert">{say(wrongClaimText(entry.claim, answer))}</p>
      )}
      {unusualSettings(game.settings).map((text) => (
        <p key={text.en} class="remark">
          {say(text)}
        </p>
      ))}
      {!core.fitsJudge(game.board) && <p class="remark">{say(outsideJudgeText)}</p>}
    </section>
  );
}
