#pragma once

namespace newgame2 {

// Puzzles and rounds of questions, for the large module.
void bind_practice();

}  // namespace newgame2
