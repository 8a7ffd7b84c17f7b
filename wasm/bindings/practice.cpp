#include "wasm/bindings/practice.h"

#include "core/search/puzzle.h"
#include "core/search/question.h"
#include "core/text/round_link.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

template <>
inline constexpr const char* kNames<Topic> =
    "|'white'|'riders'|'red'|'blue'|'edge'|'stuck'|'ending'";
template <>
inline constexpr const char* kNames<Flaw> = "|'none'|'cell'|'pieces'|'order'|'direction'|'ending'";

void bind_practice() {
  declare_names<Topic>();
  declare_names<Flaw>();
  declare<std::vector<Change>>("Change[]");
  declare<std::vector<Link>>("Link[]");

  Result<Change>("Change")
      .field<&Change::row>("row")
      .field<&Change::col>("col")
      .field<&Change::piece>("piece")
      .field<&Change::value>("value")
      .field<&Change::ends>("ends");
  Result<Round>("Round").field<&Round::questions>("questions").field<&Round::problem>("problem");
  Record<Prediction>("Prediction")
      .field<&Prediction::row>("row")
      .field<&Prediction::col>("col")
      .field<&Prediction::stack>("stack")
      .field<&Prediction::direction>("direction")
      .field<&Prediction::ends>("ends");
  Result<Marking>("Marking")
      .field<&Marking::topic>("topic")
      .field<&Marking::flaw>("flaw")
      .field<&Marking::mistakes>("mistakes");

  expose<&solutions>("solutions");
  expose<&choices>("choices");
  expose<&make_puzzle>("makePuzzle");
  expose<+[](std::uint32_t seed) { return encode_round(make_round(seed)); }>("makeRound");
  expose<+[](const std::string& code) { return decode_round(code); }>("decodeRound");
  expose<&mark_prediction>("markPrediction");
}

}  // namespace newgame2
