// How to read a whole position out of one program's variables.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/follow/judge/judge.h"
#include "core/follow/read/views.h"
#include "core/follow/trace/trace.h"

namespace newgame2 {

// The variable that says whose move it is.
struct Counter {
  std::string name;
  int offset = 0;
  int most_visits = 1;  // To the site in one move: two if a bounce begins the move again.
};

// It has stacks, or cells, or both. With both, `cells` and `order` are a second copy of the facts.
struct Reading {
  int site = 0;  // Where each move begins.
  std::optional<Counter> counter{};
  std::optional<StackView> stacks{};
  std::optional<CellView> cells{};
  std::optional<OrderView> order{};
  std::optional<DirectionView> directions{};

  std::vector<std::string> variables() const;
  // Asks for the variables before each move, up to so many moves.
  Plan plan(const Board& board, int moves) const;
  Sighting sight(const Value& variables, const Board& board) const;
  // The last snapshot up to this step in which all the variables can be seen.
  const Snapshot* latest(const Trace& trace, int step) const;
};

// The snapshots at which moves begin. Some programs come back to the site to move after a bounce:
// the counter shows that it is still the same move.
std::vector<const Snapshot*> move_starts(const Trace& trace, int site,
                                         const std::optional<Counter>& counter);

// The whole of a traced game, ready to be judged.
Observed observe(const Reading& reading, const Board& board, const Trace& trace);

}  // namespace newgame2
