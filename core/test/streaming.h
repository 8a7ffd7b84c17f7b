// The parser as the command uses it: in chunks, without spans, and so with its fast path.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/text/parser.h"

namespace newgame2::test {

inline Parsed parse_in_chunks(std::string_view text, std::size_t chunk_size) {
  struct Collector final : EntrySink {
    void take(const Entry& entry) override { entries.push_back(entry); }
    std::vector<Entry> entries;
  } collector;

  Parser parser(collector, {});
  for (std::size_t at = 0; at < text.size(); at += chunk_size) {
    // A buffer of its own lets ASan see a read past the chunk's end.
    const std::string_view part = text.substr(at, chunk_size);
    const std::vector<char> chunk(part.begin(), part.end());
    parser.feed({chunk.data(), chunk.size()});
  }
  parser.finish();
  return {collector.entries, parser.problem()};
}

inline Parsed without_spans(Parsed parsed) {
  for (Entry& entry : parsed.entries) entry.spans.clear();
  return parsed;
}

}  // namespace newgame2::test
