// Text in, answers out, a chunk at a time.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "core/search/batch.h"
#include "core/text/parser.h"

namespace newgame2 {

struct WrongClaim {
  int board = 0;
  int claim = 0;
  int answer = 0;
};

struct Solved {
  std::string answers{};  // One to a line.
  std::vector<WrongClaim> wrong_claims{};
  int outside_judge = 0;  // How many of these boards the judge could not give.
  int mistaken = 0;       // How many were links that carry a mistake, and were played with it.
  std::optional<Problem> problem;
};

class Solver final : EntrySink {
 public:
  explicit Solver(const Overrides& overrides, bool detect_loops = true);

  // After a problem, every board before it has been answered.
  Solved feed(std::string_view chunk, bool last);

 private:
  void take(const Entry& entry) override;

  Parser parser_;
  Batch batch_;
  std::deque<WrongClaim> claims_;
  int boards_ = 0;
  int answered_ = 0;
  int outside_judge_ = 0;
  int mistaken_ = 0;
};

}  // namespace newgame2
