// "What happens next?" A question is a link, and asks for the move after those that it has played.
#pragma once

#include <cstdint>
#include <vector>

#include "core/text/link.h"

namespace newgame2 {

// The rule that decides a move. Where several apply, it is the last of them.
enum class Topic : std::uint8_t { white, riders, red, blue, edge, stuck, ending };

// The cell where the moving piece comes to rest, and how things then stand.
struct Prediction : Cell {
  std::vector<int> stack{};  // The pieces on that cell, bottom first.
  Direction direction = Direction::right;
  bool ends = false;
  bool operator==(const Prediction&) const = default;
};

// The first thing that a prediction has wrong.
enum class Flaw : std::uint8_t { none, cell, pieces, order, direction, ending };

struct Marking {
  Topic topic = Topic::white;
  Flaw flaw = Flaw::none;
  Mistakes mistakes{};  // The fewest that lead to just this prediction, if any do.
};

// One question on each topic, on which that topic's usual mistakes give a wrong prediction.
std::vector<Link> make_round(std::uint32_t seed);

// What someone would predict who makes these mistakes in the move that is asked for.
Prediction predict(const Link& question, const Mistakes& mistakes = {});

Marking mark_prediction(const Link& question, const Prediction& prediction);

}  // namespace newgame2
