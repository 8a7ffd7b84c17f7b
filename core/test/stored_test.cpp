#include "core/suite/stored.h"

#include <set>

#include "core/game/mistakes.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

// The ids of the mistakes that have a row which no board of the suite exposes.
std::set<std::string_view> unexposed(Rules rules) {
  const std::vector<Board> suite = stored_suite(rules);
  const Settings settings{.rules = rules};
  std::set<std::string_view> ids;
  for (std::size_t row = 0; row < catalogue().size(); ++row) {
    const bool exposed = std::ranges::any_of(suite, [&](const Board& board) {
      return answer_of({board, settings, {static_cast<Mistake>(row)}}) !=
             answer_of({board, settings});
    });
    if (!exposed) ids.insert(catalogue()[row].id);
  }
  return ids;
}

TEST(StoredSuite, ExposesEveryMistakeUnder17837) {
  EXPECT_EQ(unexposed(Rules::any_piece), std::set<std::string_view>{});
}

// There a stack always moves whole, so it never shrinks, and one that is stuck stays stuck.
TEST(StoredSuite, ExposesEveryMistakeThatCanBeMadeUnder17780) {
  const std::set<std::string_view> harmless{"checks-at-turn-end", "stuck-turns-back",
                                            "carries-whole-stack", "red-flips-source"};
  EXPECT_EQ(unexposed(Rules::bottom_only), harmless);
}

}  // namespace
}  // namespace newgame2::test
