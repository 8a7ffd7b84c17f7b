/** The checker's driver, which the page and the command share. */

import type { Consult } from '../api/consult.js';
import { type Board, core, format, gameOf, type Rules } from '../api/engine.js';
import type { Source, Submission } from '../languages/language.js';
import { debrisIn } from './debris.js';
import { Examiner } from './examiner.js';
import { printedFinding } from './follow/finding.js';
import { Following } from './follow/following.js';
import { outputOf } from './follow/watch.js';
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
  ask: Consult,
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
      onProgress({ ...progress });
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
  return Math.ceil(Math.max(1, ...times));
}

async function inquire(inquiry: Inquiry): Promise<Conclusion> {
  const { examiner, suite, source } = inquiry;
  const first = await firstFailure(examiner, suite);

  // Debug output that floods a long game is the same fault as on a short one.
  if (!first || first.failure === 'flood') {
    const trial = await firstBlemish(examiner);
    if (trial?.blemish === 'stray-output') return strayOutput(inquiry, trial);
    if (trial?.blemish) return counterexample(examiner, trial, trial.blemish);
  }

  if (!first?.failure) return follow(inquiry, (following) => lookFurther(inquiry, following));
  if (first.failure === 'unsupported') return { verdict: 'unsupported', message: first.run.stderr };
  if (first.failure === 'slow') return counterexample(examiner, first, 'slow');
  // A language may take a fence for a string, and stumble on it only when it runs.
  if (first.failure === 'crash' && debrisIn(source?.text ?? '')[0]?.kind === 'fence')
    return compileError(first.run.stderr, source);
  const obstacle = await outputFile(examiner, suite, source);
  if (obstacle) return { verdict: 'wrong-answer', obstacles: [obstacle] };
  if (first.failure !== 'flood' && (await answersAmidOutput(examiner, suite)))
    return strayOutput(inquiry, first);
  const cause = first.failure;
  return follow(inquiry, (following) => diagnose(inquiry, following, first, cause));
}

function follow(
  { examiner: { program, rules, ask }, source }: Inquiry,
  use: (following: Following) => Promise<Conclusion>,
): Promise<Conclusion> {
  return Following.of({ program, source: source?.text, rules }, ask, use);
}

function strayOutput(inquiry: Inquiry, trial: Trial): Promise<Conclusion> {
  inquiry.enter('following');
  return follow(inquiry, async (following) => {
    const found = await counterexample(inquiry.examiner, trial, 'stray-output');
    const findings = [...found.findings, ...(await following.strayPrints(trial.board))];
    return { ...found, findings, source: inquiry.source?.text };
  });
}

/** A wrong move is only a lead. It takes a failed run to fail a program. */
async function lookFurther(inquiry: Inquiry, following: Following): Promise<Conclusion> {
  const { examiner, suite, source, enter } = inquiry;
  enter('following');
  const found = await firstFailure(examiner, await following.suspiciousBoards());
  if (found?.failure && found.failure !== 'unsupported')
    return diagnose(inquiry, following, found, found.failure);
  const [obstacle, ...others] = await obstaclesOf(examiner, source);
  return obstacle
    ? { verdict: 'fix-before-submitting', obstacles: [obstacle, ...others] }
    : { verdict: 'accepted', cases: suite.length };
}

/** Names the mistake if the catalogue has it, finds a small board that shows it, and says where it is. */
async function diagnose(
  { examiner, suite, source, enter }: Inquiry,
  following: Following,
  first: Trial,
  cause: Cause,
): Promise<Counterexample> {
  enter('confirming');
  const suspects = await confirmedSuspects(examiner, suite);
  enter('shrinking');
  const smallest = await shrink(examiner, first, suspects[0] ?? []);
  // The runs made while shrinking are evidence too.
  const standing = suspects.length > 0 ? await standingSuspects(examiner) : [];
  const mistakes = await examiner.ask('commonMistakes', standing);
  const found = await counterexample(examiner, smallest, cause, mistakes);

  enter('following');
  const { board, printed } = smallest;
  const findings = await following.explain({ board, printed, timedOut: cause === 'timeout' });
  return {
    ...found,
    findings: findings.length > 0 ? findings : found.findings,
    study: await following.study(),
    source: source?.text,
  };
}

async function counterexample(
  { ask, rules }: Examiner,
  { board, expected, run: { stdout, stderr, status } }: Trial,
  cause: Cause,
  mistakes: number[] = [],
): Promise<Counterexample> {
  const rightGame = gameOf(board, { rules });
  const game = { ...rightGame, mistakes };
  const output = outputOf({ stdout, stderr });
  const printed = printedFinding(await ask('followPrinted', rightGame, output), rightGame, output);
  return {
    verdict: verdicts[cause],
    cause,
    game,
    input: format(board),
    expected,
    stdout,
    stderr,
    status,
    move: mistakes.length > 0 ? core.firstDifference(game) : (printed?.move ?? 0),
    findings: printed ? [printed] : [],
  };
}
