// A host may have set any locale.
#include "support/rules.hpp"

#include <entente/entente.h>

#include <clocale>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <random>

#include <fmt/format.h>

namespace entente::test {
namespace {

/// Turkish has a dotless i and a decimal comma, and Pashto a decimal mark of two bytes.
class InLocale : public testing::TestWithParam<std::string> {
protected:
    static void SetUpTestSuite() {
        const std::filesystem::path folder = ENTENTE_BIN_DIR "/../locales";
        std::filesystem::create_directories(folder);
        setenv("LOCPATH", folder.c_str(), 1);
        for (const std::string name : {"tr_TR", "ps_AF"}) {
            if (!std::filesystem::exists(folder / name / "LC_IDENTIFICATION")) {
                ASSERT_EQ(std::system(fmt::format(R"(localedef -f UTF-8 -i {0} "$LOCPATH/{0}")", name).c_str()), 0);
            }
        }
    }

    void TearDown() override { ASSERT_NE(std::setlocale(LC_ALL, "C"), nullptr); }

    template <class Work> static void expect_the_same(Work work) {
        const std::string plain = work();
        ASSERT_NE(std::setlocale(LC_ALL, GetParam().c_str()), nullptr);
        EXPECT_EQ(work(), plain);
    }
};

INSTANTIATE_TEST_SUITE_P(TurkishAndPashto, InLocale, testing::Values("tr_TR", "ps_AF"));

TEST_P(InLocale, RulesLoadAndSavesOpenAlike) {
    expect_the_same([] {
        const Ruleset ruleset = must(load_ruleset(
            {{"mod",
              {{"A.RULES", "setting tithe = 0.125\nrule levy = tithe * 1.5"},
               {"A.XML", "<factionAI name='ogre'><var vengeful='HIGH'/><var cooperation='0.35'/></factionAI>"}}}}));
        World world(ruleset);
        must(world.set(must(world.add_faction({.name = "Ur", .personality = "ogre"})), "gold", 200.7));
        world.start_recording();
        must(world.step(1));
        World loaded(ruleset);
        must(loaded.load(world.save()));
        return loaded.save() + world.recording() + world.describe(must(world.evaluate("levy", {})).value);
    });
}

TEST_P(InLocale, HintsAreAlike) {
    expect_the_same([] { return mistakes_in({layer_of("rule id = 1\nrule r = ID")}).at(0); });
}

TEST_P(InLocale, TheProtocolReadsAndRefusesAlike) {
    expect_the_same([] {
        const entente_ruleset ruleset = entente_load_ruleset(nullptr, 0);
        const entente_world world = entente_new_world(ruleset, 1, false);
        std::string replies;
        for (const char* request : {R"({"command": "set", "field": "war_threshold", "value": 20.75e-1})",
                                    R"({"command": "get", "field": "war_threshold"})", R"({"a": 1.25, "b": 2.5.})"}) {
            replies += entente_json(world, request);
        }
        entente_free_world(world);
        entente_free_ruleset(ruleset);
        EXPECT_THAT(replies, testing::AllOf(testing::HasSubstr("2.075"), testing::HasSubstr("column 21")));
        return replies;
    });
}

TEST_P(InLocale, EveryNumberComesBackToTheBit) {
    ASSERT_NE(std::setlocale(LC_ALL, GetParam().c_str()), nullptr);
    std::mt19937_64 dice(1);
    for (int round = 0; round < 2000; ++round) {
        const double number = std::ldexp(static_cast<double>(static_cast<std::int64_t>(dice())),
                                         round % 2 == 0 ? -60 : static_cast<int>(dice() % 2080) - 1130);
        const Args sent{{"number", number}, {"text", "\\\" 1.5"}};
        const Args got = must(command_from_json(to_json({"c", sent}))).args;
        ASSERT_EQ(got["number"], sent["number"]);
        ASSERT_EQ(got["text"], sent["text"]);
    }
    for (const std::string number : {"01.5", "00.5", "1.", ".5", "1.5.5", "1e5.5", "1.5e", "-.5"}) {
        EXPECT_FALSE(command_from_json(R"({"command": "c", "a": )" + number + "}")) << number;
    }
}

TEST_P(InLocale, TheLuaBindingReadsAndWritesNumbers) {
    const std::string script = "assert(os.setlocale('" + GetParam() +
                               "')) package.path = '" ENTENTE_SOURCE_DIR "/bindings/lua/?.lua' "
                               "local json = require('entente.json') "
                               "assert(json.encode(201 / 2) == '100.5' and json.decode('-1.25e+2') == -125)";
    EXPECT_EQ(std::system(("lua5.4 -e \"" + script + '"').c_str()), 0);
}

} // namespace
} // namespace entente::test
