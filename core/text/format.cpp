#include "core/text/format.h"

namespace newgame2 {
namespace {

// std::to_chars would add its digit tables to the embed.
void append_digits(std::string& text, unsigned number) {
  if (number >= 10) append_digits(text, number / 10);
  text += static_cast<char>('0' + number % 10);
}

}  // namespace

void append_number(std::string& text, int number, char then) {
  if (number < 0) text += '-';
  append_digits(text, number < 0 ? -number : number);
  text += then;
}

std::string format_board(const Board& board) {
  std::string text;
  append_number(text, board.size, ' ');
  append_number(text, board.piece_count(), '\n');
  int written = 0;
  for (const Colour colour : board.cells) {
    append_number(text, static_cast<int>(colour), ++written % board.size == 0 ? '\n' : ' ');
  }
  for (const Piece& piece : board.pieces) {
    append_number(text, piece.row, ' ');
    append_number(text, piece.col, ' ');
    append_number(text, static_cast<int>(piece.direction), '\n');
  }
  return text;
}

}  // namespace newgame2
