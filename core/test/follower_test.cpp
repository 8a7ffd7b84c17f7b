#include "core/follow/follower.h"

#include "core/follow/judge/boards.h"
#include "core/game/validate.h"
#include "core/test/support.h"
#include "core/test/traced_program.h"

namespace newgame2::test {
namespace {

std::vector<Finding> findings_of(const Flaws& flaws, const Board& failed = sample(5).board) {
  Follower follower(kTracedSource, Rules::any_piece);
  run_errands(follower, follower.study(), flaws);
  const ErrandResult failure = TracedProgram({failed, {.steps = 1'000'000}}, flaws).run();
  run_errands(follower, follower.explain({failed, failure.printed}), flaws);
  return follower.findings();
}

const ReplayMove& wrong_move(const Finding& finding) {
  const Replay& replay = finding.replay.value();  // NOLINT(bugprone-unchecked-optional-access)
  return replay.moves.at(replay.focus - replay.skipped - 1);
}

TEST(Follower, ReadsARightProgramAndSuspectsNothing) {
  Follower follower(kTracedSource, Rules::any_piece);
  run_errands(follower, follower.study(), {});
  const Legend legend = follower.legend().value_or(Legend{});
  EXPECT_EQ(legend.stack, "pile[r][c]");
  EXPECT_EQ(legend.row, "horse[i][0]");
  EXPECT_EQ(legend.direction, "horse[i][2]");
  EXPECT_EQ(legend.first_row, 0);
  EXPECT_GT(follower.right_move_count(), 1000);
  EXPECT_TRUE(follower.suspicious_boards().empty());
}

TEST(Follower, PlaysARightProgramAsTheRulesDo) {
  Follower follower(kTracedSource, Rules::any_piece);
  run_errands(follower, follower.study(), {});
  run_errands(follower, follower.watch(sample(5).board), {});
  const Replay replay = follower.watched().value_or(Replay{});
  Play play(sample(5));
  for (const ReplayMove& move : replay.moves) {
    EXPECT_EQ(move.record, play_recorded(play));
    EXPECT_EQ(move.pieces, placed_pieces(play));
    EXPECT_EQ(move.lines.front(), 2);
  }
  EXPECT_TRUE(play.ended);
}

TEST(Follower, ProposesBoardsOnWhichAWrongMoveChangesTheAnswer) {
  const Flaws flaws{.skipped_line = 10};
  Follower follower(kTracedSource, Rules::any_piece);
  run_errands(follower, follower.study(), flaws);
  const std::vector<Board> boards = follower.suspicious_boards();
  ASSERT_GT(boards.size(), 50);
  EXPECT_TRUE(std::ranges::all_of(boards, fits_judge));
  const auto fails = [&](const Board& board) {
    return TracedProgram({board, {.steps = 5000}}, flaws).run().printed != answer_of({board});
  };
  EXPECT_GT(2 * std::ranges::count_if(boards, fails), std::ssize(boards));
}

TEST(Follower, SaysWhatWhenAndWhere) {
  const std::vector<Finding> findings = findings_of({.skipped_line = 10});
  ASSERT_EQ(findings.size(), 1);
  const Finding& finding = findings[0];
  EXPECT_EQ(finding.defect, Defect::wrongOrder);
  EXPECT_EQ(finding.when, (std::vector{Trait::hasRiders, Trait::landsOnRed}));
  EXPECT_TRUE(finding.always);
  EXPECT_EQ(finding.lines.front(), 10);
  EXPECT_EQ(finding.board.size, 4);
  EXPECT_TRUE(fits_judge(finding.board));
  EXPECT_TRUE(wrong_move(finding).differences.at(0).name.starts_with("pile["));
}

TEST(Follower, NamesACataloguedMistakeThatFits) {
  const Finding finding = findings_of({.skipped_line = 6}).at(0);
  EXPECT_EQ(finding.defect, Defect::wrongDirection);
  EXPECT_EQ(finding.mistakes, Mistakes{mistake("bounce-not-saved")});
  EXPECT_EQ(finding.lines.front(), 6);
}

TEST(Follower, ShowsTheMoveAtWhichTwoCopiesPart) {
  const Finding finding = findings_of({.skipped_line = 11}).at(0);
  EXPECT_EQ(finding.defect, Defect::ridersLeft);
  EXPECT_EQ(finding.lines.front(), 11);
  EXPECT_TRUE(wrong_move(finding).differences.at(0).name.starts_with("horse["));
}

TEST(Follower, TellsSeveralFaultsApartWithTheLimitLast) {
  const std::vector<Finding> findings = findings_of({.skipped_line = 10, .turns = 100});
  ASSERT_EQ(findings.size(), 2);
  EXPECT_EQ(findings[0].defect, Defect::wrongOrder);
  EXPECT_EQ(findings[1].defect, Defect::givesUp);
  EXPECT_EQ(findings[1].turns, 100);
  EXPECT_EQ(findings[1].lines.front(), 1);
}

TEST(Follower, FindsAMissedEnd) {
  const Finding finding = findings_of({.skipped_line = 13}).at(0);
  EXPECT_EQ(finding.defect, Defect::endMissed);
  EXPECT_EQ(finding.lines.front(), 13);
}

TEST(Follower, SaysNothingOfAProgramThatItCannotRead) {
  Follower follower(kTracedSource, Rules::any_piece);
  const auto blank = [](std::string& trace) { trace.clear(); };
  run_errands(follower, follower.study(), {}, blank);
  run_errands(follower, follower.explain({sample(5).board, 3}), {}, blank);
  EXPECT_FALSE(follower.legend());
  EXPECT_TRUE(follower.findings().empty());
}

TEST(Follower, KeepsToTheSourceWhateverAProgramDoesToItsVariables) {
  for (int seed = 1; seed <= 2; ++seed) {
    Random random(seed);
    const auto scramble = [&](Variables& now) {
      if (random.below(25) > 0) return;
      if (seed % 2 == 0)
        now.horse[random.below(4)][random.below(3)] = random.within({-2, 9});
      else
        now.pile[random.below(4)][random.below(4)].push_back(random.within({-1, 4}));
    };
    const std::vector<Finding> findings = findings_of({.after_each_move = scramble});
    EXPECT_FALSE(findings.empty()) << seed;
    for (const Finding& finding : findings) {
      EXPECT_LE(finding.lines.size(), 3) << seed;
      EXPECT_TRUE(std::ranges::all_of(finding.lines, [](int line) {
        return Range{1, 15}.holds(line);
      })) << seed;
    }
  }
}

TEST(FollowedBoards, AreLegalForTheJudge) {
  for (const Rules rules : kBothRules) {
    const Traits flip{Trait::hasRiders, Trait::landsOnRed};
    for (const auto& boards : {survey_boards(rules),
                               varied_boards(rules),
                               simplest_boards(flip, false, rules, 3),

                               {endless_board()}}) {
      EXPECT_FALSE(boards.empty());
      EXPECT_TRUE(std::ranges::all_of(boards, fits_judge));
    }
    EXPECT_EQ(answer_of({endless_board(), {.rules = rules}}), kNoEnd);
  }
}

}  // namespace
}  // namespace newgame2::test
