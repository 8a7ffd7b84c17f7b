// What a tracer is asked for, and what it writes. docs/tracing.md is the contract.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/follow/trace/value.h"

namespace newgame2 {

struct Plan {
  int steps = 0;
  int from = 0;
  int visits = 0;
  int site = 0;
  int site_visits = 0;
  std::vector<std::string> names{};
  int width = 0;
};

constexpr int line_of(int site) { return site / 100; }

// Values stay text until they are needed: most never are.
struct Snapshot {
  struct Variable {
    std::string_view name;
    std::string_view json;
  };

  int step = 0;
  int depth = 0;
  std::vector<Variable> variables{};

  // Empty if there is no such variable.
  std::string_view json_of(std::string_view name) const;
  // A record with a field for each variable.
  Value read() const;
};

struct Crash {
  int line = 0;
  std::string kind{};
  std::string name{};
  std::string message{};
  std::optional<int> index{};
  std::optional<int> size{};
};

struct Trace {
  std::shared_ptr<const std::string> text;  // The snapshots point into it.
  std::vector<int> steps;                   // The site of each.
  std::vector<Snapshot> snapshots;
  bool stopped = false;  // By the plan.
  std::optional<Crash> crash;

  int step_count() const { return static_cast<int>(steps.size()); }
};

// Lines that fit no record are passed over.
Trace read_trace(std::string text);

}  // namespace newgame2
