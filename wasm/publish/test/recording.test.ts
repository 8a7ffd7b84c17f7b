import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { core, loadEngine, parse, withOptions } from '../../api/engine.js';
import { Timeline } from '../../api/timeline.js';
import { excerptOf, usualExcerpt } from '../excerpt.js';
import { recordMistake } from '../record-games.js';
import { damagedText, lastMoveOf, packRecording, unpackRecording } from '../recording.js';

// Frozen: posts hold recordings like this one, so it must open in every later release.
const frozen = readFileSync(new URL('recording-v1.txt', import.meta.url), 'utf8');

const packed = (value: unknown) => gzipSync(JSON.stringify(value)).toString('base64');

test('a recording of version 1 opens, and packs again without loss', async () => {
  const recording = await unpackRecording(frozen);
  expect(recording.listing.lines[recording.listing.blamed[0] - 1]).toContain('moving.sort()');
  expect(recording.moments[recording.opening].isRight).toBe(false);
  expect(await unpackRecording(await packRecording(recording))).toEqual(recording);
});

test('an editor may wrap a recording', async () => {
  const wrapped = frozen.replace(/.{70}/g, '$&\r\n  ');
  expect(await unpackRecording(wrapped)).toEqual(await unpackRecording(frozen));
});

test.each([
  ['empty', '', 'damaged'],
  ['cut short', frozen.slice(0, -41), 'damaged'],
  ['altered', frozen.slice(0, 500) + frozen.slice(504), 'damaged'],
  ['not base64', '<?>', 'damaged'],
  ['of something else', packed(null), 'damaged'],
  ['newer', packed({ version: 2 }), 'newer version'],
])('a recording that is %s is refused, with the cause', async (_, text, cause) => {
  await expect(unpackRecording(text)).rejects.toThrow(cause);
});

test('a recording with any stretch cut, doubled or overwritten opens unchanged, or is refused', async () => {
  const whole = await unpackRecording(frozen);
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let trial = 0; trial < 600; trial++) {
    const from = below(frozen.length);
    const to = from + below(9);
    const filling = ['', frozen.slice(from, to).repeat(2), 'A/+=-_%가'[below(8)].repeat(to - from)];
    const text = frozen.slice(0, from) + filling[trial % 3] + frozen.slice(to);
    await unpackRecording(text).then(
      (recording) => expect(recording).toEqual(whole),
      (error) => expect(error.text).toBe(damagedText),
    );
  }
});

describe('an excerpt', () => {
  test('keeps the fault by default, with the lines that its moves run near it', async () => {
    const whole = await unpackRecording(frozen);
    const part = excerptOf(whole, usualExcerpt(whole));
    expect(part).toMatchObject({ opening: whole.opening, headline: whole.headline });
    expect(part.moments.at(-1)).toEqual(whole.moments[whole.opening]);
  });

  test('keeps a crash that comes before the first move', async () => {
    const whole = { ...(await unpackRecording(frozen)), opening: 0 };
    const { headline, listing } = whole;
    expect(excerptOf(whole, usualExcerpt(whole))).toMatchObject({
      opening: 0,
      headline,
      listing: { blamed: listing.blamed },
    });
  });

  test('blames no line if it leaves out the likeliest', async () => {
    const whole = await unpackRecording(frozen);
    whole.listing.blamed = [18, 20];
    const part = excerptOf(whole, { ...usualExcerpt(whole), fromLine: 19 });
    expect(part.listing.blamed).toEqual([]);
  });

  test('has nothing of the other lines, the other game, or a fault that is out of range', async () => {
    const whole = await unpackRecording(frozen);
    const move = whole.opening - 1;
    const choice = { fromMove: move, toMove: move, fromLine: 15, toLine: 16, beside: false };
    const part = excerptOf(whole, choice);
    expect(JSON.stringify(part)).not.toMatch(/moving|stack\[|readFileSync|The rules/);
    expect(part.listing.lines).toEqual(whole.listing.lines.slice(14, 16));
    expect(part.moments.map(({ frames }) => frames.map(({ pieces }) => pieces))).toEqual(
      [move - 1, move].map((at) => [whole.moments[at].frames[0].pieces]),
    );
  });
});

describe('a mistake beside the right game', () => {
  beforeAll(loadEngine);
  function record(board: string, mistake: string, stretch?) {
    const [{ game }] = parse(board);
    const wrong = withOptions(game, { mistakes: [mistake] });
    const games = [new Timeline(wrong), new Timeline(game)] as const;
    return recordMistake(...games, core.firstDifference(wrong), stretch);
  }
  const small = '4 4  0 0 0 0  0 0 0 0  1 0 0 0  0 0 0 0  4 2 2  2 1 4  3 1 2  4 1 4';

  test('is right until the wrong move, whose cell is ringed on both boards', () => {
    const { moments, opening } = record(small, 'bounce-ignores-red');
    expect(opening).toBe(4);
    expect(moments.slice(1, 6).map(({ isRight }) => isRight)).toEqual([
      true,
      true,
      true,
      false,
      undefined,
    ]);
    expect(moments[4].frames.map(({ rings }) => rings)).toEqual([
      [{ row: 3, col: 1, kind: 'wrong' }],
      [{ row: 3, col: 1, kind: 'right' }],
    ]);
  });

  test.each([
    [{ move: 300 }, [150, 300, 450]],
    [{ move: 0, from: 2, to: 400 }, [2, 2, 400]],
    [{ move: 9, to: 6 }, [0, 6, 6]],
  ])('keeps the stretch %j of a long game', (stretch, expected) => {
    const recording = record(small, 'bounce-ignores-red', stretch);
    expect([recording.first, recording.opening, lastMoveOf(recording)]).toEqual(expected);
  });
});
