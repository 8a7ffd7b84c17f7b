#include "core/text/assembler.h"

#include "core/game/validate.h"
#include "core/text/line_kind.h"

namespace newgame2 {
namespace {

// Words may excuse a few numbers, but not this many together: the judge's smallest board has 30,
// so they may well be one with a line or two damaged.
constexpr int kBoardful = 24;

Place place_of(const Line& line, std::span<const Number> numbers) {
  const int start = numbers.front().start;
  return line.place_of({start, numbers.back().start + numbers.back().length - start});
}

Place place_of_numbers(const Line& line) { return place_of(line, line.numbers); }

}  // namespace

Assembler::Assembler(EntrySink& sink, const ParseOptions& options)
    : sink_(sink), options_(options) {
  options_.settings = options.overrides.over(options.settings);
  problem_ = validate(options_.settings);
}

void Assembler::take_line(Line& line) {
  if (state_ == State::inside) {
    read_inside(line);
  } else {
    read_outside(line);
  }
  const bool blank = line.plain() && line.numbers.empty();
  if (!blank) after_row_ = !line.plain() && could_be_row(line);
  if (line.numbers_in_note >= kBoardful && !problem_)
    fail({state_ == State::complete ? Fault::extraNumbers : Fault::noHeader},
         line.place_of(line.note));
}

void Assembler::take_link(std::string_view code, const Place& place) {
  if (!close_board()) return;
  auto decoded = decode_link(code);
  if (const auto* problem = std::get_if<Problem>(&decoded)) return fail(*problem, place);
  entry_ = {std::move(*std::get_if<Link>(&decoded)), true, {}, place, {}};
  Game& game = entry_.game;
  game.settings = options_.overrides.over(game.settings);
  if (auto problem = validate(game)) return fail(*problem, place);
  state_ = State::complete;
  hashed_ = just_ended_ = false;
}

void Assembler::finish() {
  if (close_board() && boards_ == 0) fail({Fault::noBoard}, {});
}

int Assembler::skim(std::string_view& text, const LineStart& start) {
  if (state_ != State::inside || flowing_ || tentative_ || options_.keep_spans) return 0;
  const char* const begin = text.data();
  const int lines = filler_.take_clean_lines(text);
  if (lines > 0) {
    const int length = filler_.last_clean_length();
    const int end = start.offset + static_cast<int>(text.data() - begin) - 1;
    last_taken_ = {start.number + lines - 1, 1, end - length, length};
  }
  return lines;
}

void Assembler::fail(Problem problem, const Place& place) {
  problem.place = place;
  problem.board = boards_ + 1;
  problem_ = problem;
}

void Assembler::read_outside(const Line& line) {
  const bool after_piece = state_ == State::complete && just_ended_;
  if (!line.plain()) just_ended_ = false;
  const LineKind kind = kind_of(line);
  if (kind == LineKind::header) return take_numbers(line);
  if (kind == LineKind::numbers && after_piece && line.numbers.size() == 3) {
    const int count = entry_.game.board.piece_count();
    return fail({Fault::extraPiece, count + 1, count}, place_of_numbers(line));
  }
  if (kind == LineKind::numbers && line.plain())
    return fail({Fault::noHeader}, place_of_numbers(line));
  pass_over(line);
}

void Assembler::pass_over(const Line& line) {
  read_claim(line);
  const int count = static_cast<int>(line.numbers.size());
  if (count >= 3) {
    if (strays_ == 0) first_strays_ = place_of_numbers(line);
    strays_ += count;
    // A row and then a piece are part of a board, however small.
    if (strays_ >= kBoardful || (after_row_ && could_be_piece(line)))
      fail({Fault::noHeader}, first_strays_);
  } else if (!line.plain()) {
    strays_ = 0;
  }
}

void Assembler::read_inside(Line& line) {
  const bool prose = line.lead == Lead::prose;
  if (line.numbers.size() <= std::size_t{prose}) return;  // A heading may have one number.
  if (line.numbers.size() == 1 && line.numbers[0].length > 1 && filler_.cells_due() > 0)
    split_digits(line);

  const int count = static_cast<int>(line.numbers.size());
  // A number alone after a board that is one short could as well be its answer.
  if (flowing_ && count == 1 && filler_.numbers_due() == 1)
    return fail({Fault::pieceLength, 2, entry_.game.board.piece_count()}, last_taken_);
  if (!prose && (flowing_ || filler_.fits_line(count))) return take_numbers(line);
  if (tentative_ && (count < 3 || !line.plain())) {
    state_ = State::outside;
    read_line({line.text.data(), line.text.size() + 1}, line);  // Undoes any splitting.
    return read_outside(line);
  }
  if (prose) return fail({Fault::notANumber}, line.place_of(line.first_word));
  const int due = filler_.cells_due() > 0 ? entry_.game.board.size : 3;
  if (count < due && line.has_note() && !note_is_comment(line))
    return fail({Fault::notANumber}, line.place_of(line.note));
  fail(filler_.misfit(line.numbers), place_of_numbers(line));
}

void Assembler::read_claim(const Line& line) {
  // After a board with no `#` of its own, "# 2" is a heading.
  const bool heading = line.hashed && !hashed_ && line.lead == Lead::nothing;
  if (state_ == State::complete && !entry_.claim && !heading && is_claim(line)) {
    entry_.claim = line.numbers[0].value;
  }
}

void Assembler::begin_board(const Line& line, std::span<const Number> numbers) {
  close_board();
  const Place place = place_of(line, numbers.first(2));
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
  keep_spans(line, numbers.first(2));
  state_ = State::inside;
  flowing_ = numbers.size() > 2;
  tentative_ = !line.plain();
  hashed_ = line.hashed;
}

// One line may hold any number of boards.
void Assembler::take_numbers(const Line& line) {
  std::span<const Number> numbers = line.numbers;
  while (!numbers.empty()) {
    if (state_ != State::inside) {
      begin_board(line, numbers);
      numbers = numbers.subspan(2);
      if (problem_ || numbers.empty()) return;
    }
    tentative_ = false;
    strays_ = 0;
    const std::span<const Number> given = numbers;
    if (auto problem = filler_.take(numbers))
      return fail(*problem, place_of(line, numbers.first(1)));
    keep_spans(line, given.first(given.size() - numbers.size()));
    last_taken_ = place_of(line, given);
    if (filler_.numbers_due() > 0) return;

    if (auto problem = validate_start(entry_.game.board, options_.settings.ending_height)) {
      return fail(*problem, entry_.place);
    }
    state_ = State::complete;
    just_ended_ = true;
    // A board that ends partway through a later line has probably eaten into the next board.
    if (!numbers.empty() &&
        (numbers.size() <= 3 || !starts_flow(numbers) || entry_.place.line != line.start.number)) {
      return fail({Fault::extraNumbers}, place_of(line, numbers));
    }
  }
  if (const auto claim = claim_after(line)) read_claim(*claim);
}

void Assembler::keep_spans(const Line& line, std::span<const Number> numbers) {
  if (!options_.keep_spans) return;
  for (const Number& number : numbers) {
    entry_.spans.push_back(line.start.offset + number.start);
    entry_.spans.push_back(number.length);
  }
}

// A board is handed over only once the text has shown that nothing more belongs to it. Fails, and
// returns false, if it is unfinished.
bool Assembler::close_board() {
  if (state_ == State::inside && !tentative_) {
    fail(filler_.shortfall(), last_taken_);
    return false;
  }
  if (state_ == State::complete) {
    ++boards_;
    sink_.take(entry_);
  }
  state_ = State::outside;
  return true;
}

}  // namespace newgame2
