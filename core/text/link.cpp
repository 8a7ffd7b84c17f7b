#include "core/text/link.h"

#include <algorithm>

#include "core/game/validate.h"
#include "core/text/line.h"

namespace newgame2 {
namespace {

constexpr std::string_view kDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int kBase = kDigits.size();
constexpr char kVersion = '1';
constexpr std::size_t kHeadLength = 5;  // The mark, the version and two digits of length.
constexpr std::size_t kChecksumLength = 6;

// These belong to the format, and stay as they are if the limits change.
constexpr int kSizeRadix = 40;
constexpr int kPieceCountRadix = 100;
constexpr int kSettingRadix = 10'000;
constexpr int kMoveRadix = 1'000'101;
constexpr int kGoalRadix = 10'001;
constexpr int kMistakeRadix = 64;

// A natural number of any size, lowest base-62 digit first, used as a stack of fields.
class Payload {
 public:
  explicit Payload(std::string_view text = {}) {
    for (const char digit : text) digits_.push_back(kDigits.find(digit));
  }

  void push(int value, int radix) {
    for (std::uint8_t& digit : digits_) {
      value += digit * radix;
      digit = value % kBase;
      value /= kBase;
    }
    for (; value > 0; value /= kBase) digits_.push_back(value % kBase);
  }

  int pop(int radix) {
    int rest = 0;
    for (std::size_t i = digits_.size(); i-- > 0;) {
      rest = rest * kBase + digits_[i];
      digits_[i] = rest / radix;
      rest %= radix;
    }
    while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
    return rest;
  }

  bool empty() const { return digits_.empty(); }

  std::string text() const {
    std::string text;
    for (const std::uint8_t digit : digits_) text += kDigits[digit];
    return text;
  }

 private:
  std::vector<std::uint8_t> digits_;
};

std::string fixed_digits(std::uint32_t value, std::size_t count) {
  std::string text;
  for (; text.size() < count; value /= kBase) text += kDigits[value % kBase];
  return text;
}

// CRC-32, which catches every change to a run of up to four characters.
std::string checksum(std::string_view text) {
  std::uint32_t crc = ~0U;
  for (const char byte : text) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
  }
  return fixed_digits(~crc, kChecksumLength);
}

// How long a code that starts so is meant to be, as far as one can tell yet.
std::size_t stated_length(std::string_view code) {
  if (code.size() < kHeadLength) return kHeadLength;
  return kHeadLength + kDigits.find(code[3]) + kDigits.find(code[4]) * kBase + kChecksumLength;
}

// Why an unbroken run of letters and digits is not a whole code.
Fault fault_in(std::string_view code) {
  if (code.empty() || !kLinkMark.starts_with(code.substr(0, kLinkMark.size())))
    return Fault::linkAltered;
  if (code.size() >= kHeadLength && code[2] != kVersion)
    return is_digit(code[2]) && code[2] > kVersion ? Fault::linkTooNew : Fault::linkAltered;
  return lacks_end(code) ? Fault::linkCut : Fault::linkAltered;
}

Link unpack(Payload& payload) {
  Link link;
  auto& [board, settings, mistakes] = link.game;
  board.size = payload.pop(kSizeRadix) + 1;
  board.pieces.resize(payload.pop(kPieceCountRadix) + 1);
  const int cells = board.size * board.size;
  board.cells.resize(cells);
  for (Colour& colour : board.cells) colour = static_cast<Colour>(payload.pop(kColours));
  for (Piece& piece : board.pieces) {
    piece = {board.cell(payload.pop(cells)), static_cast<Direction>(payload.pop(kDirections) + 1)};
  }
  settings.rules = payload.pop(2) == 1 ? Rules::bottom_only : Rules::any_piece;
  settings.ending_height = payload.pop(kSettingRadix) + 1;
  settings.turn_limit = payload.pop(kSettingRadix) + 1;
  link.move = payload.pop(kMoveRadix);
  link.goal = payload.pop(kGoalRadix);
  for (int i = 0; i < kMostMistakes; ++i) {
    if (const int row = payload.pop(kMistakeRadix))
      mistakes.push_back(static_cast<Mistake>(row - 1));
  }
  return link;
}

// The mirror of `unpack`: the last field goes in first.
Payload pack(const Link& link) {
  const auto& [board, settings, mistakes] = link.game;
  Payload payload;
  for (std::size_t i = mistakes.size(); i-- > 0;)
    payload.push(static_cast<int>(mistakes[i]) + 1, kMistakeRadix);
  payload.push(std::clamp(link.goal, 0, kGoalRadix - 1), kGoalRadix);
  payload.push(std::clamp(link.move, 0, kMoveRadix - 1), kMoveRadix);
  payload.push(settings.turn_limit - 1, kSettingRadix);
  payload.push(settings.ending_height - 1, kSettingRadix);
  payload.push(int{settings.rules == Rules::bottom_only}, 2);
  for (std::size_t i = board.pieces.size(); i-- > 0;) {
    payload.push(static_cast<int>(board.pieces[i].direction) - 1, kDirections);
    payload.push(board.index(board.pieces[i]), board.size * board.size);
  }
  for (std::size_t i = board.cells.size(); i-- > 0;)
    payload.push(static_cast<int>(board.cells[i]), kColours);
  payload.push(board.piece_count() - 1, kPieceCountRadix);
  payload.push(board.size - 1, kSizeRadix);
  return payload;
}

}  // namespace

std::string encode_link(const Link& link) {
  const std::string payload = pack(link).text();
  std::string code{kLinkMark};
  code += kVersion;
  code += fixed_digits(payload.size(), 2);
  code += payload;
  return code += checksum(code);
}

std::variant<Link, Problem> decode_link(std::string_view text) {
  std::string_view rest = text;
  const std::string code = gather_code(rest);
  if (!is_whole_code(code))
    return Problem{fault_in(text.substr(0, text.find_first_not_of(kDigits)))};

  Payload payload(
      std::string_view{code}.substr(kHeadLength, code.size() - kHeadLength - kChecksumLength));
  Link link = unpack(payload);
  const std::optional<Problem> problem = validate(link.game);
  if (!payload.empty() || (problem && problem->fault == Fault::unknownMistake))
    return Problem{Fault::linkTooNew};
  if (problem) return *problem;
  return link;
}

bool is_code_digit(char c) { return is_digit(c) || ('a' <= (c | 0x20) && (c | 0x20) <= 'z'); }

std::string gather_code(std::string_view& text) {
  constexpr std::size_t kEscapeLength = 3;  // As in "%20".
  std::string code;
  while (!text.empty() && lacks_end(code)) {
    if (is_code_digit(text[0])) code += text[0];
    text.remove_prefix(text[0] == '%' ? std::min(kEscapeLength, text.size()) : 1);
  }
  return code;
}

bool lacks_end(std::string_view code) { return code.size() < stated_length(code); }

bool is_whole_code(std::string_view code) {
  return code.size() == stated_length(code) && code.starts_with(kLinkMark) && code[2] == kVersion &&
         code.ends_with(checksum(code.substr(0, code.size() - kChecksumLength)));
}

}  // namespace newgame2
