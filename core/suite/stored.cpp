#include "core/suite/stored.h"

#include "core/text/parser.h"

namespace newgame2 {
namespace {

// A link code to a line. CMake puts stored.txt between quotes.
constexpr std::string_view kCodes =
#include "stored.inc"
    ;

}  // namespace

std::vector<Board> stored_suite(Rules rules) {
  std::vector<Board> boards;
  for (Entry& entry : parse(kCodes).entries) {
    if (entry.game.settings.rules == rules) boards.push_back(std::move(entry.game.board));
  }
  return boards;
}

}  // namespace newgame2
