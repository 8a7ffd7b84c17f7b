import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Link } from '../../wasm/api/engine.js';
import type { Prediction } from '../../wasm/api/searcher.js';
import { refuse } from '../../wasm/messages/problems.js';
import { say, t } from '../ui/preferences.js';
import { Alert, useTask } from '../ui/task.js';
import { CopyResult, type Surroundings } from './exercise.js';
import { answersTo, noteAnswers } from './progress.js';
import { type Answer, Question } from './question.js';
import { roundName, topics } from './question-words.js';
import { ask } from './search.js';

const isRight = ({ flaw }: Answer): boolean => flaw === 'none';
const signOf = (answer: Answer): string => (isRight(answer) ? '✓' : '✗');
const classOf = (answer: Answer): string => (isRight(answer) ? 'right' : 'wrong');

const mark = async (question: Link, prediction: Prediction): Promise<Answer> => ({
  prediction,
  ...(await ask('markPrediction', question, prediction)),
});

function Pips(round: { count: number; answers: Answer[]; shown: number }): JSX.Element {
  const { count, answers, shown } = round;
  const label = t(`Question ${shown + 1} of ${count}`, `${count}문제 중 ${shown + 1}번째`);
  return (
    <span class="pips" role="img" aria-label={label}>
      {Array.from({ length: count }, (_, index) => {
        const answer = answers[index];
        return (
          <i key={index} class={answer ? classOf(answer) : index === shown ? 'now' : ''}>
            {answer ? signOf(answer) : index + 1}
          </i>
        );
      })}
    </span>
  );
}

interface SummaryProps extends Surroundings {
  code: string;
  answers: Answer[];
  onReview(index: number): void;
  onRestart(): void;
}

function Summary({
  code,
  answers,
  onReview,
  onRestart,
  site,
  tool,
  next,
}: SummaryProps): JSX.Element {
  const marks = answers.map(isRight);
  const right = marks.filter(Boolean).length;
  const score = t(`${right} of ${marks.length} right`, `${marks.length}문제 중 ${right}문제 정답`);
  return (
    <section class="summary card" aria-labelledby="score">
      <div class="standing">
        <h2 id="score">{score}</h2>
        {tool}
      </div>
      <div class="lessons">
        {answers.map((answer, index) => (
          <button key={index} type="button" class={classOf(answer)} onClick={() => onReview(index)}>
            <i>{signOf(answer)}</i>
            <b>{say(topics[answer.topic].name)}</b>
            <span>{say(topics[answer.topic].rule)}</span>
          </button>
        ))}
      </div>
      <div class="actions">
        <button type="button" onClick={onRestart}>
          {t('Start again', '다시 풀기')}
        </button>
        <CopyResult name={say(roundName)} summary={score} {...{ marks, code, site }} />
        {next}
      </div>
    </section>
  );
}

/** Give it a `key`, so that each round starts afresh. */
export function RoundPlayer({
  code,
  onOpen,
  ...around
}: { code: string; onOpen?(): void } & Surroundings): JSX.Element {
  const questions = useSignal<Link[]>([]);
  const answers = useSignal<Answer[]>([]);
  const shown = useSignal(0);
  const task = useTask();

  useEffect(() => {
    task.run(async () => {
      const round = await ask('decodeRound', code);
      refuse(round.problem);
      const given = answersTo(code);
      answers.value = await Promise.all(
        round.questions.flatMap((each, index) => (given[index] ? mark(each, given[index]) : [])),
      );
      shown.value = answers.value.length;
      questions.value = round.questions;
      onOpen?.();
    });
  }, []);

  function record(all: Answer[]): void {
    answers.value = all;
    noteAnswers(
      code,
      all.map(({ prediction }) => prediction),
    );
  }

  const show = (index: number): void => {
    shown.value = index;
  };
  const index = shown.value;
  const count = questions.value.length;
  const question = questions.value[index];
  return (
    <>
      <Alert text={task.trouble} />
      {question && (
        <Question
          key={index}
          question={question}
          answer={answers.value[index]}
          standing={<Pips count={count} answers={answers.value} shown={index} />}
          tool={around.tool}
          onAnswer={(prediction) =>
            task.run(async () =>
              record([...answers.value.slice(0, index), await mark(question, prediction)]),
            )
          }
          onNext={() => show(answers.value.length)}
        />
      )}
      {!question && count > 0 && (
        <Summary
          {...around}
          code={code}
          answers={answers.value}
          onReview={show}
          onRestart={() => {
            record([]);
            show(0);
          }}
        />
      )}
    </>
  );
}
