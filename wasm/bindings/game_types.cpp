#include "core/text/link.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

void register_game_types() {
  using emscripten::register_type;
  using emscripten::value_object;

  register_type<Direction>("1 | 2 | 3 | 4");
  register_type<Rules>("17837 | 17780");
  register_names<Fault>();
  register_type<std::vector<Colour>>("(0 | 1 | 2)[]");
  register_type<std::vector<Piece>>("Piece[]");
  register_type<Mistakes>("number[]");

  value_object<Piece>("Piece")
      .field("row", &Piece::row)
      .field("col", &Piece::col)
      .field("direction", &Piece::direction);
  value_object<Board>("Board")
      .field("size", &Board::size)
      .field("cells", &Board::cells)
      .field("pieces", &Board::pieces);
  value_object<Settings>("Settings")
      .field("rules", &Settings::rules)
      .field("endingHeight", &Settings::ending_height)
      .field("turnLimit", &Settings::turn_limit);
  value_object<Game>("Game")
      .field("board", &Game::board)
      .field("settings", &Game::settings)
      .field("mistakes", &Game::mistakes);

  value_object<Place>("Place")
      .field("line", &Place::line)
      .field("column", &Place::column)
      .field("offset", &Place::offset)
      .field("length", &Place::length);
  value_object<Problem>("Problem")
      .field("fault", &Problem::fault)
      .field("value", &Problem::value)
      .field("wanted", &Problem::wanted)
      .field("place", &Problem::place)
      .field("board", &Problem::board);
  emscripten::register_optional<Problem>();
}

void register_link_type() {
  emscripten::value_object<Link>("Link")
      .field("game", &Link::game)
      .field("move", &Link::move)
      .field("goal", &Link::goal);
}

}  // namespace newgame2
