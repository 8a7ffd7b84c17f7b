#include "core/follow/trace.h"

#include <algorithm>

#include "core/game/play.h"
#include "core/text/debug_output.h"

namespace newgame2 {
namespace {

// A verdict, and how many printed items it accounts for.
struct Reading {
  int matched;
  TraceVerdict verdict;
};

// `bases` has a bit each for turns, pieces, cells and directions, set if they count from 0.
Reading follow_moves(const Game& game, const std::vector<MoveLine>& lines, int bases) {
  const int turn_base = bases & 1;
  const int piece_base = bases >> 1 & 1;
  const int cell_base = bases >> 2 & 1;
  const int direction_base = bases >> 3;
  Play play(game);
  int matched = 0;
  for (const auto& [line, printed] : lines) {
    const int piece = printed[1] + piece_base;
    const std::int64_t move = std::int64_t{printed[0] + turn_base - 1} * play.piece_count() + piece;
    if (!Range{1, play.piece_count()}.holds(piece) || move <= play.moves) {
      return {matched, {Agreement::differs, play.moves + int{!play.over()}, line}};
    }
    // Programs often skip the print for a stuck piece.
    while (play.moves < move && !play.over()) play.step();
    if (play.moves < move) return {matched, {Agreement::goesOn, play.moves, line}};

    const Token<int>& mover = play.pieces[piece - 1];
    const Cell cell = LargeTerrain::cell(mover.cell);
    std::vector<int> truth{printed[0], printed[1], cell.row - cell_base, cell.col - cell_base,
                           mover.facing - direction_base};
    const std::size_t bare = truth.size();
    truth.resize(bare + play.height(mover.cell));
    for (int i = 0; i < play.piece_count(); ++i) {
      if (play.pieces[i].cell == mover.cell)
        truth[bare + play.pieces[i].level] = i + 1 - piece_base;
    }
    if (printed.size() <= bare) truth.resize(printed.size());
    // Each number that agrees counts, so that the right bases win even if the first line is wrong.
    for (std::size_t i = 0; i < std::min(truth.size(), printed.size()); ++i)
      matched += int{truth[i] == printed[i]};
    if (truth != printed) return {matched, {Agreement::differs, play.moves, line}};
  }
  return {matched, {Agreement::agrees, play.moves}};
}

// Only changes are compared, so it does not matter whether the start or a stuck move is printed.
Reading follow_grids(const Game& game, const std::vector<Grid>& grids, bool by_turn) {
  Play play(game);
  const int first_piece = !grids[0].standings.empty() && grids[0].standings[0].piece == 0 ? 0 : 1;
  const auto standings = [&] {
    std::vector<Standing> now;
    for (int piece = first_piece; const Token<int>& token : play.pieces)
      now.push_back({piece++, LargeTerrain::cell(token.cell), token.level});
    return now;
  };
  int matched = 0;
  for (const auto& [line, printed] : grids) {
    const std::vector<Standing> before = standings();
    if (printed == before) continue;
    if (play.over()) return {matched, {Agreement::goesOn, play.moves, line}};
    do {
      play.step();
    } while (!play.over() &&
             ((by_turn && play.moves % play.piece_count() != 0) || standings() == before));
    const std::vector<Standing> after = standings();
    for (const Standing& standing : printed)
      matched += static_cast<int>(std::ranges::count(after, standing));
    if (printed != after)
      return {matched, {by_turn ? Agreement::differsInTurn : Agreement::differs, play.moves, line}};
  }
  return {matched, {Agreement::agrees, play.moves}};
}

}  // namespace

// The output does not say how it counts or how often it prints, so the reading that agrees longest
// wins.
TraceVerdict follow_trace(const Game& game, std::string_view output) {
  const Trace trace = read_trace(output, game.board.size);
  std::vector<Reading> readings;
  if (!trace.moves.empty()) {
    for (int bases = 0; bases < 16; ++bases)
      readings.push_back(follow_moves(game, trace.moves, bases));
  } else if (!trace.grids.empty()) {
    for (const bool by_turn : {false, true})
      readings.push_back(follow_grids(game, trace.grids, by_turn));
  }
  return readings.empty() ? TraceVerdict{}
                          : std::ranges::max(readings, {}, &Reading::matched).verdict;
}

}  // namespace newgame2
