#include "core/text/debug_output.h"

#include <algorithm>
#include <string>

#include "core/text/line.h"

namespace newgame2 {
namespace {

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
      const bool row_ends = text.substr(close + 1).starts_with(']');
      if (side_ == 0 && row_ends) side_ = cells_;
      if (side_ != 0 && cells_ == side_ * side_) finish_grid();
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

  void finish_grid() {
    const int first = side_ == size_ ? 1 : 0;
    for (Standing& standing : grid_.standings) {
      standing.cell = {standing.cell.col / side_ + first, standing.cell.col % side_ + first};
    }
    std::ranges::stable_sort(grid_.standings, {}, &Standing::piece);
    if (Range{size_, size_ + 2}.holds(side_)) grids_.push_back(grid_);
    cells_ = side_ = 0;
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
  Line line;
  int number = 1;
  for (std::string_view rest = text; !rest.empty(); ++number) {
    read_line(rest, line);
    rest.remove_prefix(line.text.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    if (line.text.find('@') != std::string_view::npos && line.numbers.size() >= 4) {
      std::vector<int>& numbers = trace.moves.emplace_back(MoveLine{number, {}}).numbers;
      for (const Number& printed : line.numbers) numbers.push_back(printed.value);
    } else if (line.text.find("[[") != std::string_view::npos) {
      grids.read(line.text, number);
    }
  }
  return trace;
}

}  // namespace newgame2
