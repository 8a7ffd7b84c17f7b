// Tells kinds of C++ type apart, without the library's headers.
#pragma once

#include "runtime.h"

namespace newgame2 {

template <class T>
struct Bare {
  using Type = T;
};
template <class T>
struct Bare<const T> : Bare<T> {};
template <class T>
struct Bare<T&> : Bare<T> {};
template <class T>
struct Bare<T&&> : Bare<T> {};
template <class T>
T& any();
template <int>
void get();  // Lets `get<0>(tuple)` find the library's.

// Defines `name<T>`: whether the expression compiles for a T called `it`.
#define NEWGAME2_TRAIT(name, ...)                                        \
  template <class T>                                                     \
  auto name##_test(T& it, int) -> decltype((void)(__VA_ARGS__), char()); \
  template <class T>                                                     \
  int name##_test(T&, ...);                                              \
  template <class T>                                                     \
  constexpr bool name = sizeof(name##_test(any<T>(), 0)) == 1

NEWGAME2_TRAIT(is_record, it.newgame2_fields());
NEWGAME2_TRAIT(is_pair, sizeof(typename T::first_type));
NEWGAME2_TRAIT(is_tuple, get<0>(it));
NEWGAME2_TRAIT(is_string, it.c_str());
NEWGAME2_TRAIT(is_map, sizeof(typename T::mapped_type));
NEWGAME2_TRAIT(is_range, it.begin(), sizeof(typename T::value_type));
NEWGAME2_TRAIT(is_contiguous, it.data());
NEWGAME2_TRAIT(is_adaptor, sizeof(typename T::container_type));
NEWGAME2_TRAIT(is_owner, it.get(), sizeof(typename T::element_type));
NEWGAME2_TRAIT(has_capacity, it.capacity());
NEWGAME2_TRAIT(is_integer, it % 1);

template <class T>
constexpr bool is_bool = false;
template <>
inline constexpr bool is_bool<bool> = true;
template <class T>
constexpr bool is_array = false;
template <class T, newgame2_size n>
constexpr bool is_array<T[n]> = true;
template <class T>
constexpr bool is_pointer = false;
template <class T>
constexpr bool is_pointer<T*> = true;
template <class T>
constexpr bool is_pointer<T* const> = true;
template <class T>
constexpr int arity = 0;
template <template <class...> class T, class... Items>
constexpr int arity<T<Items...> > = sizeof...(Items);

}  // namespace newgame2
