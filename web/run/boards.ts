/** The games, side by side. */

import type { PlacedPiece } from '../../wasm/api/engine.js';
import { cellName, pieceText } from '../../wasm/messages/moves.js';
import type { Language } from '../../wasm/messages/text.js';
import type { Frame, Recording } from '../../wasm/publish/recording.js';
import { drawScene, type Scene } from '../board/draw.js';
import type { Palette } from '../board/palette.js';
import { make, worded } from './dom.js';

const spoken = (pieces: PlacedPiece[], language: Language): string =>
  pieces
    .map((piece, index) =>
      piece.direction ? pieceText(piece, index + 1)[language] : `${index + 1}: ${cellName(piece)}`,
    )
    .join('. ');

export class BoardsView {
  #games: { canvas: HTMLCanvasElement; note: HTMLElement }[] = [];

  constructor(private readonly box: HTMLElement) {}

  show({ titles, moments }: Recording, language: Language): void {
    this.box.replaceChildren();
    this.#games = titles.map((title, game) => {
      const [canvas, note] = [make('canvas'), make('div')];
      const [longest] = moments
        .flatMap(({ frames }) => frames[game]?.note?.[language] ?? [])
        .sort((one, other) => other.length - one.length);
      const notes = make('div', 'note', note, make('div', 'room', ...worded(longest)));
      canvas.setAttribute('role', 'img');
      this.box.append(make('figure', '', make('figcaption', '', title[language]), canvas, notes));
      return { canvas, note };
    });
  }

  describe(frames: Frame[], scenes: Scene[], language: Language): void {
    for (const [game, { canvas, note }] of this.#games.entries()) {
      const { after = [] } = scenes[game] ?? {};
      const isDone = after === frames[game]?.pieces;
      canvas.setAttribute('aria-label', spoken(after, language));
      note.replaceChildren(...worded(isDone ? frames[game]?.note?.[language] : ''));
    }
  }

  /** A canvas has a pixel for each of the screen's. */
  draw(scenes: Scene[], time: number, palette: Palette): void {
    for (const [game, { canvas }] of this.#games.entries()) {
      const side = canvas.clientWidth;
      const pixels = Math.round(side * devicePixelRatio);
      const [pen, scene] = [canvas.getContext('2d'), scenes[game]];
      if (!pen || !pixels || !scene) continue;
      if (canvas.width !== pixels || canvas.height !== pixels)
        canvas.width = canvas.height = pixels;
      pen.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
      drawScene(pen, side, scene, time, palette);
    }
  }
}
