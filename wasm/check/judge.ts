/** The checker's driver, which the page and the command share. */

import type { Ask } from '../api/ask.js';
import { type Board, core, format, gameOf, type Rules } from '../api/engine.js';
import type { Source, Submission } from '../languages/language.js';
import { debrisIn } from './debris.js';
import { Examiner } from './examiner.js';
import { obstaclesOf, outputFile } from './obstacles.js';
import {
  type Cause,
  type Conclusion,
  type Counterexample,
  type Progress,
  type Report,
  verdicts,
} from './report.js';
import { shrink } from './shrink.js';
import { confirmedSuspects, standingSuspects } from './suspects.js';
import { answersAmidOutput, firstBlemish, firstFailure } from './testing.js';
import type { Trial } from './trial.js';

interface Inquiry {
  examiner: Examiner;
  suite: Board[];
  source?: Source;
  enter(stage: Progress['stage']): void;
}

/** Closes the program when done. */
export async function judge(
  submission: Submission,
  ask: Ask,
  rules: Rules,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Report> {
  const { source } = submission;
  if ('compileError' in submission) return compileError(submission.compileError, source);
  if ('unsupported' in submission)
    return { verdict: 'unsupported', message: submission.unsupported };

  const { program } = submission;
  try {
    const suite = await ask('suite', rules);
    const progress: Progress = { stage: 'testing', runs: 0, cases: suite.length };
    const examiner = new Examiner(program, ask, rules, () =>
      onProgress({ ...progress, runs: ++progress.runs }),
    );
    const enter = (stage: Progress['stage']): void => {
      progress.stage = stage;
    };
    const conclusion = await inquire({ examiner, suite, source, enter });
    return { ...conclusion, slowestMilliseconds: slowestOf(examiner.trials, conclusion) };
  } finally {
    await program.close();
  }
}

function compileError(message: string, source?: Source): Conclusion {
  return { verdict: 'compile-error', message, debris: debrisIn(source?.text ?? '') };
}

/** A program that sleeps uses no processor time, so the clock speaks for one that ran out of it. */
function slowestOf(trials: Trial[], { verdict }: Conclusion): number {
  const times = trials.map(({ run, elapsed }) =>
    verdict === 'time-limit' ? elapsed : (run.milliseconds ?? elapsed),
  );
  return Math.ceil(Math.max(...times));
}

async function inquire(inquiry: Inquiry): Promise<Conclusion> {
  const { examiner, suite, source } = inquiry;
  const first = await firstFailure(examiner, suite);

  // Debug output that floods a long game is the same fault as on a short one.
  if (!first || first.failure === 'flood') {
    const trial = await firstBlemish(examiner);
    if (trial?.blemish) return counterexample(examiner, trial, trial.blemish);
  }

  if (!first?.failure) {
    const [obstacle, ...others] = await obstaclesOf(examiner, source);
    return obstacle
      ? { verdict: 'fix-before-submitting', obstacles: [obstacle, ...others] }
      : { verdict: 'accepted', cases: suite.length };
  }
  if (first.failure === 'unsupported') return { verdict: 'unsupported', message: first.run.stderr };
  if (first.failure === 'slow') return counterexample(examiner, first, 'slow');
  // A language may take a fence for a string, and stumble on it only when it runs.
  if (first.failure === 'crash' && debrisIn(source?.text ?? '')[0]?.kind === 'fence')
    return compileError(first.run.stderr, source);
  const obstacle = outputFile(examiner, source);
  if (obstacle) return { verdict: 'wrong-answer', obstacles: [obstacle] };
  if (first.failure !== 'flood' && (await answersAmidOutput(examiner, suite)))
    return counterexample(examiner, first, 'stray-output');
  return diagnose(inquiry, first, first.failure);
}

/** Names the mistake, if the catalogue has it, and finds a small board that shows it. */
async function diagnose(
  { examiner, suite, enter }: Inquiry,
  first: Trial,
  cause: Cause,
): Promise<Counterexample> {
  enter('confirming');
  const suspects = await confirmedSuspects(examiner, suite);
  enter('shrinking');
  const smallest = await shrink(examiner, first, suspects[0] ?? []);
  // The runs made while shrinking are evidence too.
  const standing = suspects.length > 0 ? await standingSuspects(examiner) : [];
  return counterexample(examiner, smallest, cause, await examiner.ask('commonMistakes', standing));
}

async function counterexample(
  { ask, rules }: Examiner,
  { board, expected, run: { stdout, stderr, status } }: Trial,
  cause: Cause,
  mistakes: number[] = [],
): Promise<Counterexample> {
  const rightGame = gameOf(board, { rules });
  const game = { ...rightGame, mistakes };
  const trace = await ask('followTrace', rightGame, `${stdout}\n${stderr}`);
  const tracedMove = trace.agreement === 'agrees' ? 0 : trace.move;
  return {
    verdict: verdicts[cause],
    cause,
    game,
    input: format(board),
    expected,
    stdout,
    stderr,
    status,
    move: mistakes.length > 0 ? core.firstDifference(game) : tracedMove,
    trace,
  };
}
