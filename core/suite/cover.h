// Picks few boards that between them expose every slip of up to three features.
#pragma once

#include <span>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// Returns the boards to add from `pool` to those already `chosen`. All of them must be games that
// end.
std::vector<Board> cover_slips(std::span<const Board> pool, std::span<const Board> chosen,
                               Rules rules);

}  // namespace newgame2
