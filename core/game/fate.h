// What becomes of a game when the turn limit is set aside.
#pragma once

#include <cstdint>

#include "core/game/board.h"

namespace newgame2 {

enum class Outcome : std::uint8_t { ends, loops, unknown };

struct Fate {
  Outcome outcome = Outcome::unknown;
  int turn = 0;    // The last turn, the first turn of the loop, or how many turns were tried.
  int period = 0;  // The length of the loop, in turns.
  bool operator==(const Fate&) const = default;
};

// Looks for an end or a loop within `turn_budget` turns.
Fate fate_of(const Game& game, int turn_budget);

}  // namespace newgame2
