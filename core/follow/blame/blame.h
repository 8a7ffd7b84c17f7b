// Ranks the lines that may be at fault for a symptom.
#pragma once

#include <vector>

#include "core/follow/blame/difference.h"
#include "core/follow/blame/symptoms.h"
#include "core/follow/trace/effects.h"

namespace newgame2 {

struct Evidence {
  const Symptom& symptom;
  const std::vector<MoveAt>& right;
  const Source& source;
  const Reading& reading;
  std::vector<Effect> effects;  // Of the example's steps.
  std::vector<Difference> differences;
};

inline constexpr std::size_t kMostLines = 3;

// At most `kMostLines`, the likeliest first.
std::vector<int> blame(const Evidence& evidence);

// For a crash that cannot be tied to a move.
std::vector<int> blame(const Crash& crash, const Source& source);

// The lines that print something besides the answer.
std::vector<int> print_lines(const Trace& trace, const Source& source);

// The lines that an endless loop goes round, its test first.
std::vector<int> loop_lines(const Trace& trace, const Source& source);

}  // namespace newgame2
