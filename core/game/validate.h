// What makes a game playable. Everything else in the core takes that for granted.
#pragma once

#include <optional>

#include "core/game/board.h"
#include "core/game/problem.h"

namespace newgame2 {

std::optional<Problem> validate(const Game& game);
std::optional<Problem> validate(const Settings& settings);
std::optional<Problem> validate_shape(int size, int piece_count);

inline std::optional<Problem> validate_colour(int colour) {
  if (Range{0, kColours - 1}.holds(colour)) return std::nullopt;
  return Problem{Fault::badColour, colour};
}

// `field` is 0 for the row, 1 for the column and 2 for the direction.
inline std::optional<Problem> validate_piece(int field, int value, int size) {
  if (Range{1, field == 2 ? kDirections : size}.holds(value)) return std::nullopt;
  if (value == 0) return Problem{Fault::countedFromZero};
  return Problem{field == 0   ? Fault::rowOffBoard
                 : field == 1 ? Fault::colOffBoard
                              : Fault::badDirection,
                 value, size};
}

// Refuses a start that already holds an ending stack.
std::optional<Problem> validate_start(const Board& board, int ending_height);

// Whether the judge could give this board: its sizes, and one piece to a cell.
bool fits_judge(const Board& board);

}  // namespace newgame2
