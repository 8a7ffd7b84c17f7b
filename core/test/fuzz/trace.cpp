#include "core/follow/trace/trace.h"

#include <cstdint>
#include <string>

#include "core/follow/read/discover.h"
#include "core/follow/trace/effects.h"
#include "core/test/fuzz/require.h"

namespace newgame2::test {
namespace {

// The noise serves as a trace, as a variable's value and as the source.
void check(const std::string& noise) {
  const Source source(noise);
  const Trace trace = read_trace("100\n@1\na=[[1]]\n200\n@1\na=" + noise);
  int earlier = -1;
  for (const Snapshot& snapshot : trace.snapshots) {
    require(earlier < snapshot.step && snapshot.step < trace.step_count(),
            "snapshots follow their steps");
    earlier = snapshot.step;
  }
  for (const Effect& effect : effects_in(trace, {0, trace.step_count()}))
    values_text(effect, source);

  const Board board{3, std::vector(9, Colour::white), {{{1, 1}}, {{1, 2}, Direction::up}}};
  const std::vector<Start> starts{{board, trace.snapshots[1].read()}};
  for (const CellView& cells : discover(starts).cells)
    require(cells.cell(starts[0].variables, 2, board.size) == Cell{1, 2},
            "a view gives back the start");
}

}  // namespace
}  // namespace newgame2::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  newgame2::test::check(std::string(data, data + size));
  return 0;
}
