// Prints what this build makes of some orders, for wasm/test/signature.test.ts to hold the WASM
// modules to. Each order is seven words: size, pieces, red, blue, rules, ends and seed.
#include <iostream>
#include <string>

#include "core/game/play.h"
#include "core/search/batch.h"
#include "core/search/generate.h"
#include "core/text/link.h"

namespace newgame2 {
namespace {

std::string ending(int result) {
  return result > 0 ? std::to_string(result) : result == kLoops ? "never" : "unknown";
}

// One line: the link code, the batch's result, the answer, the moves, and each piece at the end.
void print_signature(const Order& order) {
  const Generated generated = generate(order);
  const Game game{generated.board, {.rules = order.rules}};
  Play play(game);
  while (!play.over()) play.step();

  std::cout << encode_link({game, play.moves}) << ' ' << ending(generated.result) << ' '
            << play.answer() << ' ' << play.moves;
  for (const Token<int>& piece : play.pieces) {
    const Cell cell = LargeTerrain::cell(piece.cell);
    std::cout << ' ' << cell.row << ',' << cell.col << ',' << piece.facing << ',' << piece.level;
  }
  std::cout << '\n';
}

}  // namespace
}  // namespace newgame2

int main() {
  newgame2::Order order;
  auto& [size, pieces, red, blue] = order.shape;
  std::string ends;
  for (int rules = 0; std::cin >> size >> pieces >> red >> blue >> rules >> ends >> order.seed;) {
    order.rules = static_cast<newgame2::Rules>(rules);
    order.ends = ends == "any"     ? newgame2::kAnyOutcome
                 : ends == "never" ? newgame2::kLoops
                                   : std::stoi(ends);
    newgame2::print_signature(order);
  }
}
