// Link codes. They are stored data: docs/link-format.md is the specification.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/game/board.h"
#include "core/game/problem.h"

namespace newgame2 {

struct Link {
  Game game{};
  int move = 0;
  int goal = 0;  // In a puzzle, the turn by which the game must end; otherwise 0.
  bool operator==(const Link&) const = default;
};

std::string encode_link(const Link& link);

// Reads the code that `text` starts with, and ignores whatever follows it. A line break or a space
// inside it does no harm, since a code states its length and has a checksum.
std::variant<Link, Problem> decode_link(std::string_view text);

inline constexpr std::string_view kLinkMark = "ng";

bool is_code_digit(char c);

// Takes letters and digits off the front of `text`, and drops what is between them, until there are
// as many as their code has.
std::string gather_code(std::string_view& text);

bool lacks_end(std::string_view code);
bool is_whole_code(std::string_view code);

}  // namespace newgame2
