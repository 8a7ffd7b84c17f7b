#include "core/follow/printed.h"

#include "core/game/timeline.h"
#include "core/test/printing.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

class Printed : public testing::Test {
 protected:
  std::string moves(std::vector<std::string_view> mistakes = {}, Counting from = {}) const {
    return output_of({game.board, {}, std::move(mistakes)}, 8,
                     [&](const Reference& now, int turn, int number) {
                       return move_line(now, turn, number, from);
                     });
  }

  // One grid after every `every` pieces, and one at the end.
  std::string grids(std::vector<std::string_view> mistakes, int every, Counting from = {},
                    int border = 0) const {
    return output_of(
        {game.board, {}, std::move(mistakes)}, 8, [&](const Reference& now, int, int number) {
          return number % every == 0 || now.ended() ? grid_lines(now, from, border) : "";
        });
  }

  PrintedVerdict follow(const std::string& output) const { return follow_printed(game, output); }

  int first_wrong_move(std::string_view id) const {
    return first_difference({game.board, {}, {mistake(id)}});
  }

  Game game = sample(5);
  int last_move = static_cast<int>(record_timeline(game).events.size());
  PrintedVerdict agrees{Agreement::agrees, last_move};
};

TEST_F(Printed, IsAbsentFromOrdinaryOutput) {
  EXPECT_EQ(follow(""), PrintedVerdict{});
  EXPECT_EQ(follow("7\n[I@1b6d3586\n1 2 3 4 5\n[[1, 2], [3, 4]]"), PrintedVerdict{});
}

TEST_F(Printed, FollowsMoveLinesHoweverTheyCount) {
  const int wrong = first_wrong_move("bounce-ignores-red");
  for (int bits = 0; bits < 16; ++bits) {
    const Counting from{bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3};
    EXPECT_EQ(follow(moves({}, from)), agrees) << bits;
    EXPECT_EQ(follow(moves({"bounce-ignores-red"}, from)),
              (PrintedVerdict{Agreement::differs, wrong, wrong}))
        << bits;
  }
}

TEST_F(Printed, ReadsMoveLinesInEachForm) {
  for (const char* const line : {"@ 1 1 1 2", "@ 1 1 1 2 1", "@ 1 1 1 2 1 [1]\r\n", "@1 1 1 2 1 1",
                                 "run 3 @ 1 1 (1, 2) 1", "@ 1 1 1 2 1 deque([1])"}) {
    EXPECT_EQ(follow(line), (PrintedVerdict{Agreement::agrees, 1})) << line;
  }
}

TEST_F(Printed, NoticesAMoveOutOfOrderOrAfterTheEnd) {
  EXPECT_EQ(follow("@ 1 1 1 2 1\r\nnote\r\n@ 1 1 1 2 1"), (PrintedVerdict{Agreement::differs, 2, 3}));
  EXPECT_EQ(follow(moves() + "@ 99999999999 1 1 1"),
            (PrintedVerdict{Agreement::goesOn, last_move, last_move + 1}));
}

TEST_F(Printed, FollowsGridsByMoveOrByTurnPaddedOrNot) {
  for (const int every : {1, 10}) {
    for (const int first_piece : {0, 1}) {
      for (const int border : {0, 1})
        EXPECT_EQ(follow(grids({}, every, {.pieces = first_piece}, border)), agrees);
    }
  }
}

TEST_F(Printed, FindsTheFirstWrongGrid) {
  const int move = first_wrong_move("leaves-riders");
  const int turn = (move + 9) / 10;
  EXPECT_EQ(follow(grids({"leaves-riders"}, 1)),
            (PrintedVerdict{Agreement::differs, move, 6 * (move - 1) + 1}));
  EXPECT_EQ(follow(grids({"leaves-riders"}, 10)),
            (PrintedVerdict{Agreement::differsBy, 10 * turn, 6 * (turn - 1) + 1}));
}

TEST_F(Printed, IsNotThrownByOtherLists) {
  EXPECT_EQ(follow("[[1, 1, 1], [2, 2, 2]]\n" + grids({}, 1)), agrees);
}

TEST_F(Printed, ReadsGridsAsConsoleLogSpacesThem) {
  std::string spaced;
  for (const char c : grids({}, 1)) spaced += c == '[' ? "[ " : c == ']' ? " ]" : std::string{c};
  EXPECT_EQ(follow(spaced), agrees);
}

}  // namespace
}  // namespace newgame2::test
