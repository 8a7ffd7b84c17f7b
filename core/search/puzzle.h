// "Change one thing so that the game ends by turn T."
#pragma once

#include <cstdint>
#include <vector>

#include "core/text/link.h"

namespace newgame2 {

// A cell's new colour, or a piece's new direction.
struct Change : Cell {
  int piece = 0;  // 0 when the change is to the cell.
  int value = 0;
  int ends = 0;  // The turn that the changed game ends on.
};

enum class Level : std::uint8_t { easy, medium, hard };

// Every single change that ends the game by turn `goal`, soonest first.
std::vector<Change> solutions(const Game& game, int goal);

// A puzzle with exactly one solution, which the unchanged game does not meet.
Link make_puzzle(Level level, std::uint32_t seed);

}  // namespace newgame2
