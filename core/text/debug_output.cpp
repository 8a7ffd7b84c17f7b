#include "core/text/debug_output.h"

#include <algorithm>
#include <string>

#include "core/text/line.h"

namespace newgame2 {
namespace {

constexpr std::size_t kFewestMoveNumbers = 4;  // Turn, piece, row and column.

class GridReader {
 public:
  GridReader(int size, std::vector<Grid>& grids) : size_(size), grids_(grids) {}

  // Takes each innermost list as a cell. The first row shows whether the board is padded.
  void read(std::string_view text, int line_number) {
    for (std::size_t open = 0; (open = text.find('[', open)) != std::string_view::npos; ++open) {
      const std::size_t close = text.find_first_of("[]", open + 1);
      if (close == std::string_view::npos || text[close] == '[') continue;
      if (cells_ == 0) grid_ = {line_number, {}};
      read_stack(text.substr(open, close - open));
      const std::size_t next = text.find_first_not_of(' ', close + 1);
      if (next != std::string_view::npos && text[next] == ']') end_row();
    }
  }

 private:
  void read_stack(std::string_view list) {
    const std::string text = std::string{list} + '\n';
    read_line(text, line_);
    for (int level = 0; const Number& number : line_.numbers)
      grid_.standings.push_back({number.value, {0, cells_}, level++});
    ++cells_;
  }

  // A list that is no row of this board is some other output, and must not shift the next grid.
  void end_row() {
    if (side_ == 0) side_ = cells_;
    const bool is_row = Range{size_, size_ + 2}.holds(side_) && cells_ % side_ == 0;
    if (is_row && cells_ < side_ * side_) return;
    if (is_row && cells_ == side_ * side_) finish_grid();
    cells_ = side_ = 0;
  }

  void finish_grid() {
    const int first = side_ == size_ ? 1 : 0;
    for (Standing& standing : grid_.standings) {
      standing.cell = {standing.cell.col / side_ + first, standing.cell.col % side_ + first};
    }
    std::ranges::stable_sort(grid_.standings, {}, &Standing::piece);
    grids_.push_back(grid_);
  }

  int size_;
  std::vector<Grid>& grids_;
  Grid grid_{};
  Line line_;
  int cells_ = 0;
  int side_ = 0;
};

}  // namespace

Trace read_trace(std::string_view output, int size) {
  Trace trace;
  GridReader grids(size, trace.grids);
  const std::string text = std::string{output} + '\n';
  Line marked;
  int number = 1;
  for (std::string_view rest = text; !rest.empty(); ++number) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    const std::size_t mark = line.find('@');
    if (mark != std::string_view::npos) read_line(rest.substr(mark + 1), marked);
    if (mark != std::string_view::npos && marked.numbers.size() >= kFewestMoveNumbers) {
      std::vector<int>& numbers = trace.moves.emplace_back(MoveLine{number, {}}).numbers;
      for (const Number& printed : marked.numbers) numbers.push_back(printed.value);
    } else if (line.find("[[") != std::string_view::npos ||
               line.find("[ [") != std::string_view::npos) {  // As console.log spaces it.
      grids.read(line, number);
    }
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
  }
  return trace;
}

}  // namespace newgame2
