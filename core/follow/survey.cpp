#include "core/follow/survey.h"

#include <algorithm>

#include "core/follow/boards.h"

namespace newgame2 {
namespace {

// The variables at the start of each of a run's first moves, beside the true game.
struct Visits {
  const Board* board;
  std::vector<Value> variables;
  std::vector<Referee::Ruling> due;
};

// In the order in which they are first reached, so that a move begins as early as it can.
std::vector<int> sites_of(const Trace& trace) {
  std::vector<int> sites;
  for (const Snapshot& snapshot : trace.snapshots) {
    const int site = trace.steps[snapshot.step];
    if (std::ranges::count(sites, site) == 0) sites.push_back(site);
  }
  return sites;
}

// A variable that counts up through the first turn, and starts again in the second.
std::optional<Counter> counter_at(int site, const Traced& run) {
  const std::vector<const Snapshot*> starts = move_starts(run.trace, site, std::nullopt);
  const int pieces = run.game.board.piece_count();
  if (std::ssize(starts) <= pieces) return std::nullopt;
  for (const Snapshot::Variable& variable : starts[0]->variables) {
    const auto at = [&](int move) {
      const Value value = read_value(starts[move]->json_of(variable.name));
      return number_in(&value);
    };
    const int first = at(0).value_or(-1);
    if (Range{0, 1}.holds(first) && at(1) == first + 1 && at(2) == first + 2 &&
        at(pieces) <= first + 1)
      return Counter{std::string{variable.name}, first - 1};
  }
  return std::nullopt;
}

// A point for each move in which just the right piece moved, wherever it went, and a second if it
// went to the right cell. So a view keeps its place even in a program whose steps are wrong.
int score_of(const Reading& reading, std::span<const Visits> runs) {
  const auto same_cell = [](Cell one, Cell other) { return one == other; };
  int score = 0;
  for (const auto& [board, variables, due] : runs) {
    Sighting before = reading.sight(variables[0], *board);
    for (std::size_t move = 0; move + 1 < variables.size(); ++move) {
      const Sighting after = reading.sight(variables[move + 1], *board);
      const MoveRecord& record = due[move].record;
      bool only_mover = after.doubled == 0;
      for (int i = 0; i < board->piece_count(); ++i)
        only_mover &= same_cell(before.pieces[i], after.pieces[i]) !=
                      (i + 1 == record.piece && record.to != record.from);
      if (only_mover) score += 1 + int{same_cell(after.pieces[record.piece - 1], record.to)};
      before = after;
    }
  }
  return score;
}

// More than a view gets by standing still, or by following a single move of each run.
constexpr int kLeastScore = 9;

// Keeps the views that share the best score, if it is good enough, and gives that score.
template <class View>
int keep_best(std::vector<View>& views, std::optional<View> Reading::* part,
              std::span<const Visits> runs) {
  std::vector<View> best;
  int best_score = kLeastScore;
  for (const View& view : views) {
    Reading reading;
    reading.*part = view;
    const int score = score_of(reading, runs);
    if (score > best_score) best.clear();
    if (score >= best_score) best.push_back(view);
    best_score = std::max(score, best_score);
  }
  views = std::move(best);
  return views.empty() ? 0 : best_score;
}

std::vector<Visits> visits_to(const Reading& reading, std::span<const Traced> runs) {
  std::vector<Visits> all;
  for (const Traced& run : runs) {
    Visits visits{&run.game.board, {}, {}};
    Referee referee(run.game);
    for (const Snapshot* start : move_starts(run.trace, reading.site, reading.counter)) {
      if (std::ssize(visits.variables) > kSurveyMoves) break;
      visits.variables.push_back(start->read());
      visits.due.push_back(referee.next());
    }
    if (!visits.variables.empty()) all.push_back(std::move(visits));
  }
  return all;
}

}  // namespace

Plan survey_plan() { return {.steps = 12'000, .visits = kSurveyMoves + 1, .width = 42}; }

std::optional<Survey> survey(std::span<const Traced> runs) {
  std::optional<Survey> best;
  int best_score = 0;
  for (const int site : sites_of(runs.front().trace)) {
    Reading reading{site, counter_at(site, runs.front())};
    const std::vector<Visits> visits = visits_to(reading, runs);
    if (visits.size() < runs.size()) continue;
    std::vector<Start> starts;
    for (const Visits& run : visits) starts.push_back({*run.board, run.variables[0]});

    Candidates found = discover(starts);
    const int score = std::max(keep_best(found.stacks, &Reading::stacks, visits),
                               keep_best(found.cells, &Reading::cells, visits));
    if (score <= best_score) continue;
    if (!found.stacks.empty()) reading.stacks = found.stacks.front();
    if (!found.cells.empty()) reading.cells = found.cells.front();
    best = {reading, std::move(found)};
    best_score = score;
  }
  return best;
}

}  // namespace newgame2
