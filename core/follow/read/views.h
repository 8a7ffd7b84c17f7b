// A view is one way in which a program's variables hold part of the game.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "core/follow/read/pattern.h"

namespace newgame2 {

// How a program refers to a piece: by a number, or by the object that stands in its table.
struct Naming {
  int offset = 0;
  std::optional<Pattern> identity{};

  // 0 if the value is no piece's name.
  int piece(const Value& variables, std::optional<int> value, int piece_count) const;
};

// Each piece's cell, in a table of pieces.
struct CellView {
  Pattern row;  // With a code, the whole cell.
  Pattern col;
  int offset = 0;
  std::optional<CellCode> code{};

  Cell cell(const Value& variables, int piece, int size) const;
};

// Each piece's direction: one number, or a pair such as (dr, dc).
struct DirectionView {
  struct Component {
    Pattern pattern;
    std::array<int, kDirections> codes{};
    int code_of(Direction direction) const { return codes[static_cast<int>(direction) - 1]; }
  };
  std::vector<Component> components;
  // Further numbers for a direction, such as a program gets by negating one.
  std::map<int, Direction> aliases{};

  // kNoDirection if the numbers are none of the four.
  Direction direction(const Value& variables, const Filling& filling) const;
};
inline constexpr Direction kNoDirection{};

// The pieces on each cell.
struct StackView {
  // For an array that keeps old pieces beyond its end.
  struct Count {
    Pattern pattern;
    int when_empty = 0;
  };

  Pattern item;
  Naming naming{};
  std::optional<Count> count{};
  bool top_first = false;

  // In the order of the slots, as far as they hold pieces.
  std::vector<int> pieces_on(const Value& variables, Cell cell, const Board& board) const;
};

// Each piece's place in its stack, in a table of pieces.
struct OrderView {
  // A rank is any number that grows upwards; a depth grows downwards.
  enum class Kind : std::uint8_t { level, rank, depth, piece_above, piece_below };

  Pattern pattern;
  Kind kind = Kind::level;
  Naming naming{};  // For a level, its offset is that of the bottom.

  // The pieces that share a cell, bottom first.
  std::vector<int> sorted(const Value& variables, std::vector<int> pieces, int piece_count) const;
};

}  // namespace newgame2
