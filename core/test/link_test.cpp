#include "core/test/forge.h"
#include "core/test/support.h"
#include "core/text/format.h"
#include "core/text/link_finder.h"

namespace newgame2::test {
namespace {

using Decoded = std::variant<Link, Problem>;

Link random_link(Random& random, Range sizes, Range piece_counts) {
  Link link{random_game(random, sizes, piece_counts, kTurnLimits), random.below(1'000'001),
            random.below(kTurnLimits.most + 1)};
  link.game.mistakes.resize(random.below(kMostMistakes + 1));
  for (Mistake& mistake : link.game.mistakes)
    mistake = static_cast<Mistake>(random.below(static_cast<int>(catalogue().size())));
  return link;
}

// Every field at its largest, which makes the longest code of a shape.
Link fullest_link(int size, int pieces) {
  const auto last_row = static_cast<Mistake>(catalogue().size() - 1);
  const Board board{size, std::vector(size * size, Colour::blue),
                    std::vector(pieces, Piece{{size, size}, Direction::down})};
  return {
      {board, {Rules::bottom_only, kEndingHeights.most, kTurnLimits.most}, {last_row, last_row}},
      (kTurnLimits.most + 1) * kPieceCounts.most,
      kTurnLimits.most};
}

TEST(Link, RoundTrips) {
  Random random(1);
  std::vector links{fullest_link(1, 1), fullest_link(kSizes.most, kPieceCounts.most)};
  for (int i = 0; i < 500; ++i) links.push_back(random_link(random, {1, 12}, {1, 10}));
  for (int i = 0; i < 10; ++i) links.push_back(random_link(random, kSizes, kPieceCounts));
  for (const Link& link : links) {
    const std::string code = encode_link(link);
    ASSERT_EQ(code.find_first_not_of(kBase62), std::string::npos) << code;
    ASSERT_EQ(decode_link(code), Decoded{link}) << link.game;
  }
}

TEST(Link, TakesAtMost80CharactersForTheJudge) {
  EXPECT_LE(encode_link(fullest_link(kJudgeSizes.most, kJudgePieceCounts.most)).size(), 80U);
}

// People have these in their posts. They must open as the same games for ever.
TEST(Link, KeepsItsFormat) {
  const std::vector<std::pair<std::string, Link>> frozen{
      {"ng1F0vRKvpmUAhJhCYe46uDpl2", {sample(1)}},
      {"ng1U05YxgvEtk83Bz4C3T2XJTu9jbWyP022tFGVs0", {sample(5), 42}},
      {"ng1J0RcROMRUocEwt3yENTlFOeVTc1", {{sample(4).board, {Rules::bottom_only, 3, 2000}}, 0, 5}},
      {"ng1a0F5Ys3RWBCN4DatMO6giiAE0Zv3537fsCqdBEwq2WW1",
       {{sample(5).board, {}, {mistake("exactly-four"), mistake("down-is-right")}}, 9}},
  };
  for (const auto& [code, link] : frozen) {
    EXPECT_EQ(encode_link(link), code);
    EXPECT_EQ(decode_link(code), Decoded{link});
  }
}

TEST(Link, RefusesEveryCut) {
  const std::string code = encode_link({sample(5), 42});
  for (std::size_t length = 1; length < code.size(); ++length) {
    const std::string stump = code.substr(0, length);
    EXPECT_EQ(decode_link(stump), Decoded{Problem{Fault::linkCut}}) << stump;
    EXPECT_EQ(decode_link(stump + "... more"), Decoded{Problem{Fault::linkCut}}) << stump;
    EXPECT_TRUE(std::holds_alternative<Problem>(decode_link(stump + std::string(80, 'x'))));
  }
}

TEST(Link, OpensWithABreakOrAnInvisibleSpaceAnywhereInside) {
  const Link link{sample(5), 42};
  const std::string code = encode_link(link);
  for (const char* gap :
       {"\n", "\r\n", " \n\n  ", "\n> ", "\u200B", "\u00AD", "\uFEFF", "%E2%80%8B", "%0A"}) {
    for (std::size_t at = 1; at < code.size(); ++at) {
      const std::string broken = code.substr(0, at) + gap + code.substr(at);
      EXPECT_EQ(decode_link(broken), Decoded{link}) << broken;
      for (const std::string& text : {broken, "See https://example.com/#" + broken + "입니다."}) {
        const Parsed parsed = parse(text + '\n' + format_board(sample(1).board));
        ASSERT_EQ(parsed.entries.size(), 2U) << text << parsed;
        EXPECT_EQ(Link{parsed.entries[0]}, link) << text;
      }
    }
  }
}

TEST(Link, OpensWhenWrappedOverManyLines) {
  const Link link{sample(5)};
  std::string text = "#" + encode_link(link);
  for (int at = static_cast<int>(text.size()) - 2; at > 0; at -= 5) text.insert(at, "\n");
  EXPECT_EQ(Link{parse(text).entries.at(0)}, link) << text;
}

TEST(Link, ThatIsCutIsNotMendedByTheLinesAfterIt) {
  const std::string board = format_board(sample(5).board);
  const Parsed parsed = parse(board + "#" + encode_link({sample(5)}).substr(0, 20) + '\n' + board);
  EXPECT_EQ(parsed.entries.size(), 1U);
  EXPECT_EQ(parsed.problem.value_or(Problem{}).fault, Fault::linkCut);
}

TEST(Link, RefusesEveryChangeOfOneCharacter) {
  const std::string code = encode_link({sample(5), 42});
  const auto expect_refusal = [&](const std::string& altered) {
    // Text after a whole code is no change to it.
    if (altered.starts_with(code)) return;
    EXPECT_TRUE(std::holds_alternative<Problem>(decode_link(altered))) << altered;
  };
  for (std::size_t at = 0; at < code.size(); ++at) {
    expect_refusal(std::string{code}.erase(at, 1));
    for (const char other : std::string{kBase62} + " -%") {
      expect_refusal(std::string{code}.replace(at, 1, 1, other));
      if (is_code_digit(other)) expect_refusal(std::string{code}.insert(at, 1, other));
    }
  }
}

TEST(Link, IgnoresTextStuckToItsEnd) {
  const Link link{sample(5)};
  for (const char* const tail : {")", ".", "Thanks", "0", "에서", "&x=1", "\nng1"})
    EXPECT_EQ(decode_link(encode_link(link) + tail), Decoded{link}) << tail;
}

TEST(Link, TellsWhenItComesFromANewerVersion) {
  const Decoded too_new = Problem{Fault::linkTooNew};
  const std::string code = encode_link({sample(5)});
  ASSERT_EQ(forge_link(payload_of(code)), code);
  EXPECT_EQ(decode_link("ng2" + code.substr(3)), too_new);
  // No game has this many digits, so fields are left over.
  EXPECT_EQ(decode_link(forge_link(std::string(1000, 'z'))), too_new);

  const auto unknown = static_cast<Mistake>(catalogue().size());
  EXPECT_EQ(decode_link(encode_link({{sample(5).board, {}, {unknown}}})), too_new);
}

TEST(Link, RefusesAGameThatCannotBePlayed) {
  EXPECT_EQ(decode_link(forge_link("")), (Decoded{Problem{Fault::heightRange, 1, 10'000}}));
  const Game ended{board_from("1 2  0  1 1 1  1 1 1"), {.ending_height = 2}};
  EXPECT_EQ(decode_link(encode_link({ended})), (Decoded{Problem{Fault::startsEnded, 2, 2}}));
}

TEST(Link, IsFoundInALineButNotInOrdinaryWords) {
  const std::string code = encode_link({sample(5)});
  EXPECT_EQ(find_link("[playing](https://example.com/long/#" + code + ")."), code);
  EXPECT_EQ(find_link("<newgame2-board code=\"" + code + "\">"), code);
  EXPECT_EQ(find_link("https://example.com/#ng1"), "ng1");
  EXPECT_EQ(find_link("ng1 ngrok string1234567890 #ng"), "");
}

}  // namespace
}  // namespace newgame2::test
