#include "core/follow/trace/source.h"

#include <algorithm>
#include <charconv>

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

SourceLine read_source_line(std::string_view text) {
  SourceLine line;
  for (const char c : text.substr(0, text.find_first_not_of(" \t")))
    line.indent += c == '\t' ? 4 : 1;
  std::vector<std::string> targets;  // Names that an `=` would now assign to.
  int brackets = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view before = text.substr(0, at);
    const std::size_t length =
        std::ranges::find_if_not(text.substr(at), is_in_word) - text.begin() - at;
    const std::string_view token = text.substr(at, std::max<std::size_t>(length, 1));
    at += token.size();

    if (is_digit(token[0])) {
      int& number = line.numbers.emplace_back();
      std::from_chars(token.data(), token.data() + token.size(), number);
      if (ends_in_comparison(before) || starts_with_comparison(text.substr(at)))
        line.bounds.push_back(number);
    } else if (length > 0) {
      // What stood in the brackets of an `if` is no target.
      if (before.ends_with(')') || before.ends_with(") ")) targets.clear();
      add_once(line.names, token);
      if (brackets == 0 && !before.ends_with('.')) targets.emplace_back(token);
    } else if (token == "=" && !ends_in_comparison(text.substr(0, at)) &&
               !text.substr(at).starts_with('=')) {
      for (const std::string& name : targets) add_once(line.assigned, name);
    }
    // A bracket after a name is an index. Any other opens a list of targets.
    if (token == "[" &&
        (brackets > 0 || (!before.empty() && (is_in_word(before.back()) || before.back() == ']'))))
      ++brackets;
    if (token == "]" && brackets > 0) --brackets;
    if (brackets == 0 && is_one_of(token[0], "=;:{")) targets.clear();
  }
  return line;
}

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
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines_.push_back(read_source_line(line));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

}  // namespace newgame2
