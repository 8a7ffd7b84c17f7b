#include "core/follow/telling.h"

#include <algorithm>

#include "core/search/random.h"

namespace newgame2 {
namespace {

constexpr int kVariations = 3000;
constexpr int kMostTurns = 25;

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
  bool was_botched = false;
};

Outcome play_botching(const Game& game, Defect defect, Traits when) {
  Outcome outcome;
  Referee referee(game);
  Pieces pieces = placed_pieces(Play(game));
  for (int move = 1; move <= kMostTurns * game.board.piece_count(); ++move) {
    const Referee::Ruling due = referee.rule(pieces, move);
    const bool botches = due.traits.has(when);
    outcome.was_botched |= botches;
    if (due.record.ends && !(botches && is_of_ending(defect)))
      return {due.record.turn, outcome.was_botched};
    pieces = botches ? botched(defect, pieces, due) : due.pieces;
  }
  return outcome;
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
  for (int i = 0; i < kVariations && std::ssize(telling) < count; ++i) {
    // It wanders from the example, through boards that still have such a move.
    Game varied = game;
    mutate(varied.board, random);
    const auto [answer, was_botched] = play_botching(varied, symptom.defect, common);
    if (!was_botched) continue;
    game = varied;
    if (answer != answer_of(game) && std::ranges::count(telling, game.board) == 0)
      telling.push_back(game.board);
  }
  return telling;
}

}  // namespace newgame2
