#include "core/follow/read/settle.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>

namespace newgame2 {
namespace {

// The variables before each move of one game, read once for all the readings that are tried.
struct Rehearsal {
  const Game* game;
  std::vector<Value> variables;
};

struct Rehearsed {
  const Board& board;
  const JudgedMove& judged;
  const Sighting& sighting;  // Before the move.
  const Value& before;
  const Value& after;
};

// Whether the pieces went where they should, whichever way they then faced.
bool went_as_due(const JudgedMove& move) {
  return move.defect == Defect::none || move.defect >= Defect::wrongDirection;
}

constexpr int kEveryGame = std::numeric_limits<int>::max();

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

  // Visits each move that could be judged, in the first so many games.
  template <class Visit>
  void judge(const Reading& reading, const Visit& visit, int game_count = kEveryGame) const {
    for (const auto& [game, variables] : games_ | std::views::take(game_count)) {
      Observed observed{.knows_directions = reading.directions.has_value()};
      for (const Value& each : variables)
        observed.sightings.push_back(reading.sight(each, game->board));
      const std::vector<JudgedMove> moves = judge_moves(*game, observed);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        if (moves[i].due)
          visit(Rehearsed{game->board, moves[i], observed.sightings[i], variables[i],
                          variables[i + 1]});
      }
    }
  }

  // Moves whose pieces went where the reading predicts come first; then moves that are wholly
  // right.
  std::pair<int, int> merit(const Reading& reading, int game_count = kEveryGame) const {
    std::pair<int, int> merit;
    const auto count = [&](const Rehearsed& move) {
      merit.first += int{went_as_due(move.judged)};
      merit.second += int{move.judged.is_right() || is_of_ending(move.judged.defect)};
    };
    judge(reading, count, game_count);
    return merit;
  }

  // The earliest of the best. Linked structures give hundreds of readings, so there is a heat
  // first.
  Reading best(const std::vector<Reading>& readings) const {
    constexpr int kGamesInHeat = 2;
    constexpr std::size_t kFinalists = 16;
    std::vector<std::size_t> entrants(readings.size());
    std::iota(entrants.begin(), entrants.end(), 0);
    const auto keep_best = [&](std::size_t count, int game_count) {
      if (entrants.size() <= count) return;
      std::vector<std::pair<int, int>> merits(readings.size());
      for (const std::size_t i : entrants) merits[i] = merit(readings[i], game_count);
      std::ranges::stable_sort(entrants, std::greater{}, [&](std::size_t i) { return merits[i]; });
      entrants.resize(count);
      std::ranges::sort(entrants);
    };
    keep_best(kFinalists, kGamesInHeat);
    keep_best(1, kEveryGame);
    return readings[entrants.front()];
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

bool bears_out(const Reading& reading, const Rehearsals& rehearsals) {
  int balance = 0;
  rehearsals.judge(reading, [&](const Rehearsed& move) {
    const auto code = reading.directions->components.front().pattern.number(
        move.before, {move.judged.due->record.piece});
    if (code && reading.directions->aliases.contains(*code))
      balance += went_as_due(move.judged) ? 1 : -1;
  });
  return balance > 0;
}

// Takes the numbers that a bounce leaves for directions, if pieces then move as those would have
// it.
Reading with_aliases(Reading reading, const Rehearsals& rehearsals) {
  constexpr int kMostBounces = 6;
  for (int bounces = 0; bounces < kMostBounces && reading.directions &&
                        reading.directions->components.front().pattern.has(Blank::piece);
       ++bounces) {
    Reading wider = reading;
    rehearsals.judge(reading, [&](const Rehearsed& move) {
      const auto& [due, defect, in_copy, piece] = move.judged;
      if (defect != Defect::wrongDirection ||
          reading.directions->direction(move.after, {piece}) != kNoDirection)
        return;
      if (const auto code =
              reading.directions->components.front().pattern.number(move.after, {piece}))
        wider.directions->aliases.try_emplace(*code, due->record.direction);
    });
    if (wider.directions->aliases == reading.directions->aliases || !bears_out(wider, rehearsals))
      break;
    reading = wider;
  }
  return reading;
}

std::vector<Reading> with_each_direction(const std::vector<Reading>& readings,
                                         const Candidates& candidates,
                                         const Rehearsals& rehearsals) {
  std::vector<Reading> all;
  for (Reading reading : readings) {
    const std::size_t before = all.size();
    for (const DirectionView& view : candidates.directions) {
      reading.directions = usable(view, reading.stacks);
      if (reading.directions) all.push_back(with_aliases(reading, rehearsals));
    }
    if (all.size() == before) all.push_back(reading);
  }
  return all;
}

// The directions that a program acts on may be out of sight, and those in sight a copy of the
// input.
Reading without_idle_directions(const Reading& reading, const Rehearsals& rehearsals) {
  Reading without = reading;
  without.directions.reset();
  const bool explains_far_more =
      10 * rehearsals.merit(without).first > 11 * rehearsals.merit(reading).first;
  return explains_far_more ? without : reading;
}

// Entries in tables of pieces that have come to differ between two pieces in one stack.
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
        const auto pair_in = [&](const Value& then) {
          return std::pair{pattern.number(then, {stack[0]}), pattern.number(then, {stack[1]})};
        };
        const auto pair = pair_in(now);
        if (pair.first != pair.second && pair != pair_in(variables.front()) &&
            !holds(patterns, pattern))
          patterns.push_back(pattern);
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

// A second copy that the program never uses may be out of date without harm. If it is used, a move
// is far likelier to go wrong when its piece's entry is out of date.
bool is_used(const Reading& with_copy, const Reading& without, const Rehearsals& rehearsals,
             bool if_in_doubt) {
  struct Tally {
    double moves = 0;
    double wrong = 0;
  };
  Tally fresh;
  Tally stale;
  rehearsals.judge(without, [&](const Rehearsed& move) {
    const int mover = move.judged.due->record.piece - 1;
    const bool is_fresh =
        with_copy.sight(move.before, move.board).copy[mover] == move.sighting.pieces[mover];
    Tally& tally = is_fresh ? fresh : stale;
    ++tally.moves;
    tally.wrong += int{!went_as_due(move.judged)};
  });
  if (stale.moves < 5) return if_in_doubt;
  return stale.wrong / stale.moves > fresh.wrong / std::max(fresh.moves, 1.0) + 0.2;
}

Reading settle_stacks(const Survey& survey, const Rehearsals& rehearsals) {
  std::vector<Reading> readings;
  for (StackView stacks : survey.candidates.stacks) {
    for (const bool top_first : {false, true}) {
      stacks.top_first = top_first;
      readings.push_back({survey.reading.site, survey.reading.counter, stacks});
    }
  }
  const Reading bare = without_idle_directions(
      rehearsals.best(with_each_direction(readings, survey.candidates, rehearsals)), rehearsals);
  Reading with_cells = bare;
  if (!survey.candidates.cells.empty()) with_cells.cells = survey.candidates.cells.front();
  Reading with_levels = bare;
  with_levels.order = level_copy(bare, rehearsals);

  Reading settled = bare;
  if (is_used(with_cells, bare, rehearsals, survey.reading.cells.has_value()))
    settled.cells = with_cells.cells;
  if (is_used(with_levels, bare, rehearsals, true)) settled.order = with_levels.order;
  return settled;
}

std::optional<Reading> settle_table(const Survey& survey, const Rehearsals& rehearsals) {
  const Reading unordered =
      rehearsals.best(with_each_direction({survey.reading}, survey.candidates, rehearsals));
  const std::vector<Reading> readings = with_each_order(unordered, survey.candidates, rehearsals);
  if (readings.empty()) return std::nullopt;

  // Any number sorts a stack somehow. A real order gets most arrivals on a stack right.
  const Reading ordered = rehearsals.best(readings);
  int balance = 0;
  rehearsals.judge(ordered, [&](const Rehearsed& move) {
    if (move.judged.due->traits.has({Trait::landsOnPieces, Trait::landsOnWhite}))
      balance += move.judged.defect == Defect::wrongOrder ? -3 : int{went_as_due(move.judged)};
  });
  return balance > 0 ? std::optional{ordered} : std::nullopt;
}

}  // namespace

std::optional<Reading> settle(const Survey& survey, std::span<const Traced> runs) {
  const Rehearsals rehearsals(survey.reading, runs);
  if (!survey.reading.stacks) {
    std::optional<Reading> reading = settle_table(survey, rehearsals);
    if (reading || survey.candidates.stacks.empty()) return reading;
  }
  return settle_stacks(survey, rehearsals);
}

}  // namespace newgame2
