/** Which move is current, and how the picture catches up with it. It knows no DOM. */

const millisecondsPerMove = 900;
const millisecondsPerStep = 650;

export class Cursor {
  /** How many moves have been played. */
  move = 0;
  /** Where the picture is. Between two whole numbers, a move is under way. */
  shown = 0;
  first = 0;
  last = 0;
  playing = false;
  loop = false;
  speed = 1;
  /** For how many moves' time play is to stay on the current move, once that is shown. */
  rest = 0;

  constructor(private readonly onMove: () => void) {}

  get busy(): boolean {
    return this.playing || this.shown !== this.move;
  }

  /** All navigation comes through here. Only a single step is animated. */
  go(target: number, animate = false): void {
    const move = Math.max(this.first, Math.min(this.last, Math.trunc(target) || 0));
    const from = this.move;
    this.playing = false;
    this.shown = animate && Math.abs(move - from) === 1 ? from : move;
    this.move = move;
    if (move !== from) this.onMove();
  }

  play(): void {
    this.rest = 0;
    if (this.move === this.last) this.go(this.first);
    this.playing = this.first < this.last;
  }

  advance(milliseconds: number): void {
    if (!this.playing) {
      const reach = (milliseconds * Math.max(this.speed, 1)) / millisecondsPerStep;
      this.shown = Math.max(this.shown - reach, Math.min(this.shown + reach, this.move));
      return;
    }
    const moves = (milliseconds * this.speed) / millisecondsPerMove;
    if (this.shown === this.move && this.rest > 0) {
      this.rest -= moves;
    } else if (this.shown < this.last) {
      this.shown = Math.min(this.last, this.shown + moves);
      while (this.playing && this.move < this.shown && this.rest <= 0) {
        this.move++;
        this.onMove();
      }
      this.shown = Math.min(this.shown, this.move);
    } else if (this.loop) {
      this.play();
    } else {
      this.playing = false;
    }
  }
}
