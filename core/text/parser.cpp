#include "core/text/parser.h"

#include <algorithm>

#include "core/game/validate.h"

namespace newgame2 {
namespace {

// The module that is built for size never reads in bulk.
#ifdef __OPTIMIZE_SIZE__
constexpr bool kSkims = false;
#else
constexpr bool kSkims = true;
#endif

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kLongestLine = std::size_t{kLongestLineMegabytes} * kMegabyte;

// Words may excuse a few numbers, but not this many together: the judge's smallest board has 30,
// so they may well be one with a line or two damaged.
constexpr int kBoardful = 24;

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

bool could_be_row(std::span<const Number> numbers) {
  return std::ranges::none_of(
      numbers, [](const Number& number) { return validate_colour(number.value).has_value(); });
}

bool could_be_piece(std::span<const Number> numbers) {
  return numbers.size() == 3 && numbers[0].value > 0 && numbers[1].value > 0 &&
         !validate_piece(2, numbers[2].value, 0);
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

}  // namespace

Parser::Parser(Sink& sink, const Options& options) : sink_(sink), options_(options) {
  options_.settings = options.overrides.over(options.settings);
  problem_ = validate(options_.settings);
}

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
  // There is no need to wait for the end of a line that will be refused.
  if (partial_line_.size() > kLongestLine) read_lines(partial_line_ += '\n');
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
      dispatch_line();
      bytes = line_.text.size();
      offset_ += line_.units;
    }
    after_carriage_return_ = text[bytes] == '\r';
    text.remove_prefix(bytes + 1);
    ++offset_;
    if (kSkims && state_ == State::inside && !flowing_ && !tentative_ && !options_.keep_spans)
      skim(text);
  }
}

void Parser::dispatch_line() {
  if (line_.text.size() > kLongestLine)
    return fail({Fault::lineTooLong, 0, kLongestLineMegabytes}, place_of(Stretch{}));
  if (!line_.plain() && read_links()) return;
  if (state_ == State::inside) {
    read_inside();
  } else {
    read_outside();
  }
  const bool blank = line_.plain() && line_.numbers.empty();
  if (!blank)
    after_row_ = !line_.plain() && line_.numbers.size() > 1 && could_be_row(line_.numbers);
  if (line_.numbers_in_note >= kBoardful && !problem_)
    fail({state_ == State::complete ? Fault::extraNumbers : Fault::noHeader}, place_of(line_.note));
}

void Parser::skim(std::string_view& text) {
  const char* const begin = text.data();
  const int lines = filler_.take_clean_lines(text);
  if (lines == 0) return;
  line_number_ += lines;
  offset_ += static_cast<int>(text.data() - begin);
  after_carriage_return_ = false;
  const int length = filler_.last_clean_length();
  last_taken_ = {line_number_, 1, offset_ - length - 1, length};
}

void Parser::read_outside() {
  const std::span<const Number> numbers = line_.numbers;
  const bool after_piece = state_ == State::complete && just_ended_;
  if (!line_.plain()) just_ended_ = false;
  if (numbers.size() < 2 || line_.lead == Lead::prose) return pass_over();

  const bool header = numbers.size() == 2 || starts_flow(numbers);
  if (header && (line_.plain() || !validate_shape(numbers[0].value, numbers[1].value))) {
    return take(numbers);
  }
  if (after_piece && numbers.size() == 3) {
    const int count = entry_.game.board.piece_count();
    return fail({Fault::extraPiece, count + 1, count}, place_of(numbers));
  }
  if (line_.plain()) return fail({Fault::noHeader}, place_of(numbers));
  pass_over();
}

void Parser::pass_over() {
  read_claim(line_);
  const int count = static_cast<int>(line_.numbers.size());
  if (count >= 3) {
    if (strays_ == 0) first_strays_ = place_of(line_.numbers);
    strays_ += count;
    // A row and then a piece are part of a board, however small.
    if (strays_ >= kBoardful || (after_row_ && could_be_piece(line_.numbers)))
      fail({Fault::noHeader}, first_strays_);
  } else if (!line_.plain()) {
    strays_ = 0;
  }
}

void Parser::read_inside() {
  const bool prose = line_.lead == Lead::prose;
  if (line_.numbers.size() <= std::size_t{prose}) return;  // A heading may have one number.
  if (line_.numbers.size() == 1 && line_.numbers[0].length > 1 && filler_.cells_due() > 0)
    split_digits(line_);

  const int count = static_cast<int>(line_.numbers.size());
  // A number alone after a board that is one short could as well be its answer.
  if (flowing_ && count == 1 && filler_.numbers_due() == 1)
    return fail({Fault::pieceLength, 2, entry_.game.board.piece_count()}, last_taken_);
  if (!prose && (flowing_ || filler_.fits_line(count))) return take(line_.numbers);
  if (tentative_ && (count < 3 || !line_.plain())) {
    state_ = State::outside;
    read_line({line_.text.data(), line_.text.size() + 1}, line_);
    return read_outside();
  }
  if (prose) return fail({Fault::notANumber}, place_of(line_.first_word));
  const int due = filler_.cells_due() > 0 ? entry_.game.board.size : 3;
  if (count < due && line_.has_note() &&
      !mentions("#/=-<", {line_.text.substr(line_.note_byte, 1)})) {
    return fail({Fault::notANumber}, place_of(line_.note));
  }
  fail(filler_.misfit(line_.numbers), place_of(line_.numbers));
}

// Tells whether the line has any. Markdown may give one link twice, as its text and its target.
bool Parser::read_links() {
  std::string_view previous;
  for (std::string_view code = find_link(line_.text); !code.empty() && !problem_;
       code = find_link(line_.text.substr(code.data() + code.size() - line_.text.data()))) {
    if (code != previous) read_link(code);
    previous = code;
  }
  return !previous.empty();
}

void Parser::read_link(std::string_view code) {
  if (state_ == State::inside && !tentative_) return fail(filler_.shortfall(), last_taken_);
  emit();
  const Place place = place_of(Stretch{0, line_.units});
  auto decoded = decode_link(code);
  if (const auto* problem = std::get_if<Problem>(&decoded)) return fail(*problem, place);
  entry_ = {std::move(*std::get_if<Link>(&decoded)), true, {}, place, {}};
  Game& game = entry_.game;
  game.settings = options_.overrides.over(game.settings);
  if (auto problem = validate(game)) return fail(*problem, place);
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
    strays_ = 0;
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
    // A board that ends partway through a later line has probably eaten into the next board.
    if (!numbers.empty() &&
        (numbers.size() <= 3 || !starts_flow(numbers) || entry_.place.line != line_number_)) {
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

  if (text.size() > kMegabyte) return {{}, Problem{Fault::textTooLong, 0, 1}};
  Parser parser(collector, {.settings = settings, .keep_spans = true});
  parser.feed(text);
  parser.finish();
  Parsed parsed{.problem = parser.problem()};
  parsed.entries.swap(collector.entries);
  return parsed;
}

}  // namespace newgame2
