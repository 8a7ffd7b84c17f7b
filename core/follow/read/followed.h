// One game of a program's, read and judged.
#pragma once

#include <span>
#include <vector>

#include "core/follow/read/survey.h"

namespace newgame2 {

struct Followed {
  Followed(const Reading& reading, Traced traced);

  int move_count() const { return static_cast<int>(moves.size()); }
  // Moves count from 1. This is 0 if none is wrong.
  int first_wrong_move() const;
  // Whether it crashed, printed a wrong number, or played on past the true end.
  bool fails() const;
  // The first step of a move, and one past its last.
  Range steps_of(int move) const {
    return {observed.sightings[move - 1].step, observed.sightings[move].step};
  }

  Traced run;
  Observed observed;
  std::vector<JudgedMove> moves;
};

struct MoveAt {
  const Followed* game = nullptr;
  int move = 0;

  const JudgedMove& judged() const { return game->moves[move - 1]; }
  Traits traits() const { return judged().due ? judged().due->traits : Traits{}; }
  bool ends_game() const { return judged().due && judged().due->record.ends; }
  const Sighting& before() const { return game->observed.sightings[move - 1]; }
  const Sighting& after() const { return game->observed.sightings[move]; }
  // The line of each of its steps.
  std::vector<int> lines() const;
};

// The lines of a trace's steps from `steps.least` until before `steps.most`.
std::vector<int> lines_in(const Trace& trace, Range steps);

}  // namespace newgame2
