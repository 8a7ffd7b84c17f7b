// What was special about a move, and which such features set a program's wrong moves apart.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "core/game/play.h"
#include "core/game/timeline.h"

namespace newgame2 {

// In the order that a sentence names them. Of two that fit equally, the earlier is chosen.
// clang-format off
#define NEWGAME2_TRAITS(X) \
  X(hasRiders) X(hasTwoRiders) X(hasNoRiders) X(isRiding) X(isAtBottom) X(wasCarried) \
  X(bouncedBefore) X(isLastPiece) X(standsOnRed) X(standsOnBlue) X(facesRight) X(facesLeft) \
  X(facesUp) X(facesDown) X(bounces) X(bouncesOffBlue) X(bouncesOffEdge) X(isStuck) \
  X(blueBehind) X(edgeBehind) X(landsOnRed) X(landsOnWhite) X(moves) X(goesStraight) \
  X(landsOnPieces) X(landsOnTwo) X(landsOnEmpty) X(landsInFirstLine) X(landsInLastLine) \
  X(overshoots) X(stackSplits)
// clang-format on

#define NEWGAME2_ENUMERATOR(name) name,
enum class Trait : std::uint8_t { NEWGAME2_TRAITS(NEWGAME2_ENUMERATOR) };
inline constexpr int kTraits = static_cast<int>(Trait::stackSplits) + 1;

class Traits {
 public:
  constexpr Traits() = default;
  constexpr Traits(std::initializer_list<Trait> traits) {
    for (const Trait trait : traits) set(trait);
  }

  constexpr void set(Trait trait, bool holds = true) {
    bits_ |= std::uint64_t{holds} << static_cast<int>(trait);
  }
  constexpr bool has(Trait trait) const { return has(Traits{trait}); }
  constexpr bool has(Traits all) const { return (bits_ & all.bits_) == all.bits_; }
  constexpr Traits among(Traits others) const {
    others.bits_ &= bits_;
    return others;
  }
  std::vector<Trait> list() const;
  auto operator<=>(const Traits&) const = default;

 private:
  std::uint64_t bits_ = 0;
};

// Plays moves by the rules, from whatever position it is given, and remembers what pieces did.
class Referee {
 public:
  struct Ruling {
    MoveRecord record;
    std::vector<PlacedPiece> pieces;
    Traits traits;
  };

  explicit Referee(const Game& game);

  // Rules on the next move, from the position that the last ruling left.
  Ruling next();
  // The pieces are on the board, and their levels have no gaps.
  Ruling rule(const std::vector<PlacedPiece>& before, int move);

 private:
  bool stack_splits() const;

  Play play_;
  std::vector<Traits> history_;  // By piece.
};

struct Condition {
  Traits traits{};
  bool always = false;  // No right move was seen under it.
};

// The few traits that best part the wrong moves from the right ones.
Condition condition_for(std::span<const Traits> wrong, std::span<const Traits> right);

}  // namespace newgame2
