#include "core/follow/trace/trace.h"

#include "core/follow/trace/effects.h"
#include "core/test/support.h"

namespace newgame2::test {
namespace {

using Names = std::vector<std::string>;

TEST(Value, ReadsEachFormThatATracerWrites) {
  EXPECT_EQ(value_text(read_value(R"([1,-2,true,null,"a\"b",[]])")),
            R"([1, -2, true, null, "a"b", []])");
  EXPECT_EQ(value_text(read_value(R"({"#":7,"r":1,"c":2})")), "{r: 1, c: 2}");
  EXPECT_EQ(read_value(R"("\n\u0001")").items,
            (std::vector<Value>{{Value::Kind::number, 10}, {Value::Kind::number, 1}}));
}

TEST(Value, IndexesAMapByTheNumbersInItsKeys) {
  for (const char* const key : {"[1,2]", R"("1,2")", R"({"first":1,"second":2})"}) {
    const Value variables = read_value(std::string{R"({"pile":{"#map":[[)"} + key + ",[5]]]}}");
    const Path path{{"pile"}, {.index = 1}, {.index = 2}, {.index = 0}};
    EXPECT_EQ(number_in(variables.at(path)), 5) << key;
    EXPECT_EQ(path_text(variables, path), "pile[1, 2][0]") << key;
  }
}

TEST(Trace, KeepsStepsSnapshotsAndTheCrash) {
  const Trace trace = read_trace(
      "1400\n1500\n@1\nhorse=[1]\ni=0\n1601\n@2\nhorse\n!{\"line\":16,\"kind\":\"index\",\"name\":"
      "\"dr\",\"index\":4,\"size\":4}\n");
  EXPECT_EQ(trace.steps, (std::vector{1400, 1500, 1601}));
  ASSERT_EQ(trace.snapshots.size(), 2);
  EXPECT_EQ(trace.snapshots[1].step, 2);
  EXPECT_EQ(trace.snapshots[1].json_of("horse"), "[1]");
  EXPECT_EQ(trace.snapshots[1].json_of("i"), "");
  const Crash crash = trace.crash.value_or(Crash{});
  EXPECT_EQ(std::tie(crash.line, crash.kind, crash.name, crash.index),
            std::tuple(16, "index", "dr", 4));
}

TEST(Source, TellsWhatALineAssignsFromWhatItReads) {
  const Source source(
      "nr, nc = r + dr[d], c\npile[r][c] += up\nif (len(a) >= 4 && b == c) t.x = 1000;\nconst [p, "
      "q] = s");
  EXPECT_EQ(source[1].assigned, (Names{"nr", "nc"}));
  EXPECT_EQ(source[2].assigned, Names{"pile"});
  EXPECT_EQ(source[3].assigned, Names{"t"});
  EXPECT_EQ(source[3].bounds, std::vector{4});
  EXPECT_EQ(source[4].assigned, (Names{"const", "p", "q"}));
  EXPECT_TRUE(source[5].names.empty());
}

TEST(Source, PassesOverCodeThatIsCommentedOut) {
  const Source source("if a:\n# if len(b) >= 4:\n  // if (b.size() > 3)\n  x = 1\n#define T 1000");
  EXPECT_TRUE(source[2].bounds.empty() && source[3].bounds.empty());
  EXPECT_EQ(source.governor(4), 1);
  EXPECT_EQ(source[5].numbers, std::vector{1000});
}

TEST(Effects, GiveWhatALineChangedOrElseWhatItRead) {
  const Source source("pile[r].append(f())\nif r > 0:\nreturn 7");
  const Trace trace = read_trace(
      "100\n@1\npile=[[],[1]]\nr=1\n300\n@2\npile\n200\n@1\npile=[[],[1,7]]\nr\n100\n@"
      "1\npile\nr\n");
  const std::vector<Effect> effects = effects_in(trace, {0, 3});
  ASSERT_EQ(effects.size(), 3);
  EXPECT_TRUE(effects[0].calls);
  EXPECT_EQ(values_text(effects[0], source), "pile[1] = [1, 7]");
  EXPECT_EQ(values_text(effects[2], source), "r = 1");
}

}  // namespace
}  // namespace newgame2::test
