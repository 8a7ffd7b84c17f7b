// What is read out of a text, and with what settings.
#pragma once

#include <optional>
#include <vector>

#include "core/game/problem.h"
#include "core/text/link.h"

namespace newgame2 {

struct Entry : Link {
  bool linked = false;       // It was a link, and so brought its own settings.
  std::optional<int> claim;  // The answer that the text gives for it.
  Place place;               // Of its "N K", or its link.
  std::vector<int> spans;    // If asked for: the offset and length of each of its numbers.
  bool operator==(const Entry&) const = default;
};

class EntrySink {
 public:
  virtual void take(const Entry& entry) = 0;

 protected:
  ~EntrySink() = default;
};

// Settings that hold even for a link, which brings its own.
struct Overrides {
  std::optional<Rules> rules{};
  std::optional<int> ending_height{};
  std::optional<int> turn_limit{};

  Settings over(const Settings& own) const {
    return {rules.value_or(own.rules), ending_height.value_or(own.ending_height),
            turn_limit.value_or(own.turn_limit)};
  }
};

struct ParseOptions {
  Settings settings{};
  Overrides overrides{};
  bool keep_spans = false;
};

}  // namespace newgame2
