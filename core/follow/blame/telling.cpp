#include "core/follow/blame/telling.h"

#include <algorithm>
#include <set>

#include "core/search/random.h"

namespace newgame2 {
namespace {

constexpr int kVariations = 6000;
constexpr int kMostTurns = 15;
constexpr int kWideSpread = 6;

// A guess at what the program does instead of a move.
Pieces botched(Defect defect, const Pieces& before, const Referee::Ruling& due) {
  Pieces pieces = due.pieces;
  const MoveRecord& move = due.record;
  if (defect == Defect::wrongOrder) {
    const int base = move.riders.empty() ? 0 : move.below;
    for (const int piece : stack_on(due.pieces, move.to)) {
      int& level = pieces[piece - 1].level;
      if (level >= base) level = base + move.height - 1 - level;
    }
  } else if (defect == Defect::wrongDirection || defect == Defect::othersTurned) {
    pieces[move.piece - 1].direction =
        static_cast<Direction>(kOpposites[static_cast<int>(move.direction)]);
  } else if (!is_of_ending(defect)) {
    pieces = before;
  }
  return pieces;
}

struct Outcome {
  int answer = kNoEnd;
  int spread = 0;  // On how many cells a piece has been other than in the true game.
};

Outcome play_botching(const Game& game, Defect defect, Traits when) {
  Referee referee(game);
  Play truth(game);
  Pieces pieces = placed_pieces(truth);
  std::set<std::pair<int, int>> cells;
  for (int move = 1; move <= kMostTurns * game.board.piece_count(); ++move) {
    const Referee::Ruling due = referee.rule(pieces, move);
    const bool botches = due.traits.has(when);
    if (due.record.ends && !(botches && is_of_ending(defect)))
      return {due.record.turn, static_cast<int>(cells.size())};
    pieces = botches ? botched(defect, pieces, due) : due.pieces;
    truth.step();
    for (std::size_t i = 0; const PlacedPiece& piece : placed_pieces(truth)) {
      if (piece != pieces[i++]) cells.emplace(piece.row, piece.col);
    }
  }
  return {kNoEnd, static_cast<int>(cells.size())};
}

}  // namespace

std::vector<Board> telling_boards(const Symptom& symptom, int count) {
  // All that the wrong moves have in common is surer to bring one about than their condition is.
  Traits common = symptom.example.traits();
  for (const MoveAt move : symptom.moves) common = common.among(move.traits());

  Random random(1);
  Game game = symptom.example.game->run.game;
  game.settings.turn_limit = kMostTurns;
  std::vector<Board> telling;
  // Many wrong moves leave no mark, so it climbs towards boards on which the harm spreads.
  int least_spread = 0;
  for (int i = 0; i < kVariations && std::ssize(telling) < count; ++i) {
    Game varied = game;
    mutate(varied.board, random);
    const auto [answer, spread] = play_botching(varied, symptom.defect, common);
    const bool tells = answer != answer_of(varied);
    if (tells && std::ranges::count(telling, varied.board) == 0) telling.push_back(varied.board);
    if (!tells && spread < least_spread) continue;
    game = varied;
    least_spread = tells ? kWideSpread : std::min(spread, kWideSpread);
  }
  return telling;
}

}  // namespace newgame2
