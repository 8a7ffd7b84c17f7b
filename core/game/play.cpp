#include "core/game/play.h"

#include <algorithm>

namespace newgame2 {

Play::Play(const Game& game)
    : board(game.board), settings(game.settings), pieces(game.board.pieces.size()) {
  terrain.load(game.board);
  set_out<LargeTerrain>(game.board,
                        [&](int index, const Token<int>& token) { pieces[index] = token; });
  for (const Mistake mistake : game.mistakes) adopt(mistake);
}

void Play::adopt(Mistake mistake) {
  const WrongRule& wrong = wrong_rule(mistake);
  Move<int> no_move{};
  if (wrong.after == Step::start) wrong.amend(no_move, *this);
  wrong_rules.push_back(&wrong);
}

Move<int> Play::step() {
  return step([](Step, const Move<int>&) {});
}

int Play::height(int cell) const { return height_of<int>(pieces, cell); }

int Play::tallest() const {
  int top = 0;
  for (const Token<int>& piece : pieces) top = std::max(top, piece.level);
  return top + 1;
}

void Play::flip_stack(int cell, int base) {
  const int top = height(cell) - 1;
  for (Token<int>& piece : pieces) {
    if (piece.cell == cell && piece.level >= base) piece.level = base + top - piece.level;
  }
}

int Play::raise_to_top(int piece) {
  flip_stack(pieces[piece].cell, pieces[piece].level + 1);
  flip_stack(pieces[piece].cell, pieces[piece].level);
  return pieces[piece].level;
}

int answer_of(const Game& game) {
  Play play(game);
  while (!play.over()) play.step();
  return play.answer();
}

Board board_now(const Play& play) {
  Board now = play.board;
  for (int i = 0; i < play.piece_count(); ++i) {
    now.pieces[i] = {LargeTerrain::cell(play.pieces[i].cell),
                     static_cast<Direction>(play.pieces[i].facing)};
  }
  return now;
}

}  // namespace newgame2
