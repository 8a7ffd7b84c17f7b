#include "core/follow/blame/blame.h"

#include <algorithm>

#include "core/follow/blame/blame_ending.h"
#include "core/follow/blame/suspicion.h"

namespace newgame2 {
namespace {

using enum Trait;

// What is added to a line's share of the spectrum, whose sharpest line has 1.
constexpr double kReorderedIt = 0.4;
constexpr double kWroteIt = 0.35;
constexpr double kWroteItsVariable = 0.25;
constexpr double kComputedIt = 0.22;
constexpr double kFedIt = 0.3;
constexpr double kLetItRun = 0.25;
constexpr double kFading = 0.7;  // For each step back along the data.
constexpr double kDecides = 0.08;
constexpr double kOnlyCalls = -0.15;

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
    if (const int line = strange_turn(example, peers)) return line;
    if (const int line = missed_turn(example, peers)) return line;
    break;
  }
  // It went the way of its peers, and so may lack a step that its kind of landing calls for.
  const Traits landing = evidence.symptom.when.traits.among({landsOnRed, landsOnWhite});
  return landing == Traits{} ? 0 : missed_turn(example, those_with(right, landing));
}

void add_feeders(const Evidence& evidence, std::size_t step, double score, Suspicion& bonus);

// The test that let a step run and, in a loop, the one after it that may leave the loop.
void add_controllers(const Evidence& evidence, std::size_t step, double score, Suspicion& bonus) {
  const auto& [source, effects] = std::tie(evidence.source, evidence.effects);
  raise(bonus, source.governor(effects[step].line), score);
  const int next = step + 1 < effects.size() ? effects[step + 1].line : 0;
  if (source[next].branches() &&
      (source[next].mentions("break") || source[next + 1].mentions("break")))
    raise(bonus, next, score / kFading);
}

// A value that comes from a call was made by the call's last step.
void add_return(const Evidence& evidence, std::size_t call, double score, Suspicion& bonus) {
  const std::vector<Effect>& effects = evidence.effects;
  std::size_t last = call;
  while (last + 1 < effects.size() && effects[last + 1].before != effects[call].after) ++last;
  raise(bonus, effects[last].line, score);
  add_feeders(evidence, last, score * kFading, bonus);
  add_controllers(evidence, last, score * kFading, bonus);
}

// Whether a step works out the right value, into a variable that is then not saved.
bool computes(const Effect& effect, const Difference& difference, const Source& source) {
  return std::ranges::any_of(source[effect.line].assigned, [&](const std::string& name) {
    return effect.after->json_of(name) == difference.should_be &&
           effect.before->json_of(name) != difference.should_be;
  });
}

// Follows the variables that a step read back to the steps that set them.
void add_feeders(const Evidence& evidence, std::size_t step, double score, Suspicion& bonus) {
  if (score < kFedIt * kFading * kFading) return;
  for (const std::string& name : evidence.source[evidence.effects[step].line].names) {
    for (std::size_t earlier = step; earlier-- > 0;) {
      const Effect& effect = evidence.effects[earlier];
      if (!effect.sets(name, evidence.source)) continue;
      if (bonus[effect.line] < score) {
        bonus[effect.line] = score;
        add_feeders(evidence, earlier, score * kFading, bonus);
        if (effect.calls) add_return(evidence, earlier, score, bonus);
        add_controllers(evidence, earlier, score * kFading, bonus);
      }
      break;
    }
  }
}

Suspicion by_data(const Evidence& evidence) {
  const auto& [symptom, right, source, reading, effects, differences] = evidence;
  Suspicion bonus;
  for (std::size_t step = 0; step < effects.size(); ++step) {
    const Effect& effect = effects[step];
    if (symptom.defect == Defect::wrongOrder && effect.reorders(source)) {
      raise(bonus, effect.line, kReorderedIt);
      add_controllers(evidence, step, kReorderedIt, bonus);
    }
    for (const Difference& difference : differences) {
      if (symptom.defect == Defect::wrongDirection && computes(effect, difference, source))
        raise(bonus, effect.line, kComputedIt);
      if (effect.calls) continue;
      if (effect.changes(difference.path)) {
        raise(bonus, effect.line, kWroteIt);
        add_feeders(evidence, step, kFedIt, bonus);
        add_controllers(evidence, step, kLetItRun, bonus);
      } else if (effect.changes({difference.path.front()}) ||
                 effect.sets(difference.path.front().field, source)) {
        raise(bonus, effect.line, kWroteItsVariable);
        add_feeders(evidence, step, kFedIt * kFading, bonus);
      }
    }
  }
  if (symptom.defect == Defect::crash && !effects.empty())
    add_feeders(evidence, effects.size() - 1, kFedIt, bonus);
  return bonus;
}

Suspicion of_move(const Evidence& evidence) {
  const Symptom& symptom = evidence.symptom;
  Suspicion spectrum = by_spectrum(symptom.moves, could_have_shown(evidence));
  Suspicion suspicion;
  double sharpest = 0;
  for (const int line : lines_of(symptom.example)) sharpest = std::max(sharpest, spectrum[line]);
  for (const int line : lines_of(symptom.example))
    suspicion[line] = spectrum[line] / sharpest +
                      (evidence.source[line].mentions_any({"if", "elif", "while"}) ? kDecides : 0);

  for (const auto [line, bonus] : by_data(evidence)) {
    if (suspicion.contains(line)) suspicion[line] += bonus;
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

}  // namespace

std::vector<int> blame(const Evidence& evidence) {
  const Symptom& symptom = evidence.symptom;
  const Trace& trace = symptom.example.game->run.trace;
  if (symptom.defect == Defect::hang || symptom.defect == Defect::neverStops)
    return loop_lines(trace, evidence.source);
  if (is_of_ending(symptom.defect)) return likeliest(of_ending(evidence), kMostLines);
  if (symptom.defect == Defect::outOfTurn) {
    const int start = symptom.example.before().step;
    return lines_in(trace, {start - 1, start});
  }

  std::vector<int> lines;
  if (symptom.defect == Defect::crash && trace.crash) add_once(lines, trace.crash->line);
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

std::vector<int> loop_lines(const Trace& trace, const Source& source) {
  constexpr int kLastSteps = 3000;
  std::map<int, int> visits;
  for (const int line : lines_in(trace, {trace.step_count() - kLastSteps, trace.step_count()}))
    ++visits[line];
  // The outermost loop's lines are the rarest of those that keep running.
  Suspicion suspicion;
  for (const auto [line, count] : visits) {
    if (count > 1)
      suspicion[line] = (source[line].mentions("while") ? 1.3
                         : source[line].branches()      ? 1.1
                                                        : 1) +
                        0.1 / count;
  }
  return likeliest(suspicion, kMostLines);
}

}  // namespace newgame2
