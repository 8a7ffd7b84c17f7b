// Fills a board from its numbers, in the order that the judge gives them.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "core/game/validate.h"
#include "core/text/line.h"

namespace newgame2 {

class BoardFiller {
 public:
  explicit BoardFiller(Board& board) : board_(board) {}

  void begin(int size, int piece_count) {
    board_.size = size;
    board_.cells.resize(size * size);
    board_.pieces.resize(piece_count);
    cells_ = pieces_ = field_ = 0;
  }

  int cells_due() const { return board_.size * board_.size - cells_; }
  int numbers_due() const { return cells_due() + 3 * (board_.piece_count() - pieces_) - field_; }
  bool untouched() const { return cells_ == 0; }

  // Takes numbers off the front until the board is full. On a problem, the bad one stays.
  std::optional<Problem> take(std::span<const Number>& numbers) {
    const int count = std::min(cells_due(), static_cast<int>(numbers.size()));
    Colour* const cells = board_.cells.data() + cells_;
    for (int i = 0; i < count; ++i) {
      if (auto problem = validate_colour(numbers[i].value)) {
        numbers = numbers.subspan(i);
        return problem;
      }
      cells[i] = static_cast<Colour>(numbers[i].value);
    }
    cells_ += count;

    for (numbers = numbers.subspan(count); !numbers.empty() && pieces_ < board_.piece_count();
         numbers = numbers.subspan(1)) {
      const int value = numbers.front().value;
      if (auto problem = validate_piece(field_, value, board_.size)) return problem;
      Piece& piece = board_.pieces[pieces_];
      if (field_ == 0) piece.row = value;
      if (field_ == 1) piece.col = value;
      if (++field_ < 3) continue;
      piece.direction = static_cast<Direction>(value);
      field_ = 0;
      ++pieces_;
    }
    return std::nullopt;
  }

  // The fast way through bulk input: takes lines written exactly as the judge writes them, and
  // leaves the first that is not, or that would fill the board. Returns how many it took.
  int take_clean_lines(std::string_view& text) {
    int lines = 0;
    while (cells_due() > 0 && take_clean_row(text)) ++lines;
    while (cells_due() == 0 && pieces_ + 1 < board_.piece_count() && take_clean_piece(text))
      ++lines;
    return lines;
  }

  // How long the last of those lines was.
  int last_clean_length() const { return last_clean_length_; }

  // A line holds one row or one piece, or else all the rows, all the pieces, or both.
  bool fits_line(int count) const {
    if (cells_due() == 0) return count == 3 || (pieces_ == 0 && count == numbers_due());
    return count == board_.size ||
           (untouched() && (count == cells_due() || count == numbers_due()));
  }

  // What is wrong with a line that does not fit.
  Problem misfit(std::span<const Number> numbers) const {
    const int count = static_cast<int>(numbers.size());
    if (cells_due() == 0) return {Fault::pieceLength, count, pieces_ + 1};
    if (count == 3 && std::ranges::count(numbers, 0, &Number::value) == 0) {
      return {Fault::pieceForRow, cells_ / board_.size + 1, board_.size};
    }
    return {Fault::rowLength, count, board_.size};
  }

  // What is missing, if the board stops here.
  Problem shortfall() const {
    if (cells_due() > 0) return {Fault::missingRows, cells_ / board_.size, board_.size};
    return {Fault::missingPieces, pieces_, board_.piece_count()};
  }

 private:
  bool take_clean_row(std::string_view& text) {
    const int size = board_.size;
    if (std::ssize(text) < 2 * size || text[2 * size - 1] != '\n') return false;
    Colour* const row = &board_.cells[cells_];
    const char* const digits = text.data();
    for (int col = 0; col < size; ++col) {
      const int colour = digits[2 * col] - '0';
      if (validate_colour(colour) || (col > 0 && digits[2 * col - 1] != ' ')) return false;
      row[col] = static_cast<Colour>(colour);
    }
    cells_ += size;
    last_clean_length_ = 2 * size - 1;
    text.remove_prefix(last_clean_length_ + 1);
    return true;
  }

  bool take_clean_piece(std::string_view& text) {
    constexpr std::size_t kLongest = sizeof "12 12 4";
    if (text.size() < kLongest) return false;
    const char* at = text.data();
    const int row = read_short_number(at);
    if (*at++ != ' ') return false;
    const int col = read_short_number(at);
    const int direction = at[1] - '0';
    if (at[0] != ' ' || at[2] != '\n' || validate_piece(0, row, board_.size) ||
        validate_piece(1, col, board_.size) || validate_piece(2, direction, board_.size)) {
      return false;
    }
    board_.pieces[pieces_++] = {{row, col}, static_cast<Direction>(direction)};
    last_clean_length_ = static_cast<int>(at + 2 - text.data());
    text.remove_prefix(last_clean_length_ + 1);
    return true;
  }

  Board& board_;
  int cells_ = 0;
  int pieces_ = 0;
  int field_ = 0;
  int last_clean_length_ = 0;
};

}  // namespace newgame2
