// Follows one program. It runs nothing itself: each step gives errands, which the caller runs and
// hands back to `resume`, until there are none.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/follow/blame/symptoms.h"
#include "core/follow/replay.h"

namespace newgame2 {

struct Errand {
  Board board{};
  Plan plan{};
};
using Errands = std::vector<Errand>;

struct ErrandResult {
  std::string trace{};
  std::optional<int> printed{};
};

struct Finding {
  Defect defect = Defect::none;
  std::vector<int> lines{};
  std::vector<Trait> when{};
  bool always = false;
  int turns = 0;  // For a fault of the turn limit: how many the program played.
  std::optional<Crash> crash{};
  Mistakes mistakes{};  // The catalogued one that fits, if any.
  Board board{};
  std::optional<Replay> replay{};  // Its focus is the wrong move.
};

// The variables that were read, each as a pattern such as "pile[r][c]". Those not found are empty.
struct Legend {
  std::string row{};
  std::string col{};  // The same as `row` where one number stands for a cell.
  int first_row = 0;
  std::string direction{};
  std::string stack{};
  bool top_first = false;
  std::string order{};
  bool counts_from_zero = false;  // Its cells or its pieces do, unlike those on the board.
};

class Follower {
 public:
  Follower(const std::string& source, Rules rules) : source_(source), settings_{.rules = rules} {}

  // Finds the program's variables, and judges its moves on a few dozen small boards.
  Errands study();
  // After `study`, for a program that has failed.
  Errands explain(const Failure& failure);
  // For a program that prints more than its answer on this board.
  Errands find_stray_prints(const Board& board);
  // After `study`, for any program that could be read.
  Errands watch(const Board& board);
  Errands resume(std::vector<ErrandResult> results);

  // Nothing, if the program's variables could not be read.
  std::optional<Legend> legend() const;
  int right_move_count() const { return static_cast<int>(right_moves(games_).size()); }
  // Boards on which the wrong moves that `study` saw might lead to a wrong answer.
  std::vector<Board> suspicious_boards() const;
  std::vector<Finding> findings() const { return findings_; }
  std::optional<Replay> watched() const { return watched_; }

 private:
  using Runs = std::vector<Traced>;
  Errands ask(Errands errands, std::function<Errands(Runs)> then);
  bool is_read() const { return !games_.empty(); }
  Errand errand_on(const Board& board) const;

  Errands settle_on(const Survey& survey);
  Errands explain_unread(const Failure& failure);
  Errands find_examples();
  Errands look_closely();
  void add_finding(const Symptom& symptom, const Trace& close_up);
  void add_crash(const Crash& crash, const Followed& game);

  Source source_;
  Settings settings_;
  Reading reading_;
  Games games_;
  const Followed* failed_ = nullptr;  // The failing game, unless it crashed in a judged move.
  std::vector<Symptom> symptoms_;
  std::vector<Finding> findings_;
  std::optional<Replay> watched_;

  Errands asked_;
  std::function<Errands(Runs)> then_;
};

}  // namespace newgame2
