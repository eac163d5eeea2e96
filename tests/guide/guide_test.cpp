// The samples of the README and of docs/integration.md are parts of programs that work.
#include "cli/shell.hpp"
#include "support/rules.hpp"

namespace entente::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    return text;
}

/// The bodies of a page's blocks in that language.
std::vector<std::string> guide_blocks(const std::string& language, const std::string& page = "docs/integration.md") {
    const std::string guide = test::project_file(page);
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (auto at = guide.find(fence); at != std::string::npos; at = guide.find(fence, at)) {
        at += fence.size();
        blocks.push_back(guide.substr(at, guide.find("```", at) - at));
    }
    return blocks;
}

class Guide : public Shell {};

TEST_F(Guide, HelloIsShortAndIsWhatTheReadmeShows) {
    const std::string code = test::project_file("examples/hello/hello.cpp");
    EXPECT_LT(std::count(code.begin(), code.end(), '\n'), 40);
    EXPECT_THAT(guide_blocks("cpp", "README.md"), testing::Contains(code));
}

TEST_F(Guide, HelloTellsOfADecisionWithItsReasons) {
    const Outcome outcome = program("hello", {});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, ContainsRegex("turn [1-9][0-9]*: [^\n]*Rome[^\n]*\n    [^\n]+: -?[0-9]"));
}

TEST_F(Guide, EverySampleIsFromAnExample) {
    const std::string code = without_spaces(test::project_file("examples/turn_based/turn_based.cpp") +
                                            test::project_file("examples/real_time/real_time.cpp") +
                                            test::project_file("examples/lockstep/lockstep.cpp"));
    ASSERT_FALSE(guide_blocks("cpp").empty());
    for (const std::string& sample : guide_blocks("cpp")) {
        EXPECT_NE(code.find(without_spaces(sample)), std::string::npos) << sample;
    }
}

TEST_F(Guide, TheTurnBasedGameHasPromptsAndNews) {
    const Outcome outcome = program("turn_based", {});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, HasSubstr("  ? "));
    EXPECT_THAT(outcome.out, ContainsRegex("turn [1-9][0-9]*: "));
}

TEST_F(Guide, TheRealTimeGameHasNewsAndTakesNewRules) {
    const Outcome outcome = program("real_time", {});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(outcome.out, ContainsRegex("frame [1-9][0-9]*: "));
    EXPECT_THAT(outcome.out, HasSubstr("The rules were reloaded"));
}

TEST_F(Guide, TheLockstepGameStaysInStepAndItsBugIsFound) {
    EXPECT_THAT(program("lockstep", {}).out, HasSubstr("In step for 60 turns"));
    EXPECT_EQ(program("lockstep", {"drift"}).status, 1);
    EXPECT_EQ("$ entente replay alice.jsonl bob.jsonl\n" + entente({"replay", "alice.jsonl", "bob.jsonl"}).out,
              guide_blocks("console").at(0));
}

} // namespace
} // namespace entente::cli
