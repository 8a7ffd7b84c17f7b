// A program's game as it is shown: a position after each move, and the lines that made it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/follow/blame/difference.h"
#include "core/follow/trace/effects.h"

namespace newgame2 {

struct ReplayMove {
  Pieces pieces{};
  MoveRecord record{};              // What the program did.
  std::optional<MoveRecord> due{};  // What the rules ask, from the program's own position.
  Defect defect = Defect::none;
  int piece = 0;  // The one that shows the defect.
  std::vector<Difference> differences{};
  // With `values`, the line of each step. Without, each line that ran, once.
  std::vector<int> lines{};
  std::vector<std::string> values{};
};

struct Replay {
  Game game{};
  int skipped = 0;  // The moves before the first that is kept.
  Pieces start{};
  std::vector<ReplayMove> moves{};
  int focus = 0;  // The move to open on.
  Ending ending = Ending::cut_short;
};

// The moves that are kept of a long game.
Range moves_around(int focus, int move_count);

// The positions and verdicts of those moves, without their lines.
Replay replay_of(const Game& game, const Observed& observed, const std::vector<JudgedMove>& moves,
                 int focus);

// Asks for a snapshot at every step of as many moves around this one as is cheap.
Plan close_up_plan(MoveAt focus, const Reading& reading);

Replay replay_of(MoveAt focus, const Trace& close_up, const Reading& reading, const Source& source);

}  // namespace newgame2
