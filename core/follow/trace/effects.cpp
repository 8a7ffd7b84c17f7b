#include "core/follow/trace/effects.h"

#include <algorithm>

namespace newgame2 {
namespace {

Value variable(const Snapshot& snapshot, const std::string& name) {
  return {Value::Kind::record, 0, {read_value(snapshot.json_of(name))}, {{name}}};
}

// Narrows a change down to the one item that holds all of it, but not into a list of numbers.
void narrow(const Value& before, const Value& after, Path& path) {
  if (before.kind != after.kind || before.keys != after.keys ||
      before.items.size() != after.items.size())
    return;
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < after.items.size(); ++i) {
    if (before.items[i] != after.items[i]) changed.push_back(i);
  }
  if (changed.size() != 1 || after.kind == Value::Kind::text) return;
  const Value& item = after.items[changed[0]];
  if (item.is_scalar() && path.size() > 1 && after.items.size() <= 4) return;
  path.push_back(after.key_of(changed[0]));
  narrow(before.items[changed[0]], item, path);
}

}  // namespace

bool Effect::sets(std::string_view name, const Source& source) const {
  const bool is_assigned = std::ranges::count(source[line].assigned, name) > 0;
  return is_assigned ||
         (source[line].mentions(name) && before->json_of(name) != after->json_of(name));
}

bool Effect::changes(const Path& path) const {
  const std::string& name = path.front().field;
  if (before->json_of(name) == after->json_of(name)) return false;
  const Value one = variable(*before, name);
  const Value other = variable(*after, name);
  return one.at(path) == nullptr || other.at(path) == nullptr ? one.at(path) != other.at(path)
                                                              : *one.at(path) != *other.at(path);
}

bool Effect::reorders(const Source& source) const {
  return std::ranges::any_of(source[line].names, [&](const std::string& name) {
    if (before->json_of(name) == after->json_of(name)) return false;
    return std::ranges::is_permutation(read_value(before->json_of(name)).items,
                                       read_value(after->json_of(name)).items) &&
           after->json_of(name).starts_with('[');
  });
}

std::vector<Effect> effects_in(const Trace& close_up, Range steps) {
  const std::vector<Snapshot>& all = close_up.snapshots;
  std::vector<Effect> effects;
  for (auto now = std::ranges::lower_bound(all, steps.least, {}, &Snapshot::step);
       now != all.end() && now->step < steps.most; ++now) {
    const auto done = std::find_if(
        now + 1, all.end(), [&](const Snapshot& later) { return later.depth <= now->depth; });
    Effect& effect = effects.emplace_back(
        Effect{line_of(close_up.steps[now->step]), &*now, &*now, done != now + 1});
    if (done != all.end()) effect.after = &*done;
  }
  return effects;
}

std::vector<int> callers_of(std::span<const Effect> effects, std::size_t step) {
  std::vector<int> lines;
  for (int depth = effects[step].before->depth; step-- > 0;) {
    if (effects[step].before->depth >= depth) continue;
    depth = effects[step].before->depth;
    lines.push_back(effects[step].line);
  }
  return lines;
}

std::string values_text(const Effect& effect, const Source& source) {
  constexpr std::size_t kLongest = 48;
  std::string changed;
  std::string read;
  const auto append = [](std::string& text, const Value& variables, const Path& path) {
    if (text.size() < kLongest)
      text += (text.empty() ? "" : ", ") + path_text(variables, path) + " = " +
              value_text(*variables.at(path));
  };
  for (const std::string& name : source[effect.line].names) {
    const Value before = variable(*effect.before, name);
    const Value after = variable(*effect.after, name);
    const bool is_callers =
        effect.after->depth < effect.before->depth && after.items[0].is_scalar();
    if (!effect.after->json_of(name).empty() && !is_callers && effect.sets(name, source)) {
      Path path{{name}};
      narrow(before.items[0], after.items[0], path);
      const bool is_untouched_table = before == after && after.items[0].items.size() > 3;
      if (!is_untouched_table) append(changed, after, path);
    } else if (before.items[0].is_scalar()) {
      append(read, before, {{name}});
    }
  }
  return changed.empty() ? read : changed;
}

}  // namespace newgame2
