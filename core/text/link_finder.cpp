#include "core/text/link_finder.h"

#include "core/text/line.h"
#include "core/text/link.h"

namespace newgame2 {
namespace {

// A bare word has to be this long to count; after a `#`, even the stump of a code does.
constexpr std::size_t kShortestBare = 10;

// Letters and digits, and any invisible spaces among them, whether escaped or not.
bool in_word(char c) { return is_code_digit(c) || c == '%' || (c & 0x80) != 0; }

bool after_hash(std::string_view line, std::size_t at) { return at > 0 && line[at - 1] == '#'; }

}  // namespace

std::string_view find_link(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] != kLinkMark[0] || (at > 0 && is_code_digit(line[at - 1]))) continue;
    std::size_t end = at;
    while (end < line.size() && in_word(line[end])) ++end;
    const std::string_view word = line.substr(at, end - at);
    std::string_view rest = word;
    const std::string code = gather_code(rest);
    if (code.starts_with(kLinkMark) && is_digit(code[kLinkMark.size()]) &&
        (after_hash(line, at) || code.size() >= kShortestBare)) {
      return word;
    }
    at = end;
  }
  return {};
}

std::string_view possible_stump(std::string_view line) {
  while (line.ends_with(' ')) line.remove_suffix(1);
  std::size_t at = line.size();
  while (at > 0 && is_code_digit(line[at - 1])) --at;
  const std::string_view word = line.substr(at);
  if (word.empty() || !kLinkMark.starts_with(word.substr(0, kLinkMark.size()))) return {};
  return line.substr(at - std::size_t{after_hash(line, at)});
}

std::string rejoin_link(std::string stump, std::string_view line) {
  const std::size_t length = stump.size();
  while (line.starts_with(' ') || line.starts_with('>')) line.remove_prefix(1);
  stump += line;
  const std::string_view found = find_link(stump);
  if (found.empty() || found.data() >= stump.data() + length) stump.clear();
  return stump;
}

}  // namespace newgame2
