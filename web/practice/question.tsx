import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Link, type MoveRecord, mistakeRows } from '../../wasm/api/engine.js';
import type { Marking, Prediction } from '../../wasm/api/searcher.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { pieceText } from '../../wasm/messages/moves.js';
import { type Ring, type Scene, sceneOf } from '../board/draw.js';
import { Layout } from '../board/layout.js';
import { stackOn } from '../board/motion.js';
import { Surface } from '../editor/surface.js';
import { say, t } from '../ui/preferences.js';
import { SceneCanvas } from '../ui/scene-canvas.js';
import { Chip } from './chip.js';
import { Exercise } from './exercise.js';
import { PredictionForm, startPrediction } from './prediction-form.js';
import { flawWords, mistakeWords, topics } from './question-words.js';
import { type Situation, Stack } from './stack.js';

export interface Answer extends Marking {
  prediction: Prediction;
}

function explanation({ prediction, flaw, topic, mistakes }: Answer): string {
  const matched = mistakes.flatMap((row) => mistakeWords[mistakeRows[row] ?? ''] ?? []);
  if (matched.length > 0) return matched.map(say).join(' ');
  const { rule } = topics[flaw === 'ending' ? 'ending' : topic];
  return prediction.row ? `${say(flawWords[flaw])} ${say(rule)}` : say(rule);
}

function Feedback(props: { situation: Situation; answer: Answer; truth: Prediction }): JSX.Element {
  const { situation, answer, truth } = props;
  const right = answer.flaw === 'none';
  const guessed = answer.prediction.row > 0;
  return (
    <div class="answering">
      {guessed && !right && answer.flaw !== 'ending' && (
        <Stack
          situation={situation}
          prediction={answer.prediction}
          caption={t('✗ You', '✗ 내 답')}
        />
      )}
      <Stack situation={situation} prediction={truth} caption={t('✓ Right', '✓ 정답')} />
      <p class={right ? 'success' : guessed ? 'alert' : 'unusual'} role="status">
        {explanation(answer)}
      </p>
    </div>
  );
}

function ringsFor({ flaw }: Answer, guess: Prediction, { to }: MoveRecord): Ring[] {
  if (flaw === 'cell')
    return [
      { ...guess, kind: 'wrong' },
      { ...to, kind: 'right' },
    ];
  return flaw === 'none' ? [{ ...to, kind: 'right' }] : [];
}

/** An outline round the piece whose move it is. */
function MoverMark({ board, position, mover }: Situation): JSX.Element | null {
  const piece = position[mover - 1];
  if (!piece) return null;
  const layout = new Layout(1000, board.size);
  const { x, y, width, height } = layout.slot(piece, piece.level, stackOn(position, piece).length);
  const share = (length: number): string => `${(100 * length) / layout.side}%`;
  const style = { left: share(x), top: share(y), width: share(width), height: share(height) };
  return <div class="mover" style={style} />;
}

interface Props {
  question: Link;
  /** Once there is one, the move is played. */
  answer?: Answer;
  standing: ComponentChildren;
  tool: ComponentChildren;
  onAnswer(prediction: Prediction): void;
  onNext(): void;
}

/** Give it a `key`, so that each question starts afresh. */
export function Question({ question, answer, onAnswer, onNext, ...parts }: Props): JSX.Element {
  const draft = useSignal<Prediction | undefined>(undefined);
  const replays = useSignal(0);
  const next = useRef<HTMLButtonElement>(null);
  const played = useMemo(() => sceneOf(new Timeline(question.game), question.move + 1), []);
  const { board, before, after } = played;
  // A round's code is refused unless each question has a move to come.
  const record = played.record as MoveRecord;
  const situation = { board, position: before, mover: record.piece };
  const scene = useMemo(
    (): Scene =>
      answer
        ? { ...played, rings: ringsFor(answer, answer.prediction, record) }
        : { board, before, after: before },
    [answer, replays.value],
  );
  // The button that had the focus is gone.
  useLayoutEffect(() => {
    if (answer) next.current?.focus({ preventScroll: true });
  }, [answer]);

  const stack = stackOn(after, record.to).map((index) => index + 1);
  const truth = { ...record.to, stack, direction: record.direction, ends: record.ends };
  return (
    <Exercise
      {...parts}
      task={
        <>
          {t('Piece ', '')}
          <Chip number={record.piece} facing={record.faced} />
          {t(' moves. ', ' 번 말이 움직이면 ')}
          <span class="clause">{t('What happens?', '어떻게 될까요?')}</span>
        </>
      }
      board={
        <>
          <SceneCanvas
            scene={scene}
            animated={!!answer}
            label={scene.after.map((piece, index) => say(pieceText(piece, index + 1))).join('. ')}
          />
          {!answer && <MoverMark {...situation} />}
          {!answer && (
            <Surface
              board={{ ...board, pieces: before }}
              label={t('Arrows and Enter choose a cell', '방향키와 Enter로 칸 고르기')}
              marked={draft.value}
              onActivate={(cell) => {
                draft.value = startPrediction(situation, cell);
              }}
            />
          )}
        </>
      }
    >
      {answer ? (
        <>
          <Feedback {...{ situation, answer, truth }} />
          <div class="actions">
            <button type="button" onClick={() => replays.value++}>
              {t('Watch again', '다시 보기')}
            </button>
            <button ref={next} type="button" class="primary" onClick={onNext}>
              {t('Next', '다음')}
            </button>
          </div>
        </>
      ) : (
        <PredictionForm
          situation={situation}
          draft={draft.value}
          onChange={(changed) => {
            draft.value = changed;
          }}
          onSubmit={onAnswer}
        />
      )}
    </Exercise>
  );
}
