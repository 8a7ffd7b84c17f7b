#include "core/game/fate.h"

#include <algorithm>
#include <limits>

#include "core/game/play.h"

namespace newgame2 {
namespace {

void play_turn(Play& play) {
  for (int i = 0; i < play.piece_count() && !play.ended; ++i) play.step();
}

// Two plays a period apart first agree where the loop begins.
int first_looping_turn(const Game& game, int period) {
  Play behind(game);
  Play ahead(game);
  while (ahead.turn() < period) play_turn(ahead);
  while (behind.pieces != ahead.pieces) {
    play_turn(behind);
    play_turn(ahead);
  }
  return behind.turn() + 1;
}

}  // namespace

// Brent's method: compare each turn's position with one saved at ever longer intervals.
Fate fate_of(const Game& game, int turn_budget) {
  Play play(game);
  // Moves are counted in an int, and finding where a loop begins plays on past the budget.
  turn_budget =
      std::clamp(turn_budget, 0, std::numeric_limits<int>::max() / 2 / play.piece_count());
  Position saved = play.pieces;
  int saved_turn = 0;
  for (int turn = 1; turn <= turn_budget; ++turn) {
    play_turn(play);
    if (play.ended) return {Outcome::ends, turn};
    if (play.pieces == saved) {
      const int period = turn - saved_turn;
      return {Outcome::loops, first_looping_turn(game, period), period};
    }
    if (turn >= 2 * saved_turn) {
      saved = play.pieces;
      saved_turn = turn;
    }
  }
  return {Outcome::unknown, turn_budget};
}

}  // namespace newgame2
