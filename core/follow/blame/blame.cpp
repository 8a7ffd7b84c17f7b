#include "core/follow/blame/blame.h"

#include <algorithm>
#include <ranges>

#include "core/follow/blame/blame_data.h"
#include "core/follow/blame/blame_ending.h"
#include "core/follow/blame/suspicion.h"

namespace newgame2 {
namespace {

using enum Trait;

// A line starts with its share of the spectrum, whose sharpest line has 1.
constexpr double kDecides = 0.08;
constexpr double kOnlyCalls = -0.15;
constexpr double kIsItsTable = 1.5;  // It has no share, since it runs in no move.

std::vector<MoveAt> those_with(const std::vector<MoveAt>& moves, Traits traits) {
  std::vector<MoveAt> found;
  std::ranges::copy_if(moves, std::back_inserter(found),
                       [&](MoveAt move) { return move.traits().has(traits); });
  return found;
}

// A faulty flip runs for a lone piece too, and does no harm. Such moves must not clear its lines.
std::vector<MoveAt> could_have_shown(const Evidence& evidence) {
  const Traits of_stacks{hasRiders,  hasTwoRiders, isRiding,     landsOnPieces,
                         landsOnTwo, wasCarried,   bouncedBefore};
  Traits needed = evidence.symptom.when.traits.among(of_stacks);
  needed.set(hasRiders, evidence.symptom.defect == Defect::ridersLeft);
  return those_with(comparable(evidence.right, evidence.symptom.defect), needed);
}

// Where the example turned off from right moves that are as like it as can be.
int fork_line(const Evidence& evidence) {
  const MoveAt example = evidence.symptom.example;
  const std::vector<MoveAt> right = could_have_shown(evidence);
  for (const Traits aspects :
       {Traits{bounces, goesStraight, isStuck, landsOnRed, landsOnWhite},
        Traits{bounces, goesStraight, isStuck, moves}, Traits{bounces, goesStraight}}) {
    const std::vector<MoveAt> peers = those_with(right, example.traits().among(aspects));
    if (peers.size() < 2) continue;
    if (const int line = fork_from(example, peers, evidence.source)) return line;
    break;
  }
  // It went the way of its peers, and so may lack a step that its kind of landing calls for.
  const Traits landing = evidence.symptom.when.traits.among({landsOnRed, landsOnWhite});
  return landing == Traits{} ? 0
                             : missed_turn(example, those_with(right, landing), evidence.source);
}

// A table of steps or of opposites is written long before the moves that it spoils.
bool may_be_a_table(const Symptom& symptom) {
  const Traits when = symptom.when.traits;
  const Traits facing{facesRight, facesLeft, facesUp, facesDown};
  const Traits stepping{facesRight, facesLeft, facesUp, facesDown, moves, goesStraight};
  return (symptom.defect == Defect::wrongDirection && when.among(facing) != Traits{}) ||
         (symptom.defect == Defect::wrongCell && stepping.has(when));
}

// The lines that fill a variable with numbers, for each that the `readers` name.
std::vector<int> tables_of(const Suspicion& readers, const Source& source) {
  std::vector<int> tables;
  for (int line = 1; line <= source.line_count(); ++line) {
    const auto is_read = [&](const std::string& name) {
      return name != "int" && name != "const" &&
             std::ranges::any_of(readers | std::views::keys,
                                 [&](int reader) { return source[reader].mentions(name); });
    };
    if (std::ssize(source[line].numbers) >= kDirections && source[line].bounds.empty() &&
        std::ranges::any_of(source[line].assigned, is_read))
      tables.push_back(line);
  }
  return tables;
}

Suspicion of_move(const Evidence& evidence) {
  const Symptom& symptom = evidence.symptom;
  Suspicion spectrum =
      by_spectrum_of_copies(symptom.moves, could_have_shown(evidence), evidence.source);
  Suspicion suspicion;
  double sharpest = 0;
  for (const int line : lines_of(symptom.example)) sharpest = std::max(sharpest, spectrum[line]);
  for (const int line : lines_of(symptom.example))
    suspicion[line] = spectrum[line] / sharpest +
                      (evidence.source[line].mentions_any({"if", "elif", "while"}) ? kDecides : 0);

  const Suspicion bonuses = by_data(evidence);
  for (const auto [line, bonus] : bonuses) {
    if (suspicion.contains(line)) suspicion[line] += bonus;
  }
  if (may_be_a_table(symptom)) {
    for (const int line : tables_of(bonuses, evidence.source)) raise(suspicion, line, kIsItsTable);
  }
  std::set<int> calling;
  for (const Effect& effect : evidence.effects) {
    if (effect.calls && calling.insert(effect.line).second) suspicion[effect.line] += kOnlyCalls;
  }
  // A wrong test sends a move down a branch that right moves take too, so no line stands out.
  if (const int fork = fork_line(evidence)) raise(suspicion, fork, 1 + 1.2 * (1 - sharpest));
  return suspicion;
}

void add_once(std::vector<int>& lines, int line) {
  if (line > 0 && lines.size() < kMostLines && std::ranges::count(lines, line) == 0)
    lines.push_back(line);
}

// The loop over the pieces, and whatever left it in the move before.
std::vector<int> lines_that_skip(const Evidence& evidence) {
  const auto [game, move] = evidence.symptom.example;
  std::vector<int> lines;
  const std::vector<int> before = move > 1 ? MoveAt{game, move - 1}.lines() : std::vector<int>{};
  for (const int line : before | std::views::reverse) {
    if (lines.empty() && evidence.source[line].mentions("break")) add_once(lines, line);
  }
  const int start = evidence.symptom.example.before().step;
  for (const int line : lines_in(game->run.trace, {start - 1, start})) add_once(lines, line);
  return lines;
}

// Where it crashed, and the test or else the call that let it get there.
std::vector<int> lines_of_crash(const Crash& crash, const Evidence& evidence) {
  const auto& [source, effects] = std::tie(evidence.source, evidence.effects);
  std::vector<int> lines;
  add_once(lines, crash.line);
  if (const int guard = source.governor(crash.line); source[guard].mentions_any({"if", "elif"})) {
    add_once(lines, guard);
  } else if (!effects.empty()) {
    const std::vector<int> callers = callers_of(effects, effects.size() - 1);
    // The outermost is the same in every move.
    if (callers.size() > 1) add_once(lines, callers.front());
  }
  return lines;
}

}  // namespace

std::vector<int> blame(const Evidence& evidence) {
  const Symptom& symptom = evidence.symptom;
  const Trace& trace = symptom.example.game->run.trace;
  if (symptom.defect == Defect::hang || symptom.defect == Defect::neverStops)
    return loop_lines(trace, evidence.source);
  if (is_of_ending(symptom.defect)) return likeliest(of_ending(evidence), kMostLines);
  if (symptom.defect == Defect::outOfTurn) return lines_that_skip(evidence);

  std::vector<int> lines;
  if (symptom.defect == Defect::crash && trace.crash)
    lines = lines_of_crash(*trace.crash, evidence);
  for (const int line : likeliest(of_move(evidence), kMostLines)) add_once(lines, line);
  return lines;
}

std::vector<int> blame(const Crash& crash, const Source& source) {
  std::vector<int> lines;
  add_once(lines, crash.line);
  // An array that is too small is mended where it is made.
  const Source list(crash.name);
  if (crash.kind != "index" || list[1].names.empty()) return lines;
  for (int line = 1; line <= source.line_count() && lines.size() < 2; ++line) {
    if (source[line].mentions(list[1].names.front())) add_once(lines, line);
  }
  return lines;
}

std::vector<int> print_lines(const Trace& trace, const Source& source) {
  std::vector<int> prints = lines_in(trace, {0, trace.step_count()});
  std::erase_if(prints, [&](int line) {
    return !source[line].prints() || source[line].mentions_any({"stderr", "err"});
  });
  // Beside a line that prints again and again, a last one that prints once gives the answer.
  std::vector<int> lines;
  for (const int line : prints) add_once(lines, line);
  const bool prints_in_play = lines.size() < prints.size();
  if (prints_in_play && std::ranges::count(prints, prints.back()) == 1)
    std::erase(lines, prints.back());
  return lines;
}

std::vector<int> loop_lines(const Trace& trace, const Source& source) {
  constexpr int kLastSteps = 3000;
  std::map<int, int> visits;
  for (const int line : lines_in(trace, {trace.step_count() - kLastSteps, trace.step_count()}))
    ++visits[line];
  // The outermost loop's lines are the rarest of those that keep running.
  Suspicion suspicion;
  for (const auto [line, count] : visits) {
    if (count == 1) continue;
    const bool is_in_while = source[source.governor(line)].mentions("while");
    suspicion[line] = 1 + 0.1 / count + (is_in_while ? 0.05 : 0) +
                      (source[line].mentions("while") ? 0.3
                       : source[line].branches()      ? 0.1
                                                      : 0);
  }
  return likeliest(suspicion, kMostLines);
}

}  // namespace newgame2
