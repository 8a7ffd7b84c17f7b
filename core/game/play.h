// One game in progress, under the true rules or mistaken ones.
#pragma once

#include <vector>

#include "core/game/mistakes.h"
#include "core/game/rule.h"

namespace newgame2 {

using Position = std::vector<Token<int>>;

// A move that has been aimed either goes ahead or is held up, in one of these two ways.
inline bool stuck(const Move<int>& move) { return move.blocked && move.bounced; }
inline bool waits(const Move<int>& move) { return move.blocked && !move.bounced; }

// The fields are open because mistakes tamper with them.
struct Play {
  explicit Play(const Game& game);

  // Makes this mistake from now on.
  void adopt(Mistake mistake);

  // Plays the next piece. `slip(step, move)` may amend the move further.
  template <class Slip>
  Move<int> step(const Slip& slip) {
    const auto amend = [&](Step step, Move<int>& move) {
      if (settings.rules == Rules::bottom_only) only_bottom_moves(step, move);
      for (const WrongRule* wrong : wrong_rules) {
        if (wrong->after == step) wrong->amend(move, *this);
      }
      slip(step, move);
    };
    const Move<int> move = play_move(std::span{pieces}, moves++ % piece_count(), terrain,
                                     settings.ending_height, amend);
    ended = move.ends;
    return move;
  }
  Move<int> step();

  int piece_count() const { return static_cast<int>(pieces.size()); }
  // The turn of the latest move.
  int turn() const { return (moves + piece_count() - 1) / piece_count(); }
  bool over() const { return ended || moves >= settings.turn_limit * piece_count(); }
  int answer() const { return ended ? turn() : no_end_answer; }
  Colour colour(int cell) const { return board.colour(LargeTerrain::cell(cell)); }
  int height(int cell) const;
  int tallest() const;
  bool off_board(int cell) const { return !board.holds(LargeTerrain::cell(cell)); }
  bool bounced_off_edge(const Move<int>& move) const {
    return move.bounced && off_board(move.ahead);
  }
  bool faces_edge(const Move<int>& move) const { return off_board(move.from + move.step); }

  // Reverses the order of the pieces on a cell, from a level up.
  void flip_stack(int cell, int base);
  // Returns the piece's new level. The others keep their order.
  int raise_to_top(int piece);

  Board board;  // As it was at the start.
  Settings settings;
  LargeTerrain terrain;
  Position pieces;
  std::vector<const WrongRule*> wrong_rules;
  int no_end_answer = kNoEnd;
  int moves = 0;
  bool ended = false;
};

int answer_of(const Game& game);

// The board that starts where this play now stands. It loses the order within stacks.
Board board_now(const Play& play);

}  // namespace newgame2
