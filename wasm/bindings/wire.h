// Lets vectors and enums cross to JavaScript as plain arrays, numbers and strings. Nothing that
// crosses is a handle, so nothing can leak, and everything can be cloned into a worker.
#pragma once

#include <emscripten/bind.h>

#include <string>
#include <type_traits>
#include <vector>

#include "core/game/board.h"
#include "core/game/problem.h"

namespace newgame2 {

// An enum with names crosses as a string. They are written as its TypeScript type: "|'a'|'b'".
template <class Enum>
inline constexpr const char* kNames = nullptr;

inline std::string name_at(const char* names, int index) {
  for (int quotes = 2 * index + 1; quotes > 0;) quotes -= int{*names++ == '\''};
  return {names, std::string_view{names}.find('\'')};
}

// A number that does not fit becomes one that validation refuses.
template <class T>
T to_enum(int number) {
  const auto narrow = static_cast<std::underlying_type_t<T>>(number);
  return static_cast<T>(narrow == number ? narrow : -1);
}

template <class T>
emscripten::val to_js(const T& value) {
  if constexpr (!std::is_enum_v<T>) {
    return emscripten::val(value);
  } else if constexpr (kNames<T> != nullptr) {
    return emscripten::val(name_at(kNames<T>, static_cast<int>(value)));
  } else {
    return emscripten::val(static_cast<int>(value));
  }
}

template <class T>
emscripten::val to_js(const std::vector<T>& items) {
  if constexpr (std::is_integral_v<T> && sizeof(T) < sizeof(int)) {
    const emscripten::val view(emscripten::typed_memory_view(items.size(), items.data()));
    return view.call<emscripten::val>("slice");
  } else {
    emscripten::val array = emscripten::val::array();
    for (int i = 0; const T& item : items) array.set(i++, to_js(item));
    return array;
  }
}

template <class T>
void from_js(const emscripten::val& value, T& result) {
  if constexpr (std::is_enum_v<T>) {
    result = to_enum<T>(value.as<int>());
  } else {
    result = value.as<T>();
  }
}

template <class T>
void from_js(const emscripten::val& array, std::vector<T>& items) {
  items.resize(array["length"].as<int>());
  if constexpr (std::is_scalar_v<T>) {
    std::vector<int> numbers(items.size());
    emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data()))
        .call<emscripten::val>("set", array);
    for (std::size_t i = 0; i < items.size(); ++i) {
      if constexpr (std::is_enum_v<T>) {
        items[i] = to_enum<T>(numbers[i]);
      } else {
        items[i] = static_cast<T>(numbers[i]);
      }
    }
  } else {
    for (int i = 0; T& item : items) from_js(array[i++], item);
  }
}

// Embind writes a setter for every field. For a type that is never passed in, this empties it.
template <class T>
inline constexpr bool kOnlyReturned = false;

template <class T>
struct AsValue {
  using Binding = emscripten::internal::BindingType<emscripten::val>;
  using WireType = Binding::WireType;

  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag tag) {
    return Binding::toWireType(to_js(value), tag);
  }
  static T fromWireType(WireType wire) {
    if constexpr (kOnlyReturned<T>) __builtin_trap();
    T result{};
    from_js(Binding::fromWireType(wire), result);
    return result;
  }
};

template <class T>
void register_names() {
  emscripten::register_type<T>(kNames<T>);
}

// The types that both modules use.
void register_game_types();
void register_link_type();

}  // namespace newgame2

// NOLINTBEGIN(bugprone-macro-parentheses)
#define NEWGAME2_AS_VALUE(Type) \
  template <>                   \
  struct emscripten::internal::BindingType<Type> : newgame2::AsValue<Type> {}
// NOLINTEND(bugprone-macro-parentheses)

template <class T>
struct emscripten::internal::BindingType<std::vector<T>> : newgame2::AsValue<std::vector<T>> {};
NEWGAME2_AS_VALUE(newgame2::Direction);
NEWGAME2_AS_VALUE(newgame2::Rules);
NEWGAME2_AS_VALUE(newgame2::Fault);

#define NEWGAME2_FAULT_NAME(name) "|'" #name "'"
template <>
inline constexpr const char* newgame2::kNames<newgame2::Fault> =
    NEWGAME2_FAULTS(NEWGAME2_FAULT_NAME);
