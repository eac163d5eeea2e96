// Each feature of `standard` can be left out, and is then gone.
#include "sandbox/fixtures.hpp"
#include "support/rules.hpp"

#include <map>
#include <set>

namespace entente::test {
namespace {

Source mod_saying(const std::string& line) {
    return {"choices", {{"choices.rules", line + "\n"}}};
}

/// Those that are `on`, or those that are `off` until a mod asks for them.
Lines features_of_standard(std::string_view state = "on") {
    const Ruleset ruleset = must(load_ruleset({"standard"}));
    Lines names;
    for (const Declaration& declared : ruleset.declarations()) {
        if (declared.kind == "feature" && declared.type == state) {
            names.push_back(declared.name);
        }
    }
    return names;
}

/// The types of event, the keys of prompts, the kinds of item offered and the treaties signed in a short, warlike game.
std::set<std::string> all_seen_in_a_game(const std::string& line) {
    sandbox::Setup setup = must(sandbox::load_setup("continents", {mod_saying(line)}));
    EXPECT_EQ(sandbox::lines_of(setup.warnings), Lines{}) << line;
    sandbox::Game game(setup, 2);
    std::set<std::string> seen;
    for (const Event& event : sandbox::play(game, 70)) {
        EXPECT_NE(event.type, "warning") << line << ": " << game.describe(event);
        seen.insert({event.type, event.key});
        if (event.type == "treaty_signed") {
            seen.insert(event.args["treaty"].name());
        }
        if (const Value deal = event.args["deal"]; deal.is<Deal>()) {
            for (const Item& item : deal.deal()) {
                seen.insert(item.kind);
            }
        }
    }
    EXPECT_EQ(game.world().audit(), Lines{}) << line;
    return seen;
}

TEST(Features, StandardChecksCleanAndPlaysWithEachOffInTurn) {
    const std::map<std::string, std::string> signs{{"treaties", "pact"},
                                                   {"knowledge_trade", "teaching"},
                                                   {"calls_to_arms", "CALL_TO_ARMS"},
                                                   {"war_councils", "war_declared"},
                                                   {"offerings", "WAR_DECLARED"}};
    const std::set<std::string> usual = all_seen_in_a_game("with resources");
    const Lines features = features_of_standard();
    ASSERT_THAT(features,
                testing::IsSupersetOf({"treaties", "knowledge_trade", "land_deals", "tribute", "credit", "vassals",
                                       "calls_to_arms", "coalitions", "audiences", "emergencies"}));
    for (const std::string& feature : features) {
        const std::set<std::string> seen = all_seen_in_a_game("without " + feature);
        if (const auto sign = signs.find(feature); sign != signs.end()) {
            EXPECT_TRUE(usual.contains(sign->second)) << feature;
            EXPECT_FALSE(seen.contains(sign->second)) << feature;
        }
    }
}

TEST(Features, EachOptionalOneChecksCleanAlone) {
    const Lines features = features_of_standard("off");
    ASSERT_THAT(features, testing::Contains("resources"));
    for (const std::string& feature : features) {
        const Ruleset ruleset = must(load_ruleset({"standard", mod_saying("with " + feature)}));
        EXPECT_EQ(sandbox::lines_of(ruleset.warnings()), Lines{}) << feature;
    }
}

TEST(Features, WithAllOffFactionsOnlyMeet) {
    std::string lines;
    for (const std::string& feature : features_of_standard()) {
        lines += "without " + feature + "\n";
    }
    const std::set<std::string> seen = all_seen_in_a_game(lines);
    EXPECT_TRUE(seen.contains("contact"));
    for (const char* deed : {"deal_made", "treaty_signed", "war_declared", "prompt"}) {
        EXPECT_FALSE(seen.contains(deed)) << deed;
    }
}

TEST(Features, TheRulesetsOverStandardCheckCleanWithEachOff) {
    for (const char* name : {"galaxy", "skirmish"}) {
        for (const std::string& feature : features_of_standard()) {
            const Ruleset ruleset = must(load_ruleset({name, mod_saying("without " + feature)}));
            EXPECT_EQ(sandbox::lines_of(ruleset.warnings()), Lines{}) << name << " without " << feature;
        }
    }
}

} // namespace
} // namespace entente::test
