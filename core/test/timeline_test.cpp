#include "core/game/timeline.h"

#include "core/test/support.h"

namespace newgame2::test {
namespace {

Keyframe keyframe_for(const Timeline& timeline, const Game& game, int move) {
  const std::ptrdiff_t pieces = game.board.piece_count();
  const auto first = timeline.keyframes.begin() + std::max(move - 1, 0) / pieces * 3 * pieces;
  return {first, first + 3 * pieces};
}

void expect_position(const Timeline& timeline, const Game& game, const Play& play) {
  const auto placed = position_after(game, keyframe_for(timeline, game, play.moves), play.moves);
  const Board now = board_now(play);
  ASSERT_EQ(placed.size(), now.pieces.size());
  for (std::size_t i = 0; i < placed.size(); ++i) {
    ASSERT_TRUE(placed[i] == now.pieces[i] && placed[i].level == play.pieces[i].level)
        << "move " << play.moves << game;
  }
}

TEST(Timeline, SeekingEqualsReplayingWithOrWithoutMistakes) {
  Random random(1);
  for (std::size_t i = 0; i < 8 * catalogue().size(); ++i) {
    Game game = random_game(random, {1, 8}, {1, 12}, {1, 12});
    if (i % 2 == 0) game.mistakes = {static_cast<Mistake>(i / 8)};
    const Timeline timeline = record_timeline(game);
    Play play(game);
    expect_position(timeline, game, play);
    while (!play.over()) {
      play.step();
      ASSERT_NO_FATAL_FAILURE(expect_position(timeline, game, play));
    }
    EXPECT_EQ(std::ssize(timeline.events), play.moves);
    EXPECT_EQ(timeline.answer, play.answer());
    EXPECT_EQ(timeline.ended, play.ended);
  }
}

// Plays the move in the reference, and writes its record from what is seen there.
MoveRecord observe(Reference& reference, int move) {
  const Board& board = reference.board();
  const int number = (move - 1) % board.piece_count() + 1;
  const Piece before = board.pieces[number - 1];
  const Reference::Report report = reference.move(number);
  const bool moved = report.from != report.to;
  const auto height = static_cast<int>(reference.stack_at(report.to).size());
  return {.turn = (move - 1) / board.piece_count() + 1,
          .piece = number,
          .riders = moved ? std::vector(report.movers.begin() + 1, report.movers.end())
                          : std::vector<int>{},
          .from = report.from,
          .to = report.to,
          .faced = before.direction,
          .direction = board.pieces[number - 1].direction,
          .bounced = report.bounced,
          .off_edge = report.bounced && !board.holds(neighbour(before, before.direction)),
          .on_red = moved && board.colour(report.to) == Colour::red,
          .flipped = report.flipped && report.movers.size() > 1,
          .stuck = report.stuck,
          .waits = report.skipped,
          .ends = reference.ended(),
          .below = moved ? height - static_cast<int>(report.movers.size()) : 0,
          .height = height};
}

TEST(Timeline, RecordsWhatEachMoveDid) {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const Game game = random_game(random, {1, 6}, {1, 10}, {1, 12});
    const Timeline timeline = record_timeline(game);
    Reference reference(game.board, game.settings);
    for (int move = 1; move <= std::ssize(timeline.events); ++move) {
      const MoveRecord seen = observe(reference, move);
      ASSERT_EQ(record_of(game, keyframe_for(timeline, game, move), move), seen) << move << game;

      const auto has = [&](Event event) {
        return (timeline.events[move - 1] & static_cast<int>(event)) != 0;
      };
      ASSERT_EQ(
          (std::array{has(Event::bounce), has(Event::flip), has(Event::merge), has(Event::stuck)}),
          (std::array{seen.bounced, seen.flipped, seen.below > 0, seen.stuck}));
      std::size_t tallest = 0;
      for (const Piece& piece : reference.pieces())
        tallest = std::max(tallest, reference.stack_at(piece).size());
      ASSERT_EQ(timeline.tallest[move - 1], tallest);
    }
  }
}

TEST(Timeline, HoldsAMillionMovesInEightMegabytes) {
  Random random(3);
  const Game game{random_board({kSizes.most, kPieceCounts.most, 30, 10}, random),
                  {Rules::any_piece, kEndingHeights.most, kTurnLimits.most}};
  const Timeline timeline = record_timeline(game);
  ASSERT_EQ(timeline.events.size(), 1'000'000U);
  EXPECT_LE(timeline.events.size() + timeline.tallest.size() +
                timeline.keyframes.size() * sizeof(std::int16_t),
            8U * kMegabyte);

  Reference reference(game.board, game.settings);
  ASSERT_EQ(reference.answer(), kNoEnd);
  const auto last = position_after(game, keyframe_for(timeline, game, 1'000'000), 1'000'000);
  EXPECT_EQ(std::vector<Piece>(last.begin(), last.end()), reference.pieces());
}

TEST(Timeline, FindsTheFirstMoveThatAMistakeChanges) {
  // Piece 1 lands on piece 2, which then leaves with it, or without it.
  EXPECT_EQ(first_difference({sample(2).board, {}, {mistake("leaves-riders")}}), 2);
  EXPECT_EQ(first_difference({sample(2).board, {}, {mistake("checks-at-turn-end")}}), 3);
  EXPECT_EQ(first_difference({sample(2).board, {}, {mistake("red-flips-source")}}), 0);

  const Board endless = sample(1).board;
  EXPECT_EQ(first_difference({endless, {}, {mistake("stops-at-999")}}), 999 * 4 + 1);
  EXPECT_EQ(first_difference({endless, {}, {mistake("plays-turn-1001")}}), 1000 * 4 + 1);
  EXPECT_EQ(first_difference({endless, {}, {mistake("never-prints-minus-one")}}), 1000 * 4);
}

}  // namespace
}  // namespace newgame2::test
