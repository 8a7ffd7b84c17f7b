// A path with blanks in it, such as horse[piece].dir or pile[row][col][slot].
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/follow/trace/value.h"
#include "core/game/board.h"

namespace newgame2 {

// A cell as one number, such as r * N + c.
struct CellCode {
  bool by_size = false;  // Whether a row is the board's size longer than `stride`.
  int stride = 0;
  int offset = 0;  // -1 where rows and columns count from 0.

  int of(Cell cell, int size) const;
  Cell cell(int code, int size) const;
};

enum class Blank : std::uint8_t { none, piece, row, col, cell, slot };

// What goes in the blanks. A slot is a place in a stack's list, from 0.
struct Filling {
  int piece = 0;
  Cell cell{};
  int slot = 0;
  int size = 0;  // Of the board.
};

struct Pattern {
  // In a blank, the key's index is added to the filling: -1 for rows that count from 0.
  struct Part {
    Key key;
    Blank blank = Blank::none;
    bool operator==(const Part&) const = default;
  };

  std::vector<Part> parts{};
  CellCode code{};

  const std::string& variable() const { return parts.front().key.field; }
  bool has(Blank blank) const { return place_of(blank) < parts.size(); }
  // Which part is this blank; past the end if none is.
  std::size_t place_of(Blank blank) const;
  // The part before the slot: a stack's whole list.
  Pattern list() const;
  Path path(const Filling& filling) const;
  const Value* find(const Value& variables, const Filling& filling) const;
  std::optional<int> number(const Value& variables, const Filling& filling) const {
    return number_in(find(variables, filling));
  }
  // With a letter in each blank: "pile[r][c]".
  std::string text() const;
};

}  // namespace newgame2
