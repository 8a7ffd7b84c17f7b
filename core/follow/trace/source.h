// The little that can be read from a program's text without knowing its language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

struct SourceLine {
  int indent = 0;
  int original = 0;                     // The first line that reads the same, which may be itself.
  std::vector<std::string> names{};     // Each once, in order.
  std::vector<std::string> assigned{};  // Those that stand before an `=`, outside any brackets.
  std::vector<int> numbers{};
  std::vector<int> bounds{};  // The numbers that something is compared with.

  bool mentions(std::string_view name) const;
  bool mentions_any(std::initializer_list<std::string_view> words) const;
  bool prints() const {
    return mentions_any({"print", "printf", "println", "pprint", "cout", "write", "log", "puts"});
  }
  bool branches() const { return mentions_any({"if", "elif", "while", "for", "switch"}); }
};

class Source {
 public:
  explicit Source(std::string_view text);

  int line_count() const { return static_cast<int>(lines_.size()) - 1; }
  // Lines count from 1. One that the source does not have is empty.
  const SourceLine& operator[](int line) const {
    return lines_[Range{1, line_count()}.holds(line) ? line : 0];
  }

  // The `if` or loop that a line stands in, going by indentation, or 0.
  int governor(int line) const;

 private:
  std::vector<SourceLine> lines_;
};

}  // namespace newgame2
