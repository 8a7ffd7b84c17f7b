#include "core/search/batch.h"

#include <utility>

#include "core/game/fate.h"
#include "core/search/group.h"

namespace newgame2 {
namespace {

// A game in a rarely filled group holds back every result after it, up to this many.
constexpr std::size_t kMostWaiting = 1 << 16;

template <Rules kRules>
std::unique_ptr<Batch::Group> make_group(bool narrow, int pieces, bool detect_loops) {
  if (narrow)
    return std::make_unique<LaneGroup<NarrowLanes, SmallTerrain, kRules>>(pieces, detect_loops);
  return std::make_unique<LaneGroup<WideLanes, LargeTerrain, kRules>>(pieces, detect_loops);
}

int result_alone(const Game& game) {
  const Fate fate = fate_of(game, game.settings.turn_limit);
  if (fate.outcome == Outcome::ends) return fate.turn;
  return fate.outcome == Outcome::loops ? kLoops : kNoEnd;
}

}  // namespace

Batch::Batch(bool detect_loops) : detect_loops_(detect_loops) {}
Batch::~Batch() = default;

Batch::Group& Batch::group_for(const Board& board, const Settings& settings) {
  const bool narrow = board.size <= SmallTerrain::kLargestSize;
  const bool bottom_only = settings.rules == Rules::bottom_only;
  const std::size_t key = board.pieces.size() * 4 + (narrow ? 2 : 0) + (bottom_only ? 1 : 0);
  if (key >= groups_.size()) groups_.resize(key + 1);
  if (!groups_[key]) {
    groups_[key] = bottom_only
                       ? make_group<Rules::bottom_only>(narrow, board.piece_count(), detect_loops_)
                       : make_group<Rules::any_piece>(narrow, board.piece_count(), detect_loops_);
  }
  return *groups_[key];
}

void Batch::add(const Board& board, const Settings& settings) {
  // A large game mostly comes alone, and idle lanes beside it would cost seconds.
  if (detect_loops_ && board.piece_count() > kJudgePieceCounts.most &&
      !std::exchange(had_large_game_, true)) {
    return add_result(result_alone({board, settings}));
  }
  const std::size_t ticket = taken_ + results_.size();
  results_.push_back(0);
  group_for(board, settings).add(board, settings, ticket, {results_, taken_});
}

std::int64_t Batch::work() const {
  std::int64_t work = 0;
  for (const auto& group : groups_) work += group ? group->work() : 0;
  return work;
}

std::vector<int> Batch::take(bool all) {
  if (all || results_.size() > kMostWaiting) {
    for (const auto& group : groups_) {
      if (group) group->finish({results_, taken_});
    }
  }
  const auto waiting = std::ranges::find(results_, 0);
  std::vector<int> ready(results_.begin(), waiting);
  results_.erase(results_.begin(), waiting);
  taken_ += ready.size();
  return ready;
}

std::vector<int> results_of(std::span<const Board> boards, const Settings& settings) {
  Batch batch;
  for (const Board& board : boards) batch.add(board, settings);
  return batch.take(true);
}

}  // namespace newgame2
