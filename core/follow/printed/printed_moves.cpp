#include <algorithm>
#include <array>

#include "core/follow/printed/printed_reading.h"

namespace newgame2 {
namespace {

// The numbers of a move line, in order.
enum Field : std::uint8_t { kTurn, kPiece, kRow, kCol, kDirection, kStack };

// A base is what must be added to a printed number: 1 where the program counts from 0.
struct Habits {
  int turn_base = 0;
  int piece_base = 0;
  int cell_base = 0;
  bool prints_old_cell = false;
  int numbers_to_a_piece = 1;  // Two in a stack of (piece, direction) pairs.
};

// A move that should have moved its piece, and has no line.
struct Unprinted {
  int move;
  Play before;
};

class MoveLines {
 public:
  MoveLines(const std::vector<MoveLine>& lines, const Game& game, Habits habits)
      : lines_(lines), habits_(habits), play_(game) {
    learn_directions(game);
  }

  PrintedReading read() {
    for (const auto& [line, printed] : lines_) {
      const std::int64_t move = move_of(printed);
      if (move <= play_.moves)
        return conclude({Agreement::differs, play_.moves + int{!play_.over()}, line});
      while (play_.moves < move - 1 && !play_.over()) pass_over_move();
      if (play_.over()) return conclude({Agreement::goesOn, play_.moves, line});

      const Play before = play_;
      play_.step();
      reading_.lines[play_.moves] = line;
      const std::vector<int> truth = line_for(before, printed);
      const std::size_t checked = habits_.prints_old_cell ? std::size_t{kDirection} : truth.size();
      for (std::size_t i = 0; i < std::min(checked, printed.size()); ++i)
        reading_.matched += int{truth[i] == printed[i]};
      if (truth != printed) return explain(before, printed, line);
      // The piece is where it should be, so its earlier moves were made.
      std::erase_if(unprinted_, [&](const Unprinted& earlier) {
        return (move - earlier.move) % play_.piece_count() == 0;
      });
    }
    return conclude({Agreement::agrees, play_.moves});
  }

 private:
  std::int64_t move_of(const std::vector<int>& printed) const {
    const int piece = printed[kPiece] + habits_.piece_base;
    if (!Range{1, play_.piece_count()}.holds(piece)) return 0;
    return std::int64_t{printed[kTurn] + habits_.turn_base - 1} * play_.piece_count() + piece;
  }

  // A program may number directions as it likes. A piece that has yet to bounce shows how.
  void learn_directions(const Game& game) {
    Play play(game);
    std::vector<bool> has_bounced(game.board.pieces.size());
    for (const auto& [_, printed] : lines_) {
      while (play.moves < move_of(printed) && !play.over() && play.turn() <= 2) {
        const Move<int> move = play.step();
        has_bounced[move.mover] = has_bounced[move.mover] || move.bounced;
        if (play.moves == move_of(printed) && !has_bounced[move.mover] &&
            printed.size() > kDirection)
          codes_.try_emplace(move.faced, printed[kDirection]);
      }
    }
    for (const int base : {0, 1}) {
      if (codes_.size() < 2 || !std::ranges::all_of(codes_, [&](const auto& code) {
            return code.second + base == code.first;
          }))
        continue;
      for (int direction = 1; direction <= kDirections; ++direction)
        codes_[direction] = direction - base;
    }
  }

  void pass_over_move() {
    const Play before = play_;
    if (!play_.step().blocked) unprinted_.push_back({play_.moves, before});
    if (unprinted_.size() > kMostUnprinted) unprinted_.erase(unprinted_.begin());
  }

  // What the line for the next move should be, as far as `printed` goes and can be checked.
  std::vector<int> line_for(Play play, const std::vector<int>& printed) const {
    const Move<int> move = play.step();
    const Cell cell = LargeTerrain::cell(habits_.prints_old_cell ? move.from : move.to);
    std::vector<int> truth = printed;
    truth[kRow] = cell.row - habits_.cell_base;
    truth[kCol] = cell.col - habits_.cell_base;
    if (habits_.prints_old_cell || printed.size() <= kDirection) return truth;

    if (const auto code = codes_.find(move.facing); code != codes_.end())
      truth[kDirection] = code->second;
    if (printed.size() <= kStack) return truth;
    const std::vector<int> stack = stack_on(placed_pieces(play), cell);
    truth.resize(kStack + stack.size() * habits_.numbers_to_a_piece);
    for (std::size_t level = 0; level < stack.size(); ++level)
      truth[kStack + level * habits_.numbers_to_a_piece] = stack[level] - habits_.piece_base;
    return truth;
  }

  // A print that stands after an early return has no line for a piece that wrongly stays.
  PrintedReading explain(const Play& before, const std::vector<int>& printed, int line) {
    for (const Unprinted& unprinted : unprinted_) {
      Play play = unprinted.before;
      const auto stay_if_unprinted = [&](Step step, Move<int>& move) {
        move.blocked |=
            step == Step::aim && std::ranges::count(unprinted_, play.moves, &Unprinted::move) > 0;
      };
      play.step(stay_if_unprinted);
      const Pieces stayed = placed_pieces(play);
      while (play.moves < before.moves) play.step(stay_if_unprinted);
      if (line_for(play, printed) != printed) continue;
      reading_.shown = stayed;
      return conclude({Agreement::skips, unprinted.move, line});
    }
    reading_.shown = shown_by(printed, placed_pieces(before));
    return conclude(
        {habits_.prints_old_cell ? Agreement::differsBy : Agreement::differs, play_.moves, line});
  }

  // The true position, changed as little as will make it agree with the line.
  Pieces shown_by(const std::vector<int>& printed, const Pieces& before) const {
    Pieces pieces = placed_pieces(play_);
    const int mover = printed[kPiece] + habits_.piece_base;
    const Cell cell{printed[kRow] + habits_.cell_base, printed[kCol] + habits_.cell_base};
    std::vector<int> stack;
    for (std::size_t i = kStack; i < printed.size() && !habits_.prints_old_cell;
         i += habits_.numbers_to_a_piece)
      stack.push_back(printed[i] + habits_.piece_base);
    std::erase_if(stack, [&](int piece) { return !Range{1, play_.piece_count()}.holds(piece); });
    if (stack.empty()) {
      stack = stack_on(pieces, cell);
      if (std::ranges::count(stack, mover) == 0) stack.push_back(mover);
    }
    for (const int piece : stack_on(pieces, pieces[mover - 1]))
      pieces[piece - 1] = {{before[piece - 1], pieces[piece - 1].direction},
                           before[piece - 1].level};
    for (int level = 0; const int piece : stack)
      pieces[piece - 1] = {{cell, pieces[piece - 1].direction}, level++};
    for (const auto [direction, code] : codes_) {
      if (printed.size() > kDirection && printed[kDirection] == code)
        pieces[mover - 1].direction = static_cast<Direction>(direction);
    }
    return pieces;
  }

  PrintedReading conclude(PrintedVerdict verdict) {
    reading_.verdict = verdict;
    return reading_;
  }

  static constexpr std::size_t kMostUnprinted = 20;

  const std::vector<MoveLine>& lines_;
  Habits habits_;
  Play play_;
  std::map<int, int> codes_;  // By direction, the program's number for it.
  std::vector<Unprinted> unprinted_;
  PrintedReading reading_;
};

}  // namespace

std::vector<PrintedReading> readings_of(const std::vector<MoveLine>& lines, const Game& game) {
  std::vector<PrintedReading> readings;
  for (Habits habits :
       {Habits{}, Habits{.numbers_to_a_piece = 2}, Habits{.prints_old_cell = true}}) {
    // Any other guess would pass over a whole turn, and might then fit by chance.
    habits.turn_base = int{lines.front().numbers[kTurn] == 0};
    for (const int piece_base : {0, 1}) {
      for (const int cell_base : {0, 1}) {
        habits.piece_base = piece_base;
        habits.cell_base = cell_base;
        readings.push_back(MoveLines(lines, game, habits).read());
      }
    }
  }
  return readings;
}

}  // namespace newgame2
