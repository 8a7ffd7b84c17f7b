// Finds link codes among other text, where mail and chat programs may have broken them up.
#pragma once

#include <string>
#include <string_view>

namespace newgame2 {

// The first word of a line that is surely meant as a code; empty if there is none.
std::string_view find_link(std::string_view line);

// The last word of a line, if a code could start so, though `find_link` cannot tell yet.
std::string_view possible_stump(std::string_view line);

// The stump and the next line as one text, if a code starts in the stump. Otherwise empty.
std::string rejoin_link(std::string stump, std::string_view line);

}  // namespace newgame2
