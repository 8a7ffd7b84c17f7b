#include "core/search/random.h"

#include <algorithm>

namespace newgame2 {
namespace {

Cell random_cell(const Board& board, Random& random) {
  return board.cell(random.below(board.size * board.size));
}

bool taken(const Board& board, Cell cell) {
  return std::ranges::any_of(board.pieces, [&](Cell piece) { return piece == cell; });
}

}  // namespace

Board random_board(const Shape& shape, Random& random) {
  Board board{shape.size, std::vector<Colour>(shape.size * shape.size), {}};
  for (Colour& colour : board.cells) {
    const int roll = random.below(100);
    colour = roll < shape.blue               ? Colour::blue
             : roll < shape.blue + shape.red ? Colour::red
                                             : Colour::white;
  }
  board.pieces.reserve(shape.pieces);
  while (board.piece_count() < shape.pieces) {
    const Cell cell = random_cell(board, random);
    if (!taken(board, cell)) board.pieces.push_back({cell, random.direction()});
  }
  return board;
}

void mutate(Board& board, Random& random) {
  const Cell cell = random_cell(board, random);
  if (random.below(2) == 0) {
    std::swap(board.cells[board.index(cell)], board.cells[board.index(random_cell(board, random))]);
    return;
  }
  Piece& piece = board.pieces[random.below(board.piece_count())];
  const bool stays = random.below(2) == 0 || taken(board, cell);
  piece = {stays ? Cell{piece} : cell, random.direction()};
}

}  // namespace newgame2
