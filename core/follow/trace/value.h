// What a variable held, in any language. docs/tracing.md gives its text.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace newgame2 {

// A field's name, or without one an index.
struct Key {
  std::string field{};
  int index = 0;
  bool is_index() const { return field.empty(); }
  bool operator==(const Key&) const = default;
};

// Leads into a record whose fields are variables, so its first key is a variable's name.
using Path = std::vector<Key>;

// The field that tells objects apart.
inline constexpr std::string_view kIdentity = "#";

struct Value {
  // A map's key of several numbers, such as (row, column), becomes one level for each. The levels
  // after the first are of kind `key_part`.
  enum class Kind : std::uint8_t { nothing, number, truth, text, list, record, map, key_part };

  Kind kind = Kind::nothing;
  int number = 0;
  std::vector<Value> items{};  // A text's items are its bytes.
  std::vector<Key> keys{};     // Of the items, unless they are simply numbered from 0.

  bool is_scalar() const { return kind == Kind::number || kind == Kind::truth; }
  Key key_of(std::size_t item) const;
  const Value* at(int index) const;
  const Value* field(std::string_view name) const;
  const Value* at(const Key& key) const {
    return key.is_index() ? at(key.index) : field(key.field);
  }
  const Value* at(const Path& path) const;
  bool operator==(const Value&) const = default;
};

// Damaged text gives as much as could be read.
Value read_value(std::string_view json);

inline std::optional<int> number_in(const Value* value) {
  return value != nullptr && value->is_scalar() ? std::optional{value->number} : std::nullopt;
}

void for_each_number(const Value& value, const std::function<void(const Path&)>& visit);

// Short, for a person: "[2, 1, 0]", "{r: 1, c: 2}".
std::string value_text(const Value& value);

// As a program would spell it: "horse[2].dir".
std::string path_text(const Value& variables, const Path& path);

}  // namespace newgame2
