#include "core/search/puzzle.h"

#include "core/game/validate.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

using Solution = std::array<int, 5>;  // The turn, then the piece, row, column and value.

std::vector<Solution> brute_force_solutions(Game game, int goal) {
  game.settings.turn_limit = goal;
  std::vector<Solution> found;
  const auto consider = [&](const Game& changed, int piece, Cell cell, int value) {
    const int turn = reference_answer(changed);
    if (changed != game && turn != kNoEnd)
      found.push_back({turn, piece, cell.row, cell.col, value});
  };
  for (int i = 0; i < std::ssize(game.board.cells) * kColours; ++i) {
    Game changed = game;
    changed.board.cells[i / kColours] = static_cast<Colour>(i % kColours);
    consider(changed, 0, game.board.cell(i / kColours), i % kColours);
  }
  for (int i = 0; i < game.board.piece_count() * kDirections; ++i) {
    Game changed = game;
    Piece& piece = changed.board.pieces[i / kDirections];
    piece.direction = static_cast<Direction>(i % kDirections + 1);
    consider(changed, i / kDirections + 1, piece, i % kDirections + 1);
  }
  std::ranges::sort(found);
  return found;
}

TEST(Puzzle, ListsEverySolutionSoonestFirst) {
  Random random(1);
  std::size_t total = 0;
  for (int i = 0; i < 40; ++i) {
    const Game game = random_game(random, {1, 6}, {2, 8});
    const int goal = random.within({1, 10});
    std::vector<Solution> listed;
    for (const Change& change : solutions(game, goal))
      listed.push_back({change.ends, change.piece, change.row, change.col, change.value});
    ASSERT_EQ(listed, brute_force_solutions(game, goal)) << game;
    total += listed.size();
  }
  EXPECT_GT(total, 100U);
}

TEST(Puzzle, HasNoSolutionForAGoalThatIsNoTurn) {
  EXPECT_TRUE(solutions(sample(5), 0).empty());
  EXPECT_TRUE(solutions(sample(5), -1).empty());
}

TEST(Puzzle, HasExactlyOneSolutionAtEveryLevel) {
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
      const auto [game, move, goal] = make_puzzle(level, seed);
      EXPECT_TRUE(fits_judge(game.board)) << game;
      EXPECT_EQ(reference_answer({game.board, {.turn_limit = goal}}), kNoEnd) << game;
      EXPECT_EQ(brute_force_solutions(game, goal).size(), 1U) << game;
      EXPECT_EQ(game.board.size == 4 && (goal == 2 || goal == 3), level == Level::easy) << game;
    }
  }
}

}  // namespace
}  // namespace newgame2::test
