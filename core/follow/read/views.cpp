#include "core/follow/read/views.h"

#include <algorithm>

namespace newgame2 {

int Naming::piece(const Value& variables, std::optional<int> value, int piece_count) const {
  for (int piece = 1; value && piece <= piece_count; ++piece) {
    if (value == (identity ? identity->number(variables, {piece}) : piece + offset)) return piece;
  }
  return 0;
}

Cell CellView::cell(const Value& variables, int piece, int size) const {
  const std::optional<int> first = row.number(variables, {piece});
  const std::optional<int> second = col.number(variables, {piece});
  if (!first || !second) return {0, 0};
  return code ? code->cell(*first, size) : Cell{*first - offset, *second - offset};
}

Direction DirectionView::direction(const Value& variables, const Filling& filling) const {
  for (int number = 1; number <= kDirections; ++number) {
    const auto direction = static_cast<Direction>(number);
    const auto agrees = [&](const Component& component) {
      return component.pattern.number(variables, filling) == component.code_of(direction);
    };
    if (std::ranges::all_of(components, agrees)) return direction;
  }
  const std::optional<int> code = components.front().pattern.number(variables, filling);
  const auto alias = code ? aliases.find(*code) : aliases.end();
  return alias == aliases.end() ? kNoDirection : alias->second;
}

std::vector<int> StackView::pieces_on(const Value& variables, Cell cell, const Board& board) const {
  Filling filling{.cell = cell, .size = board.size};
  // A faulty program may hold each piece more than once.
  int length = 2 * board.piece_count();
  if (count)
    length =
        std::min(length, count->pattern.number(variables, filling).value_or(0) - count->when_empty);
  std::vector<int> pieces;
  for (; filling.slot < length; ++filling.slot) {
    const int piece = naming.piece(variables, item.number(variables, filling), board.piece_count());
    if (piece == 0) break;
    pieces.push_back(piece);
  }
  return pieces;
}

std::vector<int> OrderView::sorted(const Value& variables, std::vector<int> pieces,
                                   int piece_count) const {
  const auto links_from = [&](int piece) {
    int links = -1;
    for (; piece != 0 && links < piece_count; ++links)
      piece = naming.piece(variables, pattern.number(variables, {piece}), piece_count);
    return links;
  };
  const bool linked = kind == Kind::piece_above || kind == Kind::piece_below;
  const int upwards = kind == Kind::depth || kind == Kind::piece_above ? -1 : 1;
  std::ranges::stable_sort(pieces, {}, [&](int piece) {
    return upwards * (linked ? links_from(piece) : pattern.number(variables, {piece}).value_or(0));
  });
  return pieces;
}

}  // namespace newgame2
