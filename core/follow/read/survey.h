// Finds where a program's moves begin, and which of its variables keep up with the game.
#pragma once

#include <optional>
#include <span>

#include "core/follow/read/discover.h"
#include "core/follow/read/reading.h"

namespace newgame2 {

// A program's run on one board.
struct Traced {
  Game game;
  Trace trace;
  std::optional<int> printed{};
};

Plan survey_plan(bool with_bounces);

// What the survey leaves open is for `settle`, which needs games with stacks and bounces in them.
struct Survey {
  Reading reading;  // Its site, its counter, and one view that gives the cells.
  // The cells and stacks that followed the pieces. If none of a kind did, it has those that a fault
  // might have kept from it.
  Candidates candidates;
};

// `runs` are on `survey_boards`, under `survey_plan`.
std::optional<Survey> survey(std::span<const Traced> runs);

}  // namespace newgame2
