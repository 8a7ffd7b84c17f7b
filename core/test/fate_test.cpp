#include "core/game/fate.h"

#include <map>

#include "core/test/support.h"

namespace newgame2::test {
namespace {

// Remembers every position, until one comes again.
Fate brute_force_fate(const Game& game) {
  Reference reference(game.board, game.settings);
  std::map<std::vector<int>, int> first_seen;
  for (int turn = 1;; ++turn) {
    std::vector<int> position;
    for (const Piece& piece : reference.pieces()) {
      position.insert(position.end(), {piece.row, piece.col, static_cast<int>(piece.direction)});
      for (const int stacked : reference.stack_at(piece)) position.push_back(-stacked);
    }
    const auto [seen, is_new] = first_seen.emplace(position, turn);
    if (!is_new) return {Outcome::loops, seen->second, turn - seen->second};
    if (reference.play_turn()) return {Outcome::ends, turn};
  }
}

TEST(Fate, MatchesBruteForce) {
  Random random(1);
  int late_loops = 0;
  for (int i = 0; i < 1000; ++i) {
    const Game game = random_game(random, {1, 5}, {1, 5});
    const Fate fate = fate_of(game, 1'000'000);
    ASSERT_EQ(fate, brute_force_fate(game)) << game;
    late_loops += int{fate.outcome == Outcome::loops && fate.turn > 1 && fate.period > 2};
  }
  EXPECT_GT(late_loops, 50);
}

TEST(Fate, LooksPastTheTurnLimitAsFarAsItsBudget) {
  const Game game = boards_in("turn-limit.txt").at(2).game;
  EXPECT_EQ(fate_of(game, 1001), (Fate{Outcome::ends, 1001}));
  EXPECT_EQ(fate_of(game, 1000), (Fate{Outcome::unknown, 1000}));
}

}  // namespace
}  // namespace newgame2::test
