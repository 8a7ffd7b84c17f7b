#include "core/search/question.h"

#include <set>

#include "core/game/validate.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

// In move 2, piece 2 has 1 on it, and carries it onto 3, which stands on red.
Link onto_red(int move = 1) {
  return {{board_from("4 4\n0010\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 4\n4 4 2")}, move};
}

std::vector<std::string_view> ids_of(const Marking& marking) {
  std::vector<std::string_view> ids;
  for (const Mistake row : marking.mistakes) ids.push_back(wrong_rule(row).id);
  return ids;
}

TEST(Question, AsksForTheMoveAfterTheLinks) {
  EXPECT_EQ(predict(onto_red(0)), (Prediction{{1, 2}, {2, 1}, Direction::right}));
  EXPECT_EQ(predict(onto_red()), (Prediction{{1, 3}, {3, 1, 2}, Direction::right}));
}

TEST(Question, NamesTheFirstFlaw) {
  const auto flaw = [](const Prediction& given) { return mark_prediction(onto_red(), given).flaw; };
  EXPECT_EQ(flaw({{1, 3}, {3, 1, 2}, Direction::right}), Flaw::none);
  EXPECT_EQ(flaw({{2, 2}, {2}, Direction::up}), Flaw::cell);
  EXPECT_EQ(flaw({{1, 3}, {3, 2}, Direction::up}), Flaw::pieces);
  EXPECT_EQ(flaw({{1, 3}, {3, 2, 1}, Direction::up}), Flaw::order);
  EXPECT_EQ(flaw({{1, 3}, {3, 1, 2}, Direction::up}), Flaw::direction);
  EXPECT_EQ(flaw({{1, 3}, {3, 1, 2}, Direction::right, true}), Flaw::ending);
}

TEST(Question, FindsTheFewestMistakesBehindAPrediction) {
  using Ids = std::vector<std::string_view>;
  const auto behind = [](const std::vector<int>& stack, Direction direction) {
    return ids_of(mark_prediction(onto_red(), {{1, 3}, stack, direction}));
  };
  EXPECT_EQ(behind({3, 1, 2}, Direction::right), Ids{});
  EXPECT_EQ(behind({3, 2}, Direction::right), Ids{"leaves-riders"});
  EXPECT_EQ(behind({1, 2, 3}, Direction::right), Ids{"red-flips-destination"});
  EXPECT_EQ(behind({3, 2}, Direction::left), (Ids{"leaves-riders", "red-reverses-directions"}));
  EXPECT_EQ(behind({3, 1, 2}, Direction::up), Ids{});
}

TEST(Round, AsksAboutEveryTopicOnceAndStartsWithTheSimplest) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    std::vector<Topic> topics;
    for (const Link& question : make_round(seed)) {
      EXPECT_TRUE(fits_judge(question.game.board));
      topics.push_back(mark_prediction(question, predict(question)).topic);
    }
    ASSERT_EQ(topics.size(), 7U);
    EXPECT_EQ(std::set(topics.begin(), topics.end()).size(), 7U);
    EXPECT_EQ(topics[0], Topic::white);
  }
}

TEST(Round, CatchesEachMistakeInAMoveAndExplainsIt) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const std::vector<Link> round = make_round(seed);
    for (const char* id :
         {"leaves-riders", "carries-whole-stack", "bounce-does-not-move", "stuck-turns-back",
          "bounce-not-saved", "bounce-ignores-red", "bottom-only", "red-flips-destination",
          "red-flips-source", "red-reverses-directions", "enters-second-blue", "stuck-on-red-flips",
          "exactly-four", "checks-at-turn-end"}) {
      int caught = 0;
      for (const Link& question : round) {
        const Prediction given = predict(question, {mistake(id)});
        const Marking marking = mark_prediction(question, given);
        if (marking.flaw == Flaw::none) continue;
        ++caught;
        EXPECT_EQ(marking.mistakes.size(), 1U) << id;
        EXPECT_EQ(predict(question, marking.mistakes), given) << id;
      }
      EXPECT_GT(caught, 0) << id << ", seed " << seed;
    }
  }
}

}  // namespace
}  // namespace newgame2::test
