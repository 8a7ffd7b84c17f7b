#include "core/test/streaming.h"
#include "core/test/support.h"
#include "core/text/format.h"

namespace newgame2::test {
namespace {

using enum Fault;
using Claim = std::optional<int>;

// One board, which each case writes in its own way.
const std::string kRows = "0 1 0 2\n0 0 1 0\n1 0 0 0\n0 2 0 1\n";
const std::string kPieces = "1 1 1\n2 2 4\n3 4 2\n4 3 3\n";
const std::string kText = "4 4\n" + kRows + kPieces;

Board the_board() {
  using enum Direction;
  Board board{4, {}, {{{1, 1}, right}, {{2, 2}, down}, {{3, 4}, left}, {{4, 3}, up}}};
  for (const int colour : {0, 1, 0, 2, 0, 0, 1, 0, 1, 0, 0, 0, 0, 2, 0, 1})
    board.cells.push_back(static_cast<Colour>(colour));
  return board;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string each_line(const std::string& before, const std::string& after,
                      const std::string& text = kText) {
  return before + replaced(text.substr(0, text.size() - 1), "\n", after + '\n' + before) + after +
         '\n';
}

std::string on_one_line(const std::string& text) { return replaced(text, "\n", " "); }

// Every way of reading a text must give the same result, down to the place of its problem.
Parsed parse_every_way(const std::string& text) {
  const Parsed parsed = parse(text);
  for (const std::size_t chunk_size : {1, 2, 3, 5, 11, 31, kMegabyte})
    EXPECT_EQ(parse_in_chunks(text, chunk_size), without_spans(parsed)) << chunk_size << '\n'
                                                                        << text;
  return parsed;
}

void expect_boards(const std::string& text, const std::vector<Claim>& claims) {
  const Parsed parsed = parse_every_way(text);
  EXPECT_EQ(parsed.problem, std::nullopt) << text;
  std::vector<Claim> found;
  for (const Entry& entry : parsed.entries) {
    EXPECT_EQ(entry.game.board, the_board()) << text;
    found.push_back(entry.claim);
  }
  EXPECT_EQ(found, claims) << text;
}

TEST(Parser, ReadsABoardHoweverItIsWritten) {
  const std::string packed_rows = replaced(kRows, " ", "");
  for (const std::string& text : {
           kText,
           kText.substr(0, kText.size() - 1),
           "\uFEFF" + replaced(kText, "\n", "\r\n"),
           replaced(kText, "\n", "\r"),
           replaced(kText, " ", "\t"),
           replaced(kText, " ", ", "),
           replaced(kText, " ", ";"),
           replaced(kText, " ", "\u3000"),
           replaced(replaced(kText, " ", "\u00A0"), "\n", " \u200B\n\n"),
           replaced(kText, "0", "０"),
           on_one_line(kText),
           "4 4\n" + on_one_line(kRows) + '\n' + on_one_line(kPieces),
           "4 4 " + kRows + kPieces,
           "text = \"" + replaced(kText, "\n", "\\n") + '"',
           "4 4\n" + packed_rows + kPieces,
           "4 4\n" + each_line("row 1: ", "", packed_rows) + kPieces,
           "4 4\n" + each_line("1234: ", "", replaced(packed_rows, "0", "０")) + kPieces,
           "예제 입력 1\n" + kText,
           "\xBF\xB9\xC1\xA6 1\n" + kText,  // Not UTF-8.
           "## Case 1\n\n```text\n" + kText + "```\n",
           "/*\n" + each_line(" * ", "") + " */\n",
           each_line("# ", ""),
           each_line("// ", ""),
           each_line("> ", ""),
           each_line("[", "],"),
           each_line("| ", " |", replaced(kText, " ", " | ")),
           each_line("7. ", ""),
           each_line("", "<br>"),
           "input: " + kText,
           "4 4 // N K\nboard\n" + kRows + "pieces 4\n" + kPieces,
           "4 4\n" + kRows + each_line("", " => piece 1 at (1,2)", kPieces),
           "dx = [0, 0, 0, -1, 1]\ndy = [0, 1, -1, 0, 0]\nback = [0, 2, 1, 4, 3]\n\"\"\"\n" + kText,
           "size: 12 10\n" + kText,
           "Case 1\nfor example: 1 2 3\n" + kText,
           "# 2024-01-02 09:30\n4 4\nsaved: 2024/01/02\n" + kRows + kPieces + "2024-01-02\n",
       }) {
    expect_boards(text, {Claim{}});
  }
}

TEST(Parser, ReadsSeveralBoards) {
  expect_boards(kText + kText + '\n' + kText, {{}, {}, {}});
  expect_boards("2\n" + kText + kText, {{}, {}});
  expect_boards(on_one_line(kText + kText), {{}, {}});
  expect_boards("Case 1\n" + kText + "Case 2\n" + kText, {{}, {}});
  expect_boards("# 1\n" + kText + "# 2\n" + kText, {{}, {}});
  expect_boards("제한\n4 ≤ N ≤ 12\n4 ≤ K ≤ 10\n예제 입력 1 복사\n" + kText +
                    "예제 출력 1 복사\n27\n" + "예제 입력 2 복사\n" + kText + "예제 출력 2\n-1\n",
                {27, -1});
}

TEST(Parser, ReadsClaimedAnswers) {
  for (const char* const claim :
       {"27", "\n=> 27", "-> 27", "→ 27", "answer 27", "Output: 27", "정답: 27", "// 27"})
    expect_boards(kText + claim + '\n' + kText, {27, {}});
  expect_boards(kText + "=> \u22121", {-1});
  expect_boards(kText.substr(0, kText.size() - 1) + " => 27", {27});
  expect_boards(each_line("# ", "", kText + "27\n"), {27});
}

TEST(Parser, ReadsBoardsOutsideTheJudgesLimits) {
  Random random(1);
  for (int i = 0; i < 60; ++i) {
    const Game game =
        i < 50 ? random_game(random, {1, 3}, {1, 3}) : random_game(random, {30, 40}, {90, 100});
    const std::string text = format_board(game.board);
    for (const std::string& written : {text, on_one_line(text)}) {
      const Parsed parsed = parse_every_way(written);
      ASSERT_EQ(parsed.entries.size(), 1U) << parsed << game;
      EXPECT_EQ(parsed.entries[0].game.board, game.board);
    }
  }
}

TEST(Parser, ReadsLinksAmongBoards) {
  const Link link{{the_board(), {Rules::bottom_only, 3, 50}, {mistake("leaves-riders")}}, 7, 2};
  const std::string url = "https://example.com/#" + encode_link(link);
  const Parsed parsed = parse_every_way(kText + "see " + url + ".\n" + kText);
  ASSERT_EQ(parsed.entries.size(), 3U);
  EXPECT_TRUE(parsed.entries[1].linked && Link{parsed.entries[1]} == link);
  EXPECT_TRUE(!parsed.entries[2].linked && Link{parsed.entries[2]} == Link{{the_board()}});

  expect_boards('[' + url + "](" + url + ')', {Claim{}});
  expect_boards(url + " or " + encode_link({{the_board()}}), {{}, {}});
}

TEST(Parser, RefusesDamageWithItsPlaceAndCause) {
  struct Refusal {
    std::string text;
    Fault fault;
    int line;
    int column;
    int value = 0;
    int wanted = 0;
    int board = 1;
  };
  const auto changed = [](std::string_view from, std::string_view to) {
    return replaced(kText, from, to);
  };
  const std::string json = R"({"input": ")" + replaced(kText, "\n", "\\n") + "\"}";
  const std::vector<Refusal> refusals{
      {"", noBoard, 0, 0},
      {"no numbers\n", noBoard, 0, 0},
      {kRows + kPieces, noHeader, 1, 1},
      {"board = [\n" + each_line("  [", "],", kRows) + "]\n", noHeader, 2, 4},
      {"100000 10\n0 0 0\n", sizeRange, 1, 1, 100'000, 40},
      {"99999999999999999999 4\n", sizeRange, 1, 1, 999'999'999, 40},
      {"4 101\n", pieceCountRange, 1, 1, 101, 100},
      {changed("0 0 1 0", "0 0 1"), rowLength, 3, 1, 3, 4},
      {changed("0 0 1 0", "00100"), rowLength, 3, 1, 5, 4},
      {changed("0 0 1 0", "1: -010"), badColour, 3, 4, -1},
      {changed("0 0 1 0\n", ""), pieceForRow, 5, 1, 4, 4},
      {changed("0 0 1 0", "0 0 3 0"), badColour, 3, 5, 3},
      {changed("0 0 1 0", "0 0 l 0"), notANumber, 3, 5},
      {changed("0 0 1 0", "O 0 1 0"), notANumber, 3, 1},
      {changed("2 2 4", "2 2.5 4"), notANumber, 7, 3},
      {changed("2 2 4", "2 2"), pieceLength, 7, 1, 2, 2},
      {changed("1 1 1", "0 0 0"), countedFromZero, 6, 1},
      {changed("3 4 2", "5 4 2"), rowOffBoard, 8, 1, 5, 4},
      {changed("3 4 2", "3 12 2"), colOffBoard, 8, 3, 12, 4},
      {changed("3 4 2", "3 4 5"), badDirection, 8, 5, 5, 4},
      {"4 4\n0 1 0 2\n0 0 1 0\n", missingRows, 3, 1, 2, 4},
      {changed("4 3 3\n", "\nthe end\n"), missingPieces, 8, 1, 3, 4},
      {kText + "4 4 1\n", extraPiece, 10, 1, 5, 4},
      {on_one_line(kText) + "1 1", extraNumbers, 1, 61},
      {on_one_line(changed("4 3 3", "4 3")) + "\n2\n", pieceLength, 1, 5, 2, 4},
      {"4 4\n" + kRows + "1 1 1\n1 1 2\n1 1 3\n1 1 4\n", startsEnded, 1, 1, 4, 4},
      {kText + changed("0 0 1 0\n", "") + kText, pieceForRow, 14, 1, 4, 4, 2},
      {kText + "#" + encode_link({{the_board()}}).substr(0, 20), linkCut, 10, 1, 0, 0, 2},
      // Boards among words, which must not pass for prose.
      {each_line("", " // note", changed("0 1 0 2", "0 1 0")) + kText, noHeader, 2, 1},
      {"input " + on_one_line(kText) + '\n' + kText, noHeader, 1, 7},
      {"N K: 4 4\n" + each_line("then ", "", kRows + kPieces) + kText, noHeader, 2, 6},
      {each_line("", " // note", "2 1\n0\n0 0\n1 1 1\n") + kText, noHeader, 4, 1},
      {json + ", " + json, extraNumbers, 1, 87},
  };
  for (const auto& [text, fault, line, column, value, wanted, board] : refusals) {
    const Parsed parsed = parse_every_way(text);
    const Place place = parsed.problem.value_or(Problem{}).place;
    EXPECT_EQ(parsed.problem,
              (Problem{fault, value, wanted, {line, column, place.offset, place.length}, board}))
        << text;
    EXPECT_EQ(std::ssize(parsed.entries), board - 1) << text;
  }
}

TEST(Parser, CountsPlacesInUtf16Units) {
  const auto place_in = [](const std::string& text) {
    return parse_every_way(text).problem.value().place;
  };
  EXPECT_EQ(place_in("예제 😀\r\n말😀: 1 1 7 1 1 1"), (Place{2, 10, 16, 1}));
  EXPECT_EQ(place_in("\xFF\xFF\n1 1\n"), (Place{2, 1, 3, 3}));
  EXPECT_EQ(place_in("12 2\n0 0 0 0 0 0 0 0 0 0 0 0\n"), (Place{2, 1, 5, 23}));
  EXPECT_EQ(parse("가: 1 1\n0\n1  01 4").entries.at(0).spans,
            (std::vector{3, 1, 5, 1, 7, 1, 9, 1, 12, 2, 15, 1}));
}

TEST(Parser, AppliesItsSettings) {
  EXPECT_EQ(parse(kText, {.turn_limit = 5}).entries.at(0).game.settings.turn_limit, 5);
  EXPECT_EQ(parse(kText, {.turn_limit = 0}).problem, (Problem{turnLimitRange, 0, 10'000}));
}

TEST(Parser, TakesAMegabyteOfTextOrLineAndNoMore) {
  const std::string full = std::string(kMegabyte - kText.size(), ' ') + kText;
  EXPECT_EQ(parse(full).problem, std::nullopt);
  EXPECT_EQ(parse(full + ' ').problem, (Problem{textTooLong, 0, 1}));

  const std::string line = std::string(kMegabyte, ' ') + '\n';
  for (const std::size_t chunk_size : {50'000, 2 * kMegabyte}) {
    EXPECT_EQ(parse_in_chunks(line + kText, chunk_size).problem, std::nullopt);
    EXPECT_EQ(parse_in_chunks("\n " + line + kText, chunk_size).problem,
              (Problem{lineTooLong, 0, 1, {2, 1, 1}, 1}));
  }
}

// Clean text with one byte changed is what the fast path is likeliest to take by mistake.
TEST(Parser, FastPathAgreesWithTheGeneralOneOnNearlyCleanText) {
  Random random(1);
  const std::string text = format_board(random_board({10, 6, 30, 30}, random));
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::vector nearly{text.substr(0, at), std::string{text}.erase(at, 1)};
    for (const char byte : {'0', '3', '9', ' ', '\n', '\r', '/', ':'})
      nearly.push_back(std::string{text}.replace(at, 1, 1, byte));
    for (const std::string& changed : nearly)
      ASSERT_EQ(parse_in_chunks(changed, kMegabyte), without_spans(parse(changed))) << changed;
  }
}

using Lines = std::vector<std::vector<std::string>>;

Lines lines_of(const Board& board) {
  Lines lines{{{}}};
  for (const char c : format_board(board)) {
    if (c == '\n') lines.emplace_back();
    if (c == '\n' || c == ' ') {
      lines.back().emplace_back();
    } else {
      lines.back().back() += c;
    }
  }
  lines.pop_back();
  return lines;
}

// Each way to lose or gain one line or one number.
std::vector<Lines> damaged(const Lines& lines) {
  std::vector<Lines> results;
  for (int i = 0; i < std::ssize(lines); ++i) {
    const auto copy = [&]() -> Lines& { return results.emplace_back(lines); };
    Lines& shorter = copy();
    shorter.erase(shorter.begin() + i);
    Lines& longer = copy();
    longer.insert(longer.begin() + i, lines[i]);
    for (int j = 0; j < std::ssize(lines[i]); ++j) {
      auto& fewer = copy()[i];
      fewer.erase(fewer.begin() + j);
      auto& more = copy()[i];
      more.insert(more.begin() + j, "1");
    }
  }
  return results;
}

TEST(Parser, NeverMisreadsOrSkipsABoardThatLostOrGainedSomething) {
  struct Style {
    std::string before_line;
    std::string after_line;
    std::string after_board;
  };
  Random random(1);
  for (const Style& style : std::vector<Style>{{"", "\n", ""},
                                               {"", "\n", "2\n"},
                                               {"# ", "\n", "\n"},
                                               {"", " // note\n", ""},
                                               {"", " // note\n\n", ""},
                                               {"line: ", "\n", "Next\n"},
                                               {"", " ", "\n"},
                                               {"", " ", "\n2\n"}}) {
    const auto write = [&](const Lines& lines) {
      std::string text;
      for (const auto& line : lines) {
        text += style.before_line;
        for (const std::string& number : line) (text += number) += ' ';
        text += style.after_line;
      }
      return text + style.after_board;
    };
    for (int i = 0; i < 8; ++i) {
      const Board board = i < 2 ? random_board({3, 2, 30, 30}, random)
                                : lively_game(random, Rules::any_piece).board;
      const std::string whole = write(lines_of(board));
      for (const Lines& lines : damaged(lines_of(board))) {
        for (const std::string& text :
             {write(lines), write(lines) + whole, whole + write(lines) + whole}) {
          const Parsed parsed = parse(text);
          const auto is_right = [&](const Entry& entry) { return entry.game.board == board; };
          ASSERT_TRUE(std::ranges::all_of(parsed.entries, is_right)) << text;
          // A repeated "N K" with words around it is harmless.
          ASSERT_TRUE(parsed.problem || (lines[0] == lines[1] &&
                                         parsed.entries.size() == (text.size() + 1) / whole.size()))
              << text;
        }
      }
    }
  }
}

}  // namespace
}  // namespace newgame2::test
