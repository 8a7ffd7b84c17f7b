#include "core/game/timeline.h"
#include "core/text/link.h"
#include "wasm/bindings/wire.h"

namespace newgame2 {

void bind_game_types() {
  declare<Direction>("1 | 2 | 3 | 4");
  declare<Rules>("17837 | 17780");
  declare_names<Fault>();
  declare<std::vector<Colour>>("(0 | 1 | 2)[]");
  declare<std::vector<Piece>>("Piece[]");
  declare<Mistakes>("number[]");

  Record<Piece>("Piece")
      .field<&Piece::row>("row")
      .field<&Piece::col>("col")
      .field<&Piece::direction>("direction");
  Record<Board>("Board")
      .field<&Board::size>("size")
      .field<&Board::cells>("cells")
      .field<&Board::pieces>("pieces");
  Record<Settings>("Settings")
      .field<&Settings::rules>("rules")
      .field<&Settings::ending_height>("endingHeight")
      .field<&Settings::turn_limit>("turnLimit");
  Record<Game>("Game")
      .field<&Game::board>("board")
      .field<&Game::settings>("settings")
      .field<&Game::mistakes>("mistakes");

  Result<Place>("Place")
      .field<&Place::line>("line")
      .field<&Place::column>("column")
      .field<&Place::offset>("offset")
      .field<&Place::length>("length");
  Result<Problem>("Problem")
      .field<&Problem::fault>("fault")
      .field<&Problem::value>("value")
      .field<&Problem::wanted>("wanted")
      .field<&Problem::place>("place")
      .field<&Problem::board>("board");
  emscripten::register_optional<Problem>();

  Record<Link>("Link").field<&Link::game>("game").field<&Link::move>("move").field<&Link::goal>(
      "goal");
}

void bind_move_types() {
  declare<std::vector<int>>("number[]");
  declare<std::vector<PlacedPiece>>("PlacedPiece[]");

  Result<Cell>("Cell").field<&Cell::row>("row").field<&Cell::col>("col");
  Result<PlacedPiece>("PlacedPiece")
      .field<&PlacedPiece::row>("row")
      .field<&PlacedPiece::col>("col")
      .field<&PlacedPiece::direction>("direction")
      .field<&PlacedPiece::level>("level");
  Result<MoveRecord>("MoveRecord")
      .field<&MoveRecord::turn>("turn")
      .field<&MoveRecord::piece>("piece")
      .field<&MoveRecord::riders>("riders")
      .field<&MoveRecord::from>("from")
      .field<&MoveRecord::to>("to")
      .field<&MoveRecord::faced>("faced")
      .field<&MoveRecord::direction>("direction")
      .field<&MoveRecord::bounced>("bounced")
      .field<&MoveRecord::off_edge>("offEdge")
      .field<&MoveRecord::on_red>("onRed")
      .field<&MoveRecord::flipped>("flipped")
      .field<&MoveRecord::stuck>("stuck")
      .field<&MoveRecord::waits>("waits")
      .field<&MoveRecord::ends>("ends")
      .field<&MoveRecord::below>("below")
      .field<&MoveRecord::height>("height");
}

}  // namespace newgame2
