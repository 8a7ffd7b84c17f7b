import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { core, type Fate, type Game } from '../../wasm/api/engine.js';
import type { Timeline } from '../../wasm/api/timeline.js';
import { outsideJudgeText, verdictText, wrongClaimText } from '../../wasm/messages/verdict.js';
import { chooseSettings, doc, timeline } from '../state/document.js';
import { unusualLimit, unusualSettings } from '../state/settings-text.js';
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

function UnusualSettings({ settings }: Game): JSX.Element | null {
  const remarks = [...unusualSettings(settings), ...unusualLimit(settings)];
  if (remarks.length === 0) return null;
  return (
    <p class="unusual">
      {remarks.map(say).join(' ')}{' '}
      <button type="button" class="link" onClick={() => chooseSettings(core.defaultSettings())}>
        {t('Use the judge’s settings', '17837번 기준으로 되돌리기')}
      </button>
    </p>
  );
}

export function Answer(): JSX.Element {
  const { answer, game } = timeline.value;
  const { entry } = doc.value;
  const fate = useFate(timeline.value);
  const stale = t('For the previous board:', '이전 입력의 답입니다.');
  return (
    <section class={entry ? 'card answer' : 'card answer stale'} aria-labelledby="answer-title">
      <div class="result" aria-live="polite">
        <div>
          <h2 id="answer-title">{t('Answer', '정답')}</h2>
          <output>{answer}</output>
        </div>
        <p>
          {!entry && <b>{stale} </b>}
          {say(verdictText(timeline.value, fate))}
        </p>
      </div>
      {entry?.claim !== undefined && entry.claim !== answer && (
        <p class="alert">{say(wrongClaimText(entry.claim, answer))}</p>
      )}
      <UnusualSettings {...game} />
      {!core.fitsJudge(game.board) && <p class="remark">{say(outsideJudgeText)}</p>}
    </section>
  );
}
