#include "core/diagnose/diagnose.h"

#include <algorithm>

#include "core/game/play.h"
#include "core/suite/hunt.h"

namespace newgame2 {
namespace {

constexpr int kProbes = 12;
constexpr std::size_t kMostRivals = 6;

std::string_view id_of(Mistake mistake) { return wrong_rule(mistake).id; }

// Such a pair prints just what a program with one other fault would: stopping at turn 999 and
// printing the counter looks the same as printing 1000 for a game that does not end.
bool both_of_limit(const Mistakes& pair) {
  const Play play({{1, {Colour::white}, {Piece{}}}, {}, pair});
  return play.no_end_answer != kNoEnd && play.settings.turn_limit != Settings{}.turn_limit;
}

}  // namespace

std::vector<Mistakes> suspects(std::span<const Observation> observations, const Settings& settings,
                               bool pairs) {
  // Wrong answers go first: they rule out most suspects at once.
  std::vector<Observation> evidence(observations.begin(), observations.end());
  const auto right = std::ranges::stable_partition(evidence, [&](const Observation& seen) {
    return answer_of({seen.board, settings}) != seen.printed;
  });
  if (right.begin() == evidence.begin()) return {};

  std::vector<Mistakes> found;
  const auto consider = [&](const Mistakes& mistakes) {
    const auto reproduces = [&](const Observation& seen) {
      return answer_of({seen.board, settings, mistakes}) == seen.printed;
    };
    if (std::ranges::all_of(evidence, reproduces)) found.push_back(mistakes);
  };
  const std::size_t rows = catalogue().size();
  for (std::size_t i = 0; i < rows; ++i) consider({static_cast<Mistake>(i)});
  if (!found.empty() || !pairs) return found;
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::size_t j = i + 1; j < rows; ++j) {
      const Mistakes pair{static_cast<Mistake>(i), static_cast<Mistake>(j)};
      if (catalogue()[i].id != catalogue()[j].id && !both_of_limit(pair)) consider(pair);
    }
  }
  return found;
}

std::vector<Board> cross_examine(std::span<const Mistakes> suspects, Rules rules,
                                 std::uint32_t seed) {
  Random random(seed);
  std::vector<Board> boards;
  const auto probe = [&](const Mistakes& one, const Mistakes& other) {
    auto board = tell_apart(one, other, rules, random, long_game_shape(rules));
    if (board) boards.push_back(std::move(*board));
    return board.has_value();
  };
  if (suspects.empty()) return boards;

  const Mistakes& chief = suspects.front();
  for (const Mistake mistake : chief) {
    Mistakes without = chief;
    std::erase(without, mistake);
    // The turn limit has one edge, and boards that reach it are slow to find.
    const int count = wrong_rule(mistake).after == Step::start ? 2 : kProbes;
    for (int i = 0; i < count; ++i) {
      if (!probe(chief, without)) break;
    }
  }
  for (const Mistakes& rival : suspects.first(std::min(suspects.size(), kMostRivals)).subspan(1)) {
    if (!std::ranges::is_permutation(chief, rival, {}, id_of, id_of)) probe(chief, rival);
  }
  return boards;
}

Mistakes common_mistakes(std::span<const Mistakes> suspects) {
  Mistakes common = suspects.empty() ? Mistakes{} : suspects.front();
  for (const Mistakes& suspect : suspects) {
    std::erase_if(common, [&](Mistake mistake) {
      return std::ranges::count(suspect, id_of(mistake), id_of) == 0;
    });
  }
  return common;
}

}  // namespace newgame2
