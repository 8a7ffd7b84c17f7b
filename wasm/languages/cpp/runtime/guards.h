// Checks a C++ container or pointer before it is used.
#pragma once

#include "traits.h"

#define NEWGAME2_INLINE __attribute__((always_inline)) inline

namespace newgame2 {

// Stands in for a list that is about to be indexed.
template <class T>
struct Indexed {
  using List = typename Bare<T>::Type;
  T&& list;
  int slack;
  int line;
  const char* name;

  template <class Index>
  NEWGAME2_INLINE decltype(auto) operator[](const Index& index) const {
    if constexpr (is_array<List>) {
      newgame2_index(index, NEWGAME2_COUNT(list), slack, line, name);
    } else if constexpr (is_pointer<List>) {
      newgame2_nonnull(list, line, name);
    } else if constexpr (is_range<List> && !is_map<List> && !is_record<List>) {
      if (static_cast<newgame2_size>(index) >= list.size()) check_beyond_size(index);
    }
    return static_cast<T&&>(list)[index];
  }

  template <class Index>
  decltype(auto) at(const Index& index) const {
    if constexpr (is_range<List> && !is_map<List> && !is_record<List>) {
      newgame2_index(index, list.size(), 0, line, name);
    }
    return static_cast<T&&>(list).at(index);
  }

  // Room that a vector has reserved is its own, so using it works at every judge.
  void check_beyond_size(newgame2_offset index) const {
    if constexpr (has_capacity<List>) {
      const newgame2_offset room = list.capacity() + is_string<List>;
      if (index >= 0 && index < room) return;
    }
    const bool can_peek = is_contiguous<List> && is_integer<typename List::value_type>;
    newgame2_index(index, list.size(), can_peek && !list.empty() ? slack : 0, line, name);
  }
};

template <class T>
NEWGAME2_INLINE Indexed<T> indexed(T&& list, int slack, int line, const char* name) {
  return {static_cast<T&&>(list), slack, line, name};
}

template <class T>
NEWGAME2_INLINE T&& nonempty(T&& list, int line, const char* name) {
  using List = typename Bare<T>::Type;
  if constexpr ((is_range<List> || is_adaptor<List>) && !is_record<List>) {
    newgame2_nonempty(list.empty(), line, name);
  }
  return static_cast<T&&>(list);
}

template <class T>
NEWGAME2_INLINE T&& nonnull(T&& pointer, int line, const char* name) {
  if constexpr (is_pointer<typename Bare<T>::Type>) newgame2_nonnull(pointer, line, name);
  return static_cast<T&&>(pointer);
}

}  // namespace newgame2
