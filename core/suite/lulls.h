// Games that end after looking as if they never would. They catch programs that give up early.
#pragma once

#include <span>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// For each reason that a program might find to answer -1 before the turn limit, the board of
// `pool` that tempts it most. Every game in the pool must end.
std::vector<Board> boards_with_lulls(std::span<const Board> pool, Rules rules);

}  // namespace newgame2
