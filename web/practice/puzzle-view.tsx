import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { encode, type Link } from '../../wasm/api/engine.js';
import { randomSeed } from '../../wasm/api/generate.js';
import { route } from '../state/route.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { PuzzlePlayer, puzzleSearch } from './player.js';
import { PuzzleShare } from './share.js';

type Level = 0 | 1 | 2;
const level = signal<Level>(0);
/** A puzzle from a link has no level. */
let dealt: Link | undefined;

async function deal(chosen: Level): Promise<void> {
  level.value = chosen;
  const link = await puzzleSearch.ask('makePuzzle', chosen, randomSeed());
  dealt = link;
  if (route.value.view === 'puzzles') route.value = { view: 'puzzles', link };
}

export function PuzzleView({ link }: { link?: Link }): JSX.Element {
  const task = useTask();
  useEffect(() => {
    if (!link) task.run(() => deal(level.value));
  }, [link]);

  const share = (puzzle: Link): void =>
    openDialog(() => (
      <Dialog title={t('Share this puzzle', '퍼즐 공유')}>
        <PuzzleShare link={puzzle} />
      </Dialog>
    ));
  return (
    <main class="narrow">
      <div class="heading">
        <Segments<Level>
          label={t('Level', '난이도')}
          value={!link || link === dealt ? level.value : undefined}
          onChange={(chosen) => task.run(() => deal(chosen))}
          options={[
            [0, t('Easy', '쉬움')],
            [1, t('Medium', '보통')],
            [2, t('Hard', '어려움')],
          ]}
        />
        <div class="row">
          <button type="button" onClick={() => task.run(() => deal(level.value))}>
            {t('New puzzle', '새 퍼즐')}
          </button>
          {link && (
            <button type="button" onClick={() => share(link)}>
              {t('Share…', '공유…')}
            </button>
          )}
        </div>
      </div>
      <Alert text={task.trouble} />
      {link && <PuzzlePlayer key={encode(link.game, 0, link.goal)} link={link} />}
    </main>
  );
}
