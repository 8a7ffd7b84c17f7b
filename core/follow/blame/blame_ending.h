// Ranks the lines that may be at fault when the moves are right, but the ending is not.
#pragma once

#include "core/follow/blame/blame.h"
#include "core/follow/blame/suspicion.h"

namespace newgame2 {

Suspicion of_ending(const Evidence& evidence);

}  // namespace newgame2
