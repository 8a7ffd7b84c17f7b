#include <algorithm>
#include <cstdint>
#include <string>

#include "core/game/validate.h"
#include "core/test/fuzz/require.h"
#include "core/test/streaming.h"
#include "core/text/format.h"

namespace newgame2::test {
namespace {

// Each number of the board stands in the text where its span says.
void check_spans(const Entry& entry, std::string_view text) {
  const Board& board = entry.game.board;
  std::vector<int> numbers{board.size, board.piece_count()};
  for (const Colour colour : board.cells) numbers.push_back(static_cast<int>(colour));
  for (const Piece& piece : board.pieces)
    numbers.insert(numbers.end(), {piece.row, piece.col, static_cast<int>(piece.direction)});
  require(entry.spans.size() == 2 * numbers.size(), "each number has a span");

  // Spans count UTF-16 units, which are bytes only in ASCII.
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) return;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::string written{text.substr(entry.spans[2 * i], entry.spans[2 * i + 1])};
    require(std::stoi(written) == numbers[i], "a span holds its number");
  }
}

void check(std::string_view text) {
  const Parsed parsed = parse(text);
  require(parsed.problem || !parsed.entries.empty(), "there is a board or a problem");
  if (parsed.problem) {
    const Place& place = parsed.problem->place;
    require(Range{0, static_cast<int>(text.size()) - place.length}.holds(place.offset),
            "a problem's place is in the text");
  }
  for (const Entry& entry : parsed.entries) {
    require(!validate(entry.game), "a board that is read is playable");
    if (entry.linked) continue;
    check_spans(entry, text);
    const Parsed again = parse(format_board(entry.game.board));
    require(!again.problem && again.entries[0].game == entry.game, "it reads back when written");
  }
  for (const std::size_t chunk_size : {text.size(), 1 + text.size() % 23}) {
    require(parse_in_chunks(text, chunk_size) == without_spans(parsed),
            "chunks and the fast path change nothing");
  }
}

}  // namespace
}  // namespace newgame2::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  newgame2::test::check(std::string(data, data + size));
  return 0;
}
