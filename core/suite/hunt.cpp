#include "core/suite/hunt.h"

#include <algorithm>
#include <limits>

#include "core/game/play.h"
#include "core/search/batch.h"
#include "core/search/generate.h"

namespace newgame2 {
namespace {

// In every mix of colours.
Board lively_board(Random& random, Range sizes) {
  return random_board({random.within(sizes), random.within(kJudgePieceCounts),
                       random.within({10, 55}), random.within({0, 30})},
                      random);
}

}  // namespace

std::vector<Board> ending_boards(Random& random, Rules rules, std::size_t count, Range turns,
                                 Range sizes) {
  std::vector<Board> found;
  while (found.size() < count) {
    std::vector<Board> drawn(128);
    for (Board& board : drawn) board = lively_board(random, sizes);
    const std::vector<int> results = results_of(drawn, {.rules = rules, .turn_limit = turns.most});
    for (std::size_t i = 0; i < drawn.size() && found.size() < count; ++i) {
      if (turns.holds(results[i])) found.push_back(std::move(drawn[i]));
    }
  }
  return found;
}

Board board_ending_on(int turn, Shape shape, Rules rules, Random& random) {
  const auto seed = static_cast<std::uint32_t>(random.below(std::numeric_limits<int>::max()));
  return generate({shape, rules, turn, seed}).board;
}

std::optional<Board> tell_apart(const Mistakes& one, const Mistakes& other, Rules rules,
                                Random& random, Shape long_shape) {
  const Settings settings{.rules = rules};
  const auto differs = [&](const Board& board) {
    return answer_of({board, settings, one}) != answer_of({board, settings, other});
  };
  const Play first({lively_board(random, kCrowdedSizes), settings, one});
  const Play second({first.board, settings, other});
  const int turn = first.no_end_answer != second.no_end_answer
                       ? kLoops
                       : std::max(first.settings.turn_limit, second.settings.turn_limit);

  // Short games are cheap and settle most pairs. The turn limit's edge has to be sought out.
  for (const std::size_t count : {100, 3000}) {
    for (const Board& board : ending_boards(random, rules, count, {1, 40})) {
      if (differs(board)) return board;
    }
    if (turn != kLoops && first.settings.turn_limit == second.settings.turn_limit) continue;
    Board board = board_ending_on(turn, long_shape, rules, random);
    if (differs(board)) return board;
  }
  return std::nullopt;
}

}  // namespace newgame2
