#include "core/suite/lulls.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "core/game/play.h"

namespace newgame2 {
namespace {

using Sign = bool (*)(const Play&, const Move<int>&);

// What a program may wait for as a sign that the game is getting somewhere.
constexpr auto kSigns = std::to_array<Sign>({
    [](const Play& play, const Move<int>&) { return play.tallest() > 1; },
    [](const Play& play, const Move<int>&) { return play.tallest() > 2; },
    [](const Play&, const Move<int>& move) { return !move.blocked && move.below > 0; },
    [](const Play&, const Move<int>& move) { return move.flips && move.lifted > 1; },
});

// In turns.
struct Lulls {
  int first = 0;
  int longest = 0;
};

Lulls lulls_of(const Game& game, Sign sign) {
  Lulls lulls;
  Play play(game);
  for (int last_sign = 0; !play.over();) {
    const Move<int> move = play.step();
    if (last_sign == 0) lulls.first = play.turn();
    lulls.longest = std::max(lulls.longest, play.turn() - last_sign);
    if (sign(play, move)) last_sign = play.turn();
  }
  return lulls;
}

using View = int (*)(const Token<int>&, const Play&);

constexpr int pack(int cell, int facing = 0, int level = 0) {
  return (cell * 8 + facing) * 8 + level;
}

// What a program may remember of a piece, when it should remember cell, direction and level.
constexpr auto kViews = std::to_array<View>({
    [](const Token<int>& piece, const Play&) { return pack(piece.cell); },
    [](const Token<int>& piece, const Play&) { return pack(piece.cell, 0, piece.level); },
    [](const Token<int>& piece, const Play&) { return pack(piece.cell, piece.facing); },
    [](const Token<int>& piece, const Play&) {
      return pack(piece.cell, piece.facing, int{piece.level == 0});
    },
    [](const Token<int>& piece, const Play& play) {
      return pack(piece.cell, piece.facing, int{piece.level + 1 == play.height(piece.cell)});
    },
    [](const Token<int>& piece, const Play& play) {
      return &piece == &play.pieces.front() ? 0 : pack(piece.cell, piece.facing, piece.level);
    },
    [](const Token<int>& piece, const Play& play) {
      return &piece == &play.pieces.back() ? 0 : pack(piece.cell, piece.facing, piece.level);
    },
});

enum class Remembers : std::uint8_t { every_turn, last_turn, start };

// Whether a program that calls a repeat of this view a loop would give up before the end.
bool revisits(const Game& game, Remembers remembers, View view) {
  std::set<std::vector<int>> seen;
  for (Play play(game); !play.over(); play.step()) {
    if (play.moves % play.piece_count() != 0) continue;
    std::vector<int> picture;
    for (const Token<int>& piece : play.pieces) picture.push_back(view(piece, play));
    if (seen.contains(picture)) return true;
    if (remembers == Remembers::last_turn) seen.clear();
    if (remembers != Remembers::start || seen.empty()) seen.insert(picture);
  }
  return false;
}

template <class Trait>
std::size_t kinds_of(const Board& board, const Trait& trait) {
  std::set<int> kinds;
  for (const Piece& piece : board.pieces) kinds.insert(trait(piece));
  return kinds.size();
}

bool lacks(const Board& board, Colour colour) {
  return std::ranges::count(board.cells, colour) == 0;
}

// Starts from which it may seem that four pieces cannot meet.
constexpr auto kPoorStarts = std::to_array<bool (*)(const Board&)>({
    [](const Board& board) {
      return kinds_of(board, std::mem_fn(&Cell::row)) == board.pieces.size() &&
             kinds_of(board, std::mem_fn(&Cell::col)) == board.pieces.size();
    },
    [](const Board& board) {
      return kinds_of(board, [](const Piece& piece) { return piece.direction >= Direction::up; }) ==
             1;
    },
    [](const Board& board) { return lacks(board, Colour::red); },
    [](const Board& board) { return lacks(board, Colour::blue); },
});

}  // namespace

std::vector<Board> boards_with_lulls(std::span<const Board> pool, Rules rules) {
  const Settings settings{.rules = rules};
  std::vector<Board> boards;
  const auto add_first = [&](const auto& tempts) {
    const auto found = std::ranges::find_if(pool, tempts);
    if (found != pool.end()) boards.push_back(*found);
  };

  for (const auto is_poor : kPoorStarts) add_first(is_poor);
  for (const View view : kViews) {
    for (const auto remembers : {Remembers::every_turn, Remembers::last_turn, Remembers::start})
      add_first([&](const Board& board) { return revisits({board, settings}, remembers, view); });
  }
  for (const Sign sign : kSigns) {
    std::vector<Lulls> lulls;
    for (const Board& board : pool) lulls.push_back(lulls_of({board, settings}, sign));
    for (const auto length : {&Lulls::first, &Lulls::longest})
      boards.push_back(pool[std::ranges::max_element(lulls, {}, length) - lulls.begin()]);
  }
  return boards;
}

}  // namespace newgame2
