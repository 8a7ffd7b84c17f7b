// A game in each lane, in step, all with the same rules and the same number of pieces.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <type_traits>
#include <vector>

#include "core/game/rule.h"
#include "core/search/batch.h"
#include "core/search/loop_watch.h"

namespace newgame2 {

// Where a game's result goes: `slots[ticket - first]`.
struct Results {
  std::span<int> slots;
  std::size_t first;
};

class Batch::Group {
 public:
  virtual ~Group() = default;
  // Plays until a lane is free, and starts the game there.
  virtual void add(const Board& board, const Settings& settings, std::size_t ticket,
                   Results results) = 0;
  virtual void finish(Results results) = 0;
  virtual std::int64_t work() const = 0;
};

template <class Lane, class OneTerrain>
struct LaneTerrain {
  static constexpr LookupTable kSteps = OneTerrain::kSteps;

  [[gnu::always_inline]] Lane around(const Lane& cell) const {
    Lane found;
#pragma GCC unroll 32
    for (int lane = 0; lane < kLanes; ++lane) found[lane] = terrains[lane].around(cell[lane]);
    return found;
  }

  std::array<OneTerrain, kLanes> terrains;
};

template <class Lane, class OneTerrain, Rules kRules>
class LaneGroup final : public Batch::Group {
 public:
  LaneGroup(int piece_count, bool detect_loops)
      : pieces_(piece_count), loops_(piece_count), detect_loops_(detect_loops) {
    // An idle lane still plays, so it too needs a board to stay on.
    const Board idle{1, {Colour::blue}, std::vector<Piece>(piece_count)};
    for (int lane = 0; lane < kLanes; ++lane) load(idle, lane);
  }

  void add(const Board& board, const Settings& settings, std::size_t ticket,
           Results results) override {
    while (busy_ == kAllLanes) play_turn(results);
    const int lane = std::countr_one(busy_);
    busy_ |= LaneBits{1} << lane;
    tickets_[lane] = ticket;
    load(board, lane);
    loops_.forget(lane);
    ending_height_[lane] = std::min(settings.ending_height, kPieceCounts.most + 1);
    turn_limit_[lane] = static_cast<std::int16_t>(settings.turn_limit);
    turn_[lane] = 0;
  }

  void finish(Results results) override {
    while (busy_ != 0) play_turn(results);
  }

  // A move looks at every piece, and at the board, which costs as much as ten more. Wide lanes do
  // not fit in registers.
  std::int64_t work() const override {
    const std::int64_t pieces = std::ssize(pieces_);
    constexpr int kSlowdown = std::is_same_v<Lane, WideLanes> ? 5 : 1;
    return turns_played_ * kLanes * kSlowdown * pieces * (pieces + 10);
  }

 private:
  static constexpr LaneBits kAllLanes = ~LaneBits{} >> (64 - kLanes);

  void load(const Board& board, int lane) {
    ground_.terrains[lane].load(board);
    set_out<OneTerrain>(board, [&](int index, const Token<int>& token) {
      pieces_[index].cell[lane] = token.cell;
      pieces_[index].facing[lane] = token.facing;
      pieces_[index].level[lane] = token.level;
    });
  }

  [[gnu::flatten, gnu::noinline]] void play_turn(Results results) {
    const std::span pieces{pieces_};
    const auto amend = [](Step step, Move<Lane>& move) {
      if constexpr (kRules == Rules::bottom_only) only_bottom_moves(step, move);
    };
    // A game that ends plays out its turn, which does no harm.
    Mask<Lane> ends{};
    for (int mover = 0; mover < static_cast<int>(pieces.size()); ++mover) {
      ends |= play_move(pieces, mover, ground_, ending_height_, amend).ends;
    }
    turn_ += 1;
    ++turns_played_;

    const LaneBits ended = bits_of(ends);
    const LaneBits looped = detect_loops_ ? loops_.look(pieces, turn_) : 0;
    const LaneBits done = (ended | looped | bits_of(turn_ == turn_limit_)) & busy_;
    busy_ &= ~done;
    for (LaneBits rest = done; rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      const LaneBits bit = LaneBits{1} << lane;
      results.slots[tickets_[lane] - results.first] = (ended & bit) != 0    ? turn_[lane]
                                                      : (looped & bit) != 0 ? kLoops
                                                                            : kNoEnd;
    }
  }

  LaneTerrain<Lane, OneTerrain> ground_;
  std::vector<Token<Lane>> pieces_;
  LoopWatch<Lane> loops_;
  Lane ending_height_{};
  LaneTurns turn_{};
  LaneTurns turn_limit_{};
  std::array<std::size_t, kLanes> tickets_{};
  LaneBits busy_ = 0;
  std::int64_t turns_played_ = 0;
  bool detect_loops_;
};

}  // namespace newgame2
