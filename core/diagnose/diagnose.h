// Works out which catalogued mistakes would make a program print what it did.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

struct Observation {
  Board board;
  int printed = 0;
};

// The single mistakes that reproduce every observation; failing that, and if asked, the pairs.
// None if the observations are all right.
std::vector<Mistakes> suspects(std::span<const Observation> observations, const Settings& settings,
                               bool pairs);

// Fresh boards that put suspects to the test: against each other, and each mistake against its
// absence.
std::vector<Board> cross_examine(std::span<const Mistakes> suspects, Rules rules,
                                 std::uint32_t seed);

// The mistakes that all suspects share, which is all that can safely be named.
Mistakes common_mistakes(std::span<const Mistakes> suspects);

}  // namespace newgame2
