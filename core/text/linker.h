// Text in, link codes out, a chunk at a time.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "core/text/parser.h"

namespace newgame2 {

struct Linked {
  std::string codes{};  // One to a line.
  std::optional<Problem> problem;
};

class Linker final : EntrySink {
 public:
  // Without `move`, a board opens at its start and a link where it did.
  Linker(const Overrides& overrides, std::optional<int> move)
      : move_(move), parser_(*this, {.overrides = overrides}) {}

  // After a problem, every board before it has its code.
  Linked feed(std::string_view chunk, bool last) {
    parser_.feed(chunk);
    if (last) parser_.finish();
    return {std::exchange(codes_, {}), parser_.problem()};
  }

 private:
  void take(const Entry& entry) override {
    codes_ += encode_link({entry.game, move_.value_or(entry.move), entry.goal}) + '\n';
  }

  std::optional<int> move_;
  Parser parser_;
  std::string codes_;
};

}  // namespace newgame2
