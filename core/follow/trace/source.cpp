#include "core/follow/trace/source.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/text/line.h"

namespace newgame2 {
namespace {

bool is_in_word(char c) {
  const auto lower = static_cast<unsigned char>(c | ('a' - 'A'));
  return is_digit(c) || c == '_' || c == '$' || ('a' <= lower && lower <= 'z') || lower >= 0x80;
}

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

void add_once(std::vector<std::string>& names, std::string_view name) {
  if (std::ranges::count(names, name) == 0) names.emplace_back(name);
}

bool ends_in_comparison(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  return text.ends_with('<') || text.ends_with('>') ||
         (text.ends_with('=') && text.size() > 1 && is_one_of(text[text.size() - 2], "<>=!"));
}

bool starts_with_comparison(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.starts_with('<') || text.starts_with('>') || text.starts_with("==");
}

// In any of the languages. A comment after code is left in, since `//` may be a division.
bool is_comment(std::string_view code) {
  return code.starts_with("//") || code.starts_with("/*") || code.starts_with("* ") ||
         (code.starts_with('#') && !code.starts_with("#define"));
}

class LineReader {
 public:
  explicit LineReader(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(" \t"), text.size());
    for (const char c : text.substr(0, start)) line.indent += c == '\t' ? 4 : 1;
    if (is_comment(text.substr(start))) return;
    for (std::size_t at = start; at < text.size();) {
      const std::string_view rest = text.substr(at);
      const std::size_t length = std::ranges::find_if_not(rest, is_in_word) - rest.begin();
      if (length == 0)
        read_sign(text.substr(0, at), rest);
      else if (is_digit(rest.front()))
        read_number(text.substr(0, at), rest.substr(0, length), rest.substr(length));
      else
        read_name(text.substr(0, at), rest.substr(0, length));
      at += std::max<std::size_t>(length, 1);
    }
  }

  SourceLine line;

 private:
  void read_number(std::string_view before, std::string_view digits, std::string_view after) {
    int& number = line.numbers.emplace_back();
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (ends_in_comparison(before) || starts_with_comparison(after)) line.bounds.push_back(number);
  }

  void read_name(std::string_view before, std::string_view name) {
    // What stood in the brackets of an `if` is no target.
    if (before.ends_with(')') || before.ends_with(") ")) targets_.clear();
    add_once(line.names, name);
    if (brackets_ == 0 && !before.ends_with('.')) targets_.emplace_back(name);
  }

  void read_sign(std::string_view before, std::string_view rest) {
    const char sign = rest.front();
    const char previous = before.empty() ? ' ' : before.back();
    if (sign == '=' && !is_one_of(previous, "<>=!") && !rest.starts_with("==")) {
      for (const std::string& name : targets_) add_once(line.assigned, name);
    }
    // A bracket after a name is an index. Any other opens a list of targets.
    if (sign == '[' && (brackets_ > 0 || is_in_word(previous) || previous == ']')) ++brackets_;
    if (sign == ']' && brackets_ > 0) --brackets_;
    if (brackets_ == 0 && is_one_of(sign, "=;:{")) targets_.clear();
  }

  std::vector<std::string> targets_;  // Names that an `=` would now assign to.
  int brackets_ = 0;
};

}  // namespace

bool SourceLine::mentions(std::string_view name) const {
  return std::ranges::count(names, name) > 0;
}

bool SourceLine::mentions_any(std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(words, [&](std::string_view word) { return mentions(word); });
}

int Source::governor(int line) const {
  int indent = (*this)[line].indent;
  for (int above = std::min(line, line_count()) - 1; above > 0; --above) {
    const SourceLine& text = lines_[above];
    if (text.names.empty() || text.indent >= indent) continue;
    if (text.branches()) return above;
    if (!text.mentions_any({"else", "case", "default"})) return 0;
    indent = text.indent + 1;
  }
  return 0;
}

Source::Source(std::string_view text) : lines_(1) {
  std::map<std::pair<std::vector<std::string>, std::vector<int>>, int> originals;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    SourceLine& read = lines_.emplace_back(LineReader(line).line);
    read.original = originals.try_emplace({read.names, read.numbers}, line_count()).first->second;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

}  // namespace newgame2
