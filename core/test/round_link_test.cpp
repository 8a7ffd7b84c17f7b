#include "core/text/round_link.h"

#include "core/search/question.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

// Version 1, as released. Never edit it.
constexpr std::string_view kFrozen = "nq12ng1H07mDR8qcrrs0VYAsuH991nJ0ng1H0nzjVJLmVrfav6ehp7fb1az0";

std::optional<Fault> fault_in(std::string_view code) {
  const std::optional<Problem> problem = decode_round(code).problem;
  return problem ? std::optional{problem->fault} : std::nullopt;
}

TEST(RoundLink, RoundTripsAndIgnoresWhatFollows) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const std::vector<Link> questions = make_round(seed);
    EXPECT_EQ(decode_round(encode_round(questions)).questions, questions);
    EXPECT_EQ(decode_round(encode_round(questions) + "에서").questions, questions);
  }
}

TEST(RoundLink, OpensVersion1) {
  const std::vector<Link> questions{
      {{board_from("4 5\n0001\n1000\n1010\n0012\n3 3 4\n4 3 1\n1 2 2\n2 1 1\n3 1 3")}, 23},
      {{board_from("4 5\n2000\n1110\n0000\n0010\n4 2 4\n2 2 1\n4 3 4\n2 1 1\n4 4 2")}, 10}};
  EXPECT_EQ(decode_round(kFrozen).questions, questions);
}

TEST(RoundLink, RefusesEveryCutAndEveryAlteredCharacter) {
  for (std::size_t at = 2; at < kFrozen.size(); ++at) {
    EXPECT_EQ(fault_in(kFrozen.substr(0, at)), Fault::linkCut) << at;
    std::string altered{kFrozen};
    altered[at] = altered[at] == '1' ? '0' : '1';
    EXPECT_TRUE(fault_in(altered)) << at;
  }
  EXPECT_EQ(fault_in("nq27"), Fault::linkTooNew);
}

TEST(RoundLink, RefusesALinkThatAsksNothing) {
  const Game game = sample(5);
  for (const Link& link :
       {Link{game, 1000}, Link{game, 0, 3}, Link{{game.board, {.turn_limit = 9}}}})
    EXPECT_EQ(fault_in(encode_round({&link, 1})), Fault::linkAltered);
}

}  // namespace
}  // namespace newgame2::test
