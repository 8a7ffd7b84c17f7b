// Proposes smaller boards. Whether one is still a counterexample is for the learner's program to
// say.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// Size, pieces, moves in the true game, and coloured cells: less is simpler, in that order.
using Bulk = std::array<int, 4>;
Bulk bulk_of(const Board& board, Rules rules);

// Whitens every cell that the true game never stands on or turns away from.
Board without_unused_colours(const Game& game);

// Up to `most` boards, legal for the judge and simpler than the game's, the likeliest first. If
// the game has mistakes, only boards on which those give a wrong answer.
std::vector<Board> simpler_boards(const Game& game, std::uint32_t seed, int most);

}  // namespace newgame2
