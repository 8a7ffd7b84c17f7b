#include "core/text/parser.h"

#include <algorithm>

#include "core/game/validate.h"

namespace newgame2 {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words,
                             [&](std::string_view word) { return text.find(word) != kNowhere; });
}

// "27", "=> 27", "answer 27" and "출력: 27" are claims. "예제 출력 1" and "Case 2" are headings.
bool is_claim(const Line& line) {
  if (line.numbers.size() != 1 || line.has_note()) return false;
  return line.lead == Lead::nothing || mentions(line.text, {"답", "nswer", "xpected"}) ||
         (line.lead == Lead::label &&
          mentions(line.text, {"출력", "결과", "utput", "esult", "ans"}));
}

// Whether a line that has more numbers than "N K" is a board written straight on.
bool starts_flow(std::span<const Number> numbers) {
  const int size = numbers[0].value;
  const int count = numbers[1].value;
  if (validate_shape(size, count)) return numbers.size() > kSizes.most;
  // Rows and pieces also start with small numbers, and a board without its "N K" is not a flow.
  return static_cast<int>(numbers.size()) == 2 + size * size + 3 * count ||
         (size >= kColours && numbers.size() > 3);
}

// "0102" is a row of four cells.
void split_digits(Line& line) {
  const Number packed = line.numbers[0];
  line.numbers.clear();
  for (const char c : line.text.substr(0, line.has_note() ? line.note_byte : kNowhere)) {
    if (is_digit(c)) line.numbers.push_back({{0, 1}, c - '0'});
  }
  // A label may have digits of its own.
  const int extra = static_cast<int>(line.numbers.size()) - packed.length;
  if (extra > 0) line.numbers.erase(line.numbers.begin(), line.numbers.begin() + extra);
  if (extra < 0) line.numbers.assign(1, packed);
  for (int column = packed.start; Number& digit : line.numbers) digit.start = column++;
}

}  // namespace

void Parser::feed(std::string_view chunk) {
  const std::size_t last_break = chunk.find_last_of("\r\n");
  if (last_break != kNowhere) {
    std::string_view lines = chunk.substr(0, last_break + 1);
    chunk.remove_prefix(lines.size());
    if (!partial_line_.empty()) {
      const std::size_t length = lines.find_first_of("\r\n") + 1;
      read_lines(partial_line_ += lines.substr(0, length));
      partial_line_.clear();
      lines.remove_prefix(length);
    }
    read_lines(lines);
  }
  if (problem_) return;
  partial_line_ += chunk;
  if (partial_line_.size() > std::size_t{kLongestLineMegabytes} * kMegabyte) {
    fail({Fault::lineTooLong, 0, kLongestLineMegabytes}, {line_number_ + 1, 1});
  }
}

void Parser::finish() {
  if (!partial_line_.empty()) read_lines(partial_line_ += '\n');
  if (problem_) return;
  if (state_ == State::inside && !tentative_) return fail(filler_.shortfall(), last_taken_);
  emit();
  if (boards_ == 0) fail({Fault::noBoard}, {});
}

void Parser::read_lines(std::string_view text) {
  while (!text.empty() && !problem_) {
    std::size_t bytes = 0;
    if (!after_carriage_return_ || text.front() != '\n') {
      read_line(text, line_);
      ++line_number_;
      const std::size_t link = line_.plain() ? kNowhere : find_link(line_.text);
      if (link != kNowhere) {
        read_link(link);
      } else if (state_ == State::inside) {
        read_inside();
      } else {
        read_outside();
      }
      bytes = line_.text.size();
      offset_ += line_.units;
    }
    after_carriage_return_ = text[bytes] == '\r';
    text.remove_prefix(bytes + 1);
    ++offset_;
    if (state_ == State::inside && !flowing_ && !tentative_ && !options_.keep_spans) skim(text);
  }
}

void Parser::skim(std::string_view& text) {
  const int before = static_cast<int>(text.size());
  const int lines = filler_.take_clean_lines(text);
  if (lines == 0) return;
  line_number_ += lines;
  offset_ += before - static_cast<int>(text.size());
  after_carriage_return_ = false;
  last_taken_ = {line_number_, 1, offset_};
}

void Parser::read_outside() {
  const std::span<const Number> numbers = line_.numbers;
  const bool after_piece = state_ == State::complete && just_ended_;
  if (!line_.plain()) just_ended_ = false;
  if (numbers.size() < 2 || line_.lead == Lead::prose) return read_claim(line_);

  const bool header = numbers.size() == 2 || starts_flow(numbers);
  if (header && (line_.plain() || !validate_shape(numbers[0].value, numbers[1].value))) {
    return take(numbers);
  }
  if (after_piece && numbers.size() == 3) {
    const int count = entry_.game.board.piece_count();
    return fail({Fault::extraPiece, count + 1, count}, place_of(numbers));
  }
  if (line_.plain()) fail({Fault::noHeader}, place_of(numbers));
}

void Parser::read_inside() {
  if (line_.numbers.empty()) return;
  if (line_.lead == Lead::prose) {
    if (line_.numbers.size() > 1 && !tentative_)
      fail({Fault::notANumber}, place_of(line_.first_word));
    return;
  }
  if (line_.numbers.size() == 1 && line_.numbers[0].length > 1 && filler_.cells_due() > 0)
    split_digits(line_);

  const int count = static_cast<int>(line_.numbers.size());
  if (flowing_ || filler_.fits_line(count)) return take(line_.numbers);
  if (tentative_ && (count < 3 || !line_.plain())) {
    state_ = State::outside;
    read_line({line_.text.data(), line_.text.size() + 1}, line_);
    return read_outside();
  }
  const Problem misfit = filler_.misfit(line_.numbers);
  const int due = filler_.cells_due() > 0 ? entry_.game.board.size : 3;
  if (count < due && line_.has_note() &&
      !mentions("#/=-<", {line_.text.substr(line_.note_byte, 1)})) {
    return fail({Fault::notANumber}, place_of(line_.note));
  }
  fail(misfit, place_of(line_.numbers));
}

void Parser::read_link(std::size_t at) {
  if (state_ == State::inside && !tentative_) return fail(filler_.shortfall(), last_taken_);
  emit();
  const Place place = place_of(Stretch{0, line_.units});
  auto decoded = decode_link(line_.text.substr(at));
  if (const auto* problem = std::get_if<Problem>(&decoded)) return fail(*problem, place);
  entry_ = {std::move(*std::get_if<Link>(&decoded)), true, {}, place, {}};
  state_ = State::complete;
  hashed_ = just_ended_ = false;
}

void Parser::read_claim(const Line& line) {
  // After a board with no `#` of its own, "# 2" is a heading.
  const bool heading = line.hashed && !hashed_ && line.lead == Lead::nothing;
  if (state_ == State::complete && !entry_.claim && !heading && is_claim(line)) {
    entry_.claim = line.numbers[0].value;
  }
}

void Parser::begin_board(std::span<const Number> numbers) {
  emit();
  const Place place = place_of(numbers.first(2));
  if (auto problem = validate_shape(numbers[0].value, numbers[1].value))
    return fail(*problem, place);
  filler_.begin(numbers[0].value, numbers[1].value);
  entry_.game.settings = options_.settings;
  entry_.game.mistakes.clear();
  entry_.move = entry_.goal = 0;
  entry_.linked = false;
  entry_.claim.reset();
  entry_.place = last_taken_ = place;
  entry_.spans.clear();
  keep_spans(numbers.first(2));
  state_ = State::inside;
  flowing_ = numbers.size() > 2;
  tentative_ = !line_.plain();
  hashed_ = line_.hashed;
}

// One line may hold any number of boards.
void Parser::take(std::span<const Number> numbers) {
  while (!numbers.empty()) {
    if (state_ != State::inside) {
      begin_board(numbers);
      numbers = numbers.subspan(2);
      if (problem_ || numbers.empty()) return;
    }
    tentative_ = false;
    const std::span<const Number> given = numbers;
    if (auto problem = filler_.take(numbers)) return fail(*problem, place_of(numbers.first(1)));
    keep_spans(given.first(given.size() - numbers.size()));
    last_taken_ = place_of(given);
    if (filler_.numbers_due() > 0) return;

    if (auto problem = validate_start(entry_.game.board, options_.settings.ending_height)) {
      return fail(*problem, entry_.place);
    }
    state_ = State::complete;
    just_ended_ = true;
    if (!numbers.empty() && (numbers.size() <= 3 || !starts_flow(numbers))) {
      return fail({Fault::extraNumbers}, place_of(numbers));
    }
  }
  if (line_.has_note()) {  // "1 1 4 => 27"
    const std::string_view note = line_.text.substr(line_.note_byte);
    Line claim;
    read_line({note.data(), note.size() + 1}, claim);
    if (claim.lead != Lead::nothing || mentions(note, {">", "→"})) read_claim(claim);
  }
}

void Parser::keep_spans(std::span<const Number> numbers) {
  if (!options_.keep_spans) return;
  for (const Number& number : numbers) {
    entry_.spans.push_back(offset_ + number.start);
    entry_.spans.push_back(number.length);
  }
}

// A board is handed over only once the text has shown that nothing more belongs to it.
void Parser::emit() {
  if (state_ == State::complete) {
    ++boards_;
    sink_.take(entry_);
  }
  state_ = State::outside;
}

Place Parser::place_of(const Stretch& stretch) const {
  return {line_number_, stretch.start + 1, offset_ + stretch.start, stretch.length};
}

Place Parser::place_of(std::span<const Number> numbers) const {
  const int start = numbers.front().start;
  return place_of(Stretch{start, numbers.back().start + numbers.back().length - start});
}

void Parser::fail(Problem problem, const Place& place) {
  problem.place = place;
  problem.board = boards_ + 1;
  problem_ = problem;
}

Parsed parse(std::string_view text, const Settings& settings) {
  struct Collector final : Parser::Sink {
    void take(const Entry& entry) override { entries.push_back(entry); }
    std::vector<Entry> entries;
  } collector;

  if (auto problem = validate(settings)) return {{}, problem};
  if (text.size() > kMegabyte) return {{}, Problem{Fault::textTooLong, 0, 1}};
  Parser parser(collector, {settings, true});
  parser.feed(text);
  parser.finish();
  return {std::move(collector.entries), parser.problem()};
}

}  // namespace newgame2
