// Follows a program by its debug output, for languages that have no tracer.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/follow/replay.h"

namespace newgame2 {

enum class Agreement : std::uint8_t {
  noTrace,
  agrees,     // As far as it goes, which is `move`.
  differs,    // At `move`.
  differsBy,  // At `move` or shortly before: it prints once a turn, or before each move.
  skips,      // It has no line for `move`, and what follows shows that the piece stayed.
  goesOn,     // The game is over after `move`, but the output is not.
};

struct PrintedVerdict {
  Agreement agreement = Agreement::noTrace;
  int move = 0;
  int line = 0;  // Of the output, where it first differs or goes on.
  bool operator==(const PrintedVerdict&) const = default;
};

struct PrintedGame : PrintedVerdict {
  std::optional<Replay> replay{};  // Up to `move`. Its lines are those of the output.
};

PrintedGame follow_printed(const Game& game, std::string_view output);

}  // namespace newgame2
