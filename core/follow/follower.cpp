#include "core/follow/follower.h"

#include <algorithm>
#include <utility>

#include "core/follow/blame/blame.h"
#include "core/follow/blame/telling.h"
#include "core/follow/judge/boards.h"
#include "core/follow/read/settle.h"

namespace newgame2 {
namespace {

constexpr std::size_t kGamesToSettle = 16;
constexpr std::size_t kMostSymptoms = 6;
constexpr std::size_t kMostFindings = 4;
// Any one or two moves have some traits in common by chance.
constexpr std::size_t kMovesToSayWhen = 3;
constexpr int kExamplesToTry = 10;
constexpr int kSuspiciousBoards = 150;
// A program is followed this far past the true end, to see whether it stops.
constexpr int kSpareTurns = 3;

Plan lines_only() { return {.steps = 1'000'000}; }

int moves_to_follow(const Game& game) {
  const int answer = answer_of(game);
  return ((answer == kNoEnd ? game.settings.turn_limit : answer) + kSpareTurns) *
         game.board.piece_count();
}

}  // namespace

Errands Follower::ask(Errands errands, std::function<Errands(Runs)> then) {
  if (errands.empty()) return then({});
  asked_ = errands;
  then_ = std::move(then);
  return errands;
}

Errands Follower::resume(std::vector<ErrandResult> results) {
  if (!then_ || results.size() != asked_.size()) return {};
  Runs runs;
  for (std::size_t i = 0; i < results.size(); ++i)
    runs.push_back({{asked_[i].board, settings_},
                    read_trace(std::move(results[i].trace)),
                    results[i].printed});
  return std::exchange(then_, nullptr)(std::move(runs));
}

Errands Follower::study() {
  Errands errands;
  const std::vector<Board> boards = survey_boards(settings_.rules);
  for (const Board& board : boards)
    errands.push_back({board, survey_plan(&board == &boards.back())});
  return ask(errands, [this](const Runs& runs) {
    const std::optional<Survey> found = survey(runs);
    return found ? settle_on(*found) : Errands{};
  });
}

Errands Follower::settle_on(const Survey& survey) {
  const std::vector<Board> boards = varied_boards(settings_.rules);
  Errands first;
  for (const Board& board : std::span{boards}.first(kGamesToSettle)) {
    Plan plan = survey.reading.plan(board, moves_to_follow({board, settings_}));
    plan.names.clear();
    first.push_back({board, plan});
  }
  const auto keep = [this](Runs runs) {
    for (Traced& run : runs) games_.emplace_back(reading_, std::move(run));
    return Errands{};
  };
  return ask(first, [=, this](Runs runs) {
    const std::optional<Reading> settled = settle(survey, runs);
    if (!settled) return Errands{};
    reading_ = *settled;
    keep(std::move(runs));
    Errands rest;
    for (const Board& board : std::span{boards}.subspan(kGamesToSettle))
      rest.push_back(errand_on(board));
    return ask(rest, keep);
  });
}

Errand Follower::errand_on(const Board& board) const {
  return {board, reading_.plan(board, moves_to_follow({board, settings_}))};
}

std::vector<Board> Follower::suspicious_boards() const {
  std::vector<Board> boards;
  for (const Followed& game : games_) {
    if (game.fails()) boards.push_back(game.run.game.board);
  }
  const std::vector<Symptom> symptoms = symptoms_in(games_);
  for (const Symptom& symptom : symptoms) {
    const int share = kSuspiciousBoards / static_cast<int>(symptoms.size());
    std::ranges::move(telling_boards(symptom, share), std::back_inserter(boards));
  }
  return boards;
}

Errands Follower::explain(const Failure& failure) {
  findings_.clear();
  if (!is_read()) return explain_unread(failure);
  return ask({errand_on(failure.board), errand_on(endless_board())}, [this, failure](Runs runs) {
    const Followed& failed = games_.emplace_back(reading_, std::move(runs[0]));
    const Followed& endless = games_.emplace_back(reading_, std::move(runs[1]));
    symptoms_ = symptoms_in(games_);
    if (symptoms_.size() > kMostSymptoms) symptoms_.resize(kMostSymptoms);
    std::ranges::move(limit_symptoms(failure, failed, endless, !symptoms_.empty()),
                      std::back_inserter(symptoms_));
    // A crash before the first move, or after a wrong one, belongs to no judged move.
    const bool is_unjudged =
        std::ranges::count(failed.moves, Defect::crash, &JudgedMove::defect) == 0;
    failed_ = is_unjudged ? &failed : nullptr;
    return find_examples();
  });
}

Errands Follower::explain_unread(const Failure& failure) {
  return ask({{failure.board, lines_only()}}, [this, failure](const Runs& runs) {
    const Trace& trace = runs[0].trace;
    if (trace.crash)
      findings_.push_back({.defect = Defect::crash,
                           .lines = blame(*trace.crash, source_),
                           .crash = trace.crash,
                           .board = failure.board});
    if (trace.stopped && failure.timed_out)
      findings_.push_back(
          {.defect = Defect::hang, .lines = loop_lines(trace, source_), .board = failure.board});
    return Errands{};
  });
}

Errands Follower::find_stray_prints(const Board& board) {
  findings_.clear();
  return ask({{board, lines_only()}}, [this, board](const Runs& runs) {
    const std::vector<int> lines = print_lines(runs[0].trace, source_);
    if (!lines.empty())
      findings_.push_back({.defect = Defect::strayOutput, .lines = lines, .board = board});
    return Errands{};
  });
}

Errands Follower::find_examples() {
  Errands errands;
  for (const Symptom& symptom : symptoms_) {
    if (is_of_limit(symptom.defect)) continue;
    const bool is_end = symptom.example.ends_game() && is_of_ending(symptom.defect);
    for (const Board& board :
         simplest_boards(symptom.when.traits, is_end, settings_.rules, kExamplesToTry))
      errands.push_back(errand_on(board));
  }
  return ask(errands, [this](Runs runs) {
    for (Traced& run : runs) {
      const Followed& game = games_.emplace_back(reading_, std::move(run));
      for (Symptom& symptom : symptoms_) {
        if (!is_of_limit(symptom.defect)) symptom.consider(game);
      }
    }
    std::ranges::stable_partition(symptoms_, &Symptom::does_harm);
    return look_closely();
  });
}

Errands Follower::look_closely() {
  Errands errands;
  for (const Symptom& symptom : symptoms_) {
    const Board& board = symptom.example.game->run.game.board;
    errands.push_back({board, close_up_plan(symptom.example, reading_)});
  }
  return ask(errands, [this](const Runs& runs) {
    for (std::size_t i = 0; i < runs.size(); ++i) add_finding(symptoms_[i], runs[i].trace);
    if (failed_ != nullptr && failed_->run.trace.crash)
      add_crash(*failed_->run.trace.crash, *failed_);
    return Errands{};
  });
}

void Follower::add_finding(const Symptom& symptom, const Trace& close_up) {
  const MoveAt example = symptom.example;
  const Traced& run = example.game->run;
  const std::vector<int> lines = blame({symptom, right_moves(games_), source_, reading_,
                                        effects_in(close_up, example.game->steps_of(example.move)),
                                        differences_in(example, reading_)});

  // One fault can show in several ways.
  const auto is_same_fault = [&](const Finding& earlier) {
    if (is_of_ending(earlier.defect) || is_of_ending(symptom.defect))
      return earlier.defect == symptom.defect && earlier.lines == lines;
    return std::ranges::find_first_of(lines, earlier.lines) != lines.end();
  };
  if (std::ranges::any_of(findings_, is_same_fault) ||
      (findings_.size() >= kMostFindings && !is_of_limit(symptom.defect)))
    return;

  Finding& finding = findings_.emplace_back(Finding{.defect = symptom.defect,
                                                    .lines = lines,
                                                    .always = symptom.when.always,
                                                    .turns = symptom.turns});
  if (symptom.moves.size() >= kMovesToSayWhen) finding.when = symptom.when.traits.list();
  if (symptom.defect == Defect::crash) finding.crash = run.trace.crash;
  if (const std::optional<Mistake> mistake = mistake_behind(symptom, games_))
    finding.mistakes = {*mistake};
  finding.board = run.game.board;
  finding.replay = replay_of(example, close_up, reading_, source_);
}

void Follower::add_crash(const Crash& crash, const Followed& game) {
  const auto is_told = [&](const Finding& finding) {
    return finding.crash && finding.crash->line == crash.line;
  };
  if (std::ranges::any_of(findings_, is_told)) return;
  Finding& finding = findings_.emplace_back(Finding{.defect = Defect::crash,
                                                    .lines = blame(crash, source_),
                                                    .crash = crash,
                                                    .board = game.run.game.board});
  if (game.move_count() > 0)
    finding.replay = replay_of({&game, game.move_count()}, {}, reading_, source_);
}

Errands Follower::watch(const Board& board) {
  watched_.reset();
  if (!is_read()) return {};
  return ask({errand_on(board)}, [this](Runs runs) {
    const auto game = std::make_shared<const Followed>(reading_, std::move(runs[0]));
    if (game->move_count() == 0) return Errands{};
    const MoveAt focus{game.get(), std::max(game->first_wrong_move(), 1)};
    return ask({{game->run.game.board, close_up_plan(focus, reading_)}},
               [this, game, focus](const Runs& close) {
                 watched_ = replay_of(focus, close[0].trace, reading_, source_);
                 return Errands{};
               });
  });
}

std::optional<Legend> Follower::legend() const {
  if (!is_read()) return std::nullopt;
  const auto& [site, counter, stacks, cells, order, directions] = reading_;
  Legend legend;
  if (cells)
    legend = {cells->row.text(), cells->col.text(),
              1 + (cells->code ? cells->code->offset : cells->offset)};
  if (directions) legend.direction = directions->components.front().pattern.text();
  if (stacks) legend.stack = stacks->item.list().text();
  if (stacks) legend.top_first = stacks->top_first;
  if (order) legend.order = order->pattern.text();
  const auto is_from_zero = [](const Pattern::Part& part) {
    return part.blank == Blank::row && part.key.index == -1;
  };
  legend.counts_from_zero = (cells && legend.first_row == 0) ||
                            (stacks && (stacks->naming.offset == -1 ||
                                        std::ranges::any_of(stacks->item.parts, is_from_zero)));
  return legend;
}

}  // namespace newgame2
