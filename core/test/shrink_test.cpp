#include "core/suite/shrink.h"

#include "core/game/validate.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

TEST(Shrink, MeasuresSizePiecesMovesAndColouredCells) {
  EXPECT_EQ(bulk_of(sample(1).board, Rules::any_piece), (Bulk{4, 4, 4000, 5}));
  EXPECT_EQ(bulk_of(sample(2).board, Rules::any_piece), (Bulk{4, 4, 3, 0}));
}

TEST(Shrink, ProposesOnlyLegalSimplerBoardsAndEachOnce) {
  Random random(1);
  for (const Rules rules : kBothRules) {
    for (int i = 0; i < 3; ++i) {
      const Game game{random_board({5, 9, 35, 5}, random), {.rules = rules}};
      const std::vector<Board> boards = simpler_boards(game, i, 30);
      EXPECT_EQ(boards.size(), 30U) << game;
      for (const Board& board : boards) {
        EXPECT_EQ(validate(Game{board}), std::nullopt);
        EXPECT_TRUE(fits_judge(board)) << board;
        EXPECT_LT(bulk_of(board, rules), bulk_of(game.board, rules));
        EXPECT_EQ(std::ranges::count(boards, board), 1) << board;
      }
    }
  }
}

TEST(Shrink, ProposesNothingForABoardBelowTheJudgesSizes) {
  EXPECT_TRUE(simpler_boards({board_from("1 1  1  1 1 1")}, 1, 30).empty());
}

TEST(Shrink, KeepsAMistakeShowingDownToTheSmallestBoard) {
  Game game{sample(5).board, {}, {mistake("leaves-riders")}};
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    for (const Board& board : simpler_boards(game, seed, 1)) {
      ASSERT_NE(Reference(board, {}, {"leaves-riders"}).answer(), reference_answer({board}));
      game.board = board;
    }
  }
  EXPECT_EQ(game.board.size, kJudgeSizes.least);
  EXPECT_LE(game.board.piece_count(), 5);
  EXPECT_LE(answer_of({game.board}), 2);
}

}  // namespace
}  // namespace newgame2::test
