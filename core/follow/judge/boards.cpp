#include "core/follow/judge/boards.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "core/search/random.h"
#include "core/suite/shrink.h"

namespace newgame2 {
namespace {

using enum Trait;

struct Sketch {
  Board board;
  std::vector<Traits> moves;  // Of its true game, to the end.
};

std::vector<Traits> traits_of_moves(const Game& game, int count) {
  std::vector<Traits> moves(count);
  Referee referee(game);
  for (Traits& traits : moves) traits = referee.next().traits;
  return moves;
}

// Up to `count` random games that end within `turns`.
std::vector<Sketch> sketches(Rules rules, Range sizes, Range pieces, Range turns,
                             std::size_t count) {
  constexpr int kMostDraws = 40'000;
  Random random(1);
  std::vector<Sketch> found;
  for (int draw = 0; draw < kMostDraws && found.size() < count; ++draw) {
    const Shape shape{random.within(sizes), random.within(pieces), random.within({10, 50}),
                      random.within({0, 30})};
    const Game game{random_board(shape, random), {.rules = rules, .turn_limit = turns.most}};
    Play play(game);
    while (!play.over()) play.step();
    if (turns.holds(play.answer()))
      found.push_back({game.board, traits_of_moves(game, play.moves)});
  }
  return found;
}

// The kinds that a move belongs to, each of which a program might treat in its own way.
std::vector<Traits> kinds_of(Traits move, bool ends) {
  const Traits way{bouncesOffBlue, bouncesOffEdge, blueBehind, edgeBehind, landsOnRed};
  std::vector<Traits> kinds;
  for (Traits aspects :
       {Traits{hasRiders, isRiding, landsOnPieces}, Traits{hasTwoRiders, landsOnTwo},
        Traits{facesRight, facesLeft, facesUp, facesDown},
        Traits{facesRight, facesLeft, facesUp, standsOnRed, standsOnBlue, hasRiders, hasTwoRiders,
               isRiding}}) {
    for (const Trait trait : way.list()) aspects.set(trait);
    kinds.push_back(move.among(aspects));
  }
  if (ends) {
    // No other move both overshoots and lands on an empty cell, so this marks a kind of ending.
    for (const Traits aspects :
         {way, Traits{stackSplits, landsInLastLine}, Traits{overshoots, stackSplits}}) {
      kinds.push_back(move.among(aspects));
      kinds.back().set(landsOnEmpty);
    }
  }
  return kinds;
}

std::ptrdiff_t first_with(const std::vector<Traits>& moves, Traits traits) {
  return std::ranges::find_if(moves, [&](Traits move) { return move.has(traits); }) - moves.begin();
}

}  // namespace

std::vector<Board> survey_boards(Rules rules) {
  Random random(1);
  const auto draw = [&](Shape shape, std::initializer_list<Traits> wanted) {
    while (true) {
      Board board = random_board(shape, random);
      for (int i = 0; i < kDirections; ++i)
        board.pieces[i].direction =
            static_cast<Direction>((i + shape.size + shape.blue) % kDirections + 1);
      const std::vector<Traits> moves = traits_of_moves({board, {.rules = rules}}, kSurveyMoves);
      const auto has = [&](Traits traits) { return first_with(moves, traits) < kSurveyMoves; };
      const bool is_plain = !has({landsOnPieces}) && (wanted.size() > 0 || !has({bounces}));
      if (is_plain && std::ranges::all_of(wanted, has) &&
          board.pieces.back().row != board.pieces.back().col)
        return board;
    }
  };
  return {draw({4, 4, 0, 0}, {}), draw({5, 4, 0, 0}, {}),
          draw({4, 4, 0, 22}, {{bouncesOffBlue, moves}, {bouncesOffEdge, moves}, {blueBehind}})};
}

std::vector<Board> varied_boards(Rules rules) {
  constexpr int kBoards = 48;
  struct Entry {
    Board board;
    std::vector<int> kinds;
    double moves;
  };
  std::map<Traits, int> numbers;
  std::vector<Entry> pool;
  for (auto& [board, moves] : sketches(rules, {4, 5}, {4, 7}, {2, 6}, 1000)) {
    Entry& entry =
        pool.emplace_back(Entry{std::move(board), {}, static_cast<double>(moves.size())});
    for (const Traits& move : moves) {
      for (const Traits kind : kinds_of(move, &move == &moves.back()))
        entry.kinds.push_back(numbers.try_emplace(kind, numbers.size()).first->second);
    }
  }

  // Each time, the game that adds most to the kinds that are still rare.
  std::vector<int> seen(numbers.size(), 1);
  const auto worth = [&](const Entry& entry) {
    double sum = 0;
    for (const int kind : entry.kinds) sum += 1.0 / (seen[kind] * seen[kind]);
    return sum / std::sqrt(entry.moves);
  };
  std::vector<Board> boards;
  while (boards.size() < kBoards) {
    std::vector<double> worths(pool.size());
    std::ranges::transform(pool, worths.begin(), worth);
    const auto best = pool.begin() + (std::ranges::max_element(worths) - worths.begin());
    for (const int kind : best->kinds) ++seen[kind];
    boards.push_back(std::move(best->board));
    pool.erase(best);
  }
  return boards;
}

std::vector<Board> simplest_boards(Traits traits, bool ending_move, Rules rules, int count) {
  const auto wait = [&](const Sketch& sketch) {
    return ending_move ? std::ssize(sketch.moves) : first_with(sketch.moves, traits);
  };
  std::vector<Sketch> found;
  for (int pieces = kJudgePieceCounts.least; pieces <= 6 && std::ssize(found) < count; ++pieces) {
    for (Sketch& sketch : sketches(rules, {4, 4}, {pieces, pieces}, {1, 4}, 400)) {
      // A program may stop in the middle of the last move, so only the ending is judged there.
      const bool fits = ending_move ? sketch.moves.back().has(traits)
                                    : wait(sketch) + 1 < std::ssize(sketch.moves);
      if (fits) found.push_back(std::move(sketch));
    }
  }
  std::ranges::stable_sort(found, {}, [&](const Sketch& sketch) {
    return std::tuple{sketch.board.piece_count(), wait(sketch), sketch.moves.size()};
  });
  std::vector<Board> boards;
  for (const Sketch& sketch : found | std::views::take(count))
    boards.push_back(without_unused_colours({sketch.board, {.rules = rules}}));
  return boards;
}

Board endless_board() {
  constexpr int kSize = 4;
  Board board{kSize, std::vector(kSize * kSize, Colour::white), {}};
  for (int row = 1; row <= kSize; ++row) board.pieces.push_back({{row, row}, Direction::right});
  return board;
}

}  // namespace newgame2
