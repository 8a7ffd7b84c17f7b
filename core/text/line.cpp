#include "core/text/line.h"

#include <algorithm>

namespace newgame2 {
namespace {

constexpr char kGap = ' ';
constexpr char kLetter = 'a';
constexpr int kLargestNumber = 999'999'999;

bool is_letter(char c) { return 'a' <= (c | 0x20) && (c | 0x20) <= 'z'; }
bool among(std::string_view set, char c) { return set.find(c) != std::string_view::npos; }
bool is_separator(char c) {
  return (c <= kGap && !is_line_break(c)) || among(",;|()[]{}\"'`\\", c);
}
bool is_comment_mark(char c) { return among("#/*>=<+-%!~_", c); }

// The ASCII character that plays the same part.
char plain_form(char32_t c) {
  if (0xFF01 <= c && c <= 0xFF5E) return static_cast<char>(c - 0xFEE0);  // Full-width forms.
  if ((0x2000 <= c && c <= 0x200F) || (0x2018 <= c && c <= 0x206F))
    return kGap;  // Also quotes and bullets.
  if (c == 0xA0 || c == 0xAD || c == 0x3000 || c == 0x3001 || c == 0x3164 || c == 0xFEFF)
    return kGap;
  if (c == 0x2212 || c == 0x2013) return '-';
  if (c == 0x2192 || c == 0x21D2) return '>';
  return kLetter;
}

// Walks a line a character at a time, counting UTF-16 units.
class Cursor {
 public:
  Cursor(const char* at, int column) : next_(at), column_(column) { advance(); }

  char peek() const { return current_; }
  char peek_next() const { return done() ? current_ : Cursor(next_, 0).peek(); }
  bool done() const { return is_line_break(current_); }
  const char* at() const { return at_; }
  int column() const { return column_; }

  void advance() {
    at_ = next_;
    column_ += units_;
    units_ = 1;
    const auto lead = static_cast<unsigned char>(*next_++);
    current_ = static_cast<char>(lead);
    if (lead == '\\' && among("nrt", *next_)) {  // An escape, as in a string literal.
      ++next_;
      units_ = 2;
    } else if (lead >= 0x80) {
      char32_t code = lead & (lead >= 0xE0 ? 0x0F : 0x1F);
      for (int i = 0; i < 3 && (*next_ & 0xC0) == 0x80; ++i) code = code << 6 | (*next_++ & 0x3F);
      current_ = plain_form(code);
      units_ = next_ - at_ == 4 ? 2 : 1;
    }
  }

 private:
  const char* at_ = nullptr;
  const char* next_;
  int column_;
  int units_ = 0;
  char current_ = 0;
};

// Moves past a whole number, or stays put if there is none: "3번", "0.5", "2:" and dates are words.
bool read_number(Cursor& cursor, bool starts_run, Number& number) {
  Cursor end = cursor;
  const bool negative = end.peek() == '-';
  if (negative) end.advance();
  if (!is_digit(end.peek())) return false;
  std::int64_t value = 0;
  for (; is_digit(end.peek()); end.advance()) {
    value = std::min<std::int64_t>(value * 10 + end.peek() - '0', kLargestNumber);
  }
  if (is_letter(end.peek())) return false;
  if (among(".:-/", end.peek()) && is_digit(end.peek_next())) return false;
  if (among(".:", end.peek()) && starts_run) return false;
  number = {{cursor.column(), end.column() - cursor.column()},
            static_cast<int>(negative ? -value : value)};
  cursor = end;
  return true;
}

// A word is part of the lead before any numbers, and of the note after them. A label's sign ends
// it.
void read_word(Cursor& cursor, Line& line) {
  const Cursor start = cursor;
  char last = 0;
  do {
    last = cursor.peek();
    cursor.advance();
  } while (!among(":=>", last) && !cursor.done() && !is_separator(cursor.peek()));

  const Stretch word{start.column(), cursor.column() - start.column()};
  if (line.numbers.empty()) {
    if (line.lead == Lead::nothing) line.first_word = word;
    const bool labels = among(":=>", last) || (last == '.' && is_digit(start.peek()));
    line.lead = labels ? Lead::label : Lead::prose;
  } else if (!line.has_note()) {
    line.note = word;
    line.note_byte = start.at() - line.text.data();
  }
}

void read_rest(Cursor& cursor, Line& line) {
  while (!cursor.done()) {
    const char first = cursor.peek();
    const bool starts_run = line.numbers.empty();
    if (Number number; read_number(cursor, starts_run, number)) {
      if (line.has_note()) {
        ++line.numbers_in_note;
      } else {
        line.numbers.push_back(number);
      }
    } else if (is_separator(first) ||
               (starts_run && line.lead == Lead::nothing && is_comment_mark(first))) {
      line.hashed |= first == '#';
      if (starts_run && line.lead == Lead::prose && among("\"'`", first)) line.lead = Lead::label;
      cursor.advance();
    } else {
      read_word(cursor, line);
    }
  }
}

}  // namespace

void read_line(std::string_view text, Line& line) {
  line.text = text;
  line.lead = Lead::nothing;
  line.hashed = false;
  line.numbers.clear();
  line.note = {};
  line.numbers_in_note = 0;

  // Clean input is numbers of one or two digits with a space between, and needs no more than this.
  const char* const begin = text.data();
  const char* at = begin;
  while (is_digit(at[0])) {
    const char* end = at;
    const int value = read_short_number(end);
    if (*end != kGap && !is_line_break(*end)) break;
    line.numbers.push_back({{static_cast<int>(at - begin), static_cast<int>(end - at)}, value});
    at = end + int{*end == kGap};
  }
  line.units = static_cast<int>(at - begin);

  if (!is_line_break(*at)) {
    Cursor cursor(at, line.units);
    read_rest(cursor, line);
    at = cursor.at();
    line.units = cursor.column();
  }
  line.text = {begin, at};
}

void split_digits(Line& line) {
  const Number packed = line.numbers[0];
  line.numbers.clear();
  const char* const begin = line.text.data();
  for (Cursor cursor(begin, 0); cursor.column() < packed.start + packed.length; cursor.advance()) {
    if (cursor.column() < packed.start) continue;
    // A minus sign comes out as -1, which no cell may be.
    line.numbers.push_back({{cursor.column(), 1}, std::max(cursor.peek() - '0', -1)});
  }
}

}  // namespace newgame2
