// The large module: it solves in bulk, searches and diagnoses, with SIMD.
#include "core/diagnose/diagnose.h"
#include "core/game/validate.h"
#include "core/search/generate.h"
#include "core/search/solver.h"
#include "core/suite/shrink.h"
#include "core/suite/stored.h"
#include "core/suite/suite.h"
#include "core/text/linker.h"
#include "wasm/bindings/practice.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

template <>
inline constexpr const char* kNames<Supply> = "|'found'|'nearest'|'noRoom'|'tooFewPieces'";

EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);
EMSCRIPTEN_DECLARE_VAL_TYPE(Wish);
EMSCRIPTEN_DECLARE_VAL_TYPE(Ending);

namespace {

struct Answers {
  std::vector<int> answers;
  std::optional<Problem> problem;
};

// Converts one board at a time, so that a long list is never copied whole.
Answers solve_boards(const Js<std::vector<Board>>& boards, const Settings& settings) {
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

Ending ending_of(const Generated& found) {
  if (found.result > 0) return Ending(emscripten::val(found.result));
  return Ending(found.result == kLoops ? emscripten::val("never") : emscripten::val("unknown"));
}

void wish(Order& order, const Wish& ends) {
  if (ends.isString()) {
    order.ends = ends.as<std::string>() == "never" ? kLoops : kAnyOutcome;
  } else {
    // A turn below 1 is refused, and must not pass for one of those two.
    const int turn = from_number<int>(ends.as<double>());
    order.ends = turn > 0 ? turn : kNoEnd;
  }
}

std::unique_ptr<Linker> make_linker(const Overrides& overrides,
                                    const Js<std::optional<int>>& move) {
  return std::make_unique<Linker>(overrides, Incoming<std::optional<int>>::read(move));
}

template <class Reader>
auto feed(Reader& reader, const std::string& chunk, bool last) {
  return reader.feed(chunk, last);
}

}  // namespace

EMSCRIPTEN_BINDINGS(searcher) {
  using Observations = std::vector<Observation>;
  using Suspects = std::vector<Mistakes>;

  bind_game_types();
  bind_practice();
  declare_names<Supply>();
  emscripten::register_type<ProgressCallback>("(spent: number, nearest: Generated) => void");
  declare<std::vector<int>>("number[]");
  declare<std::vector<Board>>("Board[]");
  declare<std::vector<WrongClaim>>("WrongClaim[]");
  declare<Observations>("Observation[]");
  declare<Suspects>("number[][]");

  declare<std::optional<int>>("number | undefined");
  declare<std::optional<Rules>>("17837 | 17780 | undefined");
  emscripten::register_type<Wish>("number | 'never' | 'any'");
  emscripten::register_type<Ending>("number | 'never' | 'unknown'");

  Record<Overrides>("Overrides")
      .field<&Overrides::rules>("rules")
      .field<&Overrides::ending_height>("endingHeight")
      .field<&Overrides::turn_limit>("turnLimit");
  Result<Linked>("Linked").field<&Linked::codes>("codes").field<&Linked::problem>("problem");
  Result<WrongClaim>("WrongClaim")
      .field<&WrongClaim::board>("board")
      .field<&WrongClaim::claim>("claim")
      .field<&WrongClaim::answer>("answer");
  Result<Solved>("Solved")
      .field<&Solved::answers>("answers")
      .field<&Solved::wrong_claims>("wrongClaims")
      .field<&Solved::outside_judge>("outsideJudge")
      .field<&Solved::mistaken>("mistaken")
      .field<&Solved::problem>("problem");
  Result<Answers>("Answers").field<&Answers::answers>("answers").field<&Answers::problem>(
      "problem");
  Record<Shape>("Shape")
      .field<&Shape::size>("size")
      .field<&Shape::pieces>("pieces")
      .field<&Shape::red>("red")
      .field<&Shape::blue>("blue");
  Record<Order>("Order")
      .field<&Order::shape>("shape")
      .field<&Order::rules>("rules")
      .field(
          "ends", +[](const Order& order) { return Wish(emscripten::val(order.ends)); }, &wish)
      .field<&Order::seed>("seed");
  Result<Generated>("Generated")
      .field<&Generated::supply>("supply")
      .field<&Generated::board>("board")
      .field("ends", &ending_of, +[](Generated&, const Ending&) {});
  Record<Observation>("Observation")
      .field<&Observation::board>("board")
      .field<&Observation::printed>("printed");

  // The only handles: a stream has state. wasm/api/stream.ts deletes them.
  emscripten::class_<Solver>("Solver").constructor<Overrides, bool>().function("feed",
                                                                               &feed<Solver>);
  emscripten::class_<Linker>("Linker").constructor(&make_linker).function("feed", &feed<Linker>);

  expose<+[](const Order& order) { return validate(order); }>("validateOrder");
  expose<&solve_boards>("solveBoards");
  expose<+[](const Order& order, const ProgressCallback& on_progress) {
    return generate(order,
                    [&](double spent, const Generated& nearest) { on_progress(spent, nearest); });
  }>("generate");
  expose<&stored_suite>("suite");
  expose<&make_suite>("makeSuite");
  expose<+[](const Observations& seen, const Settings& settings, bool pairs) {
    return suspects(seen, settings, pairs);
  }>("suspects");
  expose<+[](const Suspects& found, Rules rules, std::uint32_t seed) {
    return cross_examine(found, rules, seed);
  }>("crossExamine");
  expose<+[](const Suspects& found) { return common_mistakes(found); }>("commonMistakes");
  expose<&simpler_boards>("simplerBoards");
}

}  // namespace newgame2
