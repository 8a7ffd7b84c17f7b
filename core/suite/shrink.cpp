#include "core/suite/shrink.h"

#include <algorithm>

#include "core/game/play.h"
#include "core/game/validate.h"
#include "core/search/random.h"

namespace newgame2 {
namespace {

constexpr int kMostLaterStarts = 6;
constexpr int kVariations = 150;

// The same game from later turns, latest first, wherever no two pieces share a cell.
void add_later_starts(const Game& game, std::vector<Board>& boards) {
  std::vector<Board> starts;
  Play play({game.board, game.settings});
  while (!play.over()) {
    play.step();
    if (play.moves % play.piece_count() == 0 && play.tallest() == 1)
      starts.push_back(board_now(play));
  }
  for (std::size_t back = 1, added = 0; back <= starts.size() && added < kMostLaterStarts;
       back *= 2, ++added) {
    boards.push_back(starts[starts.size() - back]);
  }
}

// Pieces on the row or column that goes are lost with it.
Board without_lines(const Board& board, Cell gone) {
  Board smaller{board.size - 1, {}, {}};
  for (int i = 0; i < board.size * board.size; ++i) {
    if (board.cell(i).row != gone.row && board.cell(i).col != gone.col)
      smaller.cells.push_back(board.cells[i]);
  }
  for (const Piece& piece : board.pieces) {
    if (piece.row == gone.row || piece.col == gone.col) continue;
    smaller.pieces.push_back(
        {{piece.row - int{piece.row > gone.row}, piece.col - int{piece.col > gone.col}},
         piece.direction});
  }
  return smaller;
}

void add_cuts(const Board& board, std::vector<Board>& boards) {
  for (const int row : {1, board.size, (board.size + 1) / 2}) {
    for (const int col : {1, board.size, (board.size + 1) / 2})
      boards.push_back(without_lines(board, {row, col}));
  }
  for (int i = 0; i < board.piece_count(); ++i) {
    Board& fewer = boards.emplace_back(board);
    fewer.pieces.erase(fewer.pieces.begin() + i);
  }
}

void add_whitenings(const Game& game, std::vector<Board>& boards) {
  const Board& board = game.board;
  boards.push_back(without_unused_colours(game));
  for (std::size_t i = 0; i < board.cells.size(); ++i) {
    if (board.cells[i] != Colour::white) boards.emplace_back(board).cells[i] = Colour::white;
  }
}

// A cut usually spoils a game. A small change on top of it may bring the failure back.
void add_variations(const Board& board, Random& random, std::vector<Board>& boards) {
  std::vector<Board> bases{board};
  add_cuts(board, bases);
  std::erase_if(bases, [](const Board& base) { return !fits_judge(base); });
  for (int i = 0; i < kVariations && !bases.empty(); ++i) {
    Board& varied = boards.emplace_back(bases[random.below(static_cast<int>(bases.size()))]);
    for (int changes = random.within({1, 2}); changes > 0; --changes) mutate(varied, random);
  }
}

}  // namespace

Board without_unused_colours(const Game& game) {
  const Board& board = game.board;
  Board bare{board.size, std::vector(board.cells.size(), Colour::white), board.pieces};
  Play play({board, game.settings});
  while (!play.over()) {
    const Move<int> move = play.step();
    const Cell from = LargeTerrain::cell(move.from);
    for (const Cell cell : {from, neighbour(from, static_cast<Direction>(move.faced)),
                            neighbour(from, static_cast<Direction>(move.facing))}) {
      if (board.holds(cell)) bare.cells[board.index(cell)] = board.colour(cell);
    }
  }
  return bare;
}

Bulk bulk_of(const Board& board, Rules rules) {
  Play play({board, {.rules = rules}});
  while (!play.over()) play.step();
  const auto white = std::ranges::count(board.cells, Colour::white);
  return {board.size, board.piece_count(), play.moves,
          static_cast<int>(std::ssize(board.cells) - white)};
}

std::vector<Board> simpler_boards(const Game& game, std::uint32_t seed, int most) {
  Random random(seed);
  std::vector<Board> boards;
  add_later_starts(game, boards);
  add_cuts(game.board, boards);
  add_whitenings(game, boards);
  add_variations(game.board, random, boards);

  const Bulk bulk = bulk_of(game.board, game.settings.rules);
  const bool ends = answer_of({game.board, game.settings}) != kNoEnd;
  std::vector<Board> simpler;
  for (Board& board : boards) {
    if (std::ssize(simpler) == most) break;
    if (!fits_judge(board) || bulk_of(board, game.settings.rules) >= bulk) continue;
    if (std::ranges::find(simpler, board) != simpler.end()) continue;
    // A smaller board is no gain if it trades a short game for a thousand turns.
    const int answer = answer_of({board, game.settings});
    if (ends && answer == kNoEnd) continue;
    if (game.mistakes.empty() || answer != answer_of({board, game.settings, game.mistakes})) {
      simpler.push_back(std::move(board));
    }
  }
  return simpler;
}

}  // namespace newgame2
