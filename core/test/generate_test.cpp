#include "core/search/generate.h"

#include "core/game/fate.h"
#include "core/game/validate.h"
#include "core/search/batch.h"
#include "core/suite/hunt.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

void expect_legal(const Board& board, const Shape& shape) {
  EXPECT_EQ(validate(Game{board}), std::nullopt);
  EXPECT_TRUE(fits_judge(board)) << board;
  EXPECT_EQ(board.size, shape.size);
  EXPECT_EQ(board.piece_count(), shape.pieces);
}

void expect_exact_turn(const Order& order) {
  const auto [supply, board, result] = generate(order);
  EXPECT_EQ(supply, Supply::found);
  EXPECT_EQ(result, order.ends);
  EXPECT_EQ(reference_answer({board, {order.rules, 4, order.ends}}), order.ends) << board;
  expect_legal(board, order.shape);
}

TEST(Generate, EndsOnTheExactTurn) {
  for (const Rules rules : kBothRules) {
    for (const int turn : {1, 2, 17, 100}) expect_exact_turn({{6, 7, 35, 10}, rules, turn, 1});
  }
}

TEST(Generate, ReachesPastTheTurnLimit) {
  expect_exact_turn({long_game_shape(Rules::any_piece), Rules::any_piece, 1001, 1});
}

TEST(Generate, NeverEndsWhenAskedAndHasTheProof) {
  for (const Rules rules : kBothRules) {
    const Order order{{5, 8, 35, 10}, rules, kLoops, 1};
    const auto [supply, board, result] = generate(order);
    EXPECT_EQ(supply, Supply::found);
    EXPECT_EQ(fate_of({board, {.rules = rules}}, 10'000).outcome, Outcome::loops) << board;
    expect_legal(board, order.shape);
  }
}

TEST(Generate, TellsTheOutcomeOfAnyBoard) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Order order{{4, 10, 35, 10}, kBothRules[seed % 2], kAnyOutcome, seed};
    const auto [supply, board, result] = generate(order);
    EXPECT_EQ(supply, Supply::found);
    EXPECT_EQ(answer_from(result), reference_answer({board, {.rules = order.rules}}));
    expect_legal(board, order.shape);
  }
}

TEST(Generate, MixesColoursAsAsked) {
  const auto count = [](int red, int blue, Colour colour) {
    return static_cast<double>(
        std::ranges::count(generate({{40, 1, red, blue}}).board.cells, colour));
  };
  EXPECT_EQ(count(0, 0, Colour::white), 1600);
  EXPECT_EQ(count(100, 0, Colour::red), 1600);
  EXPECT_NEAR(count(50, 25, Colour::red), 800, 80);
  EXPECT_NEAR(count(50, 25, Colour::blue), 400, 80);
}

TEST(Generate, GivesTheSameBoardForASeedForEver) {
  const auto code = [](int ends, std::uint32_t seed) {
    return encode_link({{generate({{6, 6, 35, 10}, Rules::any_piece, ends, seed}).board}});
  };
  EXPECT_EQ(code(kAnyOutcome, 1), "ng1N03zjihskaPvR7EzhqzeZWtUd4zno52");
  EXPECT_EQ(code(50, 1), "ng1N0T2DARcM2sxXGfLVjOZbWtUdJk9hq3");
  EXPECT_NE(code(50, 1), code(50, 2));
}

TEST(Generate, SaysWhyARequestIsImpossible) {
  const Generated crowded = generate({{2, 5, 0, 0}});
  EXPECT_EQ(crowded.supply, Supply::noRoom);
  EXPECT_EQ(crowded.board.piece_count(), 4);
  EXPECT_EQ(generate({{4, 3, 0, 0}, Rules::any_piece, 5}).supply, Supply::tooFewPieces);
}

TEST(Generate, GivesUpWithProgressAndTheNearestFind) {
  // Nothing moves on a board that is all blue. Asking for a long game spends the budget soonest.
  const Order order{{4, 16, 0, 100}, Rules::any_piece, kTurnLimits.most};
  std::vector<double> shares;
  const Generated found =
      generate(order, [&](double spent, const Generated&) { shares.push_back(spent); });
  EXPECT_EQ(found.supply, Supply::nearest);
  EXPECT_EQ(found.result, kLoops);
  ASSERT_FALSE(shares.empty());
  EXPECT_TRUE(std::ranges::is_sorted(shares) && shares.back() < 1);
}

TEST(Generate, RefusesOrdersPastALimit) {
  const Shape shape{4, 4, 60, 40};
  EXPECT_EQ(validate(Order{shape, Rules::any_piece, kLoops}), std::nullopt);
  EXPECT_EQ(validate(Order{{41, 4}}), (Problem{Fault::sizeRange, 41, 40}));
  EXPECT_EQ(validate(Order{{4, 4, 60, 41}}), Problem{Fault::colourMix});
  EXPECT_EQ(validate(Order{{4, 4, -1, 0}}), Problem{Fault::colourMix});
  EXPECT_EQ(validate(Order{shape, Rules{1}}), (Problem{Fault::unknownRules, 1}));
  for (const int turn : {-1, 10'001})
    EXPECT_EQ(validate(Order{shape, Rules::any_piece, turn}),
              (Problem{Fault::turnRange, turn, 10'000}));
}

}  // namespace
}  // namespace newgame2::test
