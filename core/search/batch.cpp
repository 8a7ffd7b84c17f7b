#include "core/search/batch.h"

#include "core/search/group.h"

namespace newgame2 {
namespace {

// A game in a rarely filled group holds back every result after it, up to this many.
constexpr std::size_t kMostWaiting = 1 << 16;

template <Rules kRules, std::size_t Count = kJudgePieceCounts.most>
std::unique_ptr<Batch::Group> make_group(bool narrow, int pieces, bool detect_loops) {
  if constexpr (Count >= kJudgePieceCounts.least) {
    if (!narrow || pieces != Count)
      return make_group<kRules, Count - 1>(narrow, pieces, detect_loops);
    return std::make_unique<LaneGroup<NarrowLanes, SmallTerrain, Count, kRules>>(pieces,
                                                                                 detect_loops);
  } else if (narrow) {
    return std::make_unique<LaneGroup<NarrowLanes, SmallTerrain, std::dynamic_extent, kRules>>(
        pieces, detect_loops);
  } else {
    return std::make_unique<LaneGroup<WideLanes, LargeTerrain, std::dynamic_extent, kRules>>(
        pieces, detect_loops);
  }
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
  const std::size_t ticket = taken_ + results_.size();
  results_.push_back(0);
  group_for(board, settings).add(board, settings, ticket, {results_, taken_});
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
