// Judges each of a program's moves by itself: the rules are applied to the position that the
// program had before it, so one wrong move does not spoil the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/follow/judge/situation.h"

namespace newgame2 {

using Pieces = std::vector<PlacedPiece>;

// The numbers of the pieces on a cell, bottom first.
std::vector<int> stack_on(const Pieces& pieces, Cell cell);

// A position as a program holds it. A piece that it has lost is in row 0.
struct Sighting {
  Pieces pieces{};
  Pieces copy{};       // As its table has them, if it keeps both stacks and a table.
  int doubled = 0;     // A piece that is in the stacks twice.
  int next_piece = 0;  // The piece that it is about to move, if that is known.
  int step = 0;        // When it was seen.
};

enum class Ending : std::uint8_t { finished, crashed, hung, cut_short };

// The start, and the position after each move. Unless the run was cut short, the last is what was
// left when it ended, which may be in the middle of a move.
struct Observed {
  std::vector<Sighting> sightings{};
  Ending ending = Ending::cut_short;
  bool knows_directions = true;
  std::optional<int> printed{};
};

// Of the output; then of a move, the gravest first; then of an ending; then of the turn limit.
// clang-format off
#define NEWGAME2_DEFECTS(X) \
  X(none) X(strayOutput) X(crash) X(hang) X(outOfTurn) X(pieceLost) X(pieceDoubled) X(stays) \
  X(movesWhenStuck) X(wrongCell) X(ridersLeft) X(othersMoved) X(wrongOrder) X(wrongDirection) \
  X(othersTurned) X(endMissed) X(endsEarly) X(wrongNumber) X(givesUp) X(lastTurnLost) \
  X(playsOn) X(noEndNumber) X(neverStops)
// clang-format on
enum class Defect : std::uint8_t { NEWGAME2_DEFECTS(NEWGAME2_ENUMERATOR) };

constexpr bool is_of_ending(Defect defect) { return defect >= Defect::endMissed; }
constexpr bool is_of_limit(Defect defect) { return defect >= Defect::givesUp; }

// A program that stops after this many turns, with no stack, has given up: it has a limit of its
// own.
inline constexpr int kLongGame = 20;

struct JudgedMove {
  // Nothing is due from a position that makes no sense, or once the game is over.
  std::optional<Referee::Ruling> due{};
  Defect defect = Defect::none;
  bool in_copy = false;  // The stacks are right, and only the table is wrong.
  int piece = 0;         // The one that shows the defect.

  // A wrong number after a right ending is no fault of the move.
  bool is_right() const { return due && (defect == Defect::none || defect == Defect::wrongNumber); }
};

// One for each sighting after the first. Directions that the program does not show are filled in,
// and so is a last move that it rightly left unfinished.
std::vector<JudgedMove> judge_moves(const Game& game, Observed& observed);

}  // namespace newgame2
