// The boards that a program is followed on. All are legal for the judge, and the same every time.
#pragma once

#include <vector>

#include "core/follow/judge/situation.h"

namespace newgame2 {

// For finding the variables: so many first moves have no red and no stack, which nearly every
// program gets right. On the last board, pieces also bounce and get stuck.
inline constexpr int kSurveyMoves = 6;
std::vector<Board> survey_boards(Rules rules);

// Short games that between them have every kind of move many times.
std::vector<Board> varied_boards(Rules rules);

// The simplest short games in which a move has these traits.
std::vector<Board> simplest_boards(Traits traits, bool ending_move, Rules rules, int count);

// Four pieces that never meet.
Board endless_board();

}  // namespace newgame2
