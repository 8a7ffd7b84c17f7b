// The small module: it parses and plays, and needs no SIMD.
#include "core/game/mistakes.h"
#include "core/game/timeline.h"
#include "core/game/validate.h"
#include "core/text/parser.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

template <>
inline constexpr bool kOnlyReturned<std::vector<Entry>> = true;
template <>
inline constexpr bool kOnlyReturned<std::vector<int>> = true;
template <>
inline constexpr bool kOnlyReturned<std::vector<std::uint8_t>> = true;

namespace {

Parsed parse_text(const std::string& text, const Settings& settings) {
  return parse(text, settings);
}

Parsed parse_code(const std::string& code) {
  auto decoded = decode_link(code);
  if (const auto* problem = std::get_if<Problem>(&decoded)) return {{}, *problem};
  Parsed parsed;
  parsed.entries.push_back({std::move(*std::get_if<Link>(&decoded)), true, {}, {}, {}});
  return parsed;
}

std::string mistake_id(unsigned row) {
  return std::string{row < catalogue().size() ? catalogue()[row].id : ""};
}

}  // namespace

EMSCRIPTEN_BINDINGS(player) {
  using emscripten::function;
  using emscripten::register_type;
  using emscripten::value_object;

  register_game_types();
  register_type<std::vector<int>>("number[]");
  register_type<std::vector<std::uint8_t>>("Uint8Array");
  register_type<std::vector<std::int16_t>>("Int16Array");
  register_type<std::vector<Entry>>("Entry[]");
  register_type<std::vector<PlacedPiece>>("PlacedPiece[]");
  emscripten::register_optional<int>();

  value_object<Entry>("Entry")
      .field("game", &Entry::game)
      .field("move", &Entry::move)
      .field("goal", &Entry::goal)
      .field("linked", &Entry::linked)
      .field("claim", &Entry::claim)
      .field("place", &Entry::place)
      .field("spans", &Entry::spans);
  value_object<Parsed>("Parsed")
      .field("entries", &Parsed::entries)
      .field("problem", &Parsed::problem);
  value_object<Cell>("Cell").field("row", &Cell::row).field("col", &Cell::col);
  value_object<PlacedPiece>("PlacedPiece")
      .field("row", &PlacedPiece::row)
      .field("col", &PlacedPiece::col)
      .field("direction", &PlacedPiece::direction)
      .field("level", &PlacedPiece::level);
  value_object<Timeline>("Recording")
      .field("events", &Timeline::events)
      .field("tallest", &Timeline::tallest)
      .field("keyframes", &Timeline::keyframes)
      .field("answer", &Timeline::answer)
      .field("ended", &Timeline::ended);
  value_object<MoveRecord>("MoveRecord")
      .field("turn", &MoveRecord::turn)
      .field("piece", &MoveRecord::piece)
      .field("riders", &MoveRecord::riders)
      .field("from", &MoveRecord::from)
      .field("to", &MoveRecord::to)
      .field("faced", &MoveRecord::faced)
      .field("direction", &MoveRecord::direction)
      .field("bounced", &MoveRecord::bounced)
      .field("offEdge", &MoveRecord::off_edge)
      .field("onRed", &MoveRecord::on_red)
      .field("flipped", &MoveRecord::flipped)
      .field("stuck", &MoveRecord::stuck)
      .field("waits", &MoveRecord::waits)
      .field("ends", &MoveRecord::ends)
      .field("below", &MoveRecord::below)
      .field("height", &MoveRecord::height);

  function("defaultSettings", +[] { return Settings{}; });
  function("mistakeId", &mistake_id);
  function("parse", &parse_text);
  function("parseCode", &parse_code);
  function("validate", emscripten::select_overload<std::optional<Problem>(const Game&)>(&validate));
  function("record", &record_timeline);
  function("positionAfter", &position_after);
  function("recordOf", &record_of);
}

}  // namespace newgame2
