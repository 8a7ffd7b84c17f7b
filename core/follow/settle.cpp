#include "core/follow/settle.h"

#include <algorithm>

namespace newgame2 {
namespace {

// The variables before each move of one game, read once for all the readings that are tried.
struct Rehearsal {
  const Game* game;
  std::vector<Value> variables;
};

class Rehearsals {
 public:
  Rehearsals(const Reading& reading, std::span<const Traced> runs) {
    for (const Traced& run : runs) {
      Rehearsal& rehearsal = games_.emplace_back(Rehearsal{&run.game, {}});
      for (const Snapshot* start : move_starts(run.trace, reading.site, reading.counter))
        rehearsal.variables.push_back(start->read());
    }
  }

  const std::vector<Rehearsal>& games() const { return games_; }

  // Calls `visit(before, judged, variables before)` for each move that could be judged.
  template <class Visit>
  void judge(const Reading& reading, const Visit& visit) const {
    for (const auto& [game, variables] : games_) {
      Observed observed{.knows_directions = reading.directions.has_value()};
      for (const Value& each : variables)
        observed.sightings.push_back(reading.sight(each, game->board));
      const std::vector<JudgedMove> moves = judge_moves(*game, observed);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i].due) visit(observed.sightings[i], moves[i], variables[i], game->board);
      }
    }
  }

  // Moves whose pieces went where the reading predicts come first; then moves that are wholly
  // right.
  std::pair<int, int> merit(const Reading& reading) const {
    std::pair<int, int> merit;
    judge(reading, [&](const Sighting&, const JudgedMove& move, const Value&, const Board&) {
      const bool is_right = move.defect == Defect::none || is_of_ending(move.defect);
      merit.first += int{is_right || move.defect >= Defect::wrongDirection};
      merit.second += int{is_right};
    });
    return merit;
  }

  // The earliest of the best.
  Reading best(const std::vector<Reading>& readings) const {
    std::vector<std::pair<int, int>> merits(readings.size());
    std::ranges::transform(readings, merits.begin(),
                           [&](const Reading& reading) { return merit(reading); });
    return readings[std::ranges::max_element(merits) - merits.begin()];
  }

 private:
  std::vector<Rehearsal> games_;
};

// A direction that is kept beside a piece in its stack is found by the same slot.
std::optional<DirectionView> usable(DirectionView view, const std::optional<StackView>& stacks) {
  for (auto& [pattern, _] : view.components) {
    if (pattern.has(Blank::piece)) continue;
    if (!stacks) return std::nullopt;
    const std::size_t slot = stacks->item.place_of(Blank::slot);
    if (slot >= pattern.parts.size() || pattern.parts[slot].key != stacks->item.parts[slot].key)
      return std::nullopt;
    pattern.parts[slot].blank = Blank::slot;
  }
  return view;
}

std::vector<Reading> with_each_direction(const std::vector<Reading>& readings,
                                         const Candidates& candidates) {
  std::vector<Reading> all;
  for (Reading reading : readings) {
    const std::size_t before = all.size();
    for (const DirectionView& view : candidates.directions) {
      reading.directions = usable(view, reading.stacks);
      if (reading.directions) all.push_back(reading);
    }
    if (all.size() == before) all.push_back(reading);
  }
  return all;
}

// Entries in tables of pieces that differ between two pieces in one stack.
std::vector<Pattern> order_patterns(const Reading& reading, const Rehearsals& rehearsals) {
  std::vector<Pattern> patterns;
  const auto holds = [](const std::vector<Pattern>& list, const Pattern& pattern) {
    return std::ranges::count(list, pattern.parts, &Pattern::parts) > 0;
  };
  int stacks_left = 12;
  for (const auto& [game, variables] : rehearsals.games()) {
    for (const Value& now : variables) {
      const Pieces pieces = reading.sight(now, game->board).pieces;
      const std::vector<int> stack = stack_on(pieces, pieces.back());
      if (stack.size() < 2 || --stacks_left < 0) continue;
      for (const Pattern& pattern : piece_tables(now, game->board.piece_count())) {
        const bool same = pattern.number(now, {stack[0]}) == pattern.number(now, {stack[1]});
        if (!same && !holds(patterns, pattern)) patterns.push_back(pattern);
      }
      break;
    }
  }
  return patterns;
}

std::vector<Reading> with_each_order(Reading reading, const Candidates& candidates,
                                     const Rehearsals& rehearsals) {
  using enum OrderView::Kind;
  std::vector<Reading> readings;
  const auto add = [&](const OrderView& order) {
    reading.order = order;
    readings.push_back(reading);
  };
  for (const Pattern& pattern : order_patterns(reading, rehearsals)) {
    const bool is_reference = pattern.parts.back().key.field == kIdentity;
    if (!is_reference) {
      for (const int bottom : {0, 1}) add({pattern, level, {bottom}});
      for (const auto kind : {rank, depth}) add({pattern, kind});
    }
    for (const Naming& naming : candidates.namings) {
      if (naming.identity.has_value() != is_reference) continue;
      for (const auto kind : {piece_above, piece_below}) add({pattern, kind, naming});
    }
  }
  return readings;
}

// A table's level for each piece, where most pieces that ride have the level that the stacks give.
std::optional<OrderView> level_copy(const Reading& reading, const Rehearsals& rehearsals) {
  for (const Pattern& pattern : order_patterns(reading, rehearsals)) {
    for (const int bottom : {0, 1}) {
      std::array<int, 2> balance{};  // Of pieces at the bottom, and of those above.
      for (const auto& [game, variables] : rehearsals.games()) {
        for (const Value& now : variables) {
          for (int number = 1; const PlacedPiece& piece : reading.sight(now, game->board).pieces)
            balance[int{piece.level > 0}] +=
                pattern.number(now, {number++}) == piece.level + bottom ? 1 : -2;
        }
      }
      if (balance[0] > 0 && balance[1] > 0)
        return OrderView{pattern, OrderView::Kind::level, {bottom}};
    }
  }
  return std::nullopt;
}

// A second copy that the program never trusts may be out of date without harm.
bool is_trusted(const Reading& with_copy, const Reading& without, const Rehearsals& rehearsals) {
  int right = 0;
  int wrong = 0;
  rehearsals.judge(without, [&](const Sighting& before, const JudgedMove& move,
                                const Value& variables, const Board& board) {
    const int mover = move.due->record.piece - 1;
    const PlacedPiece copy = with_copy.sight(variables, board).copy[mover];
    if (Cell{copy} != before.pieces[mover] || copy.level != before.pieces[mover].level)
      ++(move.is_right() ? right : wrong);
  });
  return right < 5 || 3 * wrong > right;
}

Reading settle_stacks(const Survey& survey, const Rehearsals& rehearsals) {
  std::vector<Reading> readings;
  for (StackView stacks : survey.candidates.stacks) {
    for (const bool top_first : {false, true}) {
      stacks.top_first = top_first;
      readings.push_back({survey.reading.site, survey.reading.counter, stacks});
    }
  }
  const Reading bare = rehearsals.best(with_each_direction(readings, survey.candidates));
  Reading with_cells = bare;
  with_cells.cells = survey.reading.cells;
  Reading with_levels = bare;
  with_levels.order = level_copy(bare, rehearsals);

  Reading settled = bare;
  if (is_trusted(with_cells, bare, rehearsals)) settled.cells = with_cells.cells;
  if (is_trusted(with_levels, bare, rehearsals)) settled.order = with_levels.order;
  return settled;
}

std::optional<Reading> settle_table(const Survey& survey, const Rehearsals& rehearsals) {
  const Reading unordered =
      rehearsals.best(with_each_direction({survey.reading}, survey.candidates));
  const std::vector<Reading> readings = with_each_order(unordered, survey.candidates, rehearsals);
  if (readings.empty()) return std::nullopt;

  // Any number sorts a stack somehow. A real order gets most arrivals on a stack right.
  const Reading ordered = rehearsals.best(readings);
  int balance = 0;
  rehearsals.judge(ordered,
                   [&](const Sighting&, const JudgedMove& move, const Value&, const Board&) {
                     if (move.due->traits.has({Trait::landsOnPieces, Trait::landsOnWhite}))
                       balance += move.defect == Defect::wrongOrder ? -3 : 1;
                   });
  return balance > 0 ? std::optional{ordered} : std::nullopt;
}

}  // namespace

std::optional<Reading> settle(const Survey& survey, std::span<const Traced> runs) {
  const Rehearsals rehearsals(survey.reading, runs);
  return survey.reading.stacks ? settle_stacks(survey, rehearsals)
                               : settle_table(survey, rehearsals);
}

}  // namespace newgame2
