// Reads the two forms of debug output that docs/checking.md gives, and ignores all other lines.
#pragma once

#include <string_view>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// "@ turn piece row col direction stack…"; the direction and the stack may be left off.
struct MoveLine {
  int line;
  std::vector<int> numbers;
};

// Where each piece is, from rows like "[[], [0, 1], []]". The numbers are as printed.
struct Standing {
  int piece;
  Cell cell;
  int level;
  bool operator==(const Standing&) const = default;
};
struct Grid {
  int line;
  std::vector<Standing> standings;
};

struct Trace {
  std::vector<MoveLine> moves;
  std::vector<Grid> grids;
};

Trace read_trace(std::string_view output, int size);

}  // namespace newgame2
