#pragma once

#include <string>

#include "core/game/board.h"

namespace newgame2 {

// The board as the judge writes it.
std::string format_board(const Board& board);

// Appends a number and the character that follows it.
void append_number(std::string& text, int number, char then);

}  // namespace newgame2
