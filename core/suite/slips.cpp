#include "core/suite/slips.h"

#include <bit>

#include "core/game/play.h"

namespace newgame2 {
namespace {

enum class Approach : std::uint8_t { straight, off_blue, off_edge, waits };
enum class Side : std::uint8_t { white, red, blue, edge };

// What a slip may depend on. Each is a number below 16.
enum class Feature : std::uint8_t {
  way,  // A Way.
  direction,
  under,  // The colour of the mover's cell.
  below,  // How many pieces are under the mover.
  riders,
  ahead,  // How many pieces it lands on.
  last_row,
  last_col,
  last_piece,
  spot,
};
constexpr int kFeatures = static_cast<int>(Feature::spot) + 1;
constexpr int kFeatureBits = 4;
constexpr Situation kFeatureMask = (1 << kFeatureBits) - 1;

// How the mover comes to face a cell, and what that cell is.
struct Way {
  Approach approach;
  Side side;

  static constexpr int kSides = 4;
  static Way from(int number) {
    return {static_cast<Approach>(number / kSides), static_cast<Side>(number % kSides)};
  }
  int number() const { return static_cast<int>(approach) * kSides + static_cast<int>(side); }
};

// Each corner and side of the largest board, where arrays run out, is a spot of its own. On
// smaller boards only the corners are.
int spot_of(Cell cell, int size) {
  const auto side = [&](int line) { return line == 1 ? 1 : line == size ? 2 : 0; };
  const int row = side(cell.row);
  const int col = side(cell.col);
  if (size == kJudgeSizes.most) return 3 * row + col;
  return row != 0 && col != 0 ? 6 + 2 * row + col : 0;
}

constexpr unsigned bit(Feature feature) { return 1U << static_cast<int>(feature); }

constexpr int shift_of(Feature feature) { return kFeatureBits * static_cast<int>(feature); }

Situation with(Feature feature, int value) { return (value & kFeatureMask) << shift_of(feature); }

int get(Situation situation, Feature feature) {
  return static_cast<int>(situation >> shift_of(feature) & kFeatureMask);
}

// All the bits of the chosen features.
Situation mask_of(unsigned chosen) {
  Situation mask = 0;
  for (int i = 0; i < kFeatures; ++i) {
    const auto feature = static_cast<Feature>(i);
    if ((chosen & bit(feature)) != 0) mask |= kFeatureMask << shift_of(feature);
  }
  return mask;
}

Way way_of(const Move<int>& move, const Play& play) {
  if (waits(move)) return {Approach::waits, {}};
  const Side side = !move.blocked           ? (move.flips ? Side::red : Side::white)
                    : play.faces_edge(move) ? Side::edge
                                            : Side::blue;
  if (!move.bounced) return {Approach::straight, side};
  return {play.bounced_off_edge(move) ? Approach::off_edge : Approach::off_blue, side};
}

// For a move that has been aimed but has not landed.
Situation situation_of(const Move<int>& move, const Play& play) {
  const int to = move.from + (move.blocked ? 0 : move.step);
  const Cell cell = LargeTerrain::cell(to);
  const int size = play.board.size;
  return with(Feature::way, way_of(move, play).number()) | with(Feature::direction, move.faced) |
         with(Feature::under, static_cast<int>(play.colour(move.from))) |
         with(Feature::below, move.base) |
         with(Feature::riders, play.height(move.from) - move.base - 1) |
         with(Feature::ahead, move.blocked ? 0 : play.height(to)) |
         with(Feature::last_row, int{cell.row == size}) |
         with(Feature::last_col, int{cell.col == size}) |
         with(Feature::last_piece, int{move.mover + 1 == play.piece_count()}) |
         with(Feature::spot, spot_of(cell, size));
}

bool changes(Botch botch, Situation situation) {
  const auto [approach, side] = Way::from(get(situation, Feature::way));
  const bool moves = approach != Approach::waits && side <= Side::red;
  const int riders = get(situation, Feature::riders);
  const int ahead = get(situation, Feature::ahead);
  const int short_of_end = Settings{}.ending_height - (ahead + riders + 1);
  switch (botch) {
    case Botch::end_unseen:
      return moves && short_of_end <= 0;
    case Botch::ends_early:
      return moves && short_of_end == 1;
    case Botch::mover_reversed:
      return true;
    case Botch::riders_reversed:
    case Botch::riders_aligned:
    case Botch::order_reversed:
      return riders > 0;
    case Botch::flip_missed:
      return moves && side == Side::red && riders > 0;
    case Botch::destination_reversed:
      return moves && ahead > 1 && short_of_end > 0;
    case Botch::lands_underneath:
      return moves && ahead > 0 && short_of_end > 0;
    case Botch::stays:
      return moves;
    case Botch::enters_blue:
      return side == Side::blue;
    case Botch::riders_left:
      return moves && riders > 0;
    case Botch::carries_all:
      return moves && get(situation, Feature::below) > 0;
  }
  return false;
}

void botch_aim(Botch botch, Move<int>& move, Play& play) {
  for (Token<int>& piece : play.pieces) {
    if (piece.cell != move.from || piece.level <= move.base) continue;
    if (botch == Botch::riders_reversed) piece.facing = kOpposites[piece.facing];
    if (botch == Botch::riders_aligned) piece.facing = move.facing;
  }
  if (botch == Botch::mover_reversed) move.facing = kOpposites[move.facing];
  if (botch == Botch::order_reversed) play.flip_stack(move.from, move.base);
  if (botch == Botch::destination_reversed) play.flip_stack(move.from + move.step, 0);
  if (botch == Botch::flip_missed) move.flips = false;
  if (botch == Botch::stays) move.blocked = true;
  if (botch == Botch::enters_blue) move.blocked = false;
  if (botch == Botch::riders_left) move.base = play.raise_to_top(move.mover);
  if (botch == Botch::carries_all) move.base = 0;
}

void botch_landing(Botch botch, Move<int>& move, Play& play) {
  if (botch == Botch::end_unseen) move.ends = false;
  if (botch == Botch::ends_early) move.ends = true;
  if (botch != Botch::lands_underneath) return;
  for (Token<int>& piece : play.pieces) {
    if (piece.cell == move.to)
      piece.level = (piece.level + move.lifted) % (move.below + move.lifted);
  }
}

}  // namespace

std::vector<Slip> slips_in(Situation situation, int most_features) {
  std::vector<Slip> slips;
  constexpr unsigned kPlaceInStack = bit(Feature::below) | bit(Feature::riders);
  for (unsigned chosen = 0; chosen <= bit(Feature::spot); ++chosen) {
    const int count = std::popcount(chosen);
    // "A middle piece" is one thought. Only for endings, which cost a board each, is it two.
    const int fewer = int{(chosen & kPlaceInStack) == kPlaceInStack};
    if (count - fewer > most_features) continue;
    const Situation features = mask_of(chosen);
    for (int i = 0; i < kBotches; ++i) {
      const auto botch = static_cast<Botch>(i);
      if (changes(botch, situation) && (botch != Botch::end_unseen || count <= most_features)) {
        slips.push_back({botch, features, situation & features});
      }
    }
  }
  return slips;
}

std::vector<Situation> situations_of(const Game& game) {
  std::vector<Situation> situations;
  Play play(game);
  while (!play.over()) {
    play.step([&](Step step, const Move<int>& move) {
      if (step == Step::aim) situations.push_back(situation_of(move, play));
    });
  }
  return situations;
}

bool exposes(const Game& game, int answer, const Slip& slip) {
  Play play(game);
  if (answer != kNoEnd) play.settings.turn_limit = answer;
  bool slipping = false;
  while (!play.over()) {
    play.step([&](Step step, Move<int>& move) {
      if (step == Step::aim) {
        const Situation situation = situation_of(move, play);
        slipping = (situation & slip.features) == slip.values && changes(slip.botch, situation);
        if (slipping) botch_aim(slip.botch, move, play);
      }
      if (step == Step::check && slipping) botch_landing(slip.botch, move, play);
    });
  }
  return play.answer() != answer;
}

}  // namespace newgame2
