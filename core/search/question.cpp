#include "core/search/question.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "core/game/play.h"
#include "core/search/random.h"

namespace newgame2 {
namespace {

// The mistakes that a person can make with the board in sight, the likelier first. The rest of the
// catalogue needs a program, or shows in no single move.
constexpr auto kHumanMistakes = std::to_array<std::string_view>({
    "leaves-riders",
    "carries-whole-stack",
    "bounce-does-not-move",
    "stuck-turns-back",
    "bounce-not-saved",
    "bounce-ignores-red",
    "bottom-only",
    "red-flips-destination",
    "red-flips-source",
    "red-reverses-directions",
    "enters-second-blue",
    "stuck-on-red-flips",
    "exactly-four",
    "checks-at-turn-end",
});

struct Lesson {
  Topic topic;
  std::vector<std::string_view> traps;  // Mistakes that the question must show up.
};

std::vector<Lesson> lessons() {
  return {
      {Topic::white, {}},
      {Topic::riders, {"leaves-riders", "carries-whole-stack", "bottom-only"}},
      {Topic::red, {"red-flips-destination", "red-flips-source", "carries-whole-stack"}},
      {Topic::blue, {"bounce-does-not-move", "bounce-not-saved", "leaves-riders"}},
      {Topic::edge, {"bounce-ignores-red", "bounce-not-saved"}},
      {Topic::stuck, {"stuck-turns-back", "stuck-on-red-flips", "enters-second-blue"}},
      {Topic::ending, {"exactly-four", "checks-at-turn-end"}},
  };
}

constexpr int kOpeningLessons = 2;  // The others build on these, and come in any order.
constexpr Shape kShape{4, 5, 25, 20};
constexpr int kLatestMove = 30;

// A row for each way of making the mistake.
Mistakes rows_of(std::string_view id) {
  Mistakes rows;
  for (std::size_t row = 0; row < catalogue().size(); ++row) {
    if (catalogue()[row].id == id) rows.push_back(static_cast<Mistake>(row));
  }
  return rows;
}

Play play_up_to(const Link& question) {
  Play play(question.game);
  while (play.moves < question.move) play.step();
  return play;
}

Prediction next_move(Play play, const Mistakes& mistakes = {}) {
  for (const Mistake mistake : mistakes) play.adopt(mistake);
  const Token<int>& mover = play.pieces[play.step().mover];
  std::vector<int> stack(play.height(mover.cell));
  for (int number = 1; const Token<int>& piece : play.pieces) {
    if (piece.cell == mover.cell) stack[piece.level] = number;
    ++number;
  }
  return {LargeTerrain::cell(mover.cell), stack, static_cast<Direction>(mover.facing), play.ended};
}

Topic next_topic(Play play) {
  const Move<int> move = play.step();
  if (move.ends) return Topic::ending;
  if (stuck(move)) return Topic::stuck;
  if (move.bounced) return play.bounced_off_edge(move) ? Topic::edge : Topic::blue;
  if (move.flips) return Topic::red;
  return move.lifted > 1 ? Topic::riders : Topic::white;
}

bool teaches(const Play& play, const Lesson& lesson) {
  if (next_topic(play) != lesson.topic) return false;
  // A piece may start on blue, but that would only distract.
  if (play.colour(play.pieces[play.moves % play.piece_count()].cell) == Colour::blue) return false;
  const Prediction truth = next_move(play);
  const auto shows_up = [&](std::string_view id) {
    return next_move(play, {rows_of(id).front()}) != truth;
  };
  // With a lone piece there would be no order to get right.
  return truth.stack.size() > 1 && std::ranges::all_of(lesson.traps, shows_up);
}

Link make_question(const Lesson& lesson, Random& random) {
  while (true) {
    const Game game{random_board(kShape, random)};
    for (Play play(game); !play.over() && play.moves < kLatestMove; play.step()) {
      if (teaches(play, lesson)) return {game, play.moves};
    }
  }
}

Flaw flaw_in(const Prediction& prediction, const Prediction& truth) {
  if (Cell{prediction} != Cell{truth}) return Flaw::cell;
  if (!std::ranges::is_permutation(prediction.stack, truth.stack)) return Flaw::pieces;
  if (prediction.stack != truth.stack) return Flaw::order;
  if (prediction.direction != truth.direction) return Flaw::direction;
  return prediction.ends == truth.ends ? Flaw::none : Flaw::ending;
}

Mistakes mistakes_behind(const Prediction& prediction, const Link& question) {
  Mistakes rows;
  for (const std::string_view id : kHumanMistakes) {
    for (const Mistake row : rows_of(id)) rows.push_back(row);
  }
  for (const Mistake row : rows) {
    if (predict(question, {row}) == prediction) return {row};
  }
  for (std::size_t second = 1; second < rows.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      Mistakes pair{rows[first], rows[second]};
      const bool distinct = wrong_rule(pair[0]).id != wrong_rule(pair[1]).id;
      if (distinct && predict(question, pair) == prediction) return pair;
    }
  }
  return {};
}

}  // namespace

std::vector<Link> make_round(std::uint32_t seed) {
  Random random(seed);
  std::vector<Link> questions;
  for (const Lesson& lesson : lessons()) questions.push_back(make_question(lesson, random));
  random.shuffle(std::span{questions}.subspan(kOpeningLessons));
  return questions;
}

Prediction predict(const Link& question, const Mistakes& mistakes) {
  return next_move(play_up_to(question), mistakes);
}

Marking mark_prediction(const Link& question, const Prediction& prediction) {
  const Topic topic = next_topic(play_up_to(question));
  const Flaw flaw = flaw_in(prediction, predict(question));
  if (flaw == Flaw::none) return {topic};
  return {topic, flaw, mistakes_behind(prediction, question)};
}

}  // namespace newgame2
