#include "core/follow/printed/debug_output.h"

#include <algorithm>
#include <string>

#include "core/game/board.h"
#include "core/text/line.h"

namespace newgame2 {
namespace {

constexpr std::size_t kFewestMoveNumbers = 4;  // Turn, piece, row and column.

// Keeps the lists and their numbers. A tuple becomes a list, and "deque([1])" becomes "[1]".
Value lists_in(std::string_view line) {
  std::string json;
  std::vector<bool> is_call;  // For each open parenthesis.
  char previous = ' ';
  for (const char c : line.substr(std::min(line.find('['), line.size()))) {
    if (c == '(') is_call.push_back('a' <= previous && previous <= 'z');
    if (c == '(' && !is_call.back()) json += '[';
    if (c == ')' && !is_call.empty()) {
      if (!is_call.back()) json += ']';
      is_call.pop_back();
    }
    if (is_digit(c) || c == '[' || c == ']' || c == ',') json += c;
    previous = c;
  }
  return read_value(json);
}

bool is_list(const Value& value) { return value.kind == Value::Kind::list; }

bool is_row(const Value& value, int size) {
  return Range{size, size + 2}.holds(static_cast<int>(value.items.size())) &&
         std::ranges::all_of(value.items, is_list);
}

// A line holds one row or a whole grid. A list that is neither must not shift the next grid.
void add_rows(Value lists, int line, int size, Grid& partial, std::vector<Grid>& grids) {
  const auto is_a_row = [&](const Value& value) { return is_row(value, size); };
  if (!is_a_row(lists)) return partial.rows.clear();
  if (partial.rows.empty()) partial.line = line;
  if (std::ranges::all_of(lists.items, is_a_row))
    partial.rows = std::move(lists.items);
  else
    partial.rows.push_back(std::move(lists));
  if (partial.rows.size() != partial.rows.back().items.size()) return;
  grids.push_back(partial);
  partial.rows.clear();
}

}  // namespace

DebugOutput read_debug_output(std::string_view output, int size) {
  DebugOutput found;
  Grid partial{};
  const std::string text = std::string{output} + '\n';
  Line marked;
  int number = 1;
  for (std::string_view rest = text; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    const std::size_t mark = line.find('@');
    if (mark != std::string_view::npos) read_line(rest.substr(mark + 1), marked);
    if (mark != std::string_view::npos && marked.numbers.size() >= kFewestMoveNumbers) {
      std::vector<int>& numbers = found.moves.emplace_back(MoveLine{number, {}}).numbers;
      for (const Number& printed : marked.numbers) numbers.push_back(printed.value);
    } else if (line.find('[') != std::string_view::npos) {
      add_rows(lists_in(line), number, size, partial, found.grids);
    }
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
  }
  return found;
}

}  // namespace newgame2
