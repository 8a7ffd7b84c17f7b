#include "core/search/solver.h"

#include <utility>

#include "core/game/play.h"
#include "core/game/validate.h"
#include "core/text/format.h"

namespace newgame2 {

Solver::Solver(const Overrides& overrides, bool detect_loops)
    : parser_(*this, {.overrides = overrides}), batch_(detect_loops) {}

void Solver::take(const Entry& entry) {
  if (entry.game.mistakes.empty()) {
    batch_.add(entry.game.board, entry.game.settings);
  } else {
    batch_.add_result(answer_of(entry.game));
    ++mistaken_;
  }
  ++boards_;
  if (entry.claim) claims_.push_back({boards_, *entry.claim});
  if (!fits_judge(entry.game.board)) ++outside_judge_;
}

Solved Solver::feed(std::string_view chunk, bool last) {
  parser_.feed(chunk);
  if (last) parser_.finish();

  Solved solved{.outside_judge = std::exchange(outside_judge_, 0),
                .mistaken = std::exchange(mistaken_, 0),
                .problem = parser_.problem()};
  for (const int result : batch_.take(last || solved.problem)) {
    const int answer = answer_from(result);
    append_number(solved.answers, answer, '\n');
    ++answered_;
    if (claims_.empty() || claims_.front().board != answered_) continue;
    if (claims_.front().claim != answer)
      solved.wrong_claims.push_back({answered_, claims_.front().claim, answer});
    claims_.pop_front();
  }
  return solved;
}

}  // namespace newgame2
