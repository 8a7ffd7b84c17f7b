// Finds boards, legal for the judge, on which two sets of mistakes give different answers.
#pragma once

#include <optional>

#include "core/search/random.h"

namespace newgame2 {

// `count` small boards whose games end within `turns`.
std::vector<Board> ending_boards(Random& random, Rules rules, std::size_t count, Range turns);

// A board that ends on this turn, or with kLoops one that never ends.
Board board_ending_on(int turn, Shape shape, Rules rules, Random& random);

// A shape on which games of a thousand turns are quick to find. Under 17780 they need room.
constexpr Shape long_game_shape(Rules rules) {
  return {rules == Rules::any_piece ? 6 : 12, 6, 50, 10};
}

// `long_shape` is where to look if it takes a game that reaches the turn limit.
std::optional<Board> tell_apart(const Mistakes& one, const Mistakes& other, Rules rules,
                                Random& random, Shape long_shape);

}  // namespace newgame2
