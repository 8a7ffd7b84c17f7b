#include "core/follow/read/pattern.h"

#include <algorithm>
#include <array>

namespace newgame2 {
namespace {

int index_of(const Pattern::Part& part, const CellCode& code, const Filling& filling) {
  switch (part.blank) {
    case Blank::piece:
      return part.key.index + filling.piece;
    case Blank::row:
      return part.key.index + filling.cell.row;
    case Blank::col:
      return part.key.index + filling.cell.col;
    case Blank::cell:
      return code.of(filling.cell, filling.size);
    case Blank::slot:
      return part.key.index + filling.slot;
    case Blank::none:
      break;
  }
  return part.key.index;
}

}  // namespace

int CellCode::of(Cell cell, int size) const {
  return (cell.row + offset) * (stride + (by_size ? size : 0)) + cell.col + offset;
}

Cell CellCode::cell(int code, int size) const {
  const int row_length = stride + (by_size ? size : 0);
  const int from_first = code - of({1, 1}, size);
  return from_first < 0 ? Cell{0, 0}
                        : Cell{from_first / row_length + 1, from_first % row_length + 1};
}

std::size_t Pattern::place_of(Blank blank) const {
  return std::ranges::find(parts, blank, &Part::blank) - parts.begin();
}

Pattern Pattern::list() const {
  Pattern list = *this;
  const std::size_t last_of_cell = has(Blank::cell)
                                       ? place_of(Blank::cell)
                                       : std::max(place_of(Blank::row), place_of(Blank::col));
  // A program may put the slot first, as in pile[slot][row][col], and then has no list.
  if (place_of(Blank::slot) > last_of_cell) list.parts.resize(place_of(Blank::slot));
  return list;
}

Path Pattern::path(const Filling& filling) const {
  Path path;
  for (const Part& part : parts) path.push_back({part.key.field, index_of(part, code, filling)});
  return path;
}

const Value* Pattern::find(const Value& variables, const Filling& filling) const {
  const Value* value = &variables;
  for (const Part& part : parts) {
    value = part.key.is_index() ? value->at(index_of(part, code, filling)) : value->at(part.key);
    if (value == nullptr) break;
  }
  return value;
}

std::string Pattern::text() const {
  constexpr std::array kLetters{"", "i", "r", "c", "cell", "k"};
  std::string text;
  for (const auto& [key, blank] : parts) {
    if (blank != Blank::none) {
      text += '[' + std::string{kLetters[static_cast<int>(blank)]} + ']';
    } else if (key.is_index()) {
      text += '[' + std::to_string(key.index) + ']';
    } else if (key.field != kIdentity) {
      text += (text.empty() ? "" : ".") + key.field;
    }
  }
  return text;
}

}  // namespace newgame2
