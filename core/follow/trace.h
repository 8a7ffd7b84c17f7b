// Follows a program's debug output beside the true game. docs/checking.md gives both forms.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/game/board.h"

namespace newgame2 {

enum class Agreement : std::uint8_t {
  noTrace,
  agrees,         // As far as it goes, which is `move`.
  differs,        // At `move`.
  differsInTurn,  // It prints once a turn, and differs by `move`, the last of that turn.
  goesOn,         // The game is over after `move`, but the output is not.
};

struct TraceVerdict {
  Agreement agreement = Agreement::noTrace;
  int move = 0;
  int line = 0;  // Of the output, where it first differs or goes on.
  bool operator==(const TraceVerdict&) const = default;
};

TraceVerdict follow_trace(const Game& game, std::string_view output);

}  // namespace newgame2
