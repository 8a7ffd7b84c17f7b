#include "core/game/timeline.h"

#include <algorithm>

#include "core/game/play.h"

namespace newgame2 {
namespace {

bool flipped(const Move<int>& move) { return move.flips && move.lifted > 1; }
int landed_on(const Move<int>& move) { return move.blocked ? 0 : move.below; }

std::uint8_t events_of(const Move<int>& move) {
  const auto bit = [](bool happened, Event event) {
    return happened ? static_cast<int>(event) : 0;
  };
  return bit(move.bounced, Event::bounce) | bit(flipped(move), Event::flip) |
         bit(landed_on(move) > 0, Event::merge) | bit(stuck(move), Event::stuck);
}

// The play just before `move`.
Play resume(const Game& game, const Keyframe& keyframe, int move) {
  Play play(game);
  const std::int16_t* saved = keyframe.data();
  for (Token<int>& piece : play.pieces) piece = {*saved++, *saved++, *saved++};
  play.moves = std::max(move - 1, 0) / play.piece_count() * play.piece_count();
  while (play.moves < move - 1) play.step();
  return play;
}

}  // namespace

Timeline record_timeline(const Game& game) {
  Timeline timeline;
  Play play(game);
  const auto save_keyframe = [&] {
    for (const auto& [cell, facing, level] : play.pieces) {
      for (const int number : {cell, facing, level})
        timeline.keyframes.push_back(static_cast<std::int16_t>(number));
    }
  };
  save_keyframe();
  while (!play.over()) {
    timeline.events.push_back(events_of(play.step()));
    timeline.tallest.push_back(play.tallest());
    if (play.moves % play.piece_count() == 0) save_keyframe();
  }
  timeline.answer = play.answer();
  timeline.ended = play.ended;
  return timeline;
}

std::vector<PlacedPiece> placed_pieces(const Play& play) {
  std::vector<PlacedPiece> pieces;
  pieces.reserve(play.pieces.size());
  for (const auto& [cell, facing, level] : play.pieces)
    pieces.push_back({{LargeTerrain::cell(cell), static_cast<Direction>(facing)}, level});
  return pieces;
}

std::vector<PlacedPiece> position_after(const Game& game, const Keyframe& keyframe, int move) {
  Play play = resume(game, keyframe, move);
  if (move > 0) play.step();
  return placed_pieces(play);
}

MoveRecord record_of(const Game& game, const Keyframe& keyframe, int move) {
  Play play = resume(game, keyframe, move);
  return play_recorded(play);
}

MoveRecord play_recorded(Play& play) {
  const Position before = play.pieces;
  const Move<int> played = play.step();

  std::vector<int> riders;
  for (int level = 0; level < play.piece_count(); ++level) {
    for (int i = 0; i < play.piece_count(); ++i) {
      const bool carried = before[i].cell != play.pieces[i].cell;
      if (carried && i != played.mover && before[i].level == level) riders.push_back(i + 1);
    }
  }
  return {.turn = play.turn(),
          .piece = played.mover + 1,
          .riders = std::move(riders),
          .from = LargeTerrain::cell(played.from),
          .to = LargeTerrain::cell(played.to),
          .faced = static_cast<Direction>(played.faced),
          .direction = static_cast<Direction>(play.pieces[played.mover].facing),
          .bounced = played.bounced,
          .off_edge = play.bounced_off_edge(played),
          .on_red = !played.blocked && play.colour(played.to) == Colour::red,
          .flipped = flipped(played),
          .stuck = stuck(played),
          .waits = waits(played),
          .ends = played.ends,
          .below = landed_on(played),
          .height = played.below + played.lifted};
}

int first_difference(const Game& mistaken) {
  Play wrong(mistaken);
  Play right({mistaken.board, mistaken.settings});
  while (!right.over() && !wrong.over()) {
    right.step();
    wrong.step();
    if (right.pieces != wrong.pieces || right.ended != wrong.ended) return right.moves;
  }
  if (right.over() != wrong.over()) return right.moves + 1;
  return right.answer() == wrong.answer() ? 0 : right.moves;
}

}  // namespace newgame2
