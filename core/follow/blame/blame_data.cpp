#include "core/follow/blame/blame_data.h"

#include <algorithm>

namespace newgame2 {
namespace {

constexpr double kLetItMove = 0.5;
constexpr double kWroteItLast = 0.45;
constexpr double kReorderedIt = 0.45;
constexpr double kWroteIt = 0.35;
constexpr double kLiftedIt = 0.32;
constexpr double kWroteItsVariable = 0.25;
constexpr double kComputedIt = 0.22;
constexpr double kFedIt = 0.3;
constexpr double kLetItRun = 0.25;
constexpr double kFading = 0.7;  // For each step back along the data.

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

// With these, a line that only reads the stack may be the one that takes the wrong part of it.
bool lifts_wrong_pieces(const Symptom& symptom) {
  const Defect defect = symptom.defect;
  return !symptom.in_copy && (defect == Defect::pieceLost || defect == Defect::pieceDoubled ||
                              defect == Defect::ridersLeft || defect == Defect::othersMoved);
}

// The tests that a step lies within, through all its callers.
void add_gates(const Evidence& evidence, std::size_t step, Suspicion& bonus) {
  std::vector<int> lines = callers_of(evidence.effects, step);
  lines.push_back(evidence.effects[step].line);
  for (int line : lines) {
    for (; line != 0; line = evidence.source.governor(line)) {
      if (evidence.source[line].mentions_any({"if", "elif"})) raise(bonus, line, kLetItMove);
    }
  }
}

// The lines that reorder a list, or whose words say that they might have, and their tests.
void add_flips(const Evidence& evidence, Suspicion& bonus) {
  const Source& source = evidence.source;
  const auto add = [&](int line) {
    raise(bonus, line, kReorderedIt);
    if (!source[line].branches()) raise(bonus, source.governor(line), kReorderedIt);
  };
  for (const Effect& effect : evidence.effects) {
    if (effect.reorders(source)) add(effect.line);
  }
  for (int line = 1; line <= source.line_count(); ++line) {
    if (source[line].mentions_any({"reverse", "reversed"})) add(line);
  }
}

}  // namespace

Suspicion by_data(const Evidence& evidence) {
  const auto& [symptom, right, source, reading, effects, differences] = evidence;
  Suspicion bonus;
  int last_writer = 0;
  for (std::size_t step = 0; step < effects.size(); ++step) {
    const Effect& effect = effects[step];

    for (const Difference& difference : differences) {
      if (symptom.defect == Defect::wrongDirection && computes(effect, difference, source))
        raise(bonus, effect.line, kComputedIt);
      if (effect.calls) continue;
      if (effect.changes(difference.path)) {
        last_writer = effect.line;
        raise(bonus, effect.line, kWroteIt);
        if (symptom.defect == Defect::movesWhenStuck) add_gates(evidence, step, bonus);
        add_feeders(evidence, step, kFedIt, bonus);
        add_controllers(evidence, step, kLetItRun, bonus);
      } else if (effect.changes({difference.path.front()}) ||
                 effect.sets(difference.path.front().field, source)) {
        raise(bonus, effect.line, kWroteItsVariable);
        add_feeders(evidence, step, kFedIt * kFading, bonus);
      } else if (lifts_wrong_pieces(symptom) && !source[effect.line].branches() &&
                 source[effect.line].mentions(difference.path.front().field)) {
        raise(bonus, effect.line, kLiftedIt);
      }
    }
  }
  // The last write only stores an order that an earlier step has made.
  if (symptom.defect == Defect::wrongOrder)
    add_flips(evidence, bonus);
  else
    raise(bonus, last_writer, kWroteItLast);
  if (symptom.defect == Defect::crash && !effects.empty())
    add_feeders(evidence, effects.size() - 1, kFedIt, bonus);
  return bonus;
}

}  // namespace newgame2
