// SplitMix64. The standard distributions differ between libraries, and a seed must not.
#pragma once

#include <cstdint>
#include <utility>

#include "core/game/board.h"

namespace newgame2 {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // From 0 to count - 1.
  int below(int count) {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return static_cast<int>((bits >> 32) * count >> 32);
  }

  int within(Range range) { return range.least + below(range.most - range.least + 1); }
  Direction direction() { return static_cast<Direction>(1 + below(kDirections)); }

  template <class Items>
  void shuffle(Items&& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

// A family of random boards. The colours are chances, in percent.
struct Shape {
  int size = 0;
  int pieces = 0;
  int red = 0;
  int blue = 0;
};

// One piece to a cell, so `shape` must have the room.
Board random_board(const Shape& shape, Random& random);

// Swaps two cells, or moves or turns a piece. The shape stays, and one piece to a cell.
void mutate(Board& board, Random& random);

}  // namespace newgame2
