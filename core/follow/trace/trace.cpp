#include "core/follow/trace/trace.h"

#include <algorithm>
#include <map>

#include "core/text/line.h"

namespace newgame2 {
namespace {

std::string text_in(const Value* value) {
  if (value == nullptr || value->kind != Value::Kind::text) return {};
  const std::string quoted = value_text(*value);
  return quoted.substr(1, quoted.size() - 2);
}

void read_ending(const Value& ending, Trace& trace) {
  const std::string kind = text_in(ending.field("kind"));
  trace.stopped = kind == "stopped";
  if (trace.stopped) return;
  const int last_line = trace.steps.empty() ? 0 : line_of(trace.steps.back());
  trace.crash = {.line = number_in(ending.field("line")).value_or(last_line),
                 .kind = kind,
                 .name = text_in(ending.field("name")),
                 .message = text_in(ending.field("message")),
                 .index = number_in(ending.field("index")),
                 .size = number_in(ending.field("size"))};
}

}  // namespace

std::string_view Snapshot::json_of(std::string_view name) const {
  const auto found = std::ranges::find(variables, name, &Variable::name);
  return found == variables.end() ? std::string_view{} : found->json;
}

Value Snapshot::read() const {
  Value record{Value::Kind::record};
  for (const auto& [name, json] : variables) {
    record.keys.push_back({std::string{name}});
    record.items.push_back(read_value(json));
  }
  return record;
}

Trace read_trace(std::string text) {
  Trace trace;
  trace.text = std::make_shared<const std::string>(std::move(text));
  std::map<std::string_view, std::string_view> last_written;
  for (std::string_view rest = *trace.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.empty()) continue;

    if (is_digit(line[0])) {
      trace.steps.push_back(read_value(line).number);
    } else if (line[0] == '!') {
      read_ending(read_value(line.substr(1)), trace);
    } else if (line[0] == '@') {
      const int step = trace.step_count() - 1;
      const int latest = trace.snapshots.empty() ? -1 : trace.snapshots.back().step;
      if (step > latest) trace.snapshots.push_back({step, read_value(line.substr(1)).number});
    } else if (!trace.snapshots.empty() && line[0] != '=') {
      const std::string_view name = line.substr(0, line.find('='));
      std::string_view& json = last_written[name];
      if (name.size() < line.size()) json = line.substr(name.size() + 1);
      trace.snapshots.back().variables.push_back({name, json});
    }
  }
  return trace;
}

}  // namespace newgame2
