// Follows a wrong value back, from the line that wrote it to the lines that fed that one.
#pragma once

#include "core/follow/blame/blame.h"
#include "core/follow/blame/suspicion.h"

namespace newgame2 {

// What each such line earns, on top of its share of the spectrum.
Suspicion by_data(const Evidence& evidence);

}  // namespace newgame2
