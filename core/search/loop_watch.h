// Proves that games in lanes never end, by seeing a position come back.
#pragma once

#include <span>
#include <vector>

#include "core/game/rule.h"

namespace newgame2 {

using LaneTurns [[gnu::vector_size(kLanes * 2)]] = std::uint16_t;

// Brent's method, which saves a position after 1, 2, 4… looks, with two changes.
// It looks every other turn, as nearly all loops are of even length. And it keeps two
// positions, because most loops are long but begin early.
template <class Lane>
class LoopWatch {
 public:
  explicit LoopWatch(int piece_count) : saved_(piece_count) {}

  // For a new game. No piece has this direction, so nothing matches until a position is saved.
  void forget(int lane) { saved_[0].newer.facing[lane] = saved_[0].older.facing[lane] = 0; }

  // To be called after each turn. Returns the lanes that loop.
  LaneBits look(std::span<const Token<Lane>> pieces, const LaneTurns& turn) {
    resting_ = !resting_;
    if (resting_) return 0;

    Lane from_newer{};
    Lane from_older{};
    for (const Saved* saved = saved_.data(); const Token<Lane>& piece : pieces) {
      from_newer |= difference(piece, saved->newer);
      from_older |= difference(piece, saved->older);
      ++saved;
    }
    const LaneTurns looks = (turn + 1) >> 1;
    const auto due = __builtin_convertvector((looks & (looks - 1)) == 0, Lane);
    if (bits_of(due) != 0) {
      for (Saved* saved = saved_.data(); const Token<Lane>& piece : pieces) {
        copy_where(due, saved->newer, saved->older);
        copy_where(due, piece, saved->newer);
        ++saved;
      }
    }
    return bits_of((from_newer == 0) | (from_older == 0));
  }

 private:
  struct Saved {
    Token<Lane> newer;
    Token<Lane> older;
  };

  static Lane difference(const Token<Lane>& one, const Token<Lane>& other) {
    return (one.cell ^ other.cell) | (one.facing ^ other.facing) | (one.level ^ other.level);
  }

  static void copy_where(const Lane& due, const Token<Lane>& from, Token<Lane>& to) {
    to.cell ^= due & (to.cell ^ from.cell);
    to.facing ^= due & (to.facing ^ from.facing);
    to.level ^= due & (to.level ^ from.level);
  }

  std::vector<Saved> saved_;
  bool resting_ = false;
};

}  // namespace newgame2
