#include "core/text/round_link.h"

#include "core/game/play.h"
#include "core/game/validate.h"
#include "core/text/line.h"

namespace newgame2 {
namespace {

constexpr std::string_view kMark = "nq";
constexpr char kVersion = '1';
constexpr std::size_t kHeadLength = 4;  // The mark, the version and the number of questions.

// A game that the judge could give, with a move still to come.
bool is_question(const Link& link) {
  if (link != Link{{link.game.board}, link.move} || !fits_judge(link.game.board)) return false;
  Play play(link.game);
  while (!play.over() && play.moves < link.move) play.step();
  return !play.over();
}

Round refused(Fault fault) { return {{}, Problem{fault}}; }

}  // namespace

std::string encode_round(std::span<const Link> questions) {
  std::string code{kMark};
  code += kVersion;
  code += static_cast<char>('0' + questions.size());
  for (const Link& question : questions) code += encode_link(question);
  return code;
}

Round decode_round(std::string_view text) {
  if (!text.starts_with(kMark)) return refused(Fault::linkAltered);
  if (text.size() < kHeadLength) return refused(Fault::linkCut);
  if (is_digit(text[2]) && text[2] > kVersion) return refused(Fault::linkTooNew);
  if (text[2] != kVersion || !is_digit(text[3]) || text[3] == '0')
    return refused(Fault::linkAltered);

  Round round;
  std::size_t at = kHeadLength;
  for (int left = text[3] - '0'; left > 0; --left) {
    if (at >= text.size()) return refused(Fault::linkCut);
    const auto decoded = decode_link(text.substr(at));
    const Link* question = std::get_if<Link>(&decoded);
    if (question == nullptr) return {{}, *std::get_if<Problem>(&decoded)};
    if (!is_question(*question)) return refused(Fault::linkAltered);
    round.questions.push_back(*question);
    at += encode_link(*question).size();
  }
  // No checksum covers the count, but one that is too low leaves a question over.
  if (std::holds_alternative<Link>(decode_link(text.substr(at))))
    return refused(Fault::linkAltered);
  return round;
}

}  // namespace newgame2
