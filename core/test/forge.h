// Link codes with a right checksum around any payload, to reach the decoder's later checks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace newgame2::test {

inline constexpr std::string_view kBase62 =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

inline std::string payload_of(const std::string& code) { return code.substr(5, code.size() - 11); }

inline std::string forge_link(const std::string& payload) {
  std::string code = "ng1";
  const auto append = [&](std::size_t number, int digits) {
    for (; digits > 0; --digits, number /= kBase62.size()) code += kBase62[number % kBase62.size()];
  };
  append(payload.size(), 2);
  code += payload;

  std::uint32_t crc = 0xFFFFFFFF;
  for (const char byte : code) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc % 2 == 1 ? crc / 2 ^ 0xEDB88320 : crc / 2;
  }
  append(~crc, 6);
  return code;
}

}  // namespace newgame2::test
