#include "core/text/parser.h"

#include <utility>

#include "core/text/link_finder.h"

namespace newgame2 {
namespace {

// The module that is built for size never reads in bulk.
#ifdef __OPTIMIZE_SIZE__
constexpr bool kSkims = false;
#else
constexpr bool kSkims = true;
#endif

constexpr std::size_t kLongestLine = std::size_t{kLongestLineMegabytes} * kMegabyte;

}  // namespace

void Parser::feed(std::string_view chunk) {
  const std::size_t last_break = chunk.find_last_of("\r\n");
  if (last_break != std::string_view::npos) {
    std::string_view lines = chunk.substr(0, last_break + 1);
    chunk.remove_prefix(lines.size());
    if (!partial_line_.empty()) {
      const std::size_t length = lines.find_first_of("\r\n") + 1;
      read_lines(partial_line_ += lines.substr(0, length));
      partial_line_.clear();
      lines.remove_prefix(length);
    }
    read_lines(lines);
  }
  if (problem()) return;
  partial_line_ += chunk;
  // There is no need to wait for the end of a line that will be refused.
  if (partial_line_.size() > kLongestLine) read_lines(partial_line_ += '\n');
}

void Parser::finish() {
  if (!partial_line_.empty()) read_lines(partial_line_ += '\n');
  const std::string_view stump = find_link(partial_link_);
  if (!problem() && !stump.empty()) assembler_.take_link(stump, partial_link_place_);
  if (!problem()) assembler_.finish();
}

void Parser::read_lines(std::string_view text) {
  LineStart& start = line_.start;
  while (!text.empty() && !problem()) {
    std::size_t bytes = 0;
    if (!after_carriage_return_ || text.front() != '\n') {
      read_line(text, line_);
      hand_over_line();
      bytes = line_.text.size();
      ++start.number;
      start.offset += line_.units;
    }
    after_carriage_return_ = text[bytes] == '\r';
    text.remove_prefix(bytes + 1);
    ++start.offset;

    if (kSkims && partial_link_.empty()) {
      const std::size_t before = text.size();
      start.number += assembler_.skim(text, start);
      start.offset += static_cast<int>(before - text.size());
      after_carriage_return_ &= text.size() == before;
    }
  }
}

void Parser::hand_over_line() {
  if (line_.text.size() > kLongestLine)
    return assembler_.fail({Fault::lineTooLong, 0, kLongestLineMegabytes}, line_.place_of({}));
  const bool may_have_link = !line_.plain() || (!partial_link_.empty() && !line_.numbers.empty());
  if (!may_have_link || !hand_over_links()) assembler_.take_line(line_);
}

// Tells whether the line has any, or a part of one.
bool Parser::hand_over_links() {
  const Place here = line_.place_of({0, line_.units});
  std::string_view text = line_.text;
  const std::string joined = rejoin_link(std::exchange(partial_link_, {}), text);
  if (joined.empty()) {
    partial_link_place_ = here;
  } else {
    text = joined;
  }

  std::string previous;  // Markdown may give one link twice, as its text and its target.
  for (std::string_view found; !problem() && !(found = find_link(text)).empty();) {
    text.remove_prefix(found.data() - text.data());
    std::string code = gather_code(text);
    if (text.empty() && lacks_end(code)) {
      partial_link_ = '#' + code;
      return true;
    }
    if (code != previous)
      assembler_.take_link(is_whole_code(code) ? code : found, partial_link_place_);
    previous = std::move(code);
    partial_link_place_ = here;
  }
  partial_link_ = possible_stump(text);
  return !previous.empty();
}

Parsed parse(std::string_view text, const Settings& settings) {
  struct Collector final : EntrySink {
    void take(const Entry& entry) override { entries.push_back(entry); }
    std::vector<Entry> entries;
  } collector;

  if (text.size() > std::size_t{kLongestTextMegabytes} * kMegabyte)
    return {{}, Problem{Fault::textTooLong, 0, kLongestTextMegabytes}};
  Parser parser(collector, {.settings = settings, .keep_spans = true});
  parser.feed(text);
  parser.finish();
  Parsed parsed{.problem = parser.problem()};
  parsed.entries.swap(collector.entries);
  return parsed;
}

}  // namespace newgame2
