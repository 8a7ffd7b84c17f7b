// The move rule, stated once. With `int` lanes it plays one game; with vectors, one in each lane.
// It has no branches, because the games in a vector never agree on one.
#pragma once

#include <span>

#include "core/game/terrain.h"

namespace newgame2 {

// A piece in play. Level 0 is the bottom of its stack.
template <class Lane>
struct Token {
  Lane cell;
  Lane facing;
  Lane level;
  bool operator==(const Token&) const = default;
};

// A move, filled in from top to bottom as its steps are taken.
template <class Lane>
struct Move {
  int mover;  // Counted from 0.
  Lane from;
  Lane around;  // The colours next to `from`.
  Lane faced;   // The direction before the move.
  Lane facing;
  Lane base;  // Pieces from this level up are lifted.
  Lane step{};
  Mask<Lane> blocked{};
  Mask<Lane> flips{};
  Mask<Lane> bounced{};
  Lane ahead{};  // The cell that it faced at first, which may be off the board.
  Lane to{};
  Lane lifted{};
  Lane below{};  // Pieces already on `to`.
  Mask<Lane> ends{};
};

// After each of these, a variant of the rules may amend the move. `start` comes once, before any.
enum class Step : std::uint8_t { start, look, bounce, aim, land, check };

inline constexpr LookupTable kOpposites{0, 2, 1, 4, 3};

template <class Ground, class Lane>
[[gnu::always_inline]] inline void look(Move<Lane>& move, const Lane& direction) {
  const Lane colour = move.around & look_up(kSides, direction);
  move.step = look_up(Ground::kSteps, direction);
  move.blocked = (colour & kBlueBits) != 0;
  move.flips = (colour & kRedBits) != 0;
}

// Before blue or the edge, the piece reverses its direction.
template <class Lane>
[[gnu::always_inline]] inline void bounce(Move<Lane>& move) {
  move.ahead = move.from + move.step;
  move.bounced = move.blocked;
  move.facing = move.blocked ? look_up(kOpposites, move.facing) : move.facing;
}

template <class Lane>
[[gnu::always_inline]] inline Lane height_of(std::span<const Token<Lane>> pieces,
                                             const Lane& cell) {
  Lane height{};
  for (const Token<Lane>& piece : pieces) height += piece.cell == cell ? Lane{} + 1 : Lane{};
  return height;
}

// Unless still blocked, the piece and its riders land on top of whatever is ahead: in order on
// white, in reverse order on red.
template <class Lane>
[[gnu::always_inline]] inline void land(Move<Lane>& move, std::span<Token<Lane>> pieces) {
  constexpr std::int8_t kAboveAll = 127;
  const Lane none{};
  move.to = move.from + (move.blocked ? none : move.step);
  const Lane height = height_of<Lane>(pieces, move.from);
  move.below = height_of<Lane>(pieces, move.to);
  move.lifted = move.blocked ? none : height - move.base;

  // A level's complement is -1 - level, so one xor reverses an order or leaves it alone.
  const Lane reverse = move.flips ? ~none : none;
  const Lane rise = move.below + (move.flips ? height : -move.base);
  const Lane last_left = move.blocked ? none + kAboveAll : move.base - 1;
  for (Token<Lane>& piece : pieces) {
    const Lane lifted = ((piece.cell == move.from) & (piece.level > last_left)) ? ~none : none;
    piece.cell += lifted & move.step;
    piece.level = (piece.level ^ (lifted & reverse)) + (lifted & rise);
  }
}

// `ground.around(cell)` looks up each lane's own board.
template <class Lane, class Ground, class Amend>
Move<Lane> play_move(std::span<Token<Lane>> pieces, int mover, const Ground& ground,
                     const Lane& ending_height, const Amend& amend) {
  Token<Lane>& piece = pieces[mover];
  Move<Lane> move{mover,        piece.cell,   ground.around(piece.cell),
                  piece.facing, piece.facing, piece.level};

  look<Ground>(move, move.facing);
  amend(Step::look, move);
  bounce(move);
  amend(Step::bounce, move);
  look<Ground>(move, move.facing);
  amend(Step::look, move);
  amend(Step::aim, move);
  piece.facing = move.facing;
  land(move, pieces);
  amend(Step::land, move);
  move.ends = move.below + move.lifted >= ending_height;
  amend(Step::check, move);
  return move;
}

// Problem 17780 amends one step: a piece that is not at the bottom neither turns nor moves.
template <class Lane>
void only_bottom_moves(Step step, Move<Lane>& move) {
  if (step != Step::aim) return;
  const Mask<Lane> waits = move.base != 0;
  move.facing = waits ? move.faced : move.facing;
  move.bounced &= !waits;
  move.flips &= !waits;
  move.blocked |= waits;
}

// Hands `place(index, token)` each piece as the game starts.
template <class Ground, class Place>
void set_out(const Board& board, const Place& place) {
  // Only the pieces' own cells are cleared and read: this runs for each board of a batch.
  std::array<std::uint8_t, std::size_t{kSizes.most} * kSizes.most> heights;
  for (const Piece& piece : board.pieces) heights[board.index(piece)] = 0;
  for (int i = 0; i < board.piece_count(); ++i) {
    const Piece& piece = board.pieces[i];
    place(i, Token<int>{Ground::address(piece), static_cast<int>(piece.direction),
                        heights[board.index(piece)]++});
  }
}

}  // namespace newgame2
