#include <algorithm>

#include "core/follow/printed/printed_reading.h"

namespace newgame2 {
namespace {

struct Habits {
  int piece_base = 0;
  bool by_turn = false;
};

// A grid shows no directions, so those of `like` are kept.
Pieces pieces_in(const Grid& grid, Pieces like, int size, int piece_base) {
  for (PlacedPiece& piece : like) piece = {{{0, 0}, piece.direction}, 0};
  const int first = std::ssize(grid.rows) == size ? 1 : 0;
  for (int row = first; const Value& stacks : grid.rows) {
    for (int col = first; const Value& stack : stacks.items) {
      for (int level = 0; const Value& item : stack.items) {
        const int number = (item.items.empty() ? item : item.items.front()).number + piece_base;
        if (Range{1, static_cast<int>(like.size())}.holds(number))
          like[number - 1] = {{{row, col}, like[number - 1].direction}, level};
        ++level;
      }
      ++col;
    }
    ++row;
  }
  return like;
}

// Only changes are compared, so it does not matter whether the start or a stuck move is printed.
PrintedReading read(const std::vector<Grid>& grids, const Game& game, Habits habits) {
  Play play(game);
  PrintedReading reading;
  const auto shown_by = [&](const Grid& grid) {
    return pieces_in(grid, placed_pieces(play), game.board.size, habits.piece_base);
  };
  const auto conclude = [&](Agreement agreement, int line) {
    reading.verdict = {agreement, play.moves, line};
    return reading;
  };
  for (const Grid& grid : grids) {
    if (shown_by(grid) == placed_pieces(play)) {
      reading.matched += play.piece_count();
      continue;
    }
    if (play.over()) return conclude(Agreement::goesOn, grid.line);
    for (bool changed = false;
         !play.over() && (!changed || (habits.by_turn && play.moves % play.piece_count() != 0));)
      changed |= !play.step().blocked;

    const Pieces truth = placed_pieces(play);
    reading.shown = shown_by(grid);
    reading.lines[play.moves] = grid.line;
    for (std::size_t i = 0; i < truth.size(); ++i)
      reading.matched += int{truth[i] == reading.shown[i]};
    if (reading.shown != truth)
      return conclude(habits.by_turn ? Agreement::differsBy : Agreement::differs, grid.line);
  }
  return conclude(Agreement::agrees, 0);
}

}  // namespace

std::vector<PrintedReading> readings_of(const std::vector<Grid>& grids, const Game& game) {
  std::vector<PrintedReading> readings;
  for (const bool by_turn : {false, true}) {
    for (const int piece_base : {0, 1})
      readings.push_back(read(grids, game, {piece_base, by_turn}));
  }
  return readings;
}

}  // namespace newgame2
