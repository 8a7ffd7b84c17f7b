// A board's colours, laid out so that a move needs a single look-up.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "core/game/board.h"
#include "core/game/lanes.h"

namespace newgame2 {

// Each cell has an address, and a byte that holds the colours of its four neighbours, two bits
// each. The edge counts as blue. Addresses are centred on 0, so a stride of 16 fits signed bytes.
template <int Stride>
class Terrain {
 public:
  static constexpr int kLargestSize = Stride - 1;
  static constexpr int kOrigin = Stride * Stride / 2;
  // By direction: how the address changes.
  static constexpr LookupTable kSteps{0, 1, -1, -Stride, Stride};

  static constexpr int address(Cell cell) {
    return (cell.row - 1) * Stride + cell.col - 1 - kOrigin;
  }
  static constexpr Cell cell(int address) {
    return {(address + kOrigin) / Stride + 1, (address + kOrigin) % Stride + 1};
  }

  void load(const Board& board) {
    const int size = board.size;
    std::array<std::uint8_t, std::size_t{Stride} * (Stride + 2)> padded;
    std::fill_n(padded.begin(), Stride * (size + 2), static_cast<std::uint8_t>(Colour::blue));
    for (int row = 0; row < size; ++row) {
      std::memcpy(&padded[(row + 1) * Stride], &board.cells[row * size], size);
    }
    for (int row = 1; row <= size; ++row) {
      std::int8_t* const around = &around_[slot(address({row, 1}))];
      for (int col = 0; col < Stride; ++col) {
        const std::uint8_t* here = &padded[row * Stride + col];
        around[col] = static_cast<std::int8_t>(here[1] | here[-1] << 2 | here[-Stride] << 4 |
                                               here[Stride] << 6);
      }
    }
  }

  std::int8_t around(int address) const { return around_[slot(address)]; }

 private:
  // Wrapping round, in place of adding the origin, costs no instruction in byte lanes.
  static constexpr unsigned slot(int address) {
    return static_cast<unsigned>(address) % (Stride * Stride);
  }

  std::array<std::int8_t, std::size_t{Stride} * Stride> around_{};
};

// By direction: which bits of `around` hold the neighbour on that side.
inline constexpr LookupTable kSides{0, 0b11, 0b11'00, 0b11'00'00, ~0b11'11'11};
inline constexpr std::int8_t kRedBits = 0b01'01'01'01;
inline constexpr std::int8_t kBlueBits = ~kRedBits;

using SmallTerrain = Terrain<16>;
using LargeTerrain = Terrain<64>;
static_assert(LargeTerrain::kLargestSize >= kSizes.most);

}  // namespace newgame2
