// The boards that a solution is judged on. `npm run suites` remakes them with `make_suite`.
#pragma once

#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// All legal for the judge, and the simplest first.
std::vector<Board> stored_suite(Rules rules);

}  // namespace newgame2
