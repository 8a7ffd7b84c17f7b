// The wrong rules that people implement.
#pragma once

#include <span>
#include <string_view>

#include "core/game/rule.h"

namespace newgame2 {

struct Play;

// Amends the true move after one of its steps. Where programs differ in how they make the same
// mistake, each way is a row of its own under the same id.
struct WrongRule {
  std::string_view id;
  Step after;
  void (*amend)(Move<int>& move, Play& play);
};

std::span<const WrongRule> catalogue();

inline const WrongRule& wrong_rule(Mistake mistake) {
  return catalogue()[static_cast<std::size_t>(mistake)];
}

}  // namespace newgame2
