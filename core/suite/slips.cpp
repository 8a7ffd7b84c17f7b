#include "core/suite/slips.h"

#include <bit>

#include "core/game/play.h"

namespace newgame2 {
namespace {

enum class Feature : std::uint8_t {
  way,
  direction,
  under,
  below,
  riders,
  ahead,
  last_row,
  last_col,
  last_piece,
  spot,
};
enum class Side : std::uint8_t { white, red, blue, edge };

// The `way` feature: 0 and 1 are a free step onto white and red. Then come the four sides behind
// after a bounce off blue, the four after a bounce off the edge, and a piece that must wait.
constexpr int kOffBlue = 2;
constexpr int kOffEdge = 6;
constexpr int kWaits = 10;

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

int get(Situation situation, Feature feature) {
  return static_cast<int>(situation >> 4 * static_cast<int>(feature) & 0xF);
}

// For a move that has been aimed but has not landed.
Situation situation_of(const Move<int>& move, const Play& play) {
  const Side side = !move.blocked           ? (move.flips ? Side::red : Side::white)
                    : play.faces_edge(move) ? Side::edge
                                            : Side::blue;
  const int bounce = !move.bounced ? 0 : play.bounced_off_edge(move) ? kOffEdge : kOffBlue;
  const int to = move.from + (move.blocked ? 0 : move.step);
  const Cell cell = LargeTerrain::cell(to);

  Situation situation = 0;
  for (int shift = 0; const int value :
                      {waits(move) ? kWaits : bounce + static_cast<int>(side), move.faced,
                       static_cast<int>(play.colour(move.from)), move.base,
                       play.height(move.from) - move.base - 1, move.blocked ? 0 : play.height(to),
                       int{cell.row == play.board.size}, int{cell.col == play.board.size},
                       int{move.mover + 1 == play.piece_count()}, spot_of(cell, play.board.size)}) {
    situation |= static_cast<Situation>(value & 0xF) << 4 * shift++;
  }
  return situation;
}

bool changes(Botch botch, Situation situation) {
  const int way = get(situation, Feature::way);
  const auto side = static_cast<Side>(way < kOffBlue ? way : (way - kOffBlue) % 4);
  const bool moves = way != kWaits && side <= Side::red;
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
      return way != kWaits && side == Side::blue;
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
    Situation features = 0;
    for (int i = 0; chosen >> i != 0; ++i) features |= Situation{chosen >> i & 1} * 0xF << 4 * i;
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
