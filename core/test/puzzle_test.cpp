#include "core/search/puzzle.h"

#include <set>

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
  for (int level = kLevels.least; level <= kLevels.most; ++level) {
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      const auto [game, move, goal] = make_puzzle(level, seed);
      EXPECT_TRUE(fits_judge(game.board)) << game;
      EXPECT_EQ(reference_answer({game.board, {.turn_limit = goal}}), kNoEnd) << game;
      EXPECT_EQ(brute_force_solutions(game, goal).size(), 1U) << game;
    }
  }
}

TEST(Puzzle, StartsAtOneTurnAndGrowsMoreDifficult) {
  EXPECT_EQ(make_puzzle(kLevels.least, 0).goal, 1);
  int hardest_so_far = 0;
  for (int level = kLevels.least; level <= kLevels.most; ++level) {
    std::vector<int> measured;
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      const Link puzzle = make_puzzle(level, seed);
      measured.push_back(difficulty(puzzle.game, puzzle.goal));
    }
    EXPECT_GT(std::ranges::min(measured), hardest_so_far) << level;
    hardest_so_far = std::ranges::max(measured);
  }
}

Game changed_by(const Change& change, Game game) {
  if (change.piece > 0) {
    game.board.pieces[change.piece - 1].direction = static_cast<Direction>(change.value);
  } else {
    game.board.cells[game.board.index(change)] = static_cast<Colour>(change.value);
  }
  return game;
}

TEST(Puzzle, OffersAHandfulOfChoicesOnDistinctCellsOfWhichOneWins) {
  std::set<std::size_t> winning_places;
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    auto [game, move, goal] = make_puzzle(static_cast<int>(seed % 4) + 1, seed);
    const std::vector<Change> offered = choices(game, goal);
    game.settings.turn_limit = goal;
    std::set<int> cells;
    int winners = 0;
    for (std::size_t i = 0; i < offered.size(); ++i) {
      cells.insert(game.board.index(offered[i]));
      EXPECT_EQ(offered[i].ends, reference_answer(changed_by(offered[i], game))) << game;
      if (offered[i].ends == kNoEnd) continue;
      ++winners;
      winning_places.insert(i);
    }
    EXPECT_EQ(cells.size(), goal < 3 ? 4U : 6U) << game;
    EXPECT_EQ(winners, 1) << game;
  }
  EXPECT_GE(winning_places.size(), 4U);
}

TEST(Puzzle, OffersNoChoicesWhenItIsLongOrHasSeveralSolutions) {
  const Link longer = make_puzzle(5, 0);
  EXPECT_TRUE(choices(longer.game, longer.goal).empty());
  const Game two_ways{board_from("4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n2 4 4")};
  ASSERT_EQ(solutions(two_ways, 1).size(), 2U);
  EXPECT_TRUE(choices(two_ways, 1).empty());
  EXPECT_TRUE(choices(two_ways, -1).empty());
}

}  // namespace
}  // namespace newgame2::test
