#include "core/suite/suite.h"

#include <algorithm>
#include <map>

#include "core/game/play.h"
#include "core/search/batch.h"
#include "core/suite/cover.h"
#include "core/suite/hunt.h"
#include "core/suite/lulls.h"
#include "core/suite/shrink.h"

namespace newgame2 {
namespace {

constexpr std::size_t kCrowdedPool = 20'000;
constexpr std::size_t kLargePool = 4'000;
constexpr std::size_t kLongPool = 6'000;
constexpr int kMostTries = 30;
constexpr int kTinyBoards = 30'000;

Mistakes row(std::size_t index) { return {static_cast<Mistake>(index)}; }

class Builder {
 public:
  Builder(Rules rules, std::uint32_t seed)
      : settings_{.rules = rules},
        random_(seed),
        pool_(ending_boards(random_, rules, kCrowdedPool, {1, 60})) {
    const Range largest{kJudgeSizes.most, kJudgeSizes.most};
    for (Board& board : ending_boards(random_, rules, kLargePool, {1, 150}, largest))
      pool_.push_back(std::move(board));
  }

  std::vector<Board> build() {
    add_smallest_for_each_mistake();
    std::vector<Board> ending = boards_;
    std::erase_if(ending,
                  [&](const Board& board) { return answer_of({board, settings_}) == kNoEnd; });
    for (Board& board : cover_slips(pool_, ending, settings_.rules)) add(std::move(board));
    add_games_with_lulls();
    add_long_games();
    add_ends_of_the_last_turns();
    add_boards_that_tell_mistakes_apart();

    std::multimap<Bulk, Board> sorted;
    for (Board& board : boards_) sorted.emplace(bulk_of(board, settings_.rules), std::move(board));
    boards_.clear();
    for (auto& [bulk, board] : sorted) boards_.push_back(std::move(board));
    return boards_;
  }

 private:
  void add(Board board) {
    if (std::ranges::find(boards_, board) == boards_.end()) boards_.push_back(std::move(board));
  }

  void add_smallest_for_each_mistake() {
    std::multimap<int, Board> tiny;
    std::vector<Board> drawn(kTinyBoards);
    for (Board& board : drawn) board = random_board({4, 4, 30, random_.within({0, 20})}, random_);
    for (std::size_t i = 0;
         const int result : results_of(drawn, {.rules = settings_.rules, .turn_limit = 6})) {
      if (result > 0) tiny.emplace(result, drawn[i]);
      ++i;
    }

    for (std::size_t i = 0; i < catalogue().size(); ++i) {
      const auto shortest = std::ranges::find_if(tiny, [&](const auto& entry) {
        return answer_of({entry.second, settings_, row(i)}) != entry.first;
      });
      std::optional<Board> board;
      if (shortest != tiny.end()) board = shortest->second;
      const Shape long_shape = settings_.rules == Rules::any_piece
                                   ? Shape{5, 4, 35, 10}
                                   : long_game_shape(settings_.rules);
      for (int tries = 0; !board && tries < 2; ++tries)
        board = tell_apart(row(i), {}, settings_.rules, random_, long_shape);
      if (board) add(shrunk({*board, settings_, row(i)}));
    }
  }

  Board shrunk(Game game) {
    const int patience = bulk_of(game.board, settings_.rules)[2] > 1000 ? 1 : 40;
    for (int idle = 0; idle < patience; ++idle) {
      for (Board& board : simpler_boards(game, random_.below(1 << 30), 1)) {
        game.board = std::move(board);
        idle = -1;
      }
    }
    return game.board;
  }

  void add_games_with_lulls() {
    std::vector<Board> pool = pool_;
    for (Board& board : ending_boards(random_, settings_.rules, kLongPool,
                                      {50, settings_.turn_limit}, kJudgeSizes))
      pool.push_back(std::move(board));
    for (Board& board : boards_with_lulls(pool, settings_.rules)) add(std::move(board));
  }

  // Each size and piece count, on either side of the turns where a counter or a guess may stop.
  void add_long_games() {
    const auto add_ending = [&](int turn, int size, int pieces) {
      const bool crowded = settings_.rules == Rules::bottom_only && turn > 200;
      add(board_ending_on(turn,
                          crowded ? long_game_shape(settings_.rules) : Shape{size, pieces, 35, 10},
                          settings_.rules, random_));
    };
    for (int i = 0; const int turn : {101, 129, 200, 257, 350, 444, 501, 640, 777, 850, 901, 998}) {
      add_ending(turn, 8 + i % 5, 7 + i % 4);
      ++i;
    }
    for (const int turn : {1, 2, 30, 999, 1000, 1001, 1002, kLoops})
      add_ending(turn, kJudgeSizes.most, kJudgePieceCounts.most);
    for (const Shape shape :
         {Shape{4, 4, 0, 0}, {4, 10, 0, 100}, {6, 7, 40, 30}, {12, 4, 100, 0}}) {
      add(board_ending_on(kLoops, shape, settings_.rules, random_));
    }
  }

  // Without these, stopping part of the way through a turn would pass for a wrong turn limit.
  void add_ends_of_the_last_turns() {
    const Shape shape = long_game_shape(settings_.rules);
    for (const int turn : {settings_.turn_limit, settings_.turn_limit + 1}) {
      for (const int mover : {1, shape.pieces}) {
        for (int tries = 0; tries < kMostTries; ++tries) {
          Play play({board_ending_on(turn, shape, settings_.rules, random_),
                     {settings_.rules, settings_.ending_height, turn}});
          while (!play.over()) play.step();
          if (!play.ended || play.moves != (turn - 1) * shape.pieces + mover) continue;
          add(play.board);
          break;
        }
      }
    }
  }

  void add_boards_that_tell_mistakes_apart() {
    for (std::size_t i = 0; i < catalogue().size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const bool told =
            catalogue()[i].id == catalogue()[j].id ||
            std::ranges::any_of(boards_, [&](const Board& board) {
              return answer_of({board, settings_, row(i)}) != answer_of({board, settings_, row(j)});
            });
        if (told) continue;
        if (auto board = tell_apart(row(i), row(j), settings_.rules, random_,
                                    long_game_shape(settings_.rules)))
          add(std::move(*board));
      }
    }
  }

  Settings settings_;
  Random random_;
  std::vector<Board> pool_;
  std::vector<Board> boards_;
};

}  // namespace

std::vector<Board> make_suite(Rules rules, std::uint32_t seed) {
  return Builder(rules, seed).build();
}

}  // namespace newgame2
