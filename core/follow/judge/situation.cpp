#include "core/follow/judge/situation.h"

#include <algorithm>
#include <map>

namespace newgame2 {
namespace {

using enum Trait;

Traits traits_of(const MoveRecord& move, const PlacedPiece& mover, const Play& play) {
  const Board& board = play.board;
  const bool moved = move.to != move.from;
  const int riders = play.height(LargeTerrain::address(move.from)) - mover.level - 1;
  const int carried = moved ? static_cast<int>(move.riders.size()) : riders;
  const bool edge_behind = move.stuck && !board.holds(neighbour(move.from, move.direction));
  Traits traits;
  traits.set(hasRiders, carried > 0);
  traits.set(hasTwoRiders, carried > 1);
  traits.set(hasNoRiders, carried == 0);
  traits.set(isRiding, mover.level > 0);
  traits.set(isAtBottom, mover.level == 0);
  traits.set(isLastPiece, move.piece == board.piece_count());
  traits.set(standsOnRed, board.colour(move.from) == Colour::red);
  traits.set(standsOnBlue, board.colour(move.from) == Colour::blue);
  traits.set(facesRight, move.faced == Direction::right);
  traits.set(facesLeft, move.faced == Direction::left);
  traits.set(facesUp, move.faced == Direction::up);
  traits.set(facesDown, move.faced == Direction::down);
  traits.set(bounces, move.bounced);
  traits.set(bouncesOffBlue, move.bounced && !move.off_edge);
  traits.set(bouncesOffEdge, move.off_edge);
  traits.set(isStuck, move.stuck);
  traits.set(blueBehind, move.stuck && !edge_behind);
  traits.set(edgeBehind, edge_behind);
  traits.set(landsOnRed, move.on_red);
  traits.set(landsOnWhite, moved && !move.on_red);
  traits.set(moves, moved);
  traits.set(goesStraight, moved && !move.bounced);
  traits.set(landsOnPieces, move.below > 0);
  traits.set(landsOnTwo, move.below > 1);
  traits.set(landsOnEmpty, moved && move.below == 0);
  traits.set(landsInFirstLine, moved && std::min(move.to.row, move.to.col) == 1);
  traits.set(landsInLastLine, moved && std::max(move.to.row, move.to.col) == board.size);
  traits.set(overshoots, move.height > play.settings.ending_height);
  return traits;
}

class ConditionSearch {
 public:
  ConditionSearch(std::span<const Traits> wrong, std::span<const Traits> right)
      : all_wrong_(static_cast<double>(wrong.size())) {
    std::map<Traits, Tally> tallies;
    for (const Traits traits : wrong) ++tallies[traits].wrong;
    for (const Traits traits : right) ++tallies[traits].right;
    extend({}, 0, 0, {tallies.begin(), tallies.end()});
  }

  Condition best;

 private:
  struct Tally {
    int wrong = 0;
    int right = 0;
  };
  using Matches = std::vector<std::pair<Traits, Tally>>;

  static constexpr int kMostTraits = 3;
  static constexpr double kCostOfTrait = 0.04;

  void extend(Traits traits, int count, int first_unused, const Matches& matches) {
    Tally total;
    for (const auto& [_, tally] : matches) {
      total.wrong += tally.wrong;
      total.right += tally.right;
    }
    if (total.wrong == 0) return;
    // The F-measure, in which a wrong move left out costs as much as a right move let in.
    const double score =
        2 * total.wrong / (all_wrong_ + total.wrong + total.right) - kCostOfTrait * count;
    if (score > best_score_) {
      best_score_ = score;
      best = {traits, total.right == 0};
    }
    for (int next = first_unused; count < kMostTraits && next < kTraits; ++next) {
      Traits narrower = traits;
      narrower.set(static_cast<Trait>(next));
      Matches fewer;
      std::ranges::copy_if(matches, std::back_inserter(fewer),
                           [&](const auto& match) { return match.first.has(narrower); });
      extend(narrower, count + 1, next + 1, fewer);
    }
  }

  double all_wrong_;
  double best_score_ = -1;
};

}  // namespace

std::vector<Trait> Traits::list() const {
  std::vector<Trait> traits;
  for (int i = 0; i < kTraits; ++i) {
    if (has(static_cast<Trait>(i))) traits.push_back(static_cast<Trait>(i));
  }
  return traits;
}

Referee::Referee(const Game& game) : play_(game), history_(game.board.pieces.size()) {}

Referee::Ruling Referee::next() { return rule(placed_pieces(play_), play_.moves + 1); }

Referee::Ruling Referee::rule(const std::vector<PlacedPiece>& before, int move) {
  for (int i = 0; const PlacedPiece& piece : before)
    play_.pieces[i++] = {LargeTerrain::address(piece), static_cast<int>(piece.direction),
                         piece.level};
  play_.moves = move - 1;
  const MoveRecord record = play_recorded(play_);
  Traits traits = traits_of(record, before[record.piece - 1], play_);
  traits.set(stackSplits, record.ends && stack_splits());

  Traits& past = history_[record.piece - 1];
  for (const Trait trait : past.list()) traits.set(trait);
  past = {};
  past.set(bouncedBefore, record.bounced);
  for (const int rider : record.riders) history_[rider - 1].set(wasCarried);
  return {record, placed_pieces(play_), traits};
}

// Whether a program that waited for the end of the turn would find no ending stack.
bool Referee::stack_splits() const {
  Play rest = play_;
  while (rest.moves % rest.piece_count() != 0) rest.step();
  return rest.tallest() < rest.settings.ending_height;
}

Condition condition_for(std::span<const Traits> wrong, std::span<const Traits> right) {
  return ConditionSearch(wrong, right).best;
}

}  // namespace newgame2
