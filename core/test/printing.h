// The debug output of a solution that plays as the reference does.
#pragma once

#include <string>
#include <vector>

#include "core/test/reference.h"

namespace newgame2::test {

// Where a program starts counting each thing: 0 or 1.
struct Counting {
  int turns = 1;
  int pieces = 1;
  int cells = 1;
  int directions = 1;
};

// "@ turn piece row col direction stack…"
inline std::string move_line(const Reference& game, int turn, int number, Counting from = {}) {
  const Piece& piece = game.pieces()[number - 1];
  std::string line = "@";
  const auto print = [&](int value, int first) {
    (line += ' ') += std::to_string(value - 1 + first);
  };
  print(turn, from.turns);
  print(number, from.pieces);
  print(piece.row, from.cells);
  print(piece.col, from.cells);
  print(static_cast<int>(piece.direction), from.directions);
  for (const int stacked : game.stack_at(piece)) print(stacked, from.pieces);
  return line + '\n';
}

// A row like "[[], [0, 1], []]" on each line. `border` empty cells pad every side.
inline std::string grid_lines(const Reference& game, Counting from = {}, int border = 0) {
  const Board& board = game.board();
  std::string lines;
  for (int row = 1 - border; row <= board.size + border; ++row) {
    for (int col = 1 - border; col <= board.size + border; ++col) {
      lines += col == 1 - border ? "[[" : ", [";
      for (const int number :
           board.holds({row, col}) ? game.stack_at({row, col}) : Reference::Stack{}) {
        if (lines.back() != '[') lines += ", ";
        lines += std::to_string(number - 1 + from.pieces);
      }
      lines += ']';
    }
    lines += "]\n";
  }
  return lines;
}

// `print(game, turn, number)` is called after each move.
template <class Print>
std::string output_of(Reference game, int turns, const Print& print) {
  std::string output;
  for (int turn = 1; turn <= turns; ++turn) {
    for (int number = 1; number <= game.board().piece_count() && !game.ended(); ++number) {
      game.move(number);
      output += print(game, turn, number);
    }
  }
  return output;
}

}  // namespace newgame2::test
