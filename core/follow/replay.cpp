#include "core/follow/replay.h"

#include <algorithm>

namespace newgame2 {
namespace {

constexpr int kMovesBefore = 150;
constexpr int kMovesAfter = 100;
constexpr int kCloseSteps = 1200;
constexpr int kStepsOfHang = 120;

MoveRecord record_between(const Sighting& before, const Sighting& after, const Board& board,
                          int move) {
  const int count = board.piece_count();
  const int number =
      Range{1, count}.holds(before.next_piece) ? before.next_piece : (move - 1) % count + 1;
  const PlacedPiece& was = before.pieces[number - 1];
  const PlacedPiece& is = after.pieces[number - 1];
  MoveRecord record{.turn = (move - 1) / count + 1,
                    .piece = number,
                    .riders = {},
                    .from = was,
                    .to = is,
                    .faced = was.direction,
                    .direction = is.direction};
  for (const int other : stack_on(before.pieces, was)) {
    if (other != number && Cell{after.pieces[other - 1]} != was) record.riders.push_back(other);
  }
  record.bounced = is.direction != was.direction;
  record.stuck = record.bounced && record.to == record.from;
  record.height = static_cast<int>(stack_on(after.pieces, is).size());
  if (record.to == record.from || !board.holds(is)) return record;
  record.below = static_cast<int>(stack_on(before.pieces, is).size());
  record.on_red = board.colour(is) == Colour::red;
  record.flipped =
      !record.riders.empty() && after.pieces[record.riders.back() - 1].level < is.level;
  return record;
}

// A move is judged from the first line of its loop's body, but is shown from the loop's own line.
int first_shown_step(const Followed& game, int moves_before, const Source& source) {
  const std::vector<int>& sites = game.run.trace.steps;
  const int step = game.observed.sightings[moves_before].step;
  const bool follows_its_loop = step > 0 && step < std::ssize(sites) &&
                                line_of(sites[step - 1]) == source.governor(line_of(sites[step]));
  return step - int{follows_its_loop};
}

std::vector<int> each_once(const std::vector<int>& lines) {
  std::vector<int> distinct;
  for (const int line : lines) {
    if (std::ranges::count(distinct, line) == 0) distinct.push_back(line);
  }
  return distinct;
}

}  // namespace

Range moves_around(int focus, int move_count) {
  return {std::max(1, focus - kMovesBefore), std::min(move_count, focus + kMovesAfter)};
}

Replay replay_of(const Game& game, const Observed& observed, const std::vector<JudgedMove>& moves,
                 int focus) {
  const Range kept = moves_around(focus, static_cast<int>(moves.size()));
  Replay replay{
      game, kept.least - 1, observed.sightings[kept.least - 1].pieces,
      {},   focus,          kept.most == std::ssize(moves) ? observed.ending : Ending::cut_short};
  for (int move = kept.least; move <= kept.most; ++move) {
    const JudgedMove& judged = moves[move - 1];
    // Where only the table is wrong, it is the table that is worth seeing.
    Sighting after = observed.sightings[move];
    if (judged.in_copy) after.pieces = after.copy;
    ReplayMove& shown = replay.moves.emplace_back(ReplayMove{
        after.pieces, record_between(observed.sightings[move - 1], after, game.board, move)});
    shown.defect = judged.defect;
    shown.piece = judged.piece;
    if (judged.due) shown.due = judged.due->record;
    if (judged.due && judged.is_right()) shown.record = judged.due->record;
  }
  return replay;
}

Plan close_up_plan(MoveAt focus, const Reading& reading) {
  const Followed& game = *focus.game;
  Range moves{focus.move, focus.move};
  const auto steps = [&](int first, int last) {
    return game.steps_of(last).most - game.steps_of(first).least;
  };
  while (moves.least > 1 && steps(moves.least - 1, moves.most) < kCloseSteps / 2) --moves.least;
  while (moves.most < game.move_count() && steps(moves.least, moves.most + 1) < kCloseSteps)
    ++moves.most;
  // The step before may be the loop's, and one step more shows what the last one did.
  const int from = std::max(game.steps_of(moves.least).least - 1, 0);
  const int count = std::min(steps(moves.least, moves.most), 2 * kCloseSteps) + 2;
  return {.steps = from + count,
          .from = from,
          .visits = count,
          .width = reading.plan(game.run.game.board, 0).width};
}

Replay replay_of(MoveAt focus, const Trace& close_up, const Reading& reading,
                 const Source& source) {
  const Followed& game = *focus.game;
  Replay replay = replay_of(game.run.game, game.observed, game.moves, focus.move);
  for (int move = replay.skipped + 1; ReplayMove& shown : replay.moves) {
    Range steps{first_shown_step(game, move - 1, source), first_shown_step(game, move, source)};
    if (shown.defect == Defect::hang) steps.most = std::min(steps.most, steps.least + kStepsOfHang);
    shown.differences = differences_in({&game, move}, reading);
    const std::vector<Effect> effects = effects_in(close_up, steps);
    if (std::ssize(effects) < steps.most - steps.least) {
      shown.lines = each_once(lines_in(game.run.trace, steps));
    } else {
      for (const Effect& effect : effects) {
        shown.lines.push_back(effect.line);
        shown.values.push_back(values_text(effect, source));
      }
    }
    ++move;
  }
  return replay;
}

}  // namespace newgame2
