/** The tutorial's script. It runs before the first paint, so that the theme does not flash. */

import '../ui/theme.js';

/** Prose can drive a board, and follow it: the button goes to its move, and lights up there. */
function connect(button: HTMLElement): void {
  const board = button.closest('section')?.querySelector('newgame2-board');
  if (!board) return;
  const move = Number(button.dataset.goto);
  button.addEventListener('click', () => {
    board.move = move - 1;
    board.step();
  });
  board.addEventListener('move', () => button.classList.toggle('current', board.move === move));
}

addEventListener('DOMContentLoaded', () =>
  document.querySelectorAll<HTMLElement>('[data-goto]').forEach(connect),
);
