#include "core/follow/read/discover.h"

#include <algorithm>
#include <set>

namespace newgame2 {
namespace {

using Starts = std::span<const Start>;

// What a pattern gives for one piece of one start.
struct Sample {
  int value;
  const Start* start;
  Filling filling;
  Direction direction;
};

struct Sampled {
  Pattern pattern;
  std::vector<Sample> samples;

  template <class Expected>
  bool always(const Expected& expected) const {
    return std::ranges::all_of(
        samples, [&](const Sample& sample) { return expected(sample) == sample.value; });
  }
  // The number that must be added to `fact` to get the value, if it is always the same.
  template <class Fact>
  std::optional<int> offset_from(const Fact& fact) const {
    const int offset = samples[0].value - fact(samples[0]);
    if (always([&](const Sample& sample) { return fact(sample) + offset; })) return offset;
    return std::nullopt;
  }
};

int row_of(const Sample& sample) { return sample.filling.cell.row; }
int col_of(const Sample& sample) { return sample.filling.cell.col; }
int piece_of(const Sample& sample) { return sample.filling.piece; }

std::vector<CellCode> cell_codes() {
  std::vector<CellCode> codes;
  for (const int offset : {-1, 0}) {
    for (const int border : {0, 1, 2}) codes.push_back({true, border, offset});
    for (const int stride : {12, 13, 14, 15, 16, 20, 100}) codes.push_back({false, stride, offset});
  }
  return codes;
}

Pattern without_blanks(const Path& path) {
  Pattern pattern;
  for (const Key& key : path) pattern.parts.push_back({key});
  return pattern;
}

Pattern with_blank(Pattern pattern, std::size_t part, Blank blank, int filling) {
  pattern.parts[part].blank = blank;
  pattern.parts[part].key.index -= filling;
  return pattern;
}

// Every number in the variables that could belong to this cell of a grid.
std::vector<Pattern> grids(const Value& variables, Cell cell, int size) {
  const std::vector<CellCode> codes = cell_codes();
  std::vector<Pattern> found;
  for_each_number(variables, [&](const Path& path) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      if (!path[i].is_index()) continue;
      for (const CellCode& code : codes) {
        if (code.of(cell, size) != path[i].index) continue;
        found.push_back(with_blank(without_blanks(path), i, Blank::cell, path[i].index));
        found.back().code = code;
      }
      const int offset = path[i].index - cell.row;
      for (std::size_t j = 0; j < path.size() && Range{-1, 1}.holds(offset); ++j) {
        if (j == i || !path[j].is_index() || path[j].index != cell.col + offset) continue;
        found.push_back(with_blank(with_blank(without_blanks(path), i, Blank::row, cell.row), j,
                                   Blank::col, cell.col));
      }
    }
  });
  return found;
}

std::optional<Sampled> sample(const Pattern& pattern, Starts starts) {
  Sampled sampled{pattern, {}};
  for (const Start& start : starts) {
    for (int number = 1; const Piece& piece : start.board.pieces) {
      const Filling filling{number++, piece, 0, start.board.size};
      const std::optional<int> value = pattern.number(start.variables, filling);
      if (!value) return std::nullopt;
      sampled.samples.push_back({*value, &start, filling, piece.direction});
    }
  }
  return sampled;
}

// Those that have a number for every piece of every start.
std::vector<Sampled> sample_all(const std::vector<Pattern>& patterns, Starts starts) {
  std::vector<Sampled> complete;
  for (const Pattern& pattern : patterns) {
    if (auto sampled = sample(pattern, starts)) complete.push_back(std::move(*sampled));
  }
  return complete;
}

std::vector<CellView> cell_views(const std::vector<Sampled>& tables) {
  std::vector<CellView> views;
  for (const Sampled& first : tables) {
    for (const CellCode& code : cell_codes()) {
      const auto coded = [&](const Sample& at) {
        return code.of(at.filling.cell, at.filling.size);
      };
      if (first.always(coded)) views.push_back({first.pattern, first.pattern, 0, code});
    }
    const std::optional<int> offset = first.offset_from(row_of);
    if (!offset) continue;
    for (const Sampled& second : tables) {
      if (second.offset_from(col_of) == offset)
        views.push_back({first.pattern, second.pattern, *offset});
    }
  }
  return views;
}

std::vector<DirectionView> direction_views(const std::vector<Sampled>& patterns) {
  using Component = DirectionView::Component;
  std::vector<DirectionView> views;
  std::vector<Component> halves;
  for (const Sampled& sampled : patterns) {
    Component component{sampled.pattern};
    for (const Sample& sample : sampled.samples)
      component.codes[static_cast<int>(sample.direction) - 1] = sample.value;
    if (!sampled.always([&](const Sample& sample) { return component.code_of(sample.direction); }))
      continue;
    const std::size_t distinct = std::set(component.codes.begin(), component.codes.end()).size();
    if (distinct == kDirections) views.push_back({{component}});
    if (distinct == kDirections - 1) halves.push_back(component);
  }
  if (halves.size() == 2) views.push_back({halves});
  return views;
}

Cell empty_cell(const Board& board) {
  int index = 0;
  while (std::ranges::count(board.pieces, board.cell(index), [](Cell cell) { return cell; }) > 0)
    ++index;
  return board.cell(index);
}

std::optional<int> number_on_empty_cell(const Pattern& pattern, const Start& start) {
  return pattern.number(start.variables,
                        {.cell = empty_cell(start.board), .size = start.board.size});
}

std::vector<StackView::Count> counts(const std::vector<Sampled>& grids) {
  std::vector<StackView::Count> found;
  for (const Sampled& grid : grids) {
    const auto one_more_than_empty = [&](const Sample& sample) {
      const std::optional<int> empty = number_on_empty_cell(grid.pattern, *sample.start);
      return empty == grid.samples[0].value - 1 ? std::optional{grid.samples[0].value}
                                                : std::nullopt;
    };
    if (grid.always(one_more_than_empty))
      found.push_back({grid.pattern, grid.samples[0].value - 1});
  }
  return found;
}

std::optional<Naming> naming_in(const Sampled& grid, const std::vector<Naming>& namings) {
  for (const Naming& naming : namings) {
    if (!naming.identity || grid.pattern.parts.back().key.field != kIdentity) continue;
    const auto identity = [&](const Sample& sample) {
      return naming.identity->number(sample.start->variables, sample.filling);
    };
    if (grid.always(identity)) return naming;
  }
  if (grid.pattern.parts.back().key.field == kIdentity) return std::nullopt;
  if (const std::optional<int> offset = grid.offset_from(piece_of)) return Naming{*offset};
  return std::nullopt;
}

// While every stack has one piece, any index that is not the cell's could be the slot.
std::vector<StackView> stack_views(const std::vector<Sampled>& grids,
                                   const std::vector<Naming>& namings) {
  const std::vector<StackView::Count> lengths = counts(grids);
  std::vector<StackView> views;
  for (const Sampled& grid : grids) {
    const std::optional<Naming> naming = naming_in(grid, namings);
    for (std::size_t i = 0; naming && i < grid.pattern.parts.size(); ++i) {
      const auto& [key, blank] = grid.pattern.parts[i];
      if (!key.is_index() || blank != Blank::none) continue;
      const Pattern item = with_blank(grid.pattern, i, Blank::slot, 0);
      if (number_on_empty_cell(item, *grid.samples[0].start)) {
        for (const StackView::Count& count : lengths) views.push_back({item, *naming, count});
      }
      views.push_back({item, *naming});
    }
  }
  return views;
}

}  // namespace

std::vector<Pattern> piece_tables(const Value& variables, int piece) {
  std::vector<Pattern> found;
  for_each_number(variables, [&](const Path& path) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      if (path[i].is_index() && Range{piece - 1, piece}.holds(path[i].index))
        found.push_back(with_blank(without_blanks(path), i, Blank::piece, piece));
    }
  });
  return found;
}

Candidates discover(Starts starts) {
  const auto& [board, variables] = starts.front();
  const std::vector<Sampled> tables =
      sample_all(piece_tables(variables, board.piece_count()), starts);
  const std::vector<Sampled> by_cell =
      sample_all(grids(variables, board.pieces.back(), board.size), starts);

  Candidates found{.cells = cell_views(tables), .namings = {{-1}, {0}}};
  for (const Sampled& table : tables) {
    if (table.pattern.parts.back().key.field == kIdentity)
      found.namings.push_back(
          {table.pattern.parts[table.pattern.place_of(Blank::piece)].key.index, table.pattern});
  }
  found.stacks = stack_views(by_cell, found.namings);
  found.directions = direction_views(tables);
  std::ranges::move(direction_views(by_cell), std::back_inserter(found.directions));
  return found;
}

}  // namespace newgame2
