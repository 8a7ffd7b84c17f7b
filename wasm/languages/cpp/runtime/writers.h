// Writes a C++ value of any type.
#pragma once

#include "traits.h"

#define NEWGAME2_WRITER(value) newgame2::writer<decltype(value)>

namespace newgame2 {

template <class T>
void write(const void* address, int rank);

template <class T>
constexpr newgame2_writer writer_for() {
  if constexpr (is_array<T> || is_pointer<T> || __is_enum(T)) {
    return write<T>;
  } else if constexpr (__is_class(T) || __is_union(T)) {
    if constexpr (is_record<T> || is_range<T> || is_tuple<T> || is_adaptor<T> || is_owner<T>) {
      return write<T>;
    }
  } else if constexpr (is_integer<T>) {
    return write<T>;
  }
  return nullptr;
}

// Null for what holds no data, such as a stream.
template <class T>
constexpr newgame2_writer writer = writer_for<typename Bare<T>::Type>();
template <>
inline constexpr newgame2_writer writer<void> = nullptr;
template <>
inline constexpr newgame2_writer writer<const void> = nullptr;

template <class T>
void write_item(const T& item, int rank) {
  if constexpr (writer<T> == nullptr) {
    newgame2_null();
  } else {
    writer<T>(&item, rank);
  }
}

template <class T>
void write_pointee(T* target, int rank) {
  if constexpr (writer<T> == nullptr) {
    newgame2_null();
  } else {
    newgame2_pointee(target, sizeof(T), writer<T>, rank);
  }
}

template <int index, class T>
void write_tuple(const T& tuple) {
  if constexpr (index < arity<T>) {
    write_item(get<index>(tuple), 0);
    write_tuple<index + 1>(tuple);
  }
}

// The standard gives a stack or a queue its container as the protected member `c`.
template <class T>
struct Adaptor : T {
  static auto& container(const T& adaptor) { return adaptor.*&Adaptor::c; }
};

template <class T>
void write(const void* address, int rank) {
  const T& it = *static_cast<const T*>(address);
  if constexpr (is_array<T>) {
    newgame2_items(it, NEWGAME2_COUNT(it), sizeof it[0], writer<decltype(it[0])>, rank);
  } else if constexpr (is_pointer<T>) {
    write_pointee(it, rank);
  } else if constexpr (is_bool<T>) {
    newgame2_boolean(*static_cast<const char*>(address));
  } else if constexpr (!__is_class(T) && !__is_union(T)) {
    newgame2_number(static_cast<long long>(it));
  } else if constexpr (is_record<T>) {
    if (!newgame2_open_object(address, sizeof it, it.newgame2_identified())) return;
    it.newgame2_fields();
    newgame2_close();
  } else if constexpr (is_pair<T>) {
    if (!newgame2_open_object(address, sizeof it, 0)) return;
    newgame2_field("first", &it.first, rank, NEWGAME2_WRITER(it.first), "", sizeof it.first);
    newgame2_field("second", &it.second, rank, NEWGAME2_WRITER(it.second), "", sizeof it.second);
    newgame2_close();
  } else if constexpr (is_string<T>) {
    newgame2_text(reinterpret_cast<const char*>(it.data()), it.size());
  } else if constexpr (is_contiguous<T>) {
    newgame2_items(it.data(), it.size(), sizeof *it.data(), writer<decltype(*it.data())>, rank);
  } else if constexpr (is_map<T>) {
    if (!newgame2_open_map()) return;
    for (const auto& entry : it) {
      if (!newgame2_open_list()) continue;
      write_item(entry.first, 0);
      write_item(entry.second, rank - 1);
      newgame2_close();
    }
    newgame2_close();
  } else if constexpr (is_range<T>) {
    if (!newgame2_open_list()) return;
    for (const typename T::value_type& item : it) {
      if (!newgame2_list_has_room()) break;
      write_item(item, rank - 1);
    }
    newgame2_close();
  } else if constexpr (is_adaptor<T>) {
    write_item(Adaptor<T>::container(it), rank);
  } else if constexpr (is_owner<T>) {
    write_pointee(it.get(), rank);
  } else if (newgame2_open_list()) {
    write_tuple<0>(it);
    newgame2_close();
  }
}

template <class Base, class T>
void inherited_fields(const T* object) {
  if constexpr (is_record<Base>) ((const Base*)object)->newgame2_fields();
}

}  // namespace newgame2
