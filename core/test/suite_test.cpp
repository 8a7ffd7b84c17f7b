// The parts that make the test suite. The whole takes too long to build under sanitizers.
#include "core/game/validate.h"
#include "core/suite/cover.h"
#include "core/suite/hunt.h"
#include "core/suite/lulls.h"
#include "core/suite/slips.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

bool exposed_by(std::span<const Board> boards, const Slip& slip) {
  return std::ranges::any_of(
      boards, [&](const Board& board) { return exposes({board}, answer_of({board}), slip); });
}

TEST(Hunt, FindsLegalBoardsThatEndInTheRange) {
  Random random(1);
  for (const Rules rules : kBothRules) {
    const std::vector<Board> boards = ending_boards(random, rules, 50, {3, 9});
    ASSERT_EQ(boards.size(), 50U);
    for (const Board& board : boards) {
      EXPECT_TRUE(fits_judge(board)) << board;
      EXPECT_TRUE((Range{3, 9}.holds(reference_answer({board, {.rules = rules}})))) << board;
    }
  }
}

TEST(Hunt, TellsMistakesFromTheTrueRules) {
  for (const std::string_view id :
       {"stuck-on-red-flips", "never-prints-minus-one", "stops-at-999"}) {
    Random random(8);  // This seed comes to a game of 1000 turns quickly.
    const auto board =
        tell_apart({mistake(id)}, {}, Rules::any_piece, random, long_game_shape(Rules::any_piece));
    if (!board) FAIL() << id;
    EXPECT_NE(Reference(*board, {}, {id}).answer(), reference_answer({*board})) << id;
  }
}

TEST(Lulls, PickTheGameWhosePiecesMeetLast) {
  Random random(1);
  const std::vector<Board> pool = ending_boards(random, Rules::any_piece, 40, {1, 60}, kJudgeSizes);
  const auto first_meeting = [](const Board& board) {
    return reference_answer({board, {.ending_height = 2}});
  };
  const std::vector<Board> picked = boards_with_lulls(pool, Rules::any_piece);
  EXPECT_EQ(first_meeting(std::ranges::max(picked, {}, first_meeting)),
            first_meeting(std::ranges::max(pool, {}, first_meeting)));
  EXPECT_LT(picked.size(), pool.size());
}

TEST(Slips, ThatDependOnNothingAreCataloguedMistakes) {
  Random random(1);
  for (const Board& board : ending_boards(random, Rules::any_piece, 200, {1, 20})) {
    const int answer = reference_answer({board});
    const auto shows = [&](std::string_view id) {
      return Reference(board, {.turn_limit = answer}, {id}).answer() != answer;
    };
    EXPECT_EQ(exposes({board}, answer, {Botch::riders_left, 0, 0}), shows("leaves-riders"));
    EXPECT_EQ(exposes({board}, answer, {Botch::carries_all, 0, 0}), shows("carries-whole-stack"));
    EXPECT_EQ(exposes({board}, answer, {Botch::enters_blue, 0, 0}), shows("enters-second-blue"));
  }
}

TEST(Slips, AreListedForEachChoiceOfFeatures) {
  const std::vector<Situation> situations = situations_of(sample(2));
  ASSERT_EQ(situations.size(), 3U);
  // A lone piece steps onto another. It could turn, land underneath, or stay.
  std::vector<Botch> botches;
  for (const Slip& slip : slips_in(situations[0], 0)) botches.push_back(slip.botch);
  EXPECT_EQ(botches, (std::vector{Botch::mover_reversed, Botch::lands_underneath, Botch::stays}));
  EXPECT_EQ(slips_in(situations[0], 2).size(), botches.size() * (1 + 10 + 36 + 7));
}

TEST(Cover, ExposesEverySlipThatItsPoolDoesWithFewerBoards) {
  Random random(1);
  const std::vector<Board> pool = ending_boards(random, Rules::any_piece, 60, {1, 1});
  const std::vector<Board> cover = cover_slips(pool, {}, Rules::any_piece);
  for (const Board& board : pool) {
    for (const Situation situation : situations_of({board})) {
      for (const Slip& slip : slips_in(situation, 1)) {
        if (exposed_by({&board, 1}, slip)) {
          ASSERT_TRUE(exposed_by(cover, slip)) << board;
        }
      }
    }
  }
  EXPECT_LT(cover.size(), pool.size());
  EXPECT_TRUE(cover_slips(pool, cover, Rules::any_piece).empty());
}

}  // namespace
}  // namespace newgame2::test
