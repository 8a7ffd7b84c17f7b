// Puts boards together from the lines of a text.
//
// A board is never skipped: numbers that could be part of one must be, or the text is refused.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/text/entry.h"
#include "core/text/filler.h"
#include "core/text/line.h"

namespace newgame2 {

class Assembler {
 public:
  Assembler(EntrySink& sink, const ParseOptions& options);

  // These are not to be called after a problem.
  void take_line(Line& line);
  void take_link(std::string_view code, const Place& place);
  void finish();

  // The fast way through bulk input: takes the clean rows and pieces that `text` starts with, if
  // any are due, and moves it past them. Returns how many lines it took.
  int skim(std::string_view& text, const LineStart& start);

  void fail(Problem problem, const Place& place);
  const std::optional<Problem>& problem() const { return problem_; }

 private:
  enum class State : std::uint8_t { outside, inside, complete };

  void read_outside(const Line& line);
  void read_inside(Line& line);
  void pass_over(const Line& line);
  void read_claim(const Line& line);
  void begin_board(const Line& line, std::span<const Number> numbers);
  void take_numbers(const Line& line);
  void keep_spans(const Line& line, std::span<const Number> numbers);
  bool close_board();

  EntrySink& sink_;
  ParseOptions options_;
  std::optional<Problem> problem_;

  State state_ = State::outside;
  Entry entry_;
  BoardFiller filler_{entry_.game.board};
  int boards_ = 0;
  Place last_taken_;
  int strays_ = 0;  // Numbers passed over on the lines just read.
  Place first_strays_;
  bool after_row_ = false;   // The last line that was not blank had words, and could be a row.
  bool flowing_ = false;     // The board began on its "N K" line, so line breaks mean nothing.
  bool tentative_ = false;   // Its "N K" came with words, and may turn out to be prose.
  bool hashed_ = false;      // Its lines start with `#`.
  bool just_ended_ = false;  // No words have come since its last piece.
};

}  // namespace newgame2
