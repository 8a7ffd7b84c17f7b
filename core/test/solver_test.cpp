#include "core/search/solver.h"

#include "core/test/support.h"
#include "core/text/format.h"

namespace newgame2::test {
namespace {

std::string text_of_sample(int number) { return format_board(sample(number).board); }

TEST(Solver, AnswersTheSameInChunksOfAnySize) {
  Random random(1);
  std::string text;
  std::string expected;
  for (int i = 0; i < 200; ++i) {
    const Game game{random_board({random.within({3, 17}), 6, 30, 10}, random), {.turn_limit = 50}};
    text += format_board(game.board);
    expected += std::to_string(reference_answer(game)) + '\n';
  }
  for (const std::size_t size : {1, 7, 100, 1 << 16}) {
    Solver solver({.turn_limit = 50});
    std::string answers;
    for (std::size_t at = 0; at < text.size(); at += size)
      answers += solver.feed(std::string_view{text}.substr(at, size), false).answers;
    EXPECT_EQ(answers + solver.feed({}, true).answers, expected) << size;
  }
}

TEST(Solver, PointsOutWrongClaimsAndBoardsOutsideTheJudgesLimits) {
  const std::string text = text_of_sample(1) + "-1\n1 1\n0\n1 1 1\n" + text_of_sample(5) + "=> 8";
  const Solved solved = Solver(Overrides{}).feed(text, true);
  EXPECT_EQ(solved.answers, "-1\n-1\n7\n");
  EXPECT_EQ(solved.outside_judge, 1);
  ASSERT_EQ(solved.wrong_claims.size(), 1U);
  const auto [board, claim, answer] = solved.wrong_claims[0];
  EXPECT_EQ((std::array{board, claim, answer}), (std::array{3, 8, 7}));
}

TEST(Solver, AnswersTheBoardsBeforeAProblem) {
  const Solved solved = Solver(Overrides{}).feed(text_of_sample(5) + "4 4\n0 0\n", false);
  EXPECT_EQ(solved.answers, "7\n");
  EXPECT_EQ(solved.problem.value_or(Problem{}).board, 2);
}

TEST(Solver, PlaysALinkByItsOwnSettingsUnlessTold) {
  const Board board = boards_in("samples-17780.txt").at(5).game.board;
  const std::string code = encode_link({{board, {.rules = Rules::bottom_only}}});
  const auto answers = [&](const Overrides& given) {
    return Solver(given).feed(code, true).answers;
  };
  EXPECT_EQ(answers({}), "9\n");
  EXPECT_EQ(answers({.rules = Rules::any_piece}), "7\n");
  EXPECT_EQ(answers({.turn_limit = 8}), "-1\n");
  EXPECT_EQ(answers({.ending_height = 2}), "1\n");
}

TEST(Solver, RefusesALinkThatStartsAtTheEndingHeightItIsGiven) {
  const std::string code = encode_link({{board_from("1 2  0  1 1 1  1 1 1")}});
  const Solved solved = Solver({.ending_height = 2}).feed(code, true);
  EXPECT_EQ(solved.answers, "");
  EXPECT_EQ(solved.problem.value_or(Problem{}).fault, Fault::startsEnded);
}

}  // namespace
}  // namespace newgame2::test
