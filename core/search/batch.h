// Plays many games under the true rules, sixteen to a SIMD vector.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// A game's result: the turn that it ends on, kNoEnd, or this, if it is proved never to end.
inline constexpr int kLoops = -2;

constexpr int answer_from(int result) { return result == kLoops ? kNoEnd : result; }

// Games go in one by one, and results come out in the same order. Memory stays bounded as long
// as results are taken.
class Batch {
 public:
  explicit Batch(bool detect_loops = true);
  ~Batch();

  void add(const Board& board, const Settings& settings);

  // For a game that was played elsewhere, to keep its place in the order.
  void add_result(int result) { results_.push_back(result); }

  // A measure of the time spent so far, in steps of one piece in one lane, idle or not.
  std::int64_t work() const;

  // The results that are ready; with `all`, every one that is due.
  std::vector<int> take(bool all);

  class Group;

 private:
  Group& group_for(const Board& board, const Settings& settings);

  bool detect_loops_;
  std::vector<std::unique_ptr<Group>> groups_;
  std::vector<int> results_;  // 0 while a game is in play.
  std::size_t taken_ = 0;
  bool had_large_game_ = false;
};

std::vector<int> results_of(std::span<const Board> boards, const Settings& settings);

}  // namespace newgame2
