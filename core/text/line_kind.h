// Sorts lines by what they could be, each by itself. What a line turns out to be also depends on
// those before it, which is for the Assembler to know.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/text/line.h"

namespace newgame2 {

enum class LineKind : std::uint8_t {
  aside,    // Words, a lone number or nothing: it cannot start a board.
  header,   // "N K", perhaps with the rest of its board after it.
  numbers,  // Any other run of numbers, such as a row or a piece.
};

LineKind kind_of(const Line& line);

bool could_be_row(const Line& line);
bool could_be_piece(const Line& line);

// Whether more numbers than "N K" are a board written straight on.
bool starts_flow(std::span<const Number> numbers);

// Whether the words after the numbers start as a comment does, rather than as a damaged number.
bool note_is_comment(const Line& line);

// "27", "=> 27", "answer 27" and "출력: 27" are claims. "예제 출력 1" and "Case 2" are headings.
bool is_claim(const Line& line);

// What follows the numbers, as a line of its own, if it could be a claim: "1 1 4 => 27".
std::optional<Line> claim_after(const Line& line);

}  // namespace newgame2
