// Groups a program's wrong moves by what is wrong and when. Most wrong programs have several
// faults: pooled, their moves point nowhere, but each group is sharp.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/follow/read/followed.h"

namespace newgame2 {

// Adding a game leaves the others where they are.
using Games = std::deque<Followed>;

struct Symptom {
  Defect defect = Defect::none;
  bool in_copy = false;
  Condition when{};
  std::vector<MoveAt> moves{};
  MoveAt example{};  // The one to show.
  int turns = 0;     // For a fault of the turn limit: how many the program played.

  // Whether any game that has it gets a wrong answer.
  bool does_harm() const;
  // Whether a move of another game is one more of these.
  bool covers(MoveAt move) const;
  // Takes the game's move as the example if it makes a plainer one.
  void consider(const Followed& game);
};

std::vector<MoveAt> right_moves(const Games& games);

// The right moves that could have had this defect. Of a game's last move, only the ending is
// judged.
std::vector<MoveAt> comparable(std::vector<MoveAt> right, Defect defect);

// The most basic first.
std::vector<Symptom> symptoms_in(const Games& games);

// A run that gave the program its verdict.
struct Failure {
  Board board{};
  std::optional<int> printed{};
  bool timed_out = false;
};

// Faults of the turn limit show only in long games: in the one that failed, and in an endless one.
std::vector<Symptom> limit_symptoms(const Failure& failure, const Followed& failed,
                                    const Followed& endless, bool has_other_faults);

// The catalogued mistake that would make these wrong moves, and none of the right ones wrong.
std::optional<Mistake> mistake_behind(const Symptom& symptom, const Games& games);

}  // namespace newgame2
