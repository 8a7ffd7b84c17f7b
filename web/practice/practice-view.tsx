import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { decode, encode, type Link, roundCodeIn } from '../../wasm/api/engine.js';
import { counted } from '../../wasm/messages/text.js';
import { publicSite } from '../share/site-field.js';
import { route } from '../state/route.js';
import { Dialog, openDialog } from '../ui/dialog.js';
import { Segments } from '../ui/fields.js';
import { say, t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import * as course from './course.js';
import { type Effort, effortOn, notePlace, place } from './progress.js';
import { PuzzlePlayer } from './puzzle-player.js';
import { roundName } from './question-words.js';
import { RoundPlayer } from './round-player.js';
import { PracticeShare } from './share.js';

/** Each gives the code to open. */
const modes = {
  round: course.latestRound,
  puzzles: () => course.puzzleAt(place().level),
  daily: course.dailyPuzzle,
};

function Standing(props: { effort: Effort; onLevel(level: number): void }): JSX.Element {
  const { day, level } = props.effort;
  if (day) {
    const days = course.streak();
    return (
      <>
        <b>{day}</b>
        {days > 0 && <span>{t(`${counted(days, 'day')} in a row`, `${days}일 연속`)}</span>}
      </>
    );
  }
  if (!level) return <b>{t('A shared puzzle', '공유된 퍼즐')}</b>;
  const solved = course.solvedAt(level);
  return (
    <>
      <select
        aria-label={t('Level', '단계')}
        value={level}
        onChange={({ currentTarget }) => props.onLevel(Number(currentTarget.value))}
      >
        {course.levels.map((each) => (
          <option key={each} value={each}>
            {t(`Level ${each}`, `${each}단계`)}
          </option>
        ))}
      </select>
      <span class="pips" role="img" aria-label={t(`${solved} solved`, `${solved}개 해결`)}>
        {Array.from({ length: course.solvesToRise }, (_, index) => (
          <i key={index} class={index < solved ? 'right' : ''}>
            {index < solved && '✓'}
          </i>
        ))}
        {solved > course.solvesToRise && `+${solved - course.solvesToRise}`}
      </span>
    </>
  );
}

export function PracticeView({ link, round }: { link?: Link; round?: string }): JSX.Element {
  const task = useTask();
  const requests = useRef(0);
  const code = round ?? (link && encode(link.game, 0, link.goal));

  const open = (find: () => Promise<string>): Promise<void> =>
    task.run(async () => {
      const request = ++requests.current;
      const found = await find();
      if (request !== requests.current || route.value.view !== 'puzzles') return;
      route.value = roundCodeIn(found)
        ? { view: 'puzzles', round: found }
        : { view: 'puzzles', link: decode(found) };
    });

  useEffect(() => {
    if (!code) open(course.resume);
    else if (link) notePlace({ open: code });
  }, [code]);

  const effort = link && code ? effortOn(code) : undefined;
  const nextButton = (label: string, find: () => Promise<string>): JSX.Element => (
    <button type="button" class="primary" onClick={() => open(find)}>
      {label}
    </button>
  );
  const share = (shared: string): void =>
    openDialog(() => (
      <Dialog
        title={
          round ? t('Share this round', '이 문제들 공유') : t('Share this puzzle', '퍼즐 공유')
        }
      >
        <PracticeShare code={shared} />
      </Dialog>
    ));
  const around = {
    site: publicSite.value,
    tool: code && (
      <button type="button" class="quiet" onClick={() => share(code)}>
        {t('Share…', '공유…')}
      </button>
    ),
  };
  const nextLevel = effort ? course.levelAfter(effort) : 1;
  return (
    <main class="practice">
      <Segments<keyof typeof modes>
        label={t('Kind of practice', '연습 종류')}
        value={round ? 'round' : effort && (effort.day ? 'daily' : 'puzzles')}
        onChange={(mode) => open(modes[mode])}
        options={[
          ['round', say(roundName)],
          ['puzzles', t('Puzzles', '퍼즐')],
          ['daily', t('Daily', '오늘의 퍼즐')],
        ]}
      />
      <Alert text={task.trouble} />
      {round && (
        <RoundPlayer
          key={round}
          code={round}
          onOpen={() => notePlace({ open: round, round })}
          next={nextButton(t('New round', '새 문제'), course.newRound)}
          {...around}
        />
      )}
      {link && effort && (
        <PuzzlePlayer
          key={code}
          link={link}
          standing={
            <Standing effort={effort} onLevel={(level) => open(() => course.puzzleAt(level))} />
          }
          next={nextButton(
            nextLevel > (effort.level ?? nextLevel)
              ? t(`On to level ${nextLevel}`, `${nextLevel}단계로`)
              : t('Next puzzle', '다음 퍼즐'),
            () => course.puzzleAt(nextLevel),
          )}
          {...around}
        />
      )}
    </main>
  );
}
