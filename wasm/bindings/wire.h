// Binds the core's types as plain JavaScript values: structs as objects, vectors as arrays, enums
// as numbers or strings. Nothing that crosses is a handle, so nothing can leak, and everything can
// be cloned into a worker.
#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "core/game/board.h"
#include "core/game/problem.h"

namespace newgame2 {

// A T as JavaScript holds it. `declare<T>` gives its TypeScript type.
template <class T>
EMSCRIPTEN_DECLARE_VAL_TYPE(Js);

template <class T>
void declare(const char* typescript) {
  emscripten::register_type<Js<T>>(typescript);
}

// An enum with names crosses as a string. They are written as its TypeScript type: "|'a'|'b'".
template <class Enum>
inline constexpr const char* kNames = nullptr;

#define NEWGAME2_NAME(name) "|'" #name "'"
template <>
inline constexpr const char* kNames<Fault> = NEWGAME2_FAULTS(NEWGAME2_NAME);

template <class Enum>
void declare_names() {
  declare<Enum>(kNames<Enum>);
}

inline std::string name_at(const char* names, int index) {
  for (int quotes = 2 * index + 1; quotes > 0;) quotes -= int{*names++ == '\''};
  return {names, std::string_view{names}.find('\'')};
}

template <class T>
concept Whole = std::is_same_v<T, int> || std::is_enum_v<T>;

// A number that does not fit becomes one that validation refuses, where embind would wrap it round.
template <Whole T>
T from_number(double number) {
  if constexpr (std::is_enum_v<T>) {
    const int wide = from_number<int>(number);
    const auto narrow = static_cast<std::underlying_type_t<T>>(wide);
    return static_cast<T>(narrow == wide ? narrow : -1);
  } else {
    constexpr double kMost = std::numeric_limits<int>::max();
    return std::isnan(number) ? 0 : static_cast<int>(std::clamp(number, -kMost, kMost));
  }
}

// What embind can pass by itself goes out as it is.
template <class T>
const T& to_js(const T& value) {
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter): embind copies it at once.
}

template <class Enum>
  requires std::is_enum_v<Enum>
Js<Enum> to_js(const Enum& value) {
  if constexpr (kNames<Enum> != nullptr) {
    return Js<Enum>(emscripten::val(name_at(kNames<Enum>, static_cast<int>(value))));
  } else {
    return Js<Enum>(emscripten::val(static_cast<int>(value)));
  }
}

// As an element of something else, a value needs no declared type.
template <class T>
emscripten::val to_val(const T& value);

// Narrow integers become a typed array.
template <class T>
Js<std::vector<T>> to_js(const std::vector<T>& items) {
  if constexpr (std::is_integral_v<T> && sizeof(T) < sizeof(int)) {
    const emscripten::val view(emscripten::typed_memory_view(items.size(), items.data()));
    return Js<std::vector<T>>(view.call<emscripten::val>("slice"));
  } else {
    Js<std::vector<T>> array(emscripten::val::array());
    for (int i = 0; const T& item : items) array.set(i++, to_val(item));
    return array;
  }
}

template <class T>
emscripten::val to_val(const T& value) {
  const auto& converted = to_js(value);
  if constexpr (std::is_convertible_v<decltype(&converted), const emscripten::val*>) {
    return static_cast<const emscripten::val&>(converted);
  } else {
    return emscripten::val(converted);
  }
}

// How a T is passed in: as a `Type`, which `read` converts.
template <class T>
struct Incoming {
  using Type = T;
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is used within the same call.
  static const T& read(const T& value) { return value; }
};

template <>
struct Incoming<int> {
  using Type = double;
  static int read(double number) { return from_number<int>(number); }
};

template <class Enum>
  requires std::is_enum_v<Enum>
struct Incoming<Enum> {
  using Type = Js<Enum>;
  static Enum read(const emscripten::val& value) { return from_number<Enum>(value.as<double>()); }
};

template <Whole T>
struct Incoming<std::optional<T>> {
  using Type = Js<std::optional<T>>;
  static std::optional<T> read(const emscripten::val& value) {
    if (value.isUndefined()) return std::nullopt;
    return from_number<T>(value.as<double>());
  }
};

template <class T>
struct Incoming<std::vector<T>> {
  using Type = Js<std::vector<T>>;
  static std::vector<T> read(const emscripten::val& array) {
    std::vector<T> items(array["length"].as<int>());
    if constexpr (Whole<T>) {
      // One copy is far quicker than a call for each number.
      std::vector<double> numbers(items.size());
      emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data()))
          .call<emscripten::val>("set", array);
      std::ranges::transform(numbers, items.begin(), from_number<T>);
    } else {
      for (int i = 0; T& item : items)
        item = Incoming<T>::read(array[i++].as<typename Incoming<T>::Type>());
    }
    return items;
  }
};

template <class T>
using In = Incoming<std::remove_cvref_t<T>>::Type;

template <class T>
using Out = std::remove_cvref_t<decltype(to_js(std::declval<const T&>()))>;

// A struct that is passed in, and may be returned too.
template <class T>
class Record {
 public:
  explicit Record(const char* name) : object_(name) {}

  Record& field(const char* name, auto get, auto set) {
    object_.field(name, get, set);
    return *this;
  }

  template <auto kMember>
  Record& field(const char* name) {
    using Field = std::remove_cvref_t<decltype(std::declval<T>().*kMember)>;
    if constexpr (std::is_same_v<In<Field>, Field>) {
      object_.field(name, kMember);
    } else {
      field(
          name, +[](const T& record) { return In<Field>(given(record.*kMember)); },
          +[](T& record, const In<Field>& value) {
            record.*kMember = Incoming<Field>::read(value);
          });
    }
    return *this;
  }

 private:
  template <class Field>
  static auto given(const Field& value) {
    return to_js(value);
  }

  template <class Field>
  static emscripten::val given(const std::optional<Field>& value) {
    return value ? to_val(*value) : emscripten::val::undefined();
  }

  emscripten::value_object<T> object_;
};

// A struct that is only ever returned, and so needs no code to read it.
template <class T>
class Result {
 public:
  explicit Result(const char* name) : object_(name) {}

  Result& field(const char* name, auto get, auto set) {
    object_.field(name, get, set);
    return *this;
  }

  template <auto kMember>
  Result& field(const char* name) {
    using Field = std::remove_cvref_t<decltype(std::declval<T>().*kMember)>;
    if constexpr (std::is_same_v<Out<Field>, Field>) {
      object_.field(name, kMember);
    } else {
      field(
          name, +[](const T& result) { return to_js(result.*kMember); },
          +[](T&, const Out<Field>&) {});
    }
    return *this;
  }

 private:
  emscripten::value_object<T> object_;
};

// Exports a function, or a lambda with `+` before it, and converts its arguments and result.
template <auto kFunction>
void expose(const char* name) {
  [name]<class Returned, class... Arguments>(Returned (*)(Arguments...)) {
    emscripten::function(
        name, +[](const In<Arguments>&... arguments) -> Out<Returned> {
          return to_js(kFunction(Incoming<std::remove_cvref_t<Arguments>>::read(arguments)...));
        });
  }(kFunction);
}

// Board, Settings, Game, Link and Problem, which every module uses.
void bind_game_types();
// PlacedPiece and MoveRecord, for the modules that show games.
void bind_move_types();

}  // namespace newgame2
