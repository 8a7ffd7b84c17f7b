#include "core/follow/read/reading.h"

#include <algorithm>

namespace newgame2 {
namespace {

// Room for a program that scans the whole board several times in each move.
constexpr int kStepsToStart = 60'000;
constexpr int kMostSteps = 3'000'000;
int steps_per_move(const Board& board) { return 200 + 12 * board.size * board.size; }

constexpr PlacedPiece kNowhere{{{0, 0}, kNoDirection}, 0};

// Also notes in which slot each piece was found.
void place_by_stacks(const StackView& stacks, const Value& variables, const Board& board,
                     Sighting& sighting, std::vector<int>& slots) {
  for (int index = 0; index < board.size * board.size; ++index) {
    const std::vector<int> pieces = stacks.pieces_on(variables, board.cell(index), board);
    const int height = static_cast<int>(pieces.size());
    for (int slot = 0; slot < height; ++slot) {
      PlacedPiece& piece = sighting.pieces[pieces[slot] - 1];
      if (piece.row != 0) sighting.doubled = pieces[slot];
      piece = {{board.cell(index), kNoDirection}, stacks.top_first ? height - 1 - slot : slot};
      slots[pieces[slot] - 1] = slot;
    }
  }
}

void place_by_table(const Reading& reading, const Value& variables, const Board& board,
                    Pieces& pieces) {
  const int count = board.piece_count();
  for (int number = 1; reading.cells && number <= count; ++number)
    static_cast<Cell&>(pieces[number - 1]) = reading.cells->cell(variables, number, board.size);
  if (!reading.order) return;

  const OrderView& order = *reading.order;
  for (int number = 1; number <= count; ++number) {
    PlacedPiece& piece = pieces[number - 1];
    if (order.kind == OrderView::Kind::level) {
      piece.level = order.pattern.number(variables, {number}).value_or(0) - order.naming.offset;
    } else {
      const std::vector<int> stack = order.sorted(variables, stack_on(pieces, piece), count);
      piece.level = static_cast<int>(std::ranges::find(stack, number) - stack.begin());
    }
  }
}

}  // namespace

std::vector<std::string> Reading::variables() const {
  std::vector<std::string> names;
  const auto add = [&](const Pattern& pattern) {
    if (std::ranges::count(names, pattern.variable()) == 0) names.push_back(pattern.variable());
  };
  if (stacks) add(stacks->item);
  if (stacks && stacks->count) add(stacks->count->pattern);
  if (stacks && stacks->naming.identity) add(*stacks->naming.identity);
  if (cells) add(cells->row);
  if (cells) add(cells->col);
  if (order) add(order->pattern);
  if (directions) {
    for (const auto& component : directions->components) add(component.pattern);
  }
  return names;
}

Plan Reading::plan(const Board& board, int moves) const {
  // The first visit to each site is asked for too: one of them comes after the last move.
  Plan plan{.steps = std::min(kMostSteps, kStepsToStart + moves * steps_per_move(board)),
            .visits = 1,
            .site = site,
            .site_visits = moves * (counter ? counter->most_visits : 1) + 1,
            .names = variables(),
            .width = std::max(board.size, board.piece_count()) + 2};
  if (counter) plan.names.push_back(counter->name);
  if (stacks && stacks->item.has(Blank::cell))
    plan.width += stacks->item.code.of({board.size, board.size}, board.size);
  return plan;
}

Sighting Reading::sight(const Value& variables, const Board& board) const {
  Sighting sighting{Pieces(board.pieces.size(), kNowhere)};
  std::vector<int> slots(board.pieces.size());
  if (stacks)
    place_by_stacks(*stacks, variables, board, sighting, slots);
  else
    place_by_table(*this, variables, board, sighting.pieces);

  for (int i = 0; directions && i < board.piece_count(); ++i) {
    PlacedPiece& piece = sighting.pieces[i];
    piece.direction = directions->direction(variables, {i + 1, piece, slots[i], board.size});
  }
  sighting.copy = sighting.pieces;
  if (stacks) place_by_table(*this, variables, board, sighting.copy);
  if (counter)
    sighting.next_piece =
        number_in(variables.field(counter->name)).value_or(counter->offset) - counter->offset;
  return sighting;
}

const Snapshot* Reading::latest(const Trace& trace, int step) const {
  const std::vector<std::string> names = variables();
  const auto found = std::ranges::find_if(
      trace.snapshots.rbegin(), trace.snapshots.rend(), [&](const Snapshot& snapshot) {
        const auto is_missing = [&](const std::string& name) {
          return snapshot.json_of(name).empty();
        };
        return snapshot.step <= step && std::ranges::none_of(names, is_missing);
      });
  return found == trace.snapshots.rend() ? nullptr : &*found;
}

std::vector<const Snapshot*> move_starts(const Trace& trace, int site,
                                         const std::optional<Counter>& counter) {
  std::vector<const Snapshot*> starts;
  for (const Snapshot& snapshot : trace.snapshots) {
    if (trace.steps[snapshot.step] != site) continue;
    const bool same_move = counter && !starts.empty() &&
                           starts.back()->json_of(counter->name) == snapshot.json_of(counter->name);
    if (!same_move) starts.push_back(&snapshot);
  }
  return starts;
}

Observed observe(const Reading& reading, const Board& board, const Trace& trace) {
  Observed observed{.knows_directions = reading.directions.has_value()};
  const std::vector<const Snapshot*> starts = move_starts(trace, reading.site, reading.counter);
  for (const Snapshot* start : starts) {
    observed.sightings.push_back(reading.sight(start->read(), board));
    observed.sightings.back().step = start->step;
  }
  if (starts.empty()) return observed;

  const std::span<const int> last_move = std::span{trace.steps}.subspan(starts.back()->step);
  const bool within_a_move = std::ssize(last_move) > 10 * steps_per_move(board) ||
                             std::ranges::count(last_move, reading.site) > kDirections;
  observed.ending = trace.crash      ? Ending::crashed
                    : !trace.stopped ? Ending::finished
                    : within_a_move  ? Ending::hung
                                     : Ending::cut_short;
  if (observed.ending == Ending::cut_short) return observed;

  const Snapshot* last =
      observed.ending == Ending::finished ? reading.latest(trace, trace.step_count()) : nullptr;
  observed.sightings.push_back(last != nullptr ? reading.sight(last->read(), board)
                                               : observed.sightings.back());
  observed.sightings.back().step = trace.step_count();
  observed.sightings.back().next_piece = 0;
  return observed;
}

}  // namespace newgame2
