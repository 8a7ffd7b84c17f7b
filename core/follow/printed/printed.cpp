#include "core/follow/printed/printed.h"

#include <algorithm>

#include "core/follow/printed/printed_reading.h"

namespace newgame2 {
namespace {

// The true game as far as the output agrees with it, and then what the output shows instead.
Observed observed_in(const PrintedReading& reading, const Game& game) {
  Observed observed;
  for (Play play(game); std::ssize(observed.sightings) <= reading.verdict.move; play.step())
    observed.sightings.push_back({placed_pieces(play), placed_pieces(play)});
  if (!reading.shown.empty() && reading.verdict.agreement != Agreement::agrees &&
      reading.verdict.agreement != Agreement::goesOn)
    observed.sightings.back() = {reading.shown, reading.shown};
  return observed;
}

}  // namespace

PrintedGame follow_printed(const Game& game, std::string_view output) {
  const auto [moves, grids] = read_debug_output(output, game.board.size);
  if (moves.empty() && grids.empty()) return {};
  const std::vector<PrintedReading> readings =
      moves.empty() ? readings_of(grids, game) : readings_of(moves, game);
  const PrintedReading& best = *std::ranges::max_element(readings, {}, &PrintedReading::matched);
  if (best.verdict.move == 0) return {best.verdict};

  Observed observed = observed_in(best, game);
  const std::vector<JudgedMove> judged = judge_moves(game, observed);
  Replay replay = replay_of(game, observed, judged, best.verdict.move);
  for (int move = replay.skipped + 1; ReplayMove& shown : replay.moves) {
    if (const auto line = best.lines.find(move++); line != best.lines.end())
      shown.lines = {line->second};
  }
  return {best.verdict, replay};
}

}  // namespace newgame2
