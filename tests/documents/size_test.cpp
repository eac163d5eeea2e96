// Files that are large or full of mistakes.
#include "documents/reading.hpp"
#include "import/vegastrike.hpp"
#include "support/allocations.hpp"
#include "support/rules.hpp"

#include <fmt/format.h>

namespace entente::test {
namespace {

using rules::testing_documents::times;

/// `pattern` for each number below `count`, which it calls `{0}`.
std::string numbered(int count, const std::string& pattern) {
    std::string out;
    for (int i = 0; i < count; ++i) {
        out += fmt::format(fmt::runtime(pattern), i);
    }
    return out;
}

void load_wording(const std::string& rules, const std::string& members) {
    static_cast<void>(load_ruleset({layer_of(rules, "", "{" + members + R"("END": ""})")}));
}

TEST(Size, MisspeltInclusionsAreLinear) {
    expect_linear(1000, [](int n) { load_wording("", numbered(n, R"("LINE_NO_{0}": "{{>LIME_NO_{0}}}",)")); });
}

TEST(Size, MisspeltRulesAndLongScenesAreLinear) {
    const auto load = [](const std::string& rules) { static_cast<void>(load_ruleset({layer_of(rules)})); };
    expect_linear(500, [&](int n) { load(numbered(n, "rule rule_number_{0}(us) = rule_numbr_{0}(us)\n")); });
    expect_linear(500, [&](int n) { load("scene long(us)\n" + numbered(n, "  let v{0} = {0}\n") + "end\n"); });
}

TEST(Size, SpeechesThatShareALongLineAreLinear) {
    expect_linear(500, [](int n) {
        load_wording(numbered(n, "scene s{0}(us)\n  say us K{0}\nend\n"),
                     numbered(n, R"("K{0}": "{{>ALL}}",)") + R"("ALL": ")" + times(10 * n, "{from}") + "\",");
    });
}

TEST(Size, ManyLanguagesThatLackManyLinesAreLinear) {
    expect_linear(200, [](int n) {
        Source layer = layer_of("", "", "{" + numbered(n, R"("name.n{0}": "",)") + R"("name.last": ""})");
        for (int i = 0; i < n; ++i) {
            layer.files.push_back({fmt::format("text/l{}.json", i), "{}"});
        }
        EXPECT_LE(must(load_ruleset({layer})).warnings().size(), 10'000U);
    });
}

TEST(Size, ALongSectionOfManyTraitsIsLinear) {
    expect_linear(500, [](int n) {
        const std::string name(static_cast<std::size_t>(10 * n), 's');
        rules::testing_documents::Reading(
            fmt::format("<factionAI name='a'><{0}>{1}</{0}></factionAI>", name, numbered(n, "<var k{0}='1'/>")));
    });
}

TEST(Size, AScenarioOfMisspeltNamesIsLinear) {
    expect_linear(1000, [](int n) {
        const std::string json =
            fmt::format(R"({{"rules": ["core"], "factions": [{{"name": "A"}}], "regions": [{}{{}}]}})",
                        numbered(n, R"({{"name": "region {0}", "links": ["regoin {0}"]}},)"));
        EXPECT_FALSE(sandbox::read_setup({"s.json", json}));
    });
}

TEST(Size, AGalaxyOfOneSectorIsLinear) {
    expect_linear(500, [](int n) {
        const std::string galaxy = "<galaxy><sector name='S'>" + numbered(n, "<var name='v{0}'/><system name='{0}'/>");
        EXPECT_TRUE(sandbox::import_vegastrike({"f.xml", "<Factions><Faction name='a'/></Factions>"},
                                               File{"g.xml", galaxy + "</sector></galaxy>"}));
    });
}

TEST(Size, HintsStopBeforeTheyCostTooMuch) {
    base::Diagnostics diagnostics;
    int listings = 0;
    const auto names = [&] {
        ++listings;
        return Lines(10'000, "a_name_of_some_length");
    };
    EXPECT_EQ(diagnostics.did_you_mean("a_name_of_some_lenght", names), "; did you mean 'a_name_of_some_length'?");
    for (int mistake = 0; mistake < 1000; ++mistake) {
        diagnostics.did_you_mean("other", names);
    }
    EXPECT_LT(listings, 100);
}

} // namespace
} // namespace entente::test
