import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { loadEngine, parse } from '../../wasm/api/engine.js';
import { Timeline } from '../../wasm/api/timeline.js';
import { sceneOf } from '../board/draw.js';
import { Layout } from '../board/layout.js';
import { placeLens } from '../board/lens.js';
import { chipsOf, phasesOf } from '../board/motion.js';
import { palettes, pieceColour } from '../board/palette.js';

let scenes = [];
beforeAll(async () => {
  await loadEngine();
  const timeline = new Timeline(
    parse(readFileSync('core/boards/samples-17837.txt', 'utf8'))[4].game,
  );
  scenes = Array.from({ length: timeline.length }, (_, move) => sceneOf(timeline, move + 1));
});

const layout = new Layout(340, 6);
const chipsAt = (scene, time) =>
  chipsOf(layout, scene, phasesOf(scene.record, time)).sort((a, b) => a.number - b.number);
const placesAt = (scene, time) =>
  chipsAt(scene, time).flatMap(({ number, x, y, scale }) =>
    scale ? `${number}: ${x.toFixed(1)} ${y.toFixed(1)}` : [],
  );
const atRest = (position) => placesAt({ before: position, after: position }, 1);

test('a move runs from one position to the other, whatever its record says', () => {
  for (const scene of scenes) {
    for (const { record } of scenes.filter((_, move) => move % 9 === 3).concat(scene)) {
      expect(placesAt({ ...scene, record }, 0)).toEqual(atRest(scene.before));
      expect(placesAt({ ...scene, record }, 1)).toEqual(atRest(scene.after));
    }
  }
});

test('no piece jumps between two frames', () => {
  const leaps = scenes.flatMap((scene) =>
    Array.from({ length: 100 }, (_, frame) => {
      const next = chipsAt(scene, (frame + 1) / 100);
      return Math.max(
        ...chipsAt(scene, frame / 100).map(({ x, y }, at) =>
          Math.hypot(x - next[at].x, y - next[at].y),
        ),
      );
    }),
  );
  expect(Math.max(...leaps)).toBeLessThan(layout.cell / 6);
});

test('a piece that a wrong program loses shrinks away where it was', () => {
  const [scene] = scenes;
  const after = scene.after.map((piece, index) => (index === 1 ? { ...piece, row: 0 } : piece));
  const { x, y } = layout.centre(scene.before[1]);
  expect(chipsAt({ ...scene, after }, 0)[1]).toMatchObject({ x, y, scale: 1 });
  expect(chipsAt({ ...scene, after }, 1)[1]).toMatchObject({ x, y, scale: 0 });
  expect(chipsAt({ before: after, after }, 1)).toHaveLength(9);
});

test.each([140, 220, 340])('on a board of %i px, the magnifier never covers the move', (side) => {
  const small = new Layout(side, 6);
  const placed = scenes.flatMap((scene) => {
    const lens = placeLens(small, scene, scene.record.to, 54, 68);
    return lens ? { lens, ...scene.record } : [];
  });
  expect(placed.length).toBeGreaterThan(scenes.length / 2);
  for (const { lens, from, to } of placed) {
    for (const { x, y, width } of [small.cellBox(from), small.cellBox(to)]) {
      const gap = Math.max(
        x - lens.x - 54,
        lens.x - x - width,
        y - lens.y - 68,
        lens.y - y - width,
      );
      expect(gap).toBeGreaterThan(0);
    }
  }
});

test.each(Object.entries(palettes))('ten %s pieces differ, and can be read', (_, palette) => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const share = Number.parseInt(hex.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * (share < 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const colours = Array.from({ length: 10 }, (_, index) => pieceColour(index + 1, palette));
  expect(new Set(colours).size).toBe(10);
  for (const colour of colours) {
    const ratio = luminance(colour) / luminance(palette.chipInk);
    expect(Math.max(ratio, 1 / ratio)).toBeGreaterThan(4.5);
  }
});
