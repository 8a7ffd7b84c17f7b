// Reads boards and links out of text as people paste it. docs/using.md says what is accepted.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/assembler.h"

namespace newgame2 {

inline constexpr int kMegabyte = 1 << 20;
inline constexpr int kLongestLineMegabytes = 1;
inline constexpr int kLongestTextMegabytes = 1;  // For `parse`. A Parser takes any length.

// Cuts text into lines, and hands an Assembler each link, and each line that has none.
// Text may come in chunks that end anywhere. Memory does not grow with their number.
class Parser {
 public:
  Parser(EntrySink& sink, const ParseOptions& options) : assembler_(sink, options) {}

  // After a problem, these do nothing.
  void feed(std::string_view chunk);
  void finish();

  const std::optional<Problem>& problem() const { return assembler_.problem(); }

 private:
  void read_lines(std::string_view text);
  void hand_over_line();
  bool hand_over_links();

  Assembler assembler_;
  std::string partial_line_;
  bool after_carriage_return_ = false;
  Line line_;
  std::string partial_link_;  // What may be the start of a code that goes on in the next line.
  Place partial_link_place_;
};

struct Parsed {
  std::vector<Entry> entries{};
  std::optional<Problem> problem;
  bool operator==(const Parsed&) const = default;
};

// A whole text, with spans.
Parsed parse(std::string_view text, const Settings& settings = {});

}  // namespace newgame2
