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

// Reads the code that `text` starts with, and ignores whatever follows it.
std::variant<Link, Problem> decode_link(std::string_view text);

// The first code in a line of text, with any letters and digits stuck to it; empty if there is
// none.
std::string_view find_link(std::string_view line);

}  // namespace newgame2
