// How likely each line is to be at fault, and the ways of telling that need only the lines that
// ran.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "core/follow/read/followed.h"
#include "core/follow/trace/source.h"

namespace newgame2 {

using Suspicion = std::map<int, double>;

inline void raise(Suspicion& suspicion, int line, double score) {
  suspicion[line] = std::max(suspicion[line], score);
}

std::set<int> sites_of(MoveAt move);
std::set<int> lines_of(MoveAt move);

// Ochiai's measure: 1 for a line that runs in all the wrong moves and in no right one.
Suspicion by_spectrum(std::span<const MoveAt> wrong, std::span<const MoveAt> right);

// The same, with lines that read alike counted as one: a fault is often copied into each branch.
Suspicion by_spectrum_of_copies(std::span<const MoveAt> wrong, std::span<const MoveAt> right,
                                const Source& source);

// The first test at which a wrong move takes a branch that its `peers` never do, or misses one that
// they all take. It is 0 if there is none.
int fork_from(MoveAt wrong, std::span<const MoveAt> peers, const Source& source);

// The same, but only for a branch that is missed.
int missed_turn(MoveAt wrong, std::span<const MoveAt> peers, const Source& source);

// The likeliest lines, without those that are far behind the first.
std::vector<int> likeliest(const Suspicion& suspicion, std::size_t most);

}  // namespace newgame2
