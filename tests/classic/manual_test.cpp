// The samples of docs/mods.md work.
#include "cli/shell.hpp"
#include "support/rules.hpp"

namespace entente::cli {
namespace {

std::vector<std::string> mod_samples(const std::string& language) {
    const std::string page = test::project_file("docs/mods.md");
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> samples;
    for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        samples.push_back(page.substr(at, page.find("```", at) - at));
    }
    return samples;
}

class ModsPage : public Shell {};

TEST_F(ModsPage, ItsSamplesMakeOneModThatPassesItsTest) {
    std::string rules;
    for (const std::string& sample : mod_samples("rules")) {
        rules += sample;
    }
    write("sample/sample.rules", rules);
    write("sample/text/en.json", mod_samples("json").at(0));
    write("sample/tests/sample.test", mod_samples("test").at(0));
    EXPECT_THAT(entente({"check", "sample"}).out, testing::HasSubstr("\n0 errors, 0 warnings."));
    EXPECT_THAT(entente({"test", "sample"}).out, testing::HasSubstr("1 test passed, 0 failed"));
}

} // namespace
} // namespace entente::cli
