// Reads the two forms of debug output that docs/following.md gives, and ignores all other lines.
#pragma once

#include <string_view>
#include <vector>

#include "core/follow/trace/value.h"

namespace newgame2 {

// "@ turn piece row col direction stack…"; the direction and the stack may be left off.
struct MoveLine {
  int line;
  std::vector<int> numbers;
};

// Rows like "[[], [0, 1], []]". Each row is a list of stacks, and may have a border.
struct Grid {
  int line;
  std::vector<Value> rows;
};

struct DebugOutput {
  std::vector<MoveLine> moves;
  std::vector<Grid> grids;
};

DebugOutput read_debug_output(std::string_view output, int size);

}  // namespace newgame2
