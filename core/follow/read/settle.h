// Chooses among the views that a survey left, by how well each explains what the program does next.
// A view is never dropped for going wrong: that may be the fault.
#pragma once

#include "core/follow/read/survey.h"

namespace newgame2 {

// `runs` hold every variable: levels and links show only once there are stacks, and may be in any.
// Gives nothing if the order within stacks cannot be read.
std::optional<Reading> settle(const Survey& survey, std::span<const Traced> runs);

}  // namespace newgame2
