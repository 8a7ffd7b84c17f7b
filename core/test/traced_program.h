// A stand-in for a learner's program under a tracer that follows docs/tracing.md, so that the whole
// follower runs under the sanitisers. The real tracers are tested with real programs in wasm/.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/follow/follower.h"

namespace newgame2::test {

// What `TracedProgram` plays, in the shape of a real solution.
inline constexpr const char* kTracedSource = R"(for turn in range(1, 1001):
    for i in range(k):
        r, c, d = horse[i]
        if blocked(r + dr[d], c + dc[d]):
            d = d ^ 1
            horse[i][2] = d
            if blocked(r + dr[d], c + dc[d]): continue
        up = cut(pile[r][c], i)
        if colour[r + dr[d]][c + dc[d]] == 1:
            up = up[::-1]
        for p in up: horse[p][:2] = r + dr[d], c + dc[d]
        pile[r + dr[d]][c + dc[d]] += up
        if len(pile[r + dr[d]][c + dc[d]]) >= 4:
            print(turn); exit()
print(-1))";

struct Variables {
  std::vector<std::vector<int>> horse;
  std::vector<std::vector<std::vector<int>>> pile;
  std::vector<int> up;
  int i = 0;
  int d = 0;
};

struct Flaws {
  int skipped_line = 0;  // It runs, and does nothing.
  int turns = 1000;
  std::function<void(Variables&)> after_each_move = [](Variables&) {};
};

class TracedProgram {
 public:
  TracedProgram(const Errand& errand, const Flaws& flaws)
      : board_(errand.board), plan_(errand.plan), flaws_(flaws) {
    now_.pile.assign(board_.size, std::vector<std::vector<int>>(board_.size));
    for (const Piece& piece : board_.pieces) {
      now_.pile[piece.row - 1][piece.col - 1].push_back(static_cast<int>(now_.horse.size()));
      now_.horse.push_back({piece.row - 1, piece.col - 1, static_cast<int>(piece.direction) - 1});
    }
  }

  ErrandResult run() {
    try {
      const int answer = play();
      return {trace_, answer};
    } catch (const Stopped&) {
      return {trace_ + "!{\"kind\":\"stopped\"}\n"};
    } catch (const std::out_of_range&) {
      return {trace_ + "!{\"kind\":\"index\",\"name\":\"pile\"}\n"};
    }
  }

 private:
  struct Stopped {};

  int play() {
    for (int turn = 1; runs(1) && turn <= flaws_.turns; ++turn) {
      for (int i = 0; runs(2) && i < board_.piece_count(); ++i) {
        now_.i = i;
        if (move() && runs(14)) return turn;
        flaws_.after_each_move(now_);
      }
    }
    runs(15);
    return kNoEnd;
  }

  bool move() {
    runs(3);
    std::vector<int>& horse = now_.horse[now_.i];
    const Cell from{horse[0] + 1, horse[1] + 1};
    now_.d = horse[2];
    const auto ahead = [&] { return neighbour(from, static_cast<Direction>(now_.d + 1)); };
    const auto blocked = [&] {
      return !board_.holds(ahead()) || board_.colour(ahead()) == Colour::blue;
    };
    if (runs(4) && blocked()) {
      if (runs(5)) now_.d ^= 1;
      if (runs(6)) horse[2] = now_.d;
      if (runs(7) && blocked()) return false;
    }
    std::vector<int>& left = now_.pile.at(from.row - 1).at(from.col - 1);
    runs(8);
    now_.up.assign(std::ranges::find(left, now_.i), left.end());
    left.resize(left.size() - now_.up.size());
    std::vector<int>& joined = now_.pile.at(ahead().row - 1).at(ahead().col - 1);
    if (runs(9) && board_.colour(ahead()) == Colour::red && runs(10)) std::ranges::reverse(now_.up);
    for (const int piece : runs(11) ? now_.up : std::vector{now_.i})
      now_.horse.at(piece) = {ahead().row - 1, ahead().col - 1, now_.horse.at(piece)[2]};
    if (runs(12)) joined.insert(joined.end(), now_.up.begin(), now_.up.end());
    return runs(13) && joined.size() >= 4;
  }

  static std::string json(int number) { return std::to_string(number); }
  template <class Item>
  static std::string json(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + json(item);
    return '[' + text + ']';
  }

  bool runs(int line) {
    if (steps_ == plan_.steps) throw Stopped{};
    const int site = 100 * line;
    trace_ += std::to_string(site) + '\n';
    if (steps_++ >= plan_.from && (++visits_[site] <= plan_.visits || site == plan_.site)) {
      trace_ += "@1\n";
      const auto write = [&](const std::string& name, const auto& value) {
        if (plan_.names.empty() || std::ranges::count(plan_.names, name) > 0)
          trace_ += name + '=' + json(value) + '\n';
      };
      write("horse", now_.horse);
      write("pile", now_.pile);
      write("up", now_.up);
      write("i", now_.i);
      write("d", now_.d);
      if (site == plan_.site && visits_[site] == plan_.site_visits) throw Stopped{};
    }
    return line != flaws_.skipped_line;
  }

  const Board& board_;
  const Plan& plan_;
  const Flaws& flaws_;
  Variables now_;
  std::string trace_;
  std::map<int, int> visits_;
  int steps_ = 0;
};

// `edit` may damage each trace on its way to the follower.
inline void run_errands(
    Follower& follower, Errands errands, const Flaws& flaws,
    const std::function<void(std::string&)>& edit = [](std::string&) {}) {
  while (!errands.empty()) {
    std::vector<ErrandResult> results;
    for (const Errand& errand : errands)
      edit(results.emplace_back(TracedProgram(errand, flaws).run()).trace);
    errands = follower.resume(std::move(results));
  }
}

}  // namespace newgame2::test
