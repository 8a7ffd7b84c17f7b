// A lane type is `int`, for one game, or a vector of integers, for one game in each element.
// Both take the usual operators and `?:`. The few things that differ are here.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace newgame2 {

// A WASM vector holds 16 games. A move is one long chain of dependent instructions, so a second
// vector beside the first comes almost free.
inline constexpr int kVectorBytes = 16;
inline constexpr int kLanes = 2 * kVectorBytes;

using NarrowLanes [[gnu::vector_size(kLanes)]] = std::int8_t;
using WideLanes [[gnu::vector_size(kLanes * 2)]] = std::int16_t;
using LaneBits = std::uint64_t;

// What comparing two lanes gives: a bool, or a vector of 0 and -1.
template <class Lane>
using Mask = decltype(Lane{} == Lane{});

using LookupTable = std::array<std::int8_t, kVectorBytes>;

inline int look_up(const LookupTable& table, int index) { return table[index]; }

#ifdef __wasm_simd128__

template <class Lane>
auto vectors_of(const Lane& lanes) {
  return std::bit_cast<std::array<v128_t, kLanes / kVectorBytes>>(
      __builtin_convertvector(lanes, NarrowLanes));
}

template <class Lane>
Lane look_up(const LookupTable& table, const Lane& index) {
  auto vectors = vectors_of(index);
  for (v128_t& vector : vectors) vector = wasm_i8x16_swizzle(wasm_v128_load(table.data()), vector);
  return __builtin_convertvector(std::bit_cast<NarrowLanes>(vectors), Lane);
}

// One bit for each lane of a mask.
template <class Lane>
LaneBits bits_of(const Lane& mask) {
  LaneBits bits = 0;
  for (int i = 0; const v128_t vector : vectors_of(mask))
    bits |= LaneBits{wasm_i8x16_bitmask(vector)} << kVectorBytes * i++;
  return bits;
}

#else

template <class Lane>
Lane look_up(const LookupTable& table, const Lane& index) {
  Lane found;
  for (int lane = 0; lane < kLanes; ++lane) found[lane] = table[index[lane]];
  return found;
}

template <class Lane>
LaneBits bits_of(const Lane& mask) {
  LaneBits bits = 0;
  for (int lane = 0; lane < kLanes; ++lane) bits |= LaneBits{mask[lane] != 0} << lane;
  return bits;
}

#endif

}  // namespace newgame2
