// What each line did, from a close-up: a trace with a snapshot at every step of a stretch.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/follow/trace/source.h"
#include "core/follow/trace/trace.h"

namespace newgame2 {

struct Effect {
  int line = 0;
  const Snapshot* before = nullptr;
  // Once the line, with all that it calls, is done. After a return, this is in the caller.
  const Snapshot* after = nullptr;
  bool calls = false;  // It calls one of the learner's own functions.

  // Whether it set the variable, even to the value that it had.
  bool sets(std::string_view name, const Source& source) const;
  bool changes(const Path& path) const;
  // Whether it left a list with the same items in another order.
  bool reorders(const Source& source) const;
};

// Of the steps from `steps.least` until before `steps.most` that the close-up has.
std::vector<Effect> effects_in(const Trace& close_up, Range steps);

// The lines of the calls that a step is inside, the innermost first.
std::vector<int> callers_of(std::span<const Effect> effects, std::size_t step);

// To stand beside the line: what it changed or, failing that, the numbers that it read.
std::string values_text(const Effect& effect, const Source& source);

}  // namespace newgame2
