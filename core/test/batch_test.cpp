#include "core/search/batch.h"

#include "core/game/fate.h"
#include "core/game/timeline.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

void expect_agreement(const std::vector<Game>& games, bool detect_loops = true) {
  Batch batch(detect_loops);
  for (const Game& game : games) batch.add(game.board, game.settings);
  const std::vector<int> results = batch.take(true);
  ASSERT_EQ(results.size(), games.size());
  for (std::size_t i = 0; const Game& game : games) {
    const int result = results[i++];
    ASSERT_EQ(answer_from(result), reference_answer(game)) << game;
    ASSERT_EQ(answer_from(result), record_timeline(game).answer) << game;
    if (result != kLoops) continue;
    ASSERT_TRUE(detect_loops);
    ASSERT_EQ(fate_of(game, 4 * game.settings.turn_limit).outcome, Outcome::loops) << game;
  }
}

std::vector<Game> random_games(int count, Range sizes, Range piece_counts,
                               Range turn_limits = {1, 60}) {
  Random random(count + piece_counts.least);
  std::vector<Game> games(count);
  for (Game& game : games) game = random_game(random, sizes, piece_counts, turn_limits);
  return games;
}

TEST(Batch, AgreesForEachPieceCountUpToTheJudgesAndOneMore) {
  for (int pieces = 1; pieces <= kJudgePieceCounts.most + 1; ++pieces)
    expect_agreement(random_games(150, {1, 12}, {pieces, pieces}));
}

TEST(Batch, AgreesForEveryLargerPieceCount) {
  for (int pieces = kJudgePieceCounts.most + 2; pieces <= kPieceCounts.most; ++pieces)
    expect_agreement(random_games(3, {2, 20}, {pieces, pieces}, {1, 3}));
}

TEST(Batch, AgreesForBatchSizesAroundAVectorAndTheLaneCount) {
  for (const int around : {1, kVectorBytes, kLanes, 2 * kLanes}) {
    for (const int count : {around - 1, around, around + 1}) {
      std::vector<Game> games = random_games(count, {4, 6}, {6, 6});
      for (Game& game : games) game.settings.rules = Rules::any_piece;  // All in one group.
      expect_agreement(games);
    }
  }
}

TEST(Batch, AgreesOnMixedSizesAndSettings) {
  expect_agreement(random_games(1500, {1, 18}, {1, 12}));
}
TEST(Batch, AgreesWithoutLoopDetection) {
  expect_agreement(random_games(500, {1, 18}, {3, 6}), false);
}
TEST(Batch, AgreesWhereLanesWiden) { expect_agreement(random_games(200, {15, 16}, {20, 20})); }
TEST(Batch, AgreesOnTheLargestBoards) { expect_agreement(random_games(70, {40, 40}, {30, 30})); }

TEST(Batch, AgreesOnStacksAsTallAsCanBe) {
  std::vector<Game> games = random_games(40, {2, 2}, {100, 100}, {3, 3});
  for (int i = 0; Game& game : games)
    game.settings.ending_height = std::array{99, 100, 101, 256, kEndingHeights.most}[i++ % 5];
  expect_agreement(games);
}

TEST(Batch, AgreesOnTurns999To1001) {
  std::vector<Game> games;
  for (const Entry& entry : boards_in("turn-limit.txt")) {
    for (const int limit : {999, 1000, 1001, kTurnLimits.most})
      games.push_back({entry.game.board, {.turn_limit = limit}});
  }
  expect_agreement(games, true);
  expect_agreement(games, false);
}

TEST(Batch, ProvesALoopOnlyWhenAsked) {
  for (const bool detect_loops : {true, false}) {
    Batch batch(detect_loops);
    batch.add(sample(1).board, {});
    EXPECT_EQ(batch.take(true), std::vector{detect_loops ? kLoops : kNoEnd});
  }
}

TEST(Batch, ProvesALoopOfOddLength) {
  Random random(1);
  Game game;
  do {
    game.board = random_board({4, 4, 45, 10}, random);
  } while (fate_of(game, 100).period % 2 == 0);
  EXPECT_EQ(results_of({&game.board, 1}, {}), std::vector{kLoops});
}

TEST(Batch, DoesNotTakeALanesLastGameForALoop) {
  // A game is not in a loop just because the one before it in its lane saved the same position.
  const Board board = sample(5).board;
  Batch batch;
  batch.add(board, {.turn_limit = 2});
  EXPECT_EQ(batch.take(true), std::vector{kNoEnd});
  batch.add(board, {});
  EXPECT_EQ(batch.take(true), std::vector{7});
}

TEST(Batch, StreamsResultsInOrder) {
  Batch batch;
  std::vector<int> streamed;
  std::vector<int> expected;
  const auto take = [&](bool all) {
    for (const int result : batch.take(all)) streamed.push_back(answer_from(result));
  };
  for (const Game& game : random_games(1000, {4, 6}, {4, 5})) {
    batch.add(game.board, game.settings);
    expected.push_back(reference_answer(game));
    take(false);
  }
  EXPECT_FALSE(streamed.empty());
  take(true);
  EXPECT_EQ(streamed, expected);
}

TEST(Batch, DoesNotLetALoneGameHoldResultsBackForEver) {
  const Board quick = board_from("1 1  0  1 1 1");
  Batch batch;
  batch.add(sample(5).board, {});
  for (int i = 0; i < 70'000; ++i) batch.add(quick, {.turn_limit = 1});
  EXPECT_EQ(batch.take(false).size(), 70'001U);
}

}  // namespace
}  // namespace newgame2::test
