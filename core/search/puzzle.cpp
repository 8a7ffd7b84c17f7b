#include "core/search/puzzle.h"

#include <algorithm>
#include <array>

#include "core/game/play.h"
#include "core/game/validate.h"
#include "core/search/batch.h"
#include "core/search/random.h"

namespace newgame2 {
namespace {

struct Recipe {
  Shape shape;
  int goal;
  Range difficulty;
};

constexpr std::array<Recipe, kLevels.most> kRecipes{{
    {{4, 4, 15, 10}, 1, {1, 14}},
    {{4, 5, 20, 15}, 1, {20, 30}},
    {{4, 4, 20, 12}, 2, {35, 60}},
    {{5, 5, 20, 12}, 3, {80, 150}},
    {{4, 4, 20, 12}, 4, {300, 700}},
    {{6, 6, 25, 12}, 5, {1000, 2000}},
}};

// By goal. A longer puzzle offers none.
constexpr std::array kChoiceCounts{0, 4, 4, 6};

// Calls `visit(change, changed board)` for every single change.
template <class Visit>
void each_change(Board board, const Visit& visit) {
  const auto try_each = [&]<class Value>(Value& slot, Range values, Cell cell, int piece) {
    const Value original = slot;
    for (int value = values.least; value <= values.most; ++value) {
      slot = static_cast<Value>(value);
      if (slot != original) visit(Change{cell, piece, value}, board);
    }
    slot = original;
  };
  for (int i = 0; i < board.size * board.size; ++i)
    try_each(board.cells[i], {0, kColours - 1}, board.cell(i), 0);
  for (int i = 0; i < board.piece_count(); ++i)
    try_each(board.pieces[i].direction, {1, kDirections}, board.pieces[i], i + 1);
}

Settings until(int goal, Settings settings) {
  settings.turn_limit = goal;
  return settings;
}

// What comes of a change.
struct Trial {
  Change change;
  int work = 0;     // 0 if every piece goes where it would have gone.
  int tallest = 0;  // The tallest stack from the first altered move on.
};

bool same_places(const Position& one, const Position& other) {
  return std::ranges::equal(one, other, [](const Token<int>& a, const Token<int>& b) {
    return a.cell == b.cell && a.level == b.level;
  });
}

int work_of(const Move<int>& move) {
  const bool carries = move.lifted > 1;
  return 1 + int{move.bounced} + int{carries} + int{carries && move.flips};
}

// Every change that makes a difference by turn `goal`.
std::vector<Trial> trials_of(const Game& game, int goal) {
  const Settings settings = until(goal, game.settings);
  std::vector<Trial> trials;
  each_change(game.board, [&](const Change& change, const Board& board) {
    Trial trial{change};
    Play unchanged({game.board, settings});
    Play changed({board, settings});
    while (!changed.over()) {
      const Move<int> move = changed.step();
      unchanged.step();
      if (trial.work == 0 && same_places(changed.pieces, unchanged.pieces)) continue;
      trial.work += work_of(move);
      trial.tallest = std::max(trial.tallest, changed.tallest());
    }
    trial.change.ends = changed.answer();
    if (trial.work > 0) trials.push_back(trial);
  });
  return trials;
}

std::vector<Trial> offered(const Game& game, int goal) {
  if (goal < 1 || goal >= std::ssize(kChoiceCounts) || !fits_judge(game.board)) return {};
  if (solutions(game, goal).size() != 1) return {};

  // Shuffled, so that among equals no corner of the board and no kind of change is favoured.
  std::vector<Trial> trials = trials_of(game, goal);
  Random(trials.size()).shuffle(trials);
  std::ranges::stable_sort(trials, std::greater{}, &Trial::tallest);
  // In a single turn a colour is almost never the solution, so it would fool nobody.
  if (goal == 1) {
    std::ranges::stable_partition(trials, [](const Trial& trial) {
      return trial.change.ends > 0 || trial.change.piece != 0;
    });
  }

  const auto place = [&](const Trial& trial) { return game.board.index(trial.change); };
  std::vector<Trial> chosen;
  for (const Trial& trial : trials) {
    const bool taken = std::ranges::count(chosen, place(trial), place) > 0;
    if (!taken && std::ssize(chosen) < kChoiceCounts[goal]) chosen.push_back(trial);
  }
  std::ranges::sort(chosen, {}, place);
  return chosen;
}

}  // namespace

std::vector<Change> solutions(const Game& game, int goal) {
  if (!kTurnLimits.holds(goal)) return {};
  const Settings settings = until(goal, game.settings);
  Batch batch;
  std::vector<Change> changes;
  each_change(game.board, [&](const Change& change, const Board& board) {
    batch.add(board, settings);
    changes.push_back(change);
  });

  for (std::size_t i = 0; const int result : batch.take(true)) changes[i++].ends = result;
  std::erase_if(changes, [](const Change& change) { return change.ends < 0; });
  std::ranges::stable_sort(changes, {}, &Change::ends);
  return changes;
}

std::vector<Change> choices(const Game& game, int goal) {
  std::vector<Change> changes;
  for (const Trial& trial : offered(game, goal)) changes.push_back(trial.change);
  return changes;
}

int difficulty(const Game& game, int goal) {
  std::vector<Trial> trials = offered(game, goal);
  if (trials.empty()) trials = trials_of(game, goal);
  int work = 0;
  for (const Trial& trial : trials) work += trial.work;
  return work;
}

Link make_puzzle(int level, std::uint32_t seed) {
  const Recipe& recipe = kRecipes[std::clamp(level, kLevels.least, kLevels.most) - 1];
  const int goal = recipe.goal;
  Random random(seed);
  // Drawn first, because one kind of solution is far commoner than the other. In a single turn, a
  // colour is almost never the only one.
  const bool turns_a_piece = goal == 1 || random.below(2) == 0;
  while (true) {
    const Game game{random_board(recipe.shape, random)};
    const std::vector<Change> found = solutions(game, goal);
    if (found.size() != 1 || found[0].ends != goal || (found[0].piece != 0) != turns_a_piece)
      continue;
    const bool needed = answer_of({game.board, {.turn_limit = goal}}) == kNoEnd;
    if (needed && recipe.difficulty.holds(difficulty(game, goal))) return {game, 0, goal};
  }
}

}  // namespace newgame2
