#pragma once

#include <cstdio>
#include <cstdlib>

namespace newgame2::test {

// Unlike `assert`, this stays in a Release build. libFuzzer saves the input that aborts.
inline void require(bool holds, const char* invariant) {
  if (holds) return;
  std::fprintf(stderr, "Broken invariant: %s\n", invariant);
  std::abort();
}

}  // namespace newgame2::test
