#include "core/follow/blame/blame_ending.h"

#include <algorithm>

namespace newgame2 {
namespace {

// How a program left its game: the line that decided to, and those that then ran.
struct WayOut {
  int decision = 0;
  std::vector<int> lines{};
};

// The way out begins at the first site that no move in mid-game passes.
WayOut way_out(MoveAt last, const std::set<int>& sites_in_play, const Source& source) {
  const std::span<const int> steps =
      std::span{last.game->run.trace.steps}.subspan(last.before().step);
  const auto is_new = [&](int site) { return !sites_in_play.contains(site); };
  const auto first = std::ranges::find_if(steps, is_new);
  WayOut way;
  for (const int site : std::span{first, steps.end()}) {
    if (is_new(site)) way.lines.push_back(line_of(site));
  }
  if (way.lines.empty()) return way;

  const int line = way.lines.front();
  const bool shares_its_tests_line = std::ranges::count(sites_in_play, line, line_of) > 0;
  way.decision = shares_its_tests_line ? line : source.governor(line);
  // After a loop that ran out, the last test was the loop's own.
  for (auto step = first; way.decision == 0 && step != steps.begin(); --step) {
    if (source[line_of(step[-1])].branches()) way.decision = line_of(step[-1]);
  }
  return way;
}

bool has_number(const std::vector<int>& numbers, Range range) {
  return std::ranges::any_of(numbers, [&](int number) { return range.holds(number); });
}

class EndingBlame {
 public:
  explicit EndingBlame(const Evidence& evidence)
      : evidence_(evidence),
        source_(evidence.source),
        example_(evidence.symptom.example),
        settings_(example_.game->run.game.settings) {
    for (const MoveAt move : evidence.right) {
      if (!move.ends_game()) sites_in_play_.merge(sites_of(move));
    }
    for (const int site : sites_in_play_) in_play_.insert(line_of(site));
    own_way_ = way_out(example_, sites_in_play_, source_);
  }

  Suspicion missed_end() const {
    std::vector<MoveAt> right_ends;
    std::ranges::copy_if(evidence_.right, std::back_inserter(right_ends), &MoveAt::ends_game);
    Suspicion suspicion = ending_tests(right_ends);
    const std::set<int> ran = lines_of(example_);
    bool was_tested = false;
    for (auto& [line, score] : suspicion) {
      was_tested |= ran.contains(line) && tests_height(line);
      if (ran.contains(line)) score += 0.3;
    }

    Suspicion spectrum = by_spectrum(evidence_.symptom.moves, right_ends);
    for (const int line : callers_told_of_end()) raise(suspicion, line, 1.4 + spectrum[line]);
    for (const int line : scanning_loops()) raise(suspicion, line, 1.8);
    // If the test never ran, the branch that lacks it is as much at fault.
    if (right_ends.empty()) return suspicion;
    for (const auto [line, score] : spectrum) {
      if (ran.contains(line) && is_in_a_branch(line) && score > 0.9)
        raise(suspicion, line, (was_tested ? 1.0 : 1.3) * score);
    }
    return suspicion;
  }

  Suspicion early_end() const {
    Suspicion suspicion{{own_way_.decision, 1.2}};
    for (const int line : lines_of(example_)) {
      if (tests_height(line)) suspicion[line] += 1;
    }
    return suspicion;
  }

  // The print, and the lines that set what it prints, or might have.
  Suspicion wrong_number() const {
    Suspicion suspicion;
    const std::set<int> ran = lines_of_whole_run();
    for (const int line : own_way_.lines) {
      const SourceLine& text = source_[line];
      const bool returns_a_value = text.mentions("return") && text.names.size() > 1;
      if (!text.prints() && text.assigned.empty() && !returns_a_value) continue;
      raise(suspicion, line, text.prints() ? 1.1 : 1);
      for (const std::string& name : text.names) {
        for (const int other : ran) raise(suspicion, other, bearing_on(name, other));
      }
    }
    return suspicion;
  }

  // Lines with a number near the limit that the program kept to, and the test that stopped it.
  Suspicion limit(int turns) const {
    const std::set<int> ran = lines_of_whole_run();
    Suspicion suspicion{{own_way_.decision, 0.4}};
    // A game that was played to its end can have been lost only on the way out.
    const double for_way_out = evidence_.symptom.defect == Defect::lastTurnLost ? 0.7 : 0.2;
    for (int line = 1; line <= source_.line_count(); ++line) {
      const std::vector<int>& numbers = source_[line].numbers;
      if (!has_number(numbers, {turns - 2, turns + 2}) &&
          !has_number(numbers, {settings_.turn_limit - 1, settings_.turn_limit + 2}))
        continue;
      const bool is_dead = !ran.contains(line) && source_[line].assigned.empty() &&
                           !source_[line].mentions("define");
      if (!is_dead)
        suspicion[line] += (source_[line].branches() ? 1 : 0.8) +
                           (std::ranges::count(own_way_.lines, line) > 0 ? for_way_out : 0);
    }
    return suspicion;
  }

 private:
  // The tests that right games pass on their way out, and those that look like a test of a stack.
  Suspicion ending_tests(std::span<const MoveAt> right_ends) const {
    Suspicion suspicion;
    for (const MoveAt end : right_ends) {
      const WayOut way = way_out(end, sites_in_play_, source_);
      raise(suspicion, way.decision, 0.9);
      for (const int line : way.lines) {
        if (const int test = source_.governor(line);
            in_play_.contains(test) && !source_[test].mentions("for"))
          raise(suspicion, test, 0.8);
      }
    }
    for (const int line : in_play_) {
      if (!tests_height(line) && !source_[line].mentions("for") && counts(line))
        suspicion[line] += 0.2;
    }
    for (const int line : height_tests()) {
      suspicion[line] += 0.5;
      // Where a function returns the test, its caller only passes the result on.
      if (counts(line)) raise(suspicion, line, 1);
    }
    return suspicion;
  }

  // One inside a comprehension has no steps, and so is not among the lines that ran.
  std::vector<int> height_tests() const {
    std::vector<int> tests;
    std::ranges::copy_if(in_play_, std::back_inserter(tests),
                         [&](int line) { return tests_height(line); });
    if (std::ranges::any_of(tests, [&](int line) { return counts(line); })) return tests;
    for (int line = 1; line <= source_.line_count(); ++line) {
      if (tests_height(line) && counts(line)) tests.push_back(line);
    }
    return tests;
  }

  // If the test did see the stack, one of its callers dropped the news.
  std::vector<int> callers_told_of_end() const {
    const auto [first, end] = example_.game->steps_of(example_.move);
    const std::vector<int>& sites = example_.game->run.trace.steps;
    for (int step = first + 1; step < end && step - first < std::ssize(evidence_.effects); ++step) {
      if (!sites_in_play_.contains(sites[step]) && tests_height(line_of(sites[step - 1])))
        return callers_of(evidence_.effects, step - first);
    }
    return {};
  }

  // A stack that is missed only at the border is outside the loops that look for it.
  std::vector<int> scanning_loops() const {
    const Traits at_border{Trait::landsInFirstLine, Trait::landsInLastLine};
    if (evidence_.symptom.when.traits.among(at_border) == Traits{}) return {};
    std::vector<int> loops;
    for (const int test : height_tests()) {
      for (int line = test - 4; line <= test; ++line) {
        if (source_[line].mentions("for")) loops.push_back(line);
      }
    }
    return loops;
  }

  // Whether moves in mid-game run it only sometimes.
  bool is_in_a_branch(int line) const {
    const auto runs = std::ranges::count_if(evidence_.right, [&](MoveAt move) {
      return !move.ends_game() && lines_of(move).contains(line);
    });
    return runs > 0 && 4 * runs < 3 * std::ssize(evidence_.right);
  }

  double bearing_on(const std::string& name, int line) const {
    const SourceLine& text = source_[line];
    if (!text.mentions(name) || name == "return" || name == "int") return 0;
    if (std::ranges::count(own_way_.lines, line) > 0) return 0.95;
    const bool counts_it = text.mentions("for") || (text.names.size() == 1 && !text.branches());
    return counts_it || std::ranges::count(text.assigned, name) > 0 ? 0.9 : 0;
  }

  bool counts(int line) const { return source_[line].mentions_any({"len", "size", "length"}); }

  bool tests_height(int line) const {
    const SourceLine& text = source_[line];
    return has_number(text.bounds,
                      {settings_.ending_height - int{counts(line)}, settings_.ending_height}) &&
           !text.mentions("for") && (counts(line) || !has_number(text.numbers, {1, 3}));
  }

  std::set<int> lines_of_whole_run() const {
    const Trace& trace = example_.game->run.trace;
    const std::vector<int> lines = lines_in(trace, {0, trace.step_count()});
    return {lines.begin(), lines.end()};
  }

  const Evidence& evidence_;
  const Source& source_;
  MoveAt example_;
  Settings settings_;
  std::set<int> sites_in_play_;
  std::set<int> in_play_;  // Their lines.
  WayOut own_way_;
};

}  // namespace

Suspicion of_ending(const Evidence& evidence) {
  const EndingBlame ending(evidence);
  const Symptom& symptom = evidence.symptom;
  switch (symptom.defect) {
    case Defect::endMissed:
      return ending.missed_end();
    case Defect::endsEarly:
      return ending.early_end();
    case Defect::wrongNumber:
    case Defect::noEndNumber:
      return ending.wrong_number();
    default:
      return ending.limit(symptom.turns);
  }
}

}  // namespace newgame2
