// The code of a round of questions. It is stored data: docs/link-format.md is the specification.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/link.h"

namespace newgame2 {

// Each question asks for the move that follows a link's.
struct Round {
  std::vector<Link> questions;
  std::optional<Problem> problem{};
};

// Takes one to nine questions.
std::string encode_round(std::span<const Link> questions);

// Reads the code that `text` starts with, and ignores whatever follows it.
Round decode_round(std::string_view text);

}  // namespace newgame2
