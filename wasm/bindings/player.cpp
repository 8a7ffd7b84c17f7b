// The small module: it parses and plays, and needs no SIMD.
#include "core/game/fate.h"
#include "core/game/mistakes.h"
#include "core/game/timeline.h"
#include "core/game/validate.h"
#include "core/text/format.h"
#include "core/text/parser.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

template <>
inline constexpr const char* kNames<Outcome> = "|'ends'|'loops'|'unknown'";

namespace {

struct Limits {
  Range size = kSizes;
  Range pieces = kPieceCounts;
  Range ending_height = kEndingHeights;
  Range turn_limit = kTurnLimits;
  int text_bytes = kLongestTextMegabytes * kMegabyte;
};

struct EventBits {
  int bounce = static_cast<int>(Event::bounce);
  int flip = static_cast<int>(Event::flip);
  int merge = static_cast<int>(Event::merge);
  int stuck = static_cast<int>(Event::stuck);
};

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
  bind_game_types();
  bind_move_types();
  declare_names<Outcome>();
  declare<std::vector<std::uint8_t>>("Uint8Array");
  declare<std::vector<std::int16_t>>("Int16Array");
  declare<std::vector<Entry>>("Entry[]");
  emscripten::register_optional<int>();

  Result<Range>("Range").field<&Range::least>("least").field<&Range::most>("most");
  Result<Limits>("Limits")
      .field<&Limits::size>("size")
      .field<&Limits::pieces>("pieces")
      .field<&Limits::ending_height>("endingHeight")
      .field<&Limits::turn_limit>("turnLimit")
      .field<&Limits::text_bytes>("textBytes");
  Result<EventBits>("EventBits")
      .field<&EventBits::bounce>("bounce")
      .field<&EventBits::flip>("flip")
      .field<&EventBits::merge>("merge")
      .field<&EventBits::stuck>("stuck");
  Result<Fate>("Fate")
      .field<&Fate::outcome>("outcome")
      .field<&Fate::turn>("turn")
      .field<&Fate::period>("period");
  Result<Entry>("Entry")
      .field<&Entry::game>("game")
      .field<&Entry::move>("move")
      .field<&Entry::goal>("goal")
      .field<&Entry::linked>("linked")
      .field<&Entry::claim>("claim")
      .field<&Entry::place>("place")
      .field<&Entry::spans>("spans");
  Result<Parsed>("Parsed").field<&Parsed::entries>("entries").field<&Parsed::problem>("problem");
  Result<Timeline>("Recording")
      .field<&Timeline::events>("events")
      .field<&Timeline::tallest>("tallest")
      .field<&Timeline::keyframes>("keyframes")
      .field<&Timeline::answer>("answer")
      .field<&Timeline::ended>("ended");

  expose<+[] { return Settings{}; }>("defaultSettings");
  expose<+[] { return Limits{}; }>("limits");
  expose<+[] { return EventBits{}; }>("eventBits");
  expose<&mistake_id>("mistakeId");
  expose<&parse_text>("parse");
  expose<&parse_code>("parseCode");
  expose<+[](const Game& game) { return validate(game); }>("validate");
  expose<&encode_link>("encode");
  expose<&format_board>("format");
  expose<&fits_judge>("fitsJudge");
  expose<&first_difference>("firstDifference");
  expose<&fate_of>("fateOf");
  expose<&record_timeline>("record");
  expose<&position_after>("positionAfter");
  expose<&record_of>("recordOf");
}

}  // namespace newgame2
