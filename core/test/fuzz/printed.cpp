#include "core/follow/printed/printed.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/game/timeline.h"
#include "core/test/fuzz/require.h"
#include "core/test/printing.h"
#include "core/text/parser.h"

namespace newgame2::test {
namespace {

constexpr int kTurns = 3;

const Game& small_game() {
  static const Game game =
      parse("3 4  0 1 0  0 0 2  1 0 0  1 1 1  1 2 4  3 3 2  2 1 3", {.turn_limit = kTurns})
          .entries[0]
          .game;
  return game;
}

void check_verdict(const std::string& output) {
  static const auto moves = static_cast<int>(record_timeline(small_game()).events.size());
  const auto lines = static_cast<int>(1 + std::ranges::count_if(output, is_line_break));
  const auto [agreement, move, line] = PrintedVerdict{follow_printed(small_game(), output)};
  const bool at_a_line = agreement != Agreement::noTrace && agreement != Agreement::agrees;
  require(Range{0, moves}.holds(move), "the move is one of the game's");
  require(at_a_line ? Range{1, lines}.holds(line) : line == 0, "the line is one of the output's");
  require(agreement != Agreement::goesOn || move == moves, "output goes on only after the end");
}

void check(std::string noise) {
  static const Reference start(small_game().board, small_game().settings);
  static const std::string moves = output_of(
      start, kTurns,
      [](const Reference& game, int turn, int number) { return move_line(game, turn, number); });
  static const std::string grids =
      output_of(start, kTurns, [](const Reference& game, int, int) { return grid_lines(game); });

  // True output in front takes the noise to every stage of the game.
  const std::size_t length = noise.empty() ? 0 : static_cast<unsigned char>(noise.back());
  check_verdict(noise);
  check_verdict(moves.substr(0, length) + noise);
  check_verdict(grids.substr(0, 3 * length) + noise);

  std::erase(noise, '@');
  require(follow_printed(small_game(), noise + '\n' + moves).agreement == Agreement::agrees,
          "other output does not spoil true move lines");
}

}  // namespace
}  // namespace newgame2::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  newgame2::test::check(std::string(data, data + size));
  return 0;
}
