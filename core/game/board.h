// The vocabulary of the game. Rows, columns, pieces, turns and moves count from 1.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace newgame2 {

// The values of these three are the problem's own numbers.
enum class Colour : std::uint8_t { white, red, blue };
enum class Direction : std::uint8_t { right = 1, left, up, down };
enum class Rules : std::uint16_t { any_piece = 17837, bottom_only = 17780 };

inline constexpr int kColours = 3;
inline constexpr int kDirections = 4;
inline constexpr int kNoEnd = -1;  // The answer when a game outlasts its turn limit.

struct Range {
  int least;
  int most;
  constexpr bool holds(int value) const { return least <= value && value <= most; }
};

inline constexpr Range kSizes{1, 40};
inline constexpr Range kPieceCounts{1, 100};
inline constexpr Range kEndingHeights{2, 10'000};
inline constexpr Range kTurnLimits{1, 10'000};
inline constexpr Range kJudgeSizes{4, 12};
inline constexpr Range kJudgePieceCounts{4, 10};

struct Cell {
  int row = 1;
  int col = 1;
  bool operator==(const Cell&) const = default;
};

struct Piece : Cell {
  Direction direction = Direction::right;
  bool operator==(const Piece&) const = default;
};

// Pieces that start on one cell stack in number order.
struct Board {
  int size = 0;
  std::vector<Colour> cells;  // Row by row.
  std::vector<Piece> pieces;

  int piece_count() const { return static_cast<int>(pieces.size()); }
  bool holds(Cell cell) const {
    return Range{1, size}.holds(cell.row) && Range{1, size}.holds(cell.col);
  }
  int index(Cell cell) const { return (cell.row - 1) * size + cell.col - 1; }
  Cell cell(int index) const { return {index / size + 1, index % size + 1}; }
  Colour colour(Cell cell) const { return cells[index(cell)]; }
  bool operator==(const Board&) const = default;
};

struct Settings {
  Rules rules = Rules::any_piece;
  int ending_height = 4;
  int turn_limit = 1000;
  bool operator==(const Settings&) const = default;
};

// A row of the catalogue in mistakes.cpp.
enum class Mistake : std::uint8_t {};
using Mistakes = std::vector<Mistake>;
inline constexpr int kMostMistakes = 2;

// Everything that decides how play goes.
struct Game {
  Board board{};
  Settings settings{};
  Mistakes mistakes{};
  bool operator==(const Game&) const = default;
};

constexpr Cell neighbour(Cell cell, Direction direction) {
  using enum Direction;
  return {cell.row + int{direction == down} - int{direction == up},
          cell.col + int{direction == right} - int{direction == left}};
}

}  // namespace newgame2
