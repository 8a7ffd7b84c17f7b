#include "core/follow/read/followed.h"

#include <algorithm>

namespace newgame2 {

Followed::Followed(const Reading& reading, Traced traced)
    : run(std::move(traced)), observed(observe(reading, run.game.board, run.trace)) {
  observed.printed = run.printed;
  moves = judge_moves(run.game, observed);
}

int Followed::first_wrong_move() const {
  const auto found = std::ranges::find_if(
      moves, [](const JudgedMove& move) { return move.defect != Defect::none; });
  return found == moves.end() ? 0 : static_cast<int>(found - moves.begin()) + 1;
}

bool Followed::fails() const {
  const int answer = answer_of(run.game);
  if (observed.ending != Ending::cut_short) return run.printed != answer;
  return answer != kNoEnd && run.printed != answer &&
         move_count() > (answer + 1) * run.game.board.piece_count();
}

std::vector<int> MoveAt::lines() const { return lines_in(game->run.trace, game->steps_of(move)); }

std::vector<int> lines_in(const Trace& trace, Range steps) {
  std::vector<int> lines;
  for (int step = std::max(steps.least, 0); step < std::min(steps.most, trace.step_count()); ++step)
    lines.push_back(line_of(trace.steps[step]));
  return lines;
}

}  // namespace newgame2
