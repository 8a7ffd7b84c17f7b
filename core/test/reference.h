// The rules once more, as a learner would write them: a vector of pieces on every cell. It shares
// only the vocabulary with the engine, so that their agreement means something. Each mistake is
// stated here too, from its description, as the branch that a wrong solution would have. A name
// with a slash is another way of making the same mistake.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "core/game/board.h"

namespace newgame2::test {

class Reference {
 public:
  using Stack = std::vector<int>;  // Piece numbers, bottom first.

  struct Report {
    Stack movers;  // The piece, then its riders.
    Cell from;
    Cell to;
    bool skipped = false;
    bool bounced = false;
    bool flipped = false;
    bool stuck = false;
  };

  Reference(Board board, Settings settings, std::vector<std::string_view> mistakes = {})
      : board_(std::move(board)),
        settings_(settings),
        mistakes_(std::move(mistakes)),
        stacks_(board_.cells.size()) {
    for (int number = 1; number <= board_.piece_count(); ++number) {
      stack(piece(number)).push_back(number);
      if (makes("directions-clockwise"))
        piece(number).direction = clockwise(piece(number).direction);
    }
  }

  const Board& board() const { return board_; }
  const std::vector<Piece>& pieces() const { return board_.pieces; }
  const Stack& stack_at(Cell cell) const { return stacks_[board_.index(cell)]; }
  bool ended() const { return ended_; }

  Report move(int number) {
    const Cell from = piece(number);
    Stack& source = stack(from);
    Report report{.movers = {}, .from = from, .to = from};

    const bool bottom_only = (settings_.rules == Rules::bottom_only) != makes("bottom-only");
    if (bottom_only && source.front() != number) {
      report.skipped = true;
      ended_ = sees_end(number, report, false);
      return report;
    }

    const auto level = std::ranges::find(source, number) - source.begin();
    report.movers.assign(source.begin() + level, source.end());
    const Direction facing = piece(number).direction;
    Cell to = ahead(number);
    const bool at_edge = !board_.holds(to);
    if (blocked(to)) {
      report.bounced = true;
      for (const int mover : report.movers)
        if (mover == number || makes("riders-turn-too")) turn_round(mover);
      to = ahead(number);
      report.stuck = makes("enters-second-blue") ? !board_.holds(to) : blocked(to);
      if (makes("bounce-does-not-move")) report.stuck = true;
      if (makes("bounce-not-saved") ||
          makes(report.stuck ? "stuck-turns-back" : "bounce-not-saved/unless-stuck"))
        piece(number).direction = facing;
    }

    if (!report.stuck) {
      report.to = to;
      report.flipped = board_.colour(to) == Colour::red &&
                       !(report.bounced && makes("bounce-ignores-red")) &&
                       !(at_edge && makes("edge-bounce-ignores-red"));
      carry(report, level);
    } else if (makes("stuck-on-red-flips") && board_.colour(from) == Colour::red) {
      std::reverse(source.begin() + level, source.end());
    }
    ended_ = sees_end(number, report, at_edge);
    return report;
  }

  // Plays on, and gives what a solution prints.
  int answer() {
    const int turns =
        settings_.turn_limit + int{makes("plays-turn-1001")} - int{makes("stops-at-999")};
    for (int turn = 1; turn <= turns; ++turn)
      if (play_turn()) return turn;
    return makes("never-prints-minus-one") ? settings_.turn_limit + 1 : -1;
  }

  // Tells whether the game ended.
  bool play_turn() {
    for (int number = 1; number <= board_.piece_count() && !ended_; ++number) move(number);
    return ended_;
  }

 private:
  bool makes(std::string_view mistake) const {
    return std::ranges::find(mistakes_, mistake) != mistakes_.end();
  }
  Piece& piece(int number) { return board_.pieces[number - 1]; }
  Stack& stack(Cell cell) { return stacks_[board_.index(cell)]; }
  bool blocked(Cell cell) const {
    return !board_.holds(cell) || board_.colour(cell) == Colour::blue;
  }

  template <typename T>
  static T pick(const std::array<T, 4>& table, Direction direction) {
    return table[static_cast<std::size_t>(direction) - 1];
  }
  static Direction clockwise(Direction direction) {
    using enum Direction;
    return pick<Direction>({up, right, down, left}, direction);
  }

  Cell ahead(int number) {
    Direction direction = piece(number).direction;
    if (makes("directions-clockwise/steps-only")) direction = clockwise(direction);
    if (makes("down-is-right") && direction == Direction::down) direction = Direction::right;
    return {piece(number).row + pick<int>({0, 0, -1, 1}, direction),
            piece(number).col + pick<int>({1, -1, 0, 0}, direction)};
  }

  void turn_round(int number) {
    using enum Direction;
    Direction& direction = piece(number).direction;
    direction = makes("reverse-by-plus-two") ? pick<Direction>({up, down, right, left}, direction)
                                             : pick<Direction>({left, right, down, up}, direction);
  }

  void carry(const Report& report, std::ptrdiff_t level) {
    Stack& source = stack(report.from);
    Stack& destination = stack(report.to);
    const int number = report.movers.front();
    const bool flips_source =
        report.flipped && (makes("red-flips-source") || makes("red-flips-source/at-old-level"));
    const bool flips_destination = report.flipped && makes("red-flips-destination");
    if (flips_source) {
      std::ranges::reverse(source);
      if (makes("red-flips-source")) level = std::ranges::find(source, number) - source.begin();
    }

    const auto first = makes("carries-whole-stack") ? source.begin() : source.begin() + level;
    const auto last = makes("leaves-riders") ? source.begin() + level + 1 : source.end();
    Stack movers(first, last);
    source.erase(first, last);
    if (report.flipped && !flips_source && !flips_destination) std::ranges::reverse(movers);
    for (const int mover : movers) {
      destination.push_back(mover);
      static_cast<Cell&>(piece(mover)) = report.to;
      if (report.flipped && makes("red-reverses-directions")) turn_round(mover);
    }
    if (flips_destination) std::ranges::reverse(destination);
  }

  bool sees_end(int number, const Report& report, bool at_edge) {
    if (makes("checks-at-turn-end"))
      return number == board_.piece_count() &&
             std::ranges::any_of(board_.pieces, [&](Cell cell) { return is_ending(cell); });
    if (makes("exactly-four/anywhere"))
      return std::ranges::any_of(board_.pieces, [&](Cell cell) { return is_ending(cell); });
    if (report.skipped) return false;
    if (report.stuck && !makes("exactly-four/when-stuck") &&
        !makes("no-check-after-edge-bounce/when-stuck"))
      return false;
    if (report.bounced && makes("no-check-after-bounce")) return false;
    if (at_edge &&
        (makes("no-check-after-edge-bounce") || makes("no-check-after-edge-bounce/when-stuck")))
      return false;
    return is_ending(report.to);
  }

  bool is_ending(Cell cell) {
    const int height = static_cast<int>(stack(cell).size());
    if (makes("skips-last-row-and-column") && std::max(cell.row, cell.col) == board_.size)
      return false;
    if (makes("needs-all-pieces")) return height == board_.piece_count();
    const bool exact =
        makes("exactly-four") || makes("exactly-four/when-stuck") || makes("exactly-four/anywhere");
    return exact ? height == settings_.ending_height : height >= settings_.ending_height;
  }

  Board board_;  // Its pieces are the current ones.
  Settings settings_;
  std::vector<std::string_view> mistakes_;
  std::vector<Stack> stacks_;  // Row by row.
  bool ended_ = false;
};

}  // namespace newgame2::test
