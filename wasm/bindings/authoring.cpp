// The part of the small module that an embed never calls, and is linked without.
#include "core/game/fate.h"
#include "core/game/timeline.h"
#include "core/game/validate.h"
#include "core/text/format.h"
#include "core/text/link.h"
#include "wasm/bindings/wire.h"

NEWGAME2_AS_VALUE(newgame2::Outcome);

namespace newgame2 {

template <>
inline constexpr const char* kNames<Outcome> = "|'ends'|'loops'|'unknown'";

namespace {

struct Limits {
  Range size = kSizes;
  Range pieces = kPieceCounts;
  Range ending_height = kEndingHeights;
  Range turn_limit = kTurnLimits;
};

}  // namespace

EMSCRIPTEN_BINDINGS(authoring) {
  using emscripten::function;
  using emscripten::value_object;

  register_names<Outcome>();
  register_link_type();
  value_object<Range>("Range").field("least", &Range::least).field("most", &Range::most);
  value_object<Limits>("Limits")
      .field("size", &Limits::size)
      .field("pieces", &Limits::pieces)
      .field("endingHeight", &Limits::ending_height)
      .field("turnLimit", &Limits::turn_limit);
  value_object<Fate>("Fate")
      .field("outcome", &Fate::outcome)
      .field("turn", &Fate::turn)
      .field("period", &Fate::period);

  function("limits", +[] { return Limits{}; });
  function("encode", &encode_link);
  function("format", &format_board);
  function("fitsJudge", &fits_judge);
  function("firstDifference", &first_difference);
  function("fateOf", &fate_of);
}

}  // namespace newgame2
