// Boards made to order. The same request gives the same board on every platform.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/game/problem.h"
#include "core/search/random.h"

namespace newgame2 {

inline constexpr int kAnyOutcome = 0;

struct Order {
  Shape shape{};
  Rules rules = Rules::any_piece;
  int ends = kAnyOutcome;  // A turn, kLoops or kAnyOutcome.
  std::uint32_t seed = 0;
};

enum class Supply : std::uint8_t {
  found,
  nearest,       // The search gave up.
  noRoom,        // More pieces than cells.
  tooFewPieces,  // Too few for any game to end.
};

struct Generated {
  Supply supply = Supply::found;
  Board board{};
  int result = 0;  // As a batch gives it.
};

// Called now and then with the share of the budget spent, and the nearest find.
using OnProgress = std::function<void(double, const Generated&)>;

std::optional<Problem> validate(const Order& order);

Generated generate(const Order& order, const OnProgress& on_progress = {});

}  // namespace newgame2
