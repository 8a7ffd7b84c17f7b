// A whole game, kept so that any move can be shown at once.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/game/board.h"

namespace newgame2 {

// Bits of Timeline::events.
enum class Event : std::uint8_t { bounce = 1, flip = 2, merge = 4, stuck = 8 };

// The position at the start of a turn, three numbers to a piece.
using Keyframe = std::vector<std::int16_t>;

// Two bytes a move and one keyframe a turn: 8 MB at the limits. The full record of a move, and
// the position after it, are replayed from its turn's keyframe.
struct Timeline {
  std::vector<std::uint8_t> events;
  std::vector<std::uint8_t> tallest;
  std::vector<std::int16_t> keyframes;
  int answer = kNoEnd;
  bool ended = false;
};

struct PlacedPiece : Piece {
  int level = 0;  // How many pieces are under it.
  bool operator==(const PlacedPiece&) const = default;
};

// What one move did.
struct MoveRecord {
  int turn = 0;
  int piece = 0;
  std::vector<int> riders;  // From the bottom up, as they were before the move.
  Cell from;
  Cell to;
  Direction faced{};
  Direction direction{};
  bool bounced = false;
  bool off_edge = false;  // The bounce was off the edge, not off blue.
  bool on_red = false;
  bool flipped = false;  // It landed on red with riders.
  bool stuck = false;
  bool waits = false;  // Under 17780, it is not at the bottom.
  bool ends = false;
  int below = 0;   // How many pieces it landed on.
  int height = 0;  // Of the stack on `to` afterwards.
  bool operator==(const MoveRecord&) const = default;
};

struct Play;

std::vector<PlacedPiece> placed_pieces(const Play& play);
// Plays the next move.
MoveRecord play_recorded(Play& play);

Timeline record_timeline(const Game& game);

// `keyframe` is that of the turn that `move` belongs to; for move 0, the first.
std::vector<PlacedPiece> position_after(const Game& game, const Keyframe& keyframe, int move);
MoveRecord record_of(const Game& game, const Keyframe& keyframe, int move);

// The first move after which a mistaken game and the true one differ, or 0 if they never do.
// Where only the turn limit differs, it is the first move that just one of them plays.
int first_difference(const Game& mistaken);

}  // namespace newgame2
