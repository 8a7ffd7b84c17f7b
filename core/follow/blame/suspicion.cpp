#include "core/follow/blame/suspicion.h"

#include <algorithm>
#include <cmath>

namespace newgame2 {
namespace {

// For each place, how many of the moves pass it.
template <class PlacesOf>
std::map<int, int> moves_by(const PlacesOf& places_of, std::span<const MoveAt> moves) {
  std::map<int, int> counts;
  for (const MoveAt move : moves) {
    for (const int place : places_of(move)) ++counts[place];
  }
  return counts;
}

template <class PlacesOf>
std::map<int, double> ochiai(const PlacesOf& places_of, std::span<const MoveAt> wrong,
                             std::span<const MoveAt> right) {
  std::map<int, int> in_right = moves_by(places_of, right);
  std::map<int, double> scores;
  for (const auto [place, count] : moves_by(places_of, wrong))
    scores[place] =
        count / std::sqrt(static_cast<double>(wrong.size()) * (count + in_right[place]));
  return scores;
}

// The test that led to a step. The step before may be only the end of a function that it called.
int test_before(const std::vector<int>& path, std::ptrdiff_t step, const Source& source) {
  if (step == 0) return 0;
  const int before = path[step - 1];
  const int governor = source.governor(path[step]);
  const bool governor_ran = std::count(path.begin(), path.begin() + step, governor) > 0;
  return governor_ran && !source[before].branches() ? governor : before;
}

}  // namespace

std::set<int> sites_of(MoveAt move) {
  const auto [first, end] = move.game->steps_of(move.move);
  const std::vector<int>& steps = move.game->run.trace.steps;
  return {steps.begin() + first, steps.begin() + end};
}

std::set<int> lines_of(MoveAt move) {
  const std::vector<int> lines = move.lines();
  return {lines.begin(), lines.end()};
}

Suspicion by_spectrum(std::span<const MoveAt> wrong, std::span<const MoveAt> right) {
  // By site, since an `if` and its statement may share a line.
  Suspicion suspicion;
  for (const auto [site, score] : ochiai(sites_of, wrong, right))
    raise(suspicion, line_of(site), score);
  return suspicion;
}

Suspicion by_spectrum_of_copies(std::span<const MoveAt> wrong, std::span<const MoveAt> right,
                                const Source& source) {
  const auto originals_of = [&](MoveAt move) {
    std::set<int> originals;
    for (const int line : lines_of(move)) originals.insert(source[line].original);
    return originals;
  };
  std::map<int, double> scores = ochiai(originals_of, wrong, right);
  Suspicion suspicion = by_spectrum(wrong, right);
  for (auto& [line, score] : suspicion) score = std::max(score, scores[source[line].original]);
  return suspicion;
}

int fork_from(MoveAt wrong, std::span<const MoveAt> peers, const Source& source) {
  const std::map<int, int> in_peers = moves_by(lines_of, peers);
  const std::vector<int> path = wrong.lines();
  const auto strange =
      std::ranges::find_if(path, [&](int line) { return !in_peers.contains(line); });
  const int missed = missed_turn(wrong, peers, source);
  if (strange == path.end() || std::find(path.begin(), strange, missed) != strange) return missed;
  return test_before(path, strange - path.begin(), source);
}

int missed_turn(MoveAt wrong, std::span<const MoveAt> peers, const Source& source) {
  const std::set<int> ran = lines_of(wrong);
  std::map<int, int> in_peers = moves_by(lines_of, peers);
  const auto is_skipped = [&](int line) {
    return !ran.contains(line) && in_peers[line] == std::ssize(peers);
  };
  std::map<int, int> votes;
  for (const MoveAt peer : peers) {
    std::vector<int> path = peer.lines();
    std::erase_if(path, [&](int line) { return !ran.contains(line) && !is_skipped(line); });
    const auto skipped = std::ranges::find_if(path, is_skipped);
    if (skipped != path.end()) ++votes[test_before(path, skipped - path.begin(), source)];
  }
  const auto count_of = [](const auto& vote) { return vote.second; };
  return votes.empty() ? 0 : std::ranges::max_element(votes, {}, count_of)->first;
}

std::vector<int> likeliest(const Suspicion& suspicion, std::size_t most) {
  constexpr double kShareOfFirst = 0.5;
  std::vector<int> lines;
  for (const auto [line, score] : suspicion) {
    if (line > 0 && score > 0) lines.push_back(line);
  }
  std::ranges::stable_sort(lines, std::greater{}, [&](int line) { return suspicion.at(line); });
  while (lines.size() > most ||
         (lines.size() > 1 &&
          suspicion.at(lines.back()) < kShareOfFirst * suspicion.at(lines.front())))
    lines.pop_back();
  return lines;
}

}  // namespace newgame2
