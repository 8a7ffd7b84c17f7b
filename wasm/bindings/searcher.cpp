// The large module: it solves in bulk, searches and diagnoses, with SIMD.
#include "core/diagnose/diagnose.h"
#include "core/follow/trace.h"
#include "core/game/validate.h"
#include "core/search/generate.h"
#include "core/search/puzzle.h"
#include "core/search/solver.h"
#include "core/suite/shrink.h"
#include "core/suite/suite.h"
#include "core/text/linker.h"
#include "wasm/bindings/wire.h"

NEWGAME2_AS_VALUE(newgame2::Supply);
NEWGAME2_AS_VALUE(newgame2::Level);
NEWGAME2_AS_VALUE(newgame2::Agreement);

namespace newgame2 {

template <>
inline constexpr const char* kNames<Supply> = "|'found'|'nearest'|'noRoom'|'tooFewPieces'";
template <>
inline constexpr const char* kNames<Agreement> =
    "|'noTrace'|'agrees'|'differs'|'differsInTurn'|'goesOn'";

EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);

namespace {

struct Answers {
  std::vector<int> answers;
  std::optional<Problem> problem;
};

// Converts one board at a time, so that a long list is never copied whole.
Answers solve_boards(const emscripten::val& boards, const Settings& settings) {
  Batch batch;
  Game game{.settings = settings};
  for (int i = 0, count = boards["length"].as<int>(); i < count; ++i) {
    game.board = boards[i].as<Board>();
    if (auto problem = validate(game)) {
      problem->board = i + 1;
      return {{}, problem};
    }
    batch.add(game.board, settings);
  }
  std::vector<int> answers = batch.take(true);
  for (int& answer : answers) answer = answer_from(answer);
  return {std::move(answers), {}};
}

template <class Reader>
auto feed(Reader& reader, const std::string& chunk, bool last) {
  return reader.feed(chunk, last);
}

}  // namespace

EMSCRIPTEN_BINDINGS(searcher) {
  using emscripten::function;
  using emscripten::register_type;
  using emscripten::value_object;
  using Observations = std::vector<Observation>;
  using Suspects = std::vector<Mistakes>;

  register_game_types();
  register_link_type();
  register_names<Supply>();
  register_names<Agreement>();
  register_type<Level>("0 | 1 | 2");
  register_type<ProgressCallback>("(spent: number, nearest: Generated) => void");
  register_type<std::vector<int>>("number[]");
  register_type<std::vector<Board>>("Board[]");
  register_type<std::vector<Change>>("Change[]");
  register_type<std::vector<WrongClaim>>("WrongClaim[]");
  register_type<Observations>("Observation[]");
  register_type<Suspects>("number[][]");

  emscripten::register_optional<int>();
  emscripten::register_optional<Rules>();

  value_object<Overrides>("Overrides")
      .field("rules", &Overrides::rules)
      .field("endingHeight", &Overrides::ending_height)
      .field("turnLimit", &Overrides::turn_limit);
  value_object<Linked>("Linked").field("codes", &Linked::codes).field("problem", &Linked::problem);
  value_object<WrongClaim>("WrongClaim")
      .field("board", &WrongClaim::board)
      .field("claim", &WrongClaim::claim)
      .field("answer", &WrongClaim::answer);
  value_object<Solved>("Solved")
      .field("answers", &Solved::answers)
      .field("wrongClaims", &Solved::wrong_claims)
      .field("outsideJudge", &Solved::outside_judge)
      .field("problem", &Solved::problem);
  value_object<Answers>("Answers")
      .field("answers", &Answers::answers)
      .field("problem", &Answers::problem);
  value_object<Shape>("Shape")
      .field("size", &Shape::size)
      .field("pieces", &Shape::pieces)
      .field("red", &Shape::red)
      .field("blue", &Shape::blue);
  value_object<Order>("Order")
      .field("shape", &Order::shape)
      .field("rules", &Order::rules)
      .field("ends", &Order::ends)
      .field("seed", &Order::seed);
  value_object<Generated>("Generated")
      .field("supply", &Generated::supply)
      .field("board", &Generated::board)
      .field("result", &Generated::result);
  value_object<Change>("Change")
      .field("row", &Change::row)
      .field("col", &Change::col)
      .field("piece", &Change::piece)
      .field("value", &Change::value)
      .field("ends", &Change::ends);
  value_object<Observation>("Observation")
      .field("board", &Observation::board)
      .field("printed", &Observation::printed);
  value_object<Hazards>("Hazards")
      .field("edgeAfterBounce", &Hazards::edge_after_bounce)
      .field("riderMoves", &Hazards::rider_moves)
      .field("largest", &Hazards::largest)
      .field("endsLate", &Hazards::ends_late);
  value_object<TraceVerdict>("TraceVerdict")
      .field("agreement", &TraceVerdict::agreement)
      .field("move", &TraceVerdict::move)
      .field("line", &TraceVerdict::line);

  // The only handles: a stream has state. wasm/api/stream.ts deletes them.
  emscripten::class_<Solver>("Solver").constructor<Overrides, bool>().function("feed",
                                                                               &feed<Solver>);
  emscripten::class_<Linker>("Linker").constructor<Overrides, std::optional<int>>().function(
      "feed", &feed<Linker>);

  function("validateOrder", +[](const Order& order) { return validate(order); });
  function("solveBoards", &solve_boards);
  function(
      "generate", +[](const Order& order, const ProgressCallback& on_progress) {
        return generate(
            order, [&](double spent, const Generated& nearest) { on_progress(spent, nearest); });
      });
  function("solutions", &solutions);
  function("makePuzzle", &make_puzzle);
  function("makeSuite", &make_suite);
  function(
      "suspects", +[](const Observations& seen, const Settings& settings, bool pairs) {
        return suspects(seen, settings, pairs);
      });
  function(
      "crossExamine", +[](const Suspects& found, Rules rules, std::uint32_t seed) {
        return cross_examine(found, rules, seed);
      });
  function("commonMistakes", +[](const Suspects& found) { return common_mistakes(found); });
  function("simplerBoards", &simpler_boards);
  function("hazardsOf", &hazards_of);
  function(
      "followTrace",
      +[](const Game& game, const std::string& output) { return follow_trace(game, output); });
}

}  // namespace newgame2
