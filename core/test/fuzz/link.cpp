#include "core/text/link.h"

#include <fuzzer/FuzzedDataProvider.h>

#include "core/game/validate.h"
#include "core/test/forge.h"
#include "core/test/fuzz/require.h"
#include "core/test/invariants.h"
#include "core/text/round_link.h"

namespace newgame2::test {
namespace {

constexpr int kMovesToPlay = 60;

bool opens_as(const std::string& code, const Link& link) {
  const auto decoded = decode_link(code);
  return std::holds_alternative<Link>(decoded) && std::get<Link>(decoded) == link;
}

void check_code(const std::string& code) {
  const auto decoded = decode_link(code);
  const Link* const link = std::get_if<Link>(&decoded);
  if (link == nullptr) return;
  require(!validate(link->game), "a link that opens is playable");
  require(opens_as(encode_link(*link), *link), "a link that opens can be shared again");
  for (Play play(link->game); !play.over() && play.moves < kMovesToPlay;) {
    play.step();
    require(is_sound(play), "its game stays sound");
  }
}

// Mostly small, because a small board has more edges and more meetings.
Link consume_link(FuzzedDataProvider& data) {
  const auto within = [&](Range range) {
    return data.ConsumeIntegralInRange(range.least, range.most);
  };
  Link link{.move = within({0, 1'000'000}), .goal = within({0, kTurnLimits.most})};
  auto& [board, settings, mistakes] = link.game;
  settings = {data.PickValueInArray({Rules::any_piece, Rules::bottom_only}), within(kEndingHeights),
              within(kTurnLimits)};
  mistakes.resize(within({0, kMostMistakes}));
  for (Mistake& mistake : mistakes)
    mistake = static_cast<Mistake>(within({0, static_cast<int>(catalogue().size()) - 1}));

  const bool large = within({0, 255}) == 1;
  board.size = within(large ? kSizes : Range{1, 6});
  board.pieces.resize(within(large ? kPieceCounts : Range{1, 8}));
  for (Piece& piece : board.pieces) {
    piece = {{within({1, board.size}), within({1, board.size})},
             static_cast<Direction>(within({1, kDirections}))};
  }
  for (int i = 0; i < board.size * board.size; ++i)
    board.cells.push_back(static_cast<Colour>(within({0, kColours - 1})));
  return link;
}

void check(FuzzedDataProvider data) {
  const Link link = consume_link(data);
  const std::string code = encode_link(link);
  const std::string noise = data.ConsumeRemainingBytesAsString().substr(0, 1000);
  require(opens_as(code + noise, link) == !validate(link.game), "just the playable links open");
  check_code(code);
  check_code(noise);
  const Round round = decode_round("nq12" + code + noise);
  require(round.questions.size() == (round.problem ? 0 : 2), "a round opens whole or not at all");

  // Chance never gets past the checksum, so the noise also goes into a sealed payload.
  std::string payload = payload_of(code);
  payload.resize(payload.size() - std::min(payload.size(), noise.size() / 2));
  for (const unsigned char byte : noise.substr(noise.size() / 2))
    payload += kBase62[byte % kBase62.size()];
  check_code(forge_link(payload));
}

}  // namespace
}  // namespace newgame2::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  newgame2::test::check({data, size});
  return 0;
}
