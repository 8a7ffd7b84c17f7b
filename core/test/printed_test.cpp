#include "core/follow/printed/printed.h"

#include <functional>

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

TEST_F(Printed, TakesAProgramsOwnHabits) {
  using Line = std::function<std::string(const Piece& before, const Reference& now, int number)>;
  const auto numbers = [](std::initializer_list<int> values) {
    std::string text;
    for (const int value : values) text += ' ' + std::to_string(value);
    return text;
  };
  const Line clockwise = [&](const Piece&, const Reference& now, int number) {
    const Piece& piece = now.pieces()[number - 1];
    return numbers(
        {piece.row, piece.col, std::array{1, 3, 0, 2}[static_cast<int>(piece.direction) - 1]});
  };
  const Line pairs = [&](const Piece&, const Reference& now, int number) {
    const Piece& piece = now.pieces()[number - 1];
    std::string text = numbers({piece.row, piece.col, static_cast<int>(piece.direction)});
    for (const int each : now.stack_at(piece))
      text += " [" + numbers({each, static_cast<int>(now.pieces()[each - 1].direction)}) + "],";
    return text;
  };
  const Line old_cell = [&](const Piece& before, const Reference&, int) {
    return numbers({before.row, before.col});
  };

  const auto output = [&](const Line& line, std::vector<std::string_view> mistakes) {
    std::vector<Piece> before = game.board.pieces;
    return output_of(
        {game.board, {}, std::move(mistakes)}, 8, [&](const Reference& now, int turn, int number) {
          const std::string text =
              '@' + numbers({turn, number}) + line(before[number - 1], now, number) + '\n';
          before = now.pieces();
          return text;
        });
  };
  for (const Line& line : {clockwise, pairs, old_cell}) EXPECT_EQ(follow(output(line, {})), agrees);
  EXPECT_EQ(follow(output(clockwise, {"bounce-not-saved"})).move,
            first_wrong_move("bounce-not-saved"));
  EXPECT_EQ(follow(output(pairs, {"bounce-ignores-red"})).move,
            first_wrong_move("bounce-ignores-red"));
  EXPECT_EQ(follow(output(old_cell, {"leaves-riders"})).agreement, Agreement::differsBy);
}

TEST_F(Printed, BlamesTheMoveThatAnEarlyReturnHides) {
  std::vector<Piece> before = game.board.pieces;
  const std::string output = output_of({game.board, {}, {"bounce-does-not-move"}}, 8,
                                       [&](const Reference& now, int turn, int number) {
                                         const bool stayed =
                                             Cell{before[number - 1]} == now.pieces()[number - 1];
                                         before = now.pieces();
                                         return stayed ? "" : move_line(now, turn, number);
                                       });
  EXPECT_EQ(follow(output).agreement, Agreement::skips);
  EXPECT_EQ(follow(output).move, first_wrong_move("bounce-does-not-move"));
}

TEST_F(Printed, ShowsTheWrongMoveAsTheOutputHasIt) {
  const Replay replay =
      follow_printed(game, moves({"bounce-ignores-red"})).replay.value_or(Replay{});
  ASSERT_EQ(replay.moves.size(), first_wrong_move("bounce-ignores-red"));
  EXPECT_EQ(replay.moves.back().defect, Defect::wrongOrder);
  EXPECT_EQ(replay.moves.back().lines, std::vector{replay.focus});
}

TEST_F(Printed, ReadsRowsOfDeques) {
  std::string rows;
  int depth = 0;
  for (const char c : grids({}, 1)) {
    if (c == '[' && ++depth == 2) rows += "deque(";
    rows += c;
    if (c == ']' && --depth == 1) rows += ')';
  }
  EXPECT_EQ(follow(rows), agrees);
}

TEST_F(Printed, NoticesAMoveOutOfOrderOrAfterTheEnd) {
  EXPECT_EQ(follow("@ 1 1 1 2 1\r\nnote\r\n@ 1 1 1 2 1"),
            (PrintedVerdict{Agreement::differs, 2, 3}));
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
