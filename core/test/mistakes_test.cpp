#include "core/game/timeline.h"
#include "core/test/invariants.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

// Links name a mistake by its row. After a slash comes another way of making the same mistake.
constexpr auto kRows = std::to_array<std::string_view>({
    "plays-turn-1001",
    "stops-at-999",
    "never-prints-minus-one",
    "checks-at-turn-end",
    "exactly-four",
    "needs-all-pieces",
    "no-check-after-bounce",
    "no-check-after-edge-bounce",
    "skips-last-row-and-column",
    "bounce-ignores-red",
    "edge-bounce-ignores-red",
    "stuck-turns-back",
    "stuck-on-red-flips",
    "bounce-not-saved",
    "bounce-does-not-move",
    "enters-second-blue",
    "riders-turn-too",
    "red-flips-destination",
    "red-flips-source",
    "red-reverses-directions",
    "carries-whole-stack",
    "leaves-riders",
    "bottom-only",
    "directions-clockwise",
    "reverse-by-plus-two",
    "down-is-right",
    "exactly-four/when-stuck",
    "exactly-four/anywhere",
    "no-check-after-edge-bounce/when-stuck",
    "bounce-not-saved/unless-stuck",
    "red-flips-source/at-old-level",
    "directions-clockwise/steps-only",
});

TEST(Mistakes, KeepTheirRows) {
  ASSERT_EQ(catalogue().size(), kRows.size());
  for (std::size_t row = 0; row < kRows.size(); ++row)
    EXPECT_EQ(catalogue()[row].id, kRows[row].substr(0, kRows[row].find('/')));
}

class EachMistake : public testing::TestWithParam<std::size_t> {};

TEST_P(EachMistake, PlaysAsTheReferenceStatesIt) {
  Random random(GetParam());
  int wrong_answers = 0;
  for (int i = 0; i < 600; ++i) {
    Game game = lively_game(random, kBothRules[i % 2]);
    game.settings.turn_limit = random.within({1, 25});
    const int right_answer = answer_of(game);
    game.mistakes = {static_cast<Mistake>(GetParam())};

    const Reference start(game.board, game.settings, {kRows[GetParam()]});
    Reference reference = start;
    Play play(game);
    while (!play.over()) {
      reference.move(play.step().mover + 1);
      ASSERT_TRUE(same_position(play, reference)) << "move " << play.moves << game;
      ASSERT_EQ(play.ended, reference.ended()) << "move " << play.moves << game;
    }
    ASSERT_EQ(play.answer(), Reference(start).answer()) << game;
    wrong_answers += int{play.answer() != right_answer};
  }
  EXPECT_GT(wrong_answers, 0);
}

INSTANTIATE_TEST_SUITE_P(Mistakes, EachMistake, testing::Range(std::size_t{0}, kRows.size()));

// A link may hold any two, and play must not leave the board.
TEST(Mistakes, StaySoundInAnyPair) {
  Random random(1);
  for (std::size_t pair = 0; pair < kRows.size() * kRows.size(); ++pair) {
    for (int i = 0; i < 8; ++i) {
      Game game = random_game(random, {1, 4}, {1, 6}, {4, 4});
      game.mistakes = {static_cast<Mistake>(pair / kRows.size()),
                       static_cast<Mistake>(pair % kRows.size())};
      for (Play play(game); !play.over();) {
        play.step();
        ASSERT_TRUE(is_sound(play)) << "move " << play.moves << game;
      }
    }
  }
}

TEST(Mistakes, MeetTheEdgeThatAWrongStepLeadsTo) {
  // Facing down, it steps right, off the board. It bounces up, and is stuck at the edge again.
  const Game game{board_from("2 1  0 0  0 0  1 2 4"), {}, {mistake("down-is-right")}};
  const MoveRecord record = record_of(game, record_timeline(game).keyframes, 1);
  EXPECT_TRUE(record.off_edge);

  // Before blue it turns to face down, and so right, where there is no second blue cell to enter.
  Play play({board_from("3 1  0 0 2  0 0 0  0 0 0  2 3 3"),
             {},
             {mistake("down-is-right"), mistake("enters-second-blue")}});
  play.step();
  EXPECT_EQ(board_now(play).pieces[0], (Piece{{2, 3}, Direction::down}));
}

TEST(Mistakes, AtTheTurnLimitShowOnItsBoards) {
  const auto answers = [](std::string_view id) {
    std::vector<int> printed;
    for (const Entry& entry : boards_in("turn-limit.txt"))
      printed.push_back(answer_of({entry.game.board, {}, {mistake(id)}}));
    return printed;
  };
  EXPECT_EQ(answers("plays-turn-1001"), (std::vector{999, 1000, 1001}));
  EXPECT_EQ(answers("stops-at-999"), (std::vector{999, -1, -1}));
  EXPECT_EQ(answer_of({sample(1).board, {}, {mistake("never-prints-minus-one")}}), 1001);
}

}  // namespace
}  // namespace newgame2::test
