// Says what is wrong after a move in the learner's own variables and numbering.
#pragma once

#include <string>
#include <vector>

#include "core/follow/read/followed.h"

namespace newgame2 {

struct Difference {
  std::string name;
  std::string is;
  std::string should_be;
  // The values are only the pieces' numbers, picked out of something larger.
  bool is_digest = false;
  Path path{};
};

// None, if the move's defect is not in its position.
std::vector<Difference> differences_in(MoveAt move, const Reading& reading);

}  // namespace newgame2
