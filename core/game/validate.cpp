#include "core/game/validate.h"

#include "core/game/mistakes.h"

namespace newgame2 {
namespace {

std::optional<Problem> within(Range range, int value, Fault fault) {
  if (range.holds(value)) return std::nullopt;
  return Problem{fault, value, range.most};
}

}  // namespace

std::optional<Problem> validate_shape(int size, int piece_count) {
  if (auto problem = within(kSizes, size, Fault::sizeRange)) return problem;
  return within(kPieceCounts, piece_count, Fault::pieceCountRange);
}

std::optional<Problem> validate(const Settings& settings) {
  if (settings.rules != Rules::any_piece && settings.rules != Rules::bottom_only) {
    return Problem{Fault::unknownRules, static_cast<int>(settings.rules)};
  }
  if (auto problem = within(kEndingHeights, settings.ending_height, Fault::heightRange)) {
    return problem;
  }
  return within(kTurnLimits, settings.turn_limit, Fault::turnLimitRange);
}

std::optional<Problem> validate_start(const Board& board, int ending_height) {
  std::optional<Problem> problem;
  set_out<LargeTerrain>(board, [&](int index, const Token<int>& token) {
    if (token.level + 1 == ending_height) problem = {Fault::startsEnded, index + 1, ending_height};
  });
  return problem;
}

std::optional<Problem> validate(const Game& game) {
  const Board& board = game.board;
  if (auto problem = validate(game.settings)) return problem;
  if (auto problem = validate_shape(board.size, board.piece_count())) return problem;
  if (const int cells = static_cast<int>(board.cells.size()); cells != board.size * board.size) {
    return Problem{Fault::cellCount, cells, board.size * board.size};
  }
  for (const Colour colour : board.cells) {
    if (auto problem = validate_colour(static_cast<int>(colour))) return problem;
  }
  for (const Piece& piece : board.pieces) {
    int field = 0;
    for (const int value : {piece.row, piece.col, static_cast<int>(piece.direction)}) {
      if (auto problem = validate_piece(field++, value, board.size)) return problem;
    }
  }
  for (const Mistake mistake : game.mistakes) {
    if (static_cast<std::size_t>(mistake) >= catalogue().size() ||
        game.mistakes.size() > kMostMistakes) {
      return Problem{Fault::unknownMistake};
    }
  }
  return validate_start(board, game.settings.ending_height);
}

bool fits_judge(const Board& board) {
  return kJudgeSizes.holds(board.size) && kJudgePieceCounts.holds(board.piece_count()) &&
         !validate_start(board, 2);
}

}  // namespace newgame2
