/** What a link with a mistake opens: the mistaken game beside the right one. */

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { core, encode, type Link } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { recordMistake } from '../../wasm/publish/record-games.js';
import { lastMoveOf } from '../../wasm/publish/recording.js';
import { route } from '../state/route.js';
import { t } from '../ui/preferences.js';
import { Run } from '../ui/run.js';
import { PlayButton, PostButton } from './report-parts.js';

function Comparison({ link }: { link: Link }): JSX.Element {
  const { game, move } = link;
  const [wrong, right, wrongMove] = useMemo(
    () =>
      [
        new Timeline(game),
        new Timeline({ ...game, mistakes: [] }),
        core.firstDifference(game),
      ] as const,
    [],
  );
  // A recording holds only a stretch of a long game.
  const opened = useSignal({ move });
  const recording = useMemo(
    () => recordMistake(wrong, right, wrongMove, opened.value),
    [opened.value],
  );
  const last = lastMoveOf(recording);
  const jump = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        opened.value = { move: to };
      }}
    >
      {label}
    </button>
  );

  return (
    <main class="narrow">
      <section class="card column report">
        <h2>{t('A mistake, beside the right game', '올바른 진행과 실수 비교')}</h2>
        <Run
          recording={recording}
          onMove={(move) => {
            route.value = { view: 'compare', link: { ...link, move } };
          }}
        />
        <div class="row">
          {wrongMove > 0 && jump(t('Go to the wrong move', '틀린 이동 보기'), wrongMove)}
          {recording.first > 0 && jump(t('Earlier moves', '앞의 이동'), recording.first)}
          {last < Math.max(wrong.length, right.length) && jump(t('Later moves', '뒤의 이동'), last)}
          <PlayButton game={game} move={() => move} />
          <PostButton recording={recording} />
        </div>
      </section>
    </main>
  );
}

export const CompareView = ({ link }: { link: Link }): JSX.Element => (
  <Comparison key={encode(link.game)} link={link} />
);
