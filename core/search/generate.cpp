#include "core/search/generate.h"

#include <algorithm>
#include <cstdlib>

#include "core/game/play.h"
#include "core/game/validate.h"
#include "core/search/batch.h"

namespace newgame2 {
namespace {

constexpr int kRoundSize = 128;
constexpr int kRoundsPerReport = 16;
constexpr int kPatience = 40;  // Rounds without gain before a climb starts afresh.
// In the units of `Batch::work`, so that giving up takes a few seconds on any shape.
constexpr std::int64_t kBudget = 50'000'000'000;

// Of drawing a board and setting it out.
std::int64_t board_cost(const Shape& shape) {
  return 10'000 + 200 * shape.size * shape.size + 60 * shape.pieces * shape.pieces;
}

// A game that ends later than wanted passes through a position that ends exactly on time. That
// position is a legal board if no two pieces share a cell.
std::optional<Board> wind_on(const Board& board, const Settings& settings, int turns) {
  Play play({board, settings});
  while (play.moves < turns * play.piece_count()) play.step();
  if (play.tallest() > 1) return std::nullopt;
  return board_now(play);
}

class Search {
 public:
  explicit Search(const Order& order) : order_(order), random_(order.seed) {
    settings_.rules = order.rules;
    settings_.turn_limit = order.ends > 0 ? 2 * order.ends + 100 : 2000;
  }

  // Half of a round is drawn afresh. The rest varies the nearest game so far, to climb to
  // lengths that luck does not reach.
  bool play_round() {
    std::vector<Board> boards;
    while (boards.size() < kRoundSize) {
      if (summit_.result > 0 && boards.size() % 2 == 0) {
        mutate(boards.emplace_back(summit_.board), random_);
      } else {
        boards.push_back(random_board(order_.shape, random_));
      }
    }
    if (++stale_rounds_ > kPatience) summit_ = {};

    for (const Board& board : boards) batch_.add(board, settings_);
    const std::vector<int> results = batch_.take(true);
    for (int i = 0; i < kRoundSize; ++i) {
      if (consider(boards[i], results[i])) return true;
    }
    return false;
  }

  double spent() const { return static_cast<double>(work_ + batch_.work()) / kBudget; }
  const Generated& best() const { return best_; }

 private:
  bool consider(const Board& board, int result) {
    work_ += board_cost(order_.shape);
    if (order_.ends > 0 && result > order_.ends) {
      work_ += std::int64_t{result - order_.ends} * kLanes * order_.shape.pieces *
               (order_.shape.pieces + 10);
      if (const auto later = wind_on(board, settings_, result - order_.ends))
        return consider(*later, order_.ends);
    }
    if (result == order_.ends) {
      best_ = {Supply::found, board, result};
      return true;
    }
    if (best_.board.size == 0 || distance(result) < distance(best_.result))
      best_ = {Supply::nearest, board, result};
    if (order_.ends > 0 && result > 0 && distance(result) <= distance(summit_.result)) {
      if (result != summit_.result) stale_rounds_ = 0;
      summit_ = {Supply::nearest, board, result};
    }
    return false;
  }

  int distance(int result) const {
    if (order_.ends == kLoops) return result == kNoEnd ? 0 : settings_.turn_limit - result;
    return result <= 0 ? settings_.turn_limit : std::abs(result - order_.ends);
  }

  Order order_;
  Random random_;
  Settings settings_;
  Batch batch_;
  Generated best_;
  Generated summit_;
  int stale_rounds_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace

std::optional<Problem> validate(const Order& order) {
  const auto& [size, pieces, red, blue] = order.shape;
  if (auto problem = validate_shape(size, pieces)) return problem;
  if (!Range{0, 100}.holds(red) || !Range{0, 100 - red}.holds(blue))
    return Problem{Fault::colourMix};
  if (order.ends != kAnyOutcome && order.ends != kLoops && !kTurnLimits.holds(order.ends)) {
    return Problem{Fault::turnRange, order.ends, kTurnLimits.most};
  }
  return validate(Settings{.rules = order.rules});
}

Generated generate(const Order& order, const OnProgress& on_progress) {
  Shape shape = order.shape;
  const int cells = shape.size * shape.size;
  const bool no_room = shape.pieces > cells;
  const bool too_few = order.ends > 0 && shape.pieces < Settings{}.ending_height;
  if (no_room || too_few || order.ends == kAnyOutcome) {
    shape.pieces = std::min(shape.pieces, cells);
    Random random(order.seed);
    const Game game{random_board(shape, random), {.rules = order.rules}};
    const Supply supply = no_room ? Supply::noRoom : too_few ? Supply::tooFewPieces : Supply::found;
    return {supply, game.board, results_of({&game.board, 1}, game.settings)[0]};
  }

  Search search(order);
  for (int round = 1; !search.play_round() && search.spent() < 1; ++round) {
    if (on_progress && round % kRoundsPerReport == 0) on_progress(search.spent(), search.best());
  }
  return search.best();
}

}  // namespace newgame2
