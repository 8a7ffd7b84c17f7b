#include "core/suite/cover.h"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/game/play.h"
#include "core/suite/slips.h"

namespace newgame2 {
namespace {

constexpr int kMostFeatures = 3;
// A slip that this many boards touch in vain is taken as harmless.
constexpr int kMostMisses = 5000;

struct Candidate {
  Game game;
  int answer;
  Situation ending;
  std::vector<Situation> situations;                                // Each once.
  std::size_t most_gain = std::numeric_limits<std::size_t>::max();  // Gains only ever fall.
};

Candidate candidate_from(const Board& board, Rules rules) {
  const Game game{board, {.rules = rules}};
  std::vector<Situation> situations = situations_of(game);
  const int turns = (static_cast<int>(situations.size()) - 1) / board.piece_count() + 1;
  const Situation ending = situations.back();
  std::ranges::sort(situations);
  situations.erase(std::ranges::unique(situations).begin(), situations.end());
  return {game, turns, ending, std::move(situations)};
}

// The slips that no chosen board exposes yet, of either the endings or the rest.
class OpenSlips {
 public:
  explicit OpenSlips(bool endings) : endings_(endings) {}

  // Closes the slips that this board exposes, if there are at least `least` of them.
  bool take(Candidate& candidate, std::size_t least) {
    if (candidate.most_gain < least) return false;
    std::vector<Tally*> gain = touched_by(candidate);
    if (gain.size() >= least) {
      std::erase_if(gain, [&](Tally* tally) {
        const bool missed = !exposes(candidate.game, candidate.answer, tally->slip);
        if (missed && ++tally->misses == kMostMisses) tally->open = false;
        return missed;
      });
    }
    candidate.most_gain = gain.size();
    if (gain.size() < least) return false;
    for (Tally* tally : gain) tally->open = false;
    return true;
  }

 private:
  struct Tally {
    Slip slip;
    bool open = true;
    int misses = 0;
    int visit = 0;
  };

  std::vector<Tally*> touched_by(const Candidate& candidate) {
    ++visit_;
    std::vector<Tally*> touched;
    for (const Situation situation :
         endings_ ? std::span{&candidate.ending, 1} : std::span{candidate.situations}) {
      for (Tally* tally : open_in(situation)) {
        if (std::exchange(tally->visit, visit_) != visit_) touched.push_back(tally);
      }
    }
    return touched;
  }

  const std::vector<Tally*>& open_in(Situation situation) {
    const auto [entry, is_new] = by_situation_.try_emplace(situation);
    if (is_new) {
      for (const Slip& slip : slips_in(situation, kMostFeatures)) {
        if ((slip.botch == Botch::end_unseen) != endings_) continue;
        entry->second.push_back(
            &tallies_.try_emplace({slip.botch, slip.features, slip.values}, Tally{slip})
                 .first->second);
      }
    }
    std::erase_if(entry->second, [](const Tally* tally) { return !tally->open; });
    return entry->second;
  }

  bool endings_;
  std::map<std::tuple<Botch, Situation, Situation>, Tally> tallies_;
  std::unordered_map<Situation, std::vector<Tally*>> by_situation_;
  int visit_ = 0;
};

}  // namespace

// Greedy set cover with a falling bar. A game ends only once, so the endings need the most boards;
// they go first, and their boards expose most other slips along the way.
std::vector<Board> cover_slips(std::span<const Board> pool, std::span<const Board> chosen,
                               Rules rules) {
  std::vector<Candidate> candidates;
  for (const Board& board : pool) candidates.push_back(candidate_from(board, rules));

  std::vector<Board> boards(chosen.begin(), chosen.end());
  for (const bool endings : {true, false}) {
    OpenSlips open(endings);
    for (const Board& board : boards) {
      Candidate candidate = candidate_from(board, rules);
      open.take(candidate, 1);
    }
    for (Candidate& candidate : candidates)
      candidate.most_gain = std::numeric_limits<std::size_t>::max();
    for (std::size_t bar = 80; bar > 0; bar = bar * 4 / 5) {
      for (Candidate& candidate : candidates) {
        if (open.take(candidate, bar)) boards.push_back(candidate.game.board);
      }
    }
  }
  boards.erase(boards.begin(), boards.begin() + std::ssize(chosen));
  return boards;
}

}  // namespace newgame2
