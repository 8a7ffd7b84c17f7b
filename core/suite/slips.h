// Bugs that nobody has listed. A slip is one wrong outcome of a move, made only in some situations.
#pragma once

#include <cstdint>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// The features of a move, packed into one number. `Feature` in slips.cpp lists them.
using Situation = std::uint64_t;

enum class Botch : std::uint8_t {
  end_unseen,
  ends_early,
  mover_reversed,
  riders_reversed,
  riders_aligned,
  order_reversed,
  flip_missed,
  destination_reversed,
  lands_underneath,
  stays,
  enters_blue,
  riders_left,
  carries_all,
};
inline constexpr int kBotches = static_cast<int>(Botch::carries_all) + 1;

struct Slip {
  Botch botch;
  Situation features;  // All the bits of each feature that the slip depends on.
  Situation values;
};

// Every slip that would change a move in this situation, and depends on at most `most_features`
// features. The corner or side counts only alone, or the suite would be too large to wait for.
std::vector<Slip> slips_in(Situation situation, int most_features);

// The situation of each move of the true game.
std::vector<Situation> situations_of(const Game& game);

// Whether a program with this slip would print something other than `answer`, the true one.
bool exposes(const Game& game, int answer, const Slip& slip);

}  // namespace newgame2
