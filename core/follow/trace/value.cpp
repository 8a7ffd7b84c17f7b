#include "core/follow/trace/value.h"

#include <algorithm>
#include <charconv>

#include "core/text/line.h"

namespace newgame2 {
namespace {

using Kind = Value::Kind;

constexpr int kDeepest = 24;
// Larger numbers are no part of the game, and sums of the others cannot overflow.
constexpr int kLargest = 1 << 30;

std::string bytes_of(const Value& text) {
  std::string bytes;
  for (const Value& item : text.items) bytes += static_cast<char>(item.number);
  return bytes;
}

// A key may be a number, a tuple or struct of them, or a text such as "1,2".
void add_numbers(const Value& key, std::vector<int>& numbers) {
  if (key.is_scalar()) numbers.push_back(key.number);
  if (key.kind == Kind::text) {
    Line line;
    const std::string text = bytes_of(key) + '\n';
    read_line(text, line);
    for (const Number& number : line.numbers) numbers.push_back(number.value);
    return;
  }
  for (std::size_t i = 0; i < key.items.size(); ++i) {
    if (key.key_of(i).field != kIdentity) add_numbers(key.items[i], numbers);
  }
}

Value& item_for(Value& map, const Key& key) {
  const auto found = std::ranges::find(map.keys, key);
  if (found != map.keys.end()) return map.items[found - map.keys.begin()];
  map.keys.push_back(key);
  return map.items.emplace_back(Value{Kind::key_part});
}

Value map_from(std::vector<Value> entries) {
  Value map{Kind::map};
  for (Value& entry : entries) {
    if (entry.items.size() != 2) continue;
    std::vector<int> numbers;
    add_numbers(entry.items[0], numbers);
    if (std::ssize(numbers) > kDeepest) continue;
    Value* slot = numbers.empty() ? &item_for(map, {bytes_of(entry.items[0])}) : &map;
    for (const int number : numbers) slot = &item_for(*slot, {.index = number});
    *slot = std::move(entry.items[1]);
  }
  return map;
}

class Reader {
 public:
  explicit Reader(std::string_view json) : rest_(json) {}

  Value value(int depth) {
    if (depth > kDeepest) rest_ = {};
    if (take('[')) return list(depth);
    if (take('{')) return record(depth);
    return take('"') ? text() : scalar();
  }

 private:
  bool take(char wanted) {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  Value list(int depth) {
    Value list{Kind::list};
    if (take(']')) return list;
    do {
      list.items.push_back(value(depth + 1));
    } while (take(','));
    take(']');
    return list;
  }

  Value record(int depth) {
    Value record{Kind::record};
    while (take('"')) {
      const std::string name = bytes_of(text());
      take(':');
      record.items.push_back(value(depth + 1));
      // A JavaScript object may serve as a map from numbers.
      const Value index = Reader(name).scalar();
      record.keys.push_back(index.kind == Kind::number ? Key{.index = index.number} : Key{name});
      take(',');
    }
    take('}');
    if (record.keys.empty() || record.keys[0].field != "#map") return record;
    return map_from(std::move(record.items[0].items));
  }

  Value text() {
    Value text{Kind::text};
    while (!rest_.empty() && !rest_.starts_with('"'))
      text.items.push_back({Kind::number, character()});
    take('"');
    return text;
  }

  int character() {
    const int first = static_cast<unsigned char>(cut(1)[0]);
    if (first != '\\' || rest_.empty()) return first;
    const char escaped = cut(1)[0];
    if (escaped != 'u') {
      const std::size_t control = std::string_view{"btn_fr"}.find(escaped);
      return control == std::string_view::npos ? escaped : '\b' + static_cast<int>(control);
    }
    const std::string_view digits = cut(4);
    int code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    return code < 128 ? code : '?';
  }

  Value scalar() {
    const std::string_view word = cut(rest_.find_first_of(",]}"));
    if (word == "true" || word == "false") return {Kind::truth, int{word == "true"}};
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || end != word.data() + word.size()) return {};
    return {Kind::number, std::clamp(number, -kLargest, kLargest)};
  }

  std::string_view cut(std::size_t length) {
    const std::string_view front = rest_.substr(0, length);
    rest_.remove_prefix(front.size());
    return front;
  }

  std::string_view rest_;
};

void visit_numbers(const Value& value, Path& path, const std::function<void(const Path&)>& visit) {
  if (value.is_scalar()) visit(path);
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    path.push_back(value.key_of(i));
    visit_numbers(value.items[i], path, visit);
    path.pop_back();
  }
}

}  // namespace

Key Value::key_of(std::size_t item) const {
  return keys.empty() ? Key{.index = static_cast<int>(item)} : keys[item];
}

const Value* Value::at(int index) const {
  if (keys.empty()) return 0 <= index && index < std::ssize(items) ? &items[index] : nullptr;
  const auto found = std::ranges::find(keys, Key{.index = index});
  return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

const Value* Value::field(std::string_view name) const {
  const auto found = std::ranges::find(keys, name, &Key::field);
  return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

const Value* Value::at(const Path& path) const {
  const Value* value = this;
  for (const Key& key : path) value = value != nullptr ? value->at(key) : nullptr;
  return value;
}

Value read_value(std::string_view json) { return Reader(json).value(0); }

void for_each_number(const Value& value, const std::function<void(const Path&)>& visit) {
  Path path;
  visit_numbers(value, path, visit);
}

std::string value_text(const Value& value) {
  constexpr std::size_t kLongest = 40;
  if (value.kind == Kind::nothing) return "null";
  if (value.kind == Kind::number) return std::to_string(value.number);
  if (value.kind == Kind::truth) return value.number != 0 ? "true" : "false";
  if (value.kind == Kind::text) return '"' + bytes_of(value) + '"';
  std::string inside;
  for (std::size_t i = 0; i < value.items.size() && !inside.ends_with("…"); ++i) {
    const Key key = value.key_of(i);
    if (key.field == kIdentity) continue;
    if (!inside.empty()) inside += ", ";
    const std::string name = key.is_index() ? std::to_string(key.index) : key.field;
    inside += inside.size() > kLongest
                  ? "…"
                  : (value.keys.empty() ? "" : name + ": ") + value_text(value.items[i]);
  }
  return value.kind == Kind::list ? '[' + inside + ']' : '{' + inside + '}';
}

std::string path_text(const Value& variables, const Path& path) {
  std::string text;
  const Value* within = &variables;
  for (const Key& key : path) {
    const Kind kind = within != nullptr ? within->kind : Kind::nothing;
    if (text.empty()) {
      text = key.field;
    } else if (!key.is_index()) {
      text += kind == Kind::map ? "[\"" + key.field + "\"]" : '.' + key.field;
    } else if (kind == Kind::key_part) {
      text.insert(text.size() - 1, ", " + std::to_string(key.index));
    } else {
      text += '[' + std::to_string(key.index) + ']';
    }
    within = within != nullptr ? within->at(key) : nullptr;
  }
  return text;
}

}  // namespace newgame2
