#include "core/search/puzzle.h"

#include <algorithm>
#include <array>

#include "core/search/batch.h"
#include "core/search/random.h"

namespace newgame2 {
namespace {

struct Recipe {
  Shape shape;
  Range turns;
};

// At most 36 moves to follow, so that a person can play each idea through in their head.
constexpr std::array<Recipe, 3> kRecipes{{
    {{4, 4, 15, 10}, {2, 3}},
    {{5, 5, 20, 12}, {3, 4}},
    {{6, 6, 25, 12}, {5, 6}},
}};

}  // namespace

std::vector<Change> solutions(const Game& game, int goal) {
  if (!kTurnLimits.holds(goal)) return {};
  Settings settings = game.settings;
  settings.turn_limit = goal;
  Board board = game.board;
  Batch batch;
  std::vector<Change> changes;

  const auto try_each = [&]<class Value>(Value& slot, Range values, Cell cell, int piece) {
    const Value original = slot;
    for (int value = values.least; value <= values.most; ++value) {
      slot = static_cast<Value>(value);
      if (slot == original) continue;
      batch.add(board, settings);
      changes.push_back({cell, piece, value});
    }
    slot = original;
  };
  for (int i = 0; i < board.size * board.size; ++i)
    try_each(board.cells[i], {0, kColours - 1}, board.cell(i), 0);
  for (int i = 0; i < board.piece_count(); ++i) {
    try_each(board.pieces[i].direction, {1, kDirections}, board.pieces[i], i + 1);
  }

  for (std::size_t i = 0; const int result : batch.take(true)) changes[i++].ends = result;
  std::erase_if(changes, [](const Change& change) { return change.ends < 0; });
  std::ranges::stable_sort(changes, {}, &Change::ends);
  return changes;
}

Link make_puzzle(Level level, std::uint32_t seed) {
  const auto& [shape, turns] = kRecipes[static_cast<std::size_t>(level)];
  Random random(seed);
  // Drawn first, because one kind of solution is far commoner than the other.
  const bool turns_a_piece = random.below(2) == 0;
  while (true) {
    const Game game{random_board(shape, random)};
    const std::vector<Change> found = solutions(game, turns.most);
    if (found.empty() || !turns.holds(found[0].ends) || (found[0].piece != 0) != turns_a_piece)
      continue;
    const int goal = found[0].ends;
    const bool unique = found.size() == 1 || found[1].ends > goal;
    if (unique && results_of({&game.board, 1}, {.turn_limit = goal})[0] < 0) return {game, 0, goal};
  }
}

}  // namespace newgame2
