// Reads boards and links out of text as people paste it. docs/using.md says what is accepted.
//
// A board is never skipped: numbers that could be part of one must be, or the text is refused.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/problem.h"
#include "core/text/filler.h"
#include "core/text/line.h"
#include "core/text/link.h"

namespace newgame2 {

inline constexpr int kMegabyte = 1 << 20;
inline constexpr int kLongestLineMegabytes = 1;
inline constexpr int kLongestTextMegabytes = 1;  // For `parse`. A Parser takes any length.

struct Entry : Link {
  bool linked = false;       // It was a link, and so brought its own settings.
  std::optional<int> claim;  // The answer that the text gives for it.
  Place place;               // Of its "N K", or its link.
  std::vector<int> spans;    // If asked for: the offset and length of each of its numbers.
  bool operator==(const Entry&) const = default;
};

// Settings that hold even for a link, which brings its own.
struct Overrides {
  std::optional<Rules> rules{};
  std::optional<int> ending_height{};
  std::optional<int> turn_limit{};

  Settings over(const Settings& own) const {
    return {rules.value_or(own.rules), ending_height.value_or(own.ending_height),
            turn_limit.value_or(own.turn_limit)};
  }
};

// Text may come in chunks that end anywhere. Memory does not grow with their number.
class Parser {
 public:
  class Sink {
   public:
    virtual void take(const Entry& entry) = 0;

   protected:
    ~Sink() = default;
  };

  struct Options {
    Settings settings{};
    Overrides overrides{};
    bool keep_spans = false;
  };

  Parser(Sink& sink, const Options& options);

  // After a problem, these do nothing.
  void feed(std::string_view chunk);
  void finish();

  const std::optional<Problem>& problem() const { return problem_; }

 private:
  enum class State : std::uint8_t { outside, inside, complete };

  void read_lines(std::string_view text);
  void dispatch_line();
  void skim(std::string_view& text);
  void read_outside();
  void read_inside();
  void pass_over();
  bool read_links();
  void read_link(std::string_view code);
  void read_claim(const Line& line);
  void begin_board(std::span<const Number> numbers);
  void take(std::span<const Number> numbers);
  void keep_spans(std::span<const Number> numbers);
  void emit();

  Place place_of(const Stretch& stretch) const;
  Place place_of(std::span<const Number> numbers) const;
  void fail(Problem problem, const Place& place);

  Sink& sink_;
  Options options_;
  std::optional<Problem> problem_;

  std::string partial_line_;
  bool after_carriage_return_ = false;
  Line line_;
  int line_number_ = 0;
  int offset_ = 0;  // Of the line, in UTF-16 units.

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

struct Parsed {
  std::vector<Entry> entries{};
  std::optional<Problem> problem;
  bool operator==(const Parsed&) const = default;
};

// A whole text of up to one megabyte, with spans.
Parsed parse(std::string_view text, const Settings& settings = {});

}  // namespace newgame2
