#include "core/text/line_kind.h"

#include <algorithm>

#include "core/game/validate.h"

namespace newgame2 {
namespace {

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

}  // namespace

LineKind kind_of(const Line& line) {
  const std::span<const Number> numbers = line.numbers;
  if (numbers.size() < 2 || line.lead == Lead::prose) return LineKind::aside;
  const bool shaped = numbers.size() == 2 || starts_flow(numbers);
  // Among words, only numbers that a board could have are taken for its "N K".
  return shaped && (line.plain() || !validate_shape(numbers[0].value, numbers[1].value))
             ? LineKind::header
             : LineKind::numbers;
}

bool could_be_row(const Line& line) {
  return line.numbers.size() > 1 && std::ranges::none_of(line.numbers, [](const Number& number) {
           return validate_colour(number.value).has_value();
         });
}

bool could_be_piece(const Line& line) {
  const std::span<const Number> numbers = line.numbers;
  return numbers.size() == 3 && numbers[0].value > 0 && numbers[1].value > 0 &&
         !validate_piece(2, numbers[2].value, 0);
}

bool starts_flow(std::span<const Number> numbers) {
  const int size = numbers[0].value;
  const int count = numbers[1].value;
  if (validate_shape(size, count)) return numbers.size() > kSizes.most;
  // Rows and pieces also start with small numbers, and a board without its "N K" is not a flow.
  return static_cast<int>(numbers.size()) == 2 + size * size + 3 * count ||
         (size >= kColours && numbers.size() > 3);
}

bool note_is_comment(const Line& line) {
  return mentions("#/=-<", {line.text.substr(line.note_byte, 1)});
}

bool is_claim(const Line& line) {
  if (line.numbers.size() != 1 || line.has_note()) return false;
  return line.lead == Lead::nothing || mentions(line.text, {"답", "nswer", "xpected"}) ||
         (line.lead == Lead::label &&
          mentions(line.text, {"출력", "결과", "utput", "esult", "ans"}));
}

std::optional<Line> claim_after(const Line& line) {
  if (!line.has_note()) return std::nullopt;
  const std::string_view note = line.text.substr(line.note_byte);
  Line claim;
  read_line({note.data(), note.size() + 1}, claim);
  if (claim.lead == Lead::nothing && !mentions(note, {">", "→"})) return std::nullopt;
  return claim;
}

}  // namespace newgame2
