// One line of pasted text, reduced to the numbers on it and the kind of words around them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/game/problem.h"

namespace newgame2 {

// `start` and `length` are in UTF-16 units from the start of the line.
struct Stretch {
  int start = 0;
  int length = 0;
};

struct Number : Stretch {
  int value = 0;
};

// What stands before the numbers, besides comment marks and brackets.
enum class Lead : std::uint8_t {
  nothing,
  label,  // "input: 4 5", "3. 1 2 2"
  prose,  // "Case 2"
};

// Where a line is in its text.
struct LineStart {
  int number = 1;
  int offset = 0;  // In UTF-16 units.
};

struct Line {
  LineStart start;        // `read_line` leaves this to its caller.
  std::string_view text;  // Without its line break.
  int units = 0;          // Its length in UTF-16 units.
  Lead lead = Lead::nothing;
  bool hashed = false;          // It starts with `#`, as comments and headings do.
  std::vector<Number> numbers;  // The first unbroken run of them.
  Stretch first_word;
  Stretch note;  // The word that ends the run, if any.
  std::size_t note_byte = 0;
  int numbers_in_note = 0;  // How many more follow that word.

  bool has_note() const { return note.length > 0; }
  bool plain() const { return lead == Lead::nothing && !has_note(); }
  Place place_of(const Stretch& stretch) const {
    return {start.number, stretch.start + 1, start.offset + stretch.start, stretch.length};
  }
};

// Reads the line that `text` starts with. The text is UTF-8, and has a line break in it.
void read_line(std::string_view text, Line& line);

// Makes a number of each digit of the line's only number: "0102" is a row of four cells.
void split_digits(Line& line);

inline bool is_digit(char c) { return '0' <= c && c <= '9'; }

// Moves past one or two digits. Returns 0 if there are none.
inline int read_short_number(const char*& at) {
  if (!is_digit(at[0])) return 0;
  const int first = at[0] - '0';
  const int second = at[1] - '0';
  const int more = int{is_digit(at[1])};
  at += 1 + more;
  return first + more * (9 * first + second);  // A branch here would be a coin toss.
}

inline bool is_line_break(char c) { return c == '\n' || c == '\r'; }

}  // namespace newgame2
