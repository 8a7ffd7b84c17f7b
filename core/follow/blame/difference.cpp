#include "core/follow/blame/difference.h"

#include <algorithm>

namespace newgame2 {
namespace {

std::string list_text(const std::vector<int>& pieces, int offset) {
  std::string text;
  for (const int piece : pieces)
    text += (text.empty() ? "" : ", ") + std::to_string(piece + offset);
  return '[' + text + ']';
}

class Differences {
 public:
  Differences(MoveAt move, Value variables)
      : board_(move.game->run.game.board), variables_(std::move(variables)) {}

  void check(const Pattern& pattern, const Filling& filling, int right) {
    const Value* value = pattern.find(variables_, filling);
    if (value == nullptr || number_in(value) == right) return;
    const Path path = pattern.path(filling);
    found.push_back(
        {path_text(variables_, path), value_text(*value), std::to_string(right), false, path});
  }

  void check_cell(const CellView& cells, int piece, Cell right) {
    if (cells.code) return check(cells.row, {piece}, cells.code->of(right, board_.size));
    check(cells.row, {piece}, right.row + cells.offset);
    check(cells.col, {piece}, right.col + cells.offset);
  }

  void check_stack(const StackView& stacks, Cell cell, const Pieces& due) {
    std::vector<int> right = stack_on(due, cell);
    if (stacks.top_first) std::ranges::reverse(right);
    const std::vector<int> held = stacks.pieces_on(variables_, cell, board_);
    if (!board_.holds(cell) || held == right) return;

    const Pattern list = stacks.item.list();
    const Path path = list.path({.cell = cell, .size = board_.size});
    const Value* whole = variables_.at(path);
    const bool is_plain =
        whole != nullptr && whole->kind == Value::Kind::list &&
        list.parts.size() + 1 == stacks.item.parts.size() && !stacks.count &&
        stacks.item.parts.back().key.index == 0 &&
        (whole->items.size() == held.size() || !whole->items[held.size()].is_scalar());
    // Characters stand for numbers that count from 0 or 1.
    const int offset =
        stacks.naming.offset > 0 ? -(stacks.naming.offset % 2) : stacks.naming.offset;
    found.push_back({path_text(variables_, path),
                     is_plain ? value_text(*whole) : list_text(held, offset),
                     list_text(right, offset), !is_plain, path});
  }

  int slot_of(const StackView& stacks, int piece, Cell cell) const {
    const std::vector<int> held = stacks.pieces_on(variables_, cell, board_);
    return static_cast<int>(std::ranges::find(held, piece) - held.begin());
  }

  std::vector<Difference> found;

 private:
  const Board& board_;
  Value variables_;
};

}  // namespace

std::vector<Difference> differences_in(MoveAt move, const Reading& reading) {
  const auto& [due, defect, in_copy, piece] = move.judged();
  const Snapshot* snapshot = reading.latest(move.game->run.trace, move.after().step);
  if (!due || piece == 0 || defect == Defect::outOfTurn || snapshot == nullptr) return {};

  Differences differences(move, snapshot->read());
  const PlacedPiece& right = due->pieces[piece - 1];
  if (defect >= Defect::wrongDirection && reading.directions) {
    const int slot = reading.stacks ? differences.slot_of(*reading.stacks, piece, right) : 0;
    for (const auto& component : reading.directions->components)
      differences.check(component.pattern, {piece, right, slot, move.game->run.game.board.size},
                        component.code_of(right.direction));
  } else if (reading.stacks && !in_copy) {
    for (const Cell cell :
         {due->record.to, due->record.from, Cell{move.after().pieces[piece - 1]}}) {
      if (differences.found.empty()) differences.check_stack(*reading.stacks, cell, due->pieces);
    }
  } else if (defect != Defect::wrongOrder && reading.cells) {
    differences.check_cell(*reading.cells, piece, right);
  } else if (reading.order && reading.order->kind == OrderView::Kind::level) {
    differences.check(reading.order->pattern, {piece}, right.level + reading.order->naming.offset);
  }
  return differences.found;
}

}  // namespace newgame2
