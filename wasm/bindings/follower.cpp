// The module that follows a learner's program.
#include "core/follow/follower.h"

#include "core/follow/printed/printed.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

template <>
inline constexpr const char* kNames<Defect> = NEWGAME2_DEFECTS(NEWGAME2_NAME);
template <>
inline constexpr const char* kNames<Trait> = NEWGAME2_TRAITS(NEWGAME2_NAME);
template <>
inline constexpr const char* kNames<Ending> = "|'finished'|'crashed'|'hung'|'cutShort'";
template <>
inline constexpr const char* kNames<Agreement> =
    "|'noTrace'|'agrees'|'differs'|'differsBy'|'skips'|'goesOn'";

namespace {

std::unique_ptr<Follower> make_follower(const std::string& source, const Js<Rules>& rules) {
  return std::make_unique<Follower>(source, Incoming<Rules>::read(rules));
}

void bind_errands() {
  declare<std::vector<std::string>>("string[]");
  declare<std::optional<int>>("number | undefined");
  declare<Errands>("Errand[]");
  declare<std::vector<ErrandResult>>("ErrandResult[]");

  Result<Plan>("Plan")
      .field<&Plan::steps>("steps")
      .field<&Plan::from>("from")
      .field<&Plan::visits>("visits")
      .field<&Plan::site>("site")
      .field<&Plan::site_visits>("siteVisits")
      .field<&Plan::names>("names")
      .field<&Plan::width>("width");
  Result<Errand>("Errand").field<&Errand::board>("board").field<&Errand::plan>("plan");
  Record<ErrandResult>("ErrandResult")
      .field<&ErrandResult::trace>("trace")
      .field<&ErrandResult::printed>("printed");
  Record<Failure>("Failure")
      .field<&Failure::board>("board")
      .field<&Failure::printed>("printed")
      .field<&Failure::timed_out>("timedOut");
}

void bind_replays() {
  declare_names<Defect>();
  declare_names<Ending>();
  declare<std::vector<Difference>>("Difference[]");
  declare<std::vector<ReplayMove>>("ReplayMove[]");
  emscripten::register_optional<MoveRecord>();
  emscripten::register_optional<Replay>();

  Result<Difference>("Difference")
      .field<&Difference::name>("name")
      .field<&Difference::is>("is")
      .field<&Difference::should_be>("shouldBe")
      .field<&Difference::is_digest>("isDigest");
  Result<ReplayMove>("ReplayMove")
      .field<&ReplayMove::pieces>("pieces")
      .field<&ReplayMove::record>("record")
      .field<&ReplayMove::due>("due")
      .field<&ReplayMove::defect>("defect")
      .field<&ReplayMove::piece>("piece")
      .field<&ReplayMove::differences>("differences")
      .field<&ReplayMove::lines>("lines")
      .field<&ReplayMove::values>("values");
  Result<Replay>("Replay")
      .field<&Replay::game>("game")
      .field<&Replay::skipped>("skipped")
      .field<&Replay::start>("start")
      .field<&Replay::moves>("moves")
      .field<&Replay::focus>("focus")
      .field<&Replay::ending>("ending");
}

void bind_findings() {
  declare_names<Agreement>();
  declare<std::vector<Trait>>((std::string{"("} + kNames<Trait> + ")[]").c_str());
  declare<std::vector<Finding>>("Finding[]");
  emscripten::register_optional<int>();
  emscripten::register_optional<Crash>();
  emscripten::register_optional<Legend>();

  Result<Crash>("Crash")
      .field<&Crash::line>("line")
      .field<&Crash::kind>("kind")
      .field<&Crash::name>("name")
      .field<&Crash::message>("message")
      .field<&Crash::index>("index")
      .field<&Crash::size>("size");
  Result<Finding>("Finding")
      .field<&Finding::defect>("defect")
      .field<&Finding::lines>("lines")
      .field<&Finding::when>("when")
      .field<&Finding::always>("always")
      .field<&Finding::turns>("turns")
      .field<&Finding::crash>("crash")
      .field<&Finding::mistakes>("mistakes")
      .field<&Finding::board>("board")
      .field<&Finding::replay>("replay");
  Result<Legend>("Legend")
      .field<&Legend::row>("row")
      .field<&Legend::col>("col")
      .field<&Legend::first_row>("firstRow")
      .field<&Legend::direction>("direction")
      .field<&Legend::stack>("stack")
      .field<&Legend::top_first>("topFirst")
      .field<&Legend::order>("order")
      .field<&Legend::counts_from_zero>("countsFromZero");
  Result<PrintedGame>("PrintedGame")
      .field<&PrintedGame::agreement>("agreement")
      .field<&PrintedGame::move>("move")
      .field<&PrintedGame::line>("line")
      .field<&PrintedGame::replay>("replay");
}

}  // namespace

EMSCRIPTEN_BINDINGS(follower) {
  bind_game_types();
  bind_move_types();
  bind_errands();
  bind_replays();
  bind_findings();
  declare<std::vector<Board>>("Board[]");

  // A handle, since it keeps megabytes of traces. wasm/api/consult.ts deletes it.
  emscripten::class_<Follower>("Follower")
      .constructor(&make_follower)
      .function(
          "study", +[](Follower& follower) { return to_js(follower.study()); })
      .function(
          "explain", +[](Follower& follower,
                         const Failure& failure) { return to_js(follower.explain(failure)); })
      .function(
          "findStrayPrints",
          +[](Follower& follower, const Board& board) {
            return to_js(follower.find_stray_prints(board));
          })
      .function(
          "watch",
          +[](Follower& follower, const Board& board) { return to_js(follower.watch(board)); })
      .function(
          "resume",
          +[](Follower& follower, const Js<std::vector<ErrandResult>>& results) {
            return to_js(follower.resume(Incoming<std::vector<ErrandResult>>::read(results)));
          })
      .function(
          "suspiciousBoards",
          +[](const Follower& follower) { return to_js(follower.suspicious_boards()); })
      .function(
          "findings", +[](const Follower& follower) { return to_js(follower.findings()); })
      .function("legend", &Follower::legend)
      .function("rightMoveCount", &Follower::right_move_count)
      .function("watched", &Follower::watched);

  expose<+[](const Game& game, const std::string& output) { return follow_printed(game, output); }>(
      "followPrinted");
}

}  // namespace newgame2
