// Prose can drive a board, and follow it: each button goes to its move, and lights up there.
for (const button of document.querySelectorAll('[data-goto]')) {
  const board = button.closest('section')?.querySelector('newgame2-board');
  const move = Number(button.getAttribute('data-goto'));

  button.addEventListener('click', () => {
    if (!board) return;
    board.move = move - 1;
    board.step();
  });
  board?.addEventListener('move', () => button.classList.toggle('current', board.move === move));
}
