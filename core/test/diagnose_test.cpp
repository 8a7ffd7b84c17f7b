#include "core/diagnose/diagnose.h"

#include "core/game/validate.h"
#include "core/suite/hunt.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

using Ids = std::vector<std::string_view>;

// Short games keep the wrong programs, which often never end, quick.
constexpr Settings kSettings{.turn_limit = 40};

// What a program that plays as the reference does, with these mistakes, prints.
std::vector<Observation> observe(const Ids& made) {
  Random random(1);
  std::vector<Observation> seen;
  for (const Board& board : ending_boards(random, kSettings.rules, 300, {1, 30}))
    seen.push_back({board, Reference(board, kSettings, made).answer()});
  return seen;
}

Ids named(const std::vector<Observation>& seen, bool pairs) {
  Ids ids;
  for (const Mistake mistake : common_mistakes(suspects(seen, kSettings, pairs)))
    ids.push_back(wrong_rule(mistake).id);
  return ids;
}

TEST(Diagnose, NamesASingleMistake) {
  for (const std::string_view id : {"checks-at-turn-end", "exactly-four", "bounce-ignores-red",
                                    "stuck-turns-back", "red-flips-source", "bottom-only"}) {
    EXPECT_EQ(named(observe({id}), true), Ids{id});
  }
}

TEST(Diagnose, NamesAPairOnlyWhenAsked) {
  const Ids made{"checks-at-turn-end", "bounce-ignores-red"};
  EXPECT_EQ(named(observe(made), true), made);
  EXPECT_EQ(named(observe(made), false), Ids{});
}

TEST(Diagnose, SuspectsNothingOfARightProgramOrAnUnknownBug) {
  EXPECT_TRUE(suspects(observe({}), kSettings, true).empty());

  std::vector<Observation> seen = observe({"exactly-four"});
  seen.back().printed = 0;
  EXPECT_TRUE(suspects(seen, kSettings, true).empty());
}

TEST(Diagnose, NamesOnlyWhatAllSuspectsShare) {
  const Mistake four = mistake("exactly-four");
  const Mistake riders = mistake("leaves-riders");
  EXPECT_EQ(common_mistakes(std::vector<Mistakes>{{four, riders}, {mistake("exactly-four", 1)}}),
            Mistakes{four});
  EXPECT_EQ(common_mistakes(std::vector<Mistakes>{{four}, {riders}}), Mistakes{});
  EXPECT_EQ(common_mistakes({}), Mistakes{});
}

TEST(Diagnose, CrossExaminesOnBoardsThatPartTheSuspects) {
  const std::vector<Mistakes> rivals{{mistake("bounce-ignores-red")},
                                     {mistake("edge-bounce-ignores-red")}};
  const std::vector<Board> boards = cross_examine(rivals, Rules::any_piece, 1);
  const auto parts_from = [&](const Mistakes& other) {
    return std::ranges::count_if(boards, [&](const Board& board) {
      return answer_of({board, {}, rivals[0]}) != answer_of({board, {}, other});
    });
  };
  EXPECT_TRUE(std::ranges::all_of(boards, fits_judge));
  EXPECT_GE(parts_from({}), 12);
  EXPECT_GE(parts_from(rivals[1]), 1);
  EXPECT_TRUE(cross_examine({}, Rules::any_piece, 1).empty());
}

}  // namespace
}  // namespace newgame2::test
