#include "core/test/support.h"

#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>

#include "core/game/validate.h"
#include "core/text/format.h"

namespace newgame2 {

std::ostream& operator<<(std::ostream& out, const Board& board) {
  return out << '\n' << format_board(board);
}

std::ostream& operator<<(std::ostream& out, const Game& game) {
  out << "\nrules " << static_cast<int>(game.settings.rules) << ", height "
      << game.settings.ending_height << ", limit " << game.settings.turn_limit;
  for (const Mistake mistake : game.mistakes) out << ", " << wrong_rule(mistake).id;
  return out << game.board;
}

std::ostream& operator<<(std::ostream& out, const Problem& problem) {
#define NEWGAME2_NAME(name) #name,
  constexpr std::array kNames{NEWGAME2_FAULTS(NEWGAME2_NAME)};
#undef NEWGAME2_NAME
  const auto& [fault, value, wanted, place, board] = problem;
  return out << kNames[static_cast<std::size_t>(fault)] << '(' << value << ", " << wanted
             << ") in board " << board << " at " << place.line << ':' << place.column << ", offset "
             << place.offset << " + " << place.length;
}

std::ostream& operator<<(std::ostream& out, const Parsed& parsed) {
  out << parsed.entries.size() << " boards";
  return parsed.problem ? out << ", then " << *parsed.problem : out;
}

namespace test {

Board board_from(std::string_view text) {
  return parse(text, {.ending_height = kEndingHeights.most}).entries.at(0).game.board;
}

std::vector<Entry> boards_in(std::string_view file) {
  std::ifstream stream(BOARDS_DIR "/" + std::string{file});
  const Parsed parsed = parse(std::string(std::istreambuf_iterator(stream), {}));
  EXPECT_EQ(parsed.problem, std::nullopt);
  return parsed.entries;
}

Game sample(int number) { return boards_in("samples-17837.txt").at(number - 1).game; }

Mistake mistake(std::string_view id, int way) {
  for (std::size_t row = 0; row < catalogue().size(); ++row) {
    if (catalogue()[row].id == id && way-- == 0) return static_cast<Mistake>(row);
  }
  throw std::out_of_range(std::string{id});
}

Game random_game(Random& random, Range sizes, Range piece_counts, Range turn_limits) {
  Game game{random_board({random.within(sizes), 0, random.below(60), random.below(40)}, random),
            {kBothRules[random.below(2)], random.within({2, 8}), random.within(turn_limits)}};
  Board& board = game.board;
  board.pieces.resize(random.within(piece_counts));
  for (Piece& piece : board.pieces)
    piece = {board.cell(random.below(board.size * board.size)), random.direction()};
  while (validate_start(board, game.settings.ending_height)) game.settings.ending_height += 2;
  return game;
}

Game lively_game(Random& random, Rules rules) {
  const Shape shape{random.within({4, 6}), random.within(kJudgePieceCounts), 35, random.below(30)};
  return {random_board(shape, random), {.rules = rules}};
}

bool same_position(const Play& play, const Reference& reference) {
  if (board_now(play).pieces != reference.pieces()) return false;
  for (int i = 0; i < play.piece_count(); ++i) {
    const Reference::Stack& stack = reference.stack_at(reference.pieces()[i]);
    if (std::ranges::find(stack, i + 1) - stack.begin() != play.pieces[i].level) return false;
  }
  return true;
}

}  // namespace test
}  // namespace newgame2
