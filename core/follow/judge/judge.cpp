#include "core/follow/judge/judge.h"

#include <algorithm>

namespace newgame2 {
namespace {

using Ruling = Referee::Ruling;

bool same_cell(Cell one, Cell other) { return one == other; }

bool makes_sense(const Sighting& sighting, const Board& board) {
  const auto is_placed = [&](const PlacedPiece& piece) {
    const std::vector<int> stack = stack_on(sighting.pieces, piece);
    return board.holds(piece) && piece.direction != Direction{} &&
           Range{0, static_cast<int>(stack.size()) - 1}.holds(piece.level) &&
           &sighting.pieces[stack[piece.level] - 1] == &piece;
  };
  const auto same = [](const PlacedPiece& one, const PlacedPiece& other) {
    return same_cell(one, other) && one.level == other.level;
  };
  return sighting.doubled == 0 && std::ranges::all_of(sighting.pieces, is_placed) &&
         std::ranges::equal(sighting.pieces, sighting.copy, same);
}

struct Flaw {
  Defect defect = Defect::none;
  int piece = 0;
};

// The most telling way in which a position is not the one that is due.
Flaw flaw_in(const Pieces& seen, const Ruling& due) {
  const MoveRecord& move = due.record;
  const auto first = [&](const auto& differs) {
    for (std::size_t i = 0; i < seen.size(); ++i) {
      if (differs(seen[i], due.pieces[i])) return static_cast<int>(i) + 1;
    }
    return 0;
  };
  using P = const PlacedPiece&;
  const PlacedPiece& mover = seen[move.piece - 1];

  if (const int lost = first([](P piece, P) { return same_cell(piece, {0, 0}); }))
    return {Defect::pieceLost, lost};
  if (!same_cell(mover, move.to)) {
    return {move.to == move.from          ? Defect::movesWhenStuck
            : same_cell(mover, move.from) ? Defect::stays
                                          : Defect::wrongCell,
            move.piece};
  }
  if (const int astray = first([](P piece, P right) { return !same_cell(piece, right); }))
    return {std::ranges::count(move.riders, astray) > 0 ? Defect::ridersLeft : Defect::othersMoved,
            astray};
  if (const int piece = first([](P piece, P right) { return piece.level != right.level; }))
    return {Defect::wrongOrder, piece};
  if (mover.direction != move.direction) return {Defect::wrongDirection, move.piece};
  if (const int piece = first([](P piece, P right) { return piece.direction != right.direction; }))
    return {Defect::othersTurned, piece};
  return {};
}

JudgedMove compare(const Sighting& before, const Sighting& after, const Ruling& due) {
  const int mover = due.record.piece;
  if (before.next_piece != 0 && before.next_piece != mover)
    return {due, Defect::outOfTurn, false, mover};
  if (after.doubled != 0) return {due, Defect::pieceDoubled, false, after.doubled};
  if (const auto [defect, piece] = flaw_in(after.pieces, due); defect != Defect::none)
    return {due, defect, false, piece};
  const auto [defect, piece] = flaw_in(after.copy, due);
  return {due, defect, defect != Defect::none, piece};
}

void copy_directions(const auto& from, Sighting& to) {
  for (std::size_t i = 0; i < from.size(); ++i)
    to.pieces[i].direction = to.copy[i].direction = from[i].direction;
}

class Judge {
 public:
  Judge(const Game& game, Observed& observed)
      : game_(game), observed_(observed), last_(static_cast<int>(observed.sightings.size()) - 1) {}

  JudgedMove judge(int move, const Ruling& due) {
    const Sighting& before = observed_.sightings[move - 1];
    Sighting& after = observed_.sightings[move];
    if (!observed_.knows_directions) copy_directions(due.pieces, after);
    const bool is_final = move == last_ && observed_.ending != Ending::cut_short;
    if (is_final && observed_.ending == Ending::crashed) return {due, Defect::crash};
    if (is_final && observed_.ending == Ending::hung) return {due, Defect::hang};

    JudgedMove judged = compare(before, after, due);
    if (due.record.ends) {
      // A program may stop as soon as it sees the stack, with its variables half updated.
      if (is_final || observed_.printed == due.record.turn) {
        after.pieces = after.copy = due.pieces;
        after.doubled = 0;
        judged = {due};
      }
      if (judged.is_right()) judged.defect = defect_of_end(due.record.turn);
    } else if (is_final) {
      const bool saw_a_stack = std::ranges::any_of(after.pieces, [&](const PlacedPiece& piece) {
        return piece.level + 1 >= game_.settings.ending_height;
      });
      // Giving up is no fault of this move, which may not even have begun.
      if (observed_.printed == kNoEnd || due.record.turn >= kLongGame) return {};
      if (judged.is_right() || !saw_a_stack) judged = {due, Defect::endsEarly};
    }
    return judged;
  }

 private:
  // Right programs may finish the turn, or begin the next, before they look for the stack.
  Defect defect_of_end(int turn) const {
    const int end_of_turn = turn * game_.board.piece_count();
    if (observed_.printed == turn) return Defect::none;
    if (observed_.ending == Ending::finished && last_ <= end_of_turn) return Defect::wrongNumber;
    return observed_.ending == Ending::finished || last_ > end_of_turn + 1 ? Defect::endMissed
                                                                           : Defect::none;
  }

  const Game& game_;
  Observed& observed_;
  int last_;
};

}  // namespace

std::vector<int> stack_on(const Pieces& pieces, Cell cell) {
  std::vector<int> stack;
  for (int number = 1; const PlacedPiece& piece : pieces) {
    if (same_cell(piece, cell)) stack.push_back(number);
    ++number;
  }
  std::ranges::stable_sort(stack, {}, [&](int number) { return pieces[number - 1].level; });
  return stack;
}

std::vector<JudgedMove> judge_moves(const Game& game, Observed& observed) {
  std::vector<Sighting>& sightings = observed.sightings;
  if (sightings.empty()) return {};
  if (!observed.knows_directions) copy_directions(game.board.pieces, sightings[0]);

  std::vector<JudgedMove> moves(sightings.size() - 1);
  const int last_due =
      std::min(static_cast<int>(moves.size()), game.settings.turn_limit * game.board.piece_count());
  Referee referee(game);
  Judge judge(game, observed);
  for (int move = 1; move <= last_due; ++move) {
    if (!makes_sense(sightings[move - 1], game.board)) continue;
    const Ruling due = referee.rule(sightings[move - 1].pieces, move);
    const JudgedMove& judged = moves[move - 1] = judge.judge(move, due);
    if (due.record.ends || judged.defect == Defect::outOfTurn) break;
  }
  return moves;
}

}  // namespace newgame2
