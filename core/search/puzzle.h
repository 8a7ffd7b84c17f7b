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
  int ends = kNoEnd;  // The turn that the changed game ends on.
};

inline constexpr Range kLevels{1, 6};

// Every single change that ends the game by turn `goal`, soonest first.
std::vector<Change> solutions(const Game& game, int goal);

// The few changes to choose from, each on a cell of its own, in reading order: the solution, and
// those that come nearest to it. There are none, and any change may be tried, unless the puzzle is
// short and has exactly one solution.
std::vector<Change> choices(const Game& game, int goal);

// The work of trying every choice in one's head. Each is followed from the first move that it
// alters. A move counts 1, and 1 more for each of a bounce, riders and a flip.
int difficulty(const Game& game, int goal);

// A puzzle with exactly one solution, which the unchanged game does not meet. It is more difficult
// than any of a lower level.
Link make_puzzle(int level, std::uint32_t seed);

}  // namespace newgame2
