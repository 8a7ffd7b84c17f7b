// Searches for boards to judge solutions on.
#pragma once

#include <cstdint>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// All legal for the judge, and the simplest first. It takes a minute or so: stored.h has the
// result for one seed.
std::vector<Board> make_suite(Rules rules, std::uint32_t seed);

}  // namespace newgame2
