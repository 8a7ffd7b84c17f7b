// Debug output does not say how it counts or how often it prints, so each way of reading it is
// tried.
#pragma once

#include <map>
#include <vector>

#include "core/follow/printed/debug_output.h"
#include "core/follow/printed/printed.h"

namespace newgame2 {

struct PrintedReading {
  int matched = 0;  // How many of the printed numbers it accounts for.
  PrintedVerdict verdict{};
  Pieces shown{};              // What the output shows after `verdict.move`, where it differs.
  std::map<int, int> lines{};  // By move, the line of the output that tells of it.
};

std::vector<PrintedReading> readings_of(const std::vector<MoveLine>& lines, const Game& game);
std::vector<PrintedReading> readings_of(const std::vector<Grid>& grids, const Game& game);

}  // namespace newgame2
