/** A puzzle being solved: what is tried, how far it has been watched, and what that earns. */

import { batch, computed, signal } from '@preact/signals';
import { type Cell, encode, type Link } from '../../wasm/api/engine.js';
import type { Change } from '../../wasm/api/searcher.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { Trouble } from '../ui/notices.js';
import { type Attempt, changed, keyOf, playOut } from './attempt.js';
import { type Effort, effortOn, noteEffort } from './progress.js';
import { hintsFor } from './puzzle-words.js';
import { ask } from './search.js';

export class Solving {
  readonly code: string;
  /** Undefined until they are known. With none, any change may be tried. */
  readonly choices = signal<Change[] | undefined>(undefined);
  readonly cell = signal<Cell | undefined>(undefined);
  readonly attempt = signal<Attempt | undefined>(undefined);
  readonly timeline = computed(() => playOut(this.link, this.attempt.value));
  readonly move = signal(0);
  /** Whether the attempt has been played to its end. */
  readonly watched = signal(false);
  readonly hints = signal<Text[]>([]);

  constructor(readonly link: Link) {
    this.code = encode(link.game, 0, link.goal);
    // Where the search cannot run, the puzzle can still be played.
    ask('choices', link.game, link.goal)
      .catch(() => [])
      .then((choices) => {
        this.choices.value = choices;
      });
  }

  get effort(): Effort {
    return effortOn(this.code);
  }

  /** Back to the puzzle as it was set, with this cell chosen. */
  reset(cell?: Cell): void {
    batch(() => {
      this.cell.value = cell;
      this.attempt.value = undefined;
      this.move.value = 0;
      this.watched.value = false;
    });
  }

  tryOut(attempt: Attempt): void {
    const { board } = this.link.game;
    const { result, tried } = this.effort;
    batch(() => {
      this.reset({ row: attempt.row, col: attempt.col });
      if (JSON.stringify(changed(board, attempt)) === JSON.stringify(board)) return;
      this.attempt.value = { ...attempt };
      if (!result) noteEffort(this.code, { tried: [...new Set([...tried, keyOf(attempt)])] });
    });
  }

  reach(move: number): void {
    const { length, ended } = this.timeline.value;
    this.move.value = move;
    if (move < length || !this.attempt.value) return;
    this.watched.value = true;
    if (ended && !this.effort.result) noteEffort(this.code, { result: 'solved' });
  }

  async hint(): Promise<void> {
    const solution = await this.#solution();
    const won = playOut(this.link, solution);
    const win = won.record(won.length);
    const all = win ? hintsFor(solution, win, !!this.choices.value?.length) : [];
    this.reset();
    this.hints.value = all.slice(0, this.hints.value.length + 1);
    noteEffort(this.code, { hints: Math.max(this.effort.hints, this.hints.value.length) });
  }

  async reveal(): Promise<void> {
    const solution = await this.#solution();
    noteEffort(this.code, { result: this.effort.result ?? 'revealed' });
    this.tryOut(solution);
  }

  /** A link holds none, so it is searched for. */
  async #solution(): Promise<Change> {
    const [solution] = await ask('solutions', this.link.game, this.link.goal);
    if (solution) return solution;
    throw new Trouble(both('This puzzle has no solution.', '이 퍼즐에는 답이 없습니다.'));
  }
}
