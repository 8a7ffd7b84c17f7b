// Games to test with, and readable failures.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <ostream>
#include <string_view>
#include <vector>

#include "core/game/play.h"
#include "core/search/random.h"
#include "core/test/reference.h"
#include "core/text/parser.h"

namespace newgame2 {

std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const Game& game);
std::ostream& operator<<(std::ostream& out, const Problem& problem);
std::ostream& operator<<(std::ostream& out, const Parsed& parsed);

namespace test {

inline constexpr std::array kBothRules{Rules::any_piece, Rules::bottom_only};

Board board_from(std::string_view text);

// The boards of a file in core/boards, each with its claimed answer.
std::vector<Entry> boards_in(std::string_view file);
Game sample(int number);

// The catalogue's first row with this id, or a later one.
Mistake mistake(std::string_view id, int way = 0);

// Playable under any rules and settings. Pieces may start on one cell.
Game random_game(Random& random, Range sizes, Range piece_counts, Range turn_limits = {1, 60});

// Legal for the judge, with its settings, and crowded so that much happens.
Game lively_game(Random& random, Rules rules);

inline int reference_answer(const Game& game) {
  return Reference(game.board, game.settings).answer();
}

// Whether the same pieces are on the same cells and levels, and face the same way.
bool same_position(const Play& play, const Reference& reference);

}  // namespace test
}  // namespace newgame2
