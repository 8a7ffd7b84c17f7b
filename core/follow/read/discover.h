// Finds the views that reproduce a start position. Whether they keep up with the game is for
// survey.h and settle.h to say.
#pragma once

#include <span>
#include <vector>

#include "core/follow/read/views.h"

namespace newgame2 {

// A program's variables before the first move. No two of the board's pieces share a cell.
struct Start {
  Board board;
  Value variables;
};

struct Candidates {
  std::vector<CellView> cells{};
  std::vector<StackView> stacks{};
  std::vector<DirectionView> directions{};
  std::vector<Naming> namings{};  // The ways in which one piece's entry might name another piece.
};

// With a few different boards, nothing fits by chance.
Candidates discover(std::span<const Start> starts);

// Every number in these variables that could be an entry in a table of pieces.
std::vector<Pattern> piece_tables(const Value& variables, int piece);

}  // namespace newgame2
