#include "core/game/validate.h"

#include "core/test/support.h"

namespace newgame2::test {
namespace {

TEST(Validate, NamesEachFault) {
  struct Damage {
    void (*apply)(Game&);
    Problem problem;
  };
  const std::vector<Damage> damages{
      {[](Game& g) { g.settings.rules = Rules{7}; }, {Fault::unknownRules, 7}},
      {[](Game& g) { g.settings.ending_height = 1; }, {Fault::heightRange, 1, 10'000}},
      {[](Game& g) { g.settings.turn_limit = 0; }, {Fault::turnLimitRange, 0, 10'000}},
      {[](Game& g) { g.settings.turn_limit = 10'001; }, {Fault::turnLimitRange, 10'001, 10'000}},
      {[](Game& g) { g.board.size = 41; }, {Fault::sizeRange, 41, 40}},
      {[](Game& g) { g.board.pieces.clear(); }, {Fault::pieceCountRange, 0, 100}},
      {[](Game& g) { g.board.pieces.resize(101); }, {Fault::pieceCountRange, 101, 100}},
      {[](Game& g) { g.board.cells.pop_back(); }, {Fault::cellCount, 15, 16}},
      {[](Game& g) { g.board.cells[15] = Colour{3}; }, {Fault::badColour, 3}},
      {[](Game& g) { g.board.pieces[3].row = 5; }, {Fault::rowOffBoard, 5, 4}},
      {[](Game& g) { g.board.pieces[3].col = -1; }, {Fault::colOffBoard, -1, 4}},
      {[](Game& g) { g.board.pieces[3].col = 0; }, {Fault::countedFromZero}},
      {[](Game& g) { g.board.pieces[3].direction = Direction{5}; }, {Fault::badDirection, 5, 4}},
      {[](Game& g) { g.board.pieces.assign(4, {}); }, {Fault::startsEnded, 4, 4}},
      {[](Game& g) { g.mistakes.resize(3); }, {Fault::unknownMistake}},
      {[](Game& g) { g.mistakes = {static_cast<Mistake>(catalogue().size())}; },
       {Fault::unknownMistake}},
  };
  EXPECT_EQ(validate(sample(1)), std::nullopt);
  for (const auto& [apply, problem] : damages) {
    Game game = sample(1);
    apply(game);
    EXPECT_EQ(validate(game), problem);
  }
}

TEST(Validate, KnowsWhatTheJudgeCouldGive) {
  Random random(1);
  const auto fits = [&](int size, int pieces) {
    return fits_judge(random_board({size, pieces}, random));
  };
  EXPECT_TRUE(fits(4, 4) && fits(12, 10));
  EXPECT_FALSE(fits(3, 4) || fits(13, 4) || fits(4, 3) || fits(4, 11));

  Board shared = sample(1).board;
  shared.pieces[3] = shared.pieces[0];
  EXPECT_FALSE(fits_judge(shared));
}

}  // namespace
}  // namespace newgame2::test
