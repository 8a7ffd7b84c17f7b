#include "core/game/mistakes.h"

#include <array>

#include "core/game/play.h"

namespace newgame2 {
namespace {

using M = Move<int>;

constexpr int kRight = static_cast<int>(Direction::right);
constexpr int kDown = static_cast<int>(Direction::down);
constexpr LookupTable kClockwise{0, 3, 1, 4, 2};
constexpr LookupTable kPlusTwo{0, 3, 4, 1, 2};

bool lands_on_red(const M& move) { return move.flips && !move.blocked; }
int height(const M& move) { return move.below + move.lifted; }
void keep_direction(const M& move, Play& play) { play.pieces[move.mover].facing = move.faced; }

void reverse_direction(Token<int>& piece) { piece.facing = kOpposites[piece.facing]; }

// Links name a mistake by its row, so new rows go at the end.
// clang-format off
constexpr auto kCatalogue = std::to_array<WrongRule>({
  {"plays-turn-1001", Step::start, [](M&, Play& p) { ++p.settings.turn_limit; }},
  {"stops-at-999", Step::start, [](M&, Play& p) { --p.settings.turn_limit; }},
  {"never-prints-minus-one", Step::start, [](M&, Play& p) {
    p.no_end_answer = p.settings.turn_limit + 1;
  }},
  {"checks-at-turn-end", Step::check, [](M& m, Play& p) {
    m.ends = m.mover + 1 == p.piece_count() && p.tallest() >= p.settings.ending_height;
  }},
  {"exactly-four", Step::check, [](M& m, Play& p) {
    m.ends &= !m.blocked && height(m) == p.settings.ending_height;
  }},
  {"needs-all-pieces", Step::check, [](M& m, Play& p) { m.ends &= height(m) == p.piece_count(); }},
  {"no-check-after-bounce", Step::check, [](M& m, Play&) { m.ends &= !m.blocked && !m.bounced; }},
  {"no-check-after-edge-bounce", Step::check, [](M& m, Play& p) {
    m.ends &= !m.blocked && !p.bounced_off_edge(m);
  }},
  {"skips-last-row-and-column", Step::check, [](M& m, Play& p) {
    const Cell cell = LargeTerrain::cell(m.to);
    m.ends &= cell.row < p.board.size && cell.col < p.board.size;
  }},
  {"bounce-ignores-red", Step::aim, [](M& m, Play&) { m.flips &= !m.bounced; }},
  {"edge-bounce-ignores-red", Step::aim, [](M& m, Play& p) { m.flips &= !p.bounced_off_edge(m); }},
  {"stuck-turns-back", Step::land, [](M& m, Play& p) { if (stuck(m)) keep_direction(m, p); }},
  {"stuck-on-red-flips", Step::land, [](M& m, Play& p) {
    if (stuck(m) && p.colour(m.from) == Colour::red) p.flip_stack(m.from, m.base);
  }},
  {"bounce-not-saved", Step::land, [](M& m, Play& p) { keep_direction(m, p); }},
  {"bounce-does-not-move", Step::aim, [](M& m, Play&) { m.blocked |= m.bounced; }},
  {"enters-second-blue", Step::aim, [](M& m, Play& p) {
    if (stuck(m)) m.blocked = p.faces_edge(m);
  }},
  {"riders-turn-too", Step::aim, [](M& m, Play& p) {
    for (Token<int>& piece : p.pieces) {
      if (m.bounced && piece.cell == m.from && piece.level > m.base) reverse_direction(piece);
    }
  }},
  {"red-flips-destination", Step::land, [](M& m, Play& p) {
    if (!lands_on_red(m)) return;
    p.flip_stack(m.to, m.below);
    p.flip_stack(m.to, 0);
  }},
  {"red-flips-source", Step::aim, [](M& m, Play& p) {
    if (!lands_on_red(m)) return;
    p.flip_stack(m.from, 0);
    m.base = p.pieces[m.mover].level;
    m.flips = false;
  }},
  {"red-reverses-directions", Step::land, [](M& m, Play& p) {
    for (Token<int>& piece : p.pieces) {
      if (lands_on_red(m) && piece.cell == m.to && piece.level >= m.below) reverse_direction(piece);
    }
  }},
  {"carries-whole-stack", Step::aim, [](M& m, Play&) { m.base = 0; }},
  {"leaves-riders", Step::aim, [](M& m, Play& p) {
    if (!m.blocked) m.base = p.raise_to_top(m.mover);
  }},
  {"bottom-only", Step::start, [](M&, Play& p) {
    p.settings.rules = p.settings.rules == Rules::any_piece ? Rules::bottom_only : Rules::any_piece;
  }},
  {"directions-clockwise", Step::start, [](M&, Play& p) {
    for (Token<int>& piece : p.pieces) piece.facing = kClockwise[piece.facing];
  }},
  {"reverse-by-plus-two", Step::bounce, [](M& m, Play&) {
    if (m.bounced) m.facing = kPlusTwo[m.faced];
  }},
  {"down-is-right", Step::look, [](M& m, Play&) {
    if (m.facing == kDown) look<LargeTerrain>(m, kRight);
  }},

  // The mover's cell is counted even when it is stuck.
  {"exactly-four", Step::check, [](M& m, Play& p) {
    m.ends &= !waits(m) && height(m) == p.settings.ending_height;
  }},
  // Every cell is counted, so also the one just left.
  {"exactly-four", Step::check, [](M& m, Play& p) {
    m.ends = height(m) == p.settings.ending_height || p.height(m.from) == p.settings.ending_height;
  }},
  // The cell is counted when a piece is stuck after a bounce off blue.
  {"no-check-after-edge-bounce", Step::check, [](M& m, Play& p) {
    m.ends &= !waits(m) && !p.bounced_off_edge(m);
  }},
  // A stuck piece does save its direction.
  {"bounce-not-saved", Step::land, [](M& m, Play& p) { if (!m.blocked) keep_direction(m, p); }},
  // The stack is cut at the level that the mover had before the flip.
  {"red-flips-source", Step::aim, [](M& m, Play& p) {
    if (!lands_on_red(m)) return;
    p.flip_stack(m.from, 0);
    m.flips = false;
  }},
  // Only the table of steps is clockwise: a bounce still swaps 1 with 2, and 3 with 4.
  {"directions-clockwise", Step::look, [](M& m, Play&) {
    look<LargeTerrain>(m, int{kClockwise[m.facing]});
  }},
});
// clang-format on

}  // namespace

std::span<const WrongRule> catalogue() { return kCatalogue; }

}  // namespace newgame2
