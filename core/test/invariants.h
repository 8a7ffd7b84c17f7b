// What holds after every move, whatever the rules and however mistaken.
#pragma once

#include <algorithm>

#include "core/game/play.h"

namespace newgame2::test {

// Every piece is on the board and faces a direction, and each stack fills its levels from 0 up.
inline bool is_sound(const Play& play) {
  return std::ranges::all_of(play.pieces, [&](const Token<int>& piece) {
    const auto shares_place = [&](const Token<int>& other) {
      return other.cell == piece.cell && other.level == piece.level;
    };
    return play.board.holds(LargeTerrain::cell(piece.cell)) &&
           Range{1, kDirections}.holds(piece.facing) &&
           Range{0, play.height(piece.cell) - 1}.holds(piece.level) &&
           std::ranges::count_if(play.pieces, shares_place) == 1;
  });
}

}  // namespace newgame2::test
