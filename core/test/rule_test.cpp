#include "core/game/validate.h"
#include "core/test/invariants.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

void expect_claims(std::string_view file, Rules rules, std::size_t count) {
  const std::vector<Entry> entries = boards_in(file);
  ASSERT_EQ(entries.size(), count);
  for (const Entry& entry : entries) {
    const Game game{entry.game.board, {.rules = rules}};
    EXPECT_TRUE(fits_judge(game.board)) << game;
    EXPECT_EQ(answer_of(game), entry.claim) << game;
    EXPECT_EQ(reference_answer(game), entry.claim) << game;
  }
}

TEST(Rule, AnswersTheSamplesOf17837) { expect_claims("samples-17837.txt", Rules::any_piece, 5); }
TEST(Rule, AnswersTheSamplesOf17780) { expect_claims("samples-17780.txt", Rules::bottom_only, 6); }
TEST(Rule, AnswersTheTurnLimitBoards) { expect_claims("turn-limit.txt", Rules::any_piece, 3); }

TEST(Rule, PlaysTheLastTurnOfTheLimitAndNoMore) {
  for (int turn = 999; const Entry& entry : boards_in("turn-limit.txt")) {
    EXPECT_EQ(answer_of({entry.game.board, {.turn_limit = turn}}), turn);
    EXPECT_EQ(answer_of({entry.game.board, {.turn_limit = turn - 1}}), kNoEnd);
    ++turn;
  }
}

void expect_agreement(int games, Range sizes, Range piece_counts) {
  Random random(1);
  for (int i = 0; i < games; ++i) {
    const Game game = random_game(random, sizes, piece_counts, {1, 30});
    Reference reference(game.board, game.settings);
    Play play(game);
    while (!play.over()) {
      reference.move(play.step().mover + 1);
      ASSERT_TRUE(same_position(play, reference)) << "move " << play.moves << game;
      ASSERT_EQ(play.ended, reference.ended()) << "move " << play.moves << game;
    }
    ASSERT_TRUE(is_sound(play)) << game;
    ASSERT_EQ(play.answer(), reference_answer(game)) << game;
  }
}

TEST(Rule, AgreesWithTheReferenceAtTheJudgesSizes) {
  expect_agreement(2000, kJudgeSizes, kJudgePieceCounts);
}
TEST(Rule, AgreesWithTheReferenceOnTinyBoards) { expect_agreement(2000, {1, 3}, {1, 6}); }
TEST(Rule, AgreesWithTheReferenceOnTallStacks) { expect_agreement(20, {1, 3}, {90, 100}); }
TEST(Rule, AgreesWithTheReferenceUpToTheLimits) { expect_agreement(40, {13, 40}, kPieceCounts); }

TEST(Rule, FlipsAStackOfEveryPiece) {
  const Board board{2,
                    {Colour::white, Colour::red, Colour::blue, Colour::blue},
                    std::vector<Piece>(kPieceCounts.most)};
  Play play({board, {.ending_height = kEndingHeights.most}});
  play.step();
  for (int i = 0; i < kPieceCounts.most; ++i) {
    EXPECT_EQ(LargeTerrain::cell(play.pieces[i].cell), (Cell{1, 2}));
    EXPECT_EQ(play.pieces[i].level, kPieceCounts.most - 1 - i);
  }
}

}  // namespace
}  // namespace newgame2::test
