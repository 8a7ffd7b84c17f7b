#include "core/follow/read/survey.h"

#include <algorithm>

#include "core/follow/judge/boards.h"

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

// Whether a variable counts up through the first turn, and starts again in the second.
bool counts_pieces(const Counter& counter, int site, const Traced& run) {
  const std::vector<const Snapshot*> starts = move_starts(run.trace, site, std::nullopt);
  const auto piece_at = [&](int visit) {
    return read_value(starts[visit]->json_of(counter.name)).number - counter.offset;
  };
  const int pieces = run.game.board.piece_count();
  return std::ssize(starts) > pieces && piece_at(0) == 1 && piece_at(1) == 2 && piece_at(2) == 3 &&
         piece_at(pieces) <= 2;
}

std::optional<Counter> counter_at(int site, std::span<const Traced> plain_runs) {
  for (const Snapshot::Variable& variable :
       move_starts(plain_runs[0].trace, site, std::nullopt)[0]->variables) {
    for (const int offset : {-1, 0}) {
      Counter counter{std::string{variable.name}, offset};
      if (std::ranges::all_of(plain_runs,
                              [&](const Traced& run) { return counts_pieces(counter, site, run); }))
        return counter;
    }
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

// A program that never clears the cell that a piece leaves still keeps stacks.
std::vector<StackView> changing(std::vector<StackView> views, const Visits& run) {
  std::erase_if(views, [&](const StackView& view) {
    const auto on_first_target = [&](const Value& variables) {
      return view.pieces_on(variables, run.due[0].record.to, *run.board);
    };
    return on_first_target(run.variables.front()) == on_first_target(run.variables[1]);
  });
  return views;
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
    if (visits.variables.size() > 1) all.push_back(std::move(visits));
  }
  return all;
}

}  // namespace

Plan survey_plan(bool with_bounces) {
  // A program may come to its site twice for a move that bounces.
  return {.steps = 12'000, .visits = (with_bounces ? 2 : 1) * kSurveyMoves + 1, .width = 42};
}

std::optional<Survey> survey(std::span<const Traced> runs) {
  std::optional<Survey> best;
  int best_score = 0;
  for (const int site : sites_of(runs.front().trace)) {
    Reading reading{site, counter_at(site, runs.first(runs.size() - 1))};
    if (const Trace& bouncing = runs.back().trace;
        reading.counter &&
        move_starts(bouncing, site, reading.counter) != move_starts(bouncing, site, std::nullopt))
      reading.counter->most_visits = 2;
    const std::vector<Visits> visits = visits_to(reading, runs);
    if (visits.size() < runs.size()) continue;
    std::vector<Start> starts;
    starts.reserve(visits.size());
    for (const Visits& run : visits) starts.push_back({*run.board, run.variables[0]});

    Candidates found = discover(starts);
    const Candidates all = found;
    const int score = std::max(keep_best(found.stacks, &Reading::stacks, visits),
                               keep_best(found.cells, &Reading::cells, visits));
    if (score <= best_score) continue;
    if (found.stacks.empty())
      found.stacks = changing(all.stacks, visits.front());
    else
      reading.stacks = found.stacks.front();
    if (found.cells.empty())
      found.cells = all.cells;
    else
      reading.cells = found.cells.front();
    best = {reading, std::move(found)};
    best_score = score;
  }
  return best;
}

}  // namespace newgame2
