// Finds boards, legal for the judge, on which two sets of mistakes give different answers.
#pragma once

#include <optional>

#include "core/search/random.h"

namespace newgame2 {

// On these, much happens in few turns.
inline constexpr Range kCrowdedSizes{4, 7};

// `count` boards whose games end within `turns`.
std::vector<Board> ending_boards(Random& random, Rules rules, std::size_t count, Range turns,
                                 Range sizes = kCrowdedSizes);

// A board that ends on this turn, or with kLoops one that never ends.
Board board_ending_on(int turn, Shape shape, Rules rules, Random& random);

// A shape on which games of a thousand turns are quick to find. Under 17780 they need room.
constexpr Shape long_game_shape(Rules rules) {
  return rules == Rules::any_piece ? Shape{8, 7, 35, 10} : Shape{12, 6, 60, 10};
}

// `long_shape` is where to look if it takes a game that reaches the turn limit.
std::optional<Board> tell_apart(const Mistakes& one, const Mistakes& other, Rules rules,
                                Random& random, Shape long_shape);

}  // namespace newgame2
