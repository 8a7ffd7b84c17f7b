// Hunts for boards on which a wrong move that was seen would change the answer.
#pragma once

#include <vector>

#include "core/follow/blame/symptoms.h"

namespace newgame2 {

// Up to `count` variations of the example's board. Whether one tells is for the program to say.
std::vector<Board> telling_boards(const Symptom& symptom, int count);

}  // namespace newgame2
