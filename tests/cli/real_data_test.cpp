// Other games' own files, which are not ours to ship. They are read from ../shared/data, where that exists.
#include "shell.hpp"

namespace entente::cli {
namespace {

const std::string real_data = ENTENTE_SOURCE_DIR "/../shared/data";
const std::string real_treaties = real_data + "/elemental/Treaties.xml";

class RealData : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        if (!std::filesystem::exists(real_data)) {
            GTEST_SKIP() << "there is no " << real_data;
        }
    }

    Outcome import_set(const std::string& set) const {
        const std::string folder = real_data + "/vegastrike/" + set;
        return entente({"import", "vegastrike", folder + "/factions.xml", folder + "/wcuniverse.xml", "-o",
                        "galaxy.json", "--json"});
    }
};

TEST_F(RealData, ElementalsTreatiesPassTheCheck) {
    const Outcome outcome = entente({"check", real_treaties, "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.json()["counts"]["treaties"], 10);
    EXPECT_THAT(outcome.json()["host_facts"], testing::IsSupersetOf({"Income", "NonTributeIncome", "ResearchPoints"}));
}

TEST_F(RealData, PodsPackImportsWithWarnings) {
    const Outcome outcome = import_set("pods-pack");
    EXPECT_EQ(outcome.out, "{\"factions\":34,\"regions\":71,\"links\":86}\n");
    EXPECT_THAT(outcome.err, testing::ContainsRegex("wcuniverse.xml:[0-9:]+ warning: dangling jump"));
    EXPECT_THAT(outcome.err, testing::ContainsRegex("factions.xml:[0-9:]+ warning: .* out of the range"));
    EXPECT_EQ(entente({"run", "galaxy.json", "--ticks", "50"}).status, 0);
}

TEST_F(RealData, GeminiGoldPlaysUnderElementalsTreaties) {
    EXPECT_EQ(import_set("gemini-gold").out, "{\"factions\":30,\"regions\":815,\"links\":1213}\n");
    const Outcome outcome = entente({"run", "galaxy.json", "--rules", real_treaties, "--ticks", "200", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto events = outcome.json_lines();
    EXPECT_EQ(events.back()["tick"], 200);
    EXPECT_EQ(events.back()["violations"], 0);
    EXPECT_EQ(events.back()["standings"].size(), 11U) << "the other 19 own no system";
    EXPECT_GT(tally(events, "type")["war_declared"], 0);
    auto treaties = tally(events, "treaty", "treaty_signed");
    for (const char* name : {"TradeTreaty", "TechTreaty", "Non-Aggression Pact"}) {
        EXPECT_GT(treaties[name], 0) << name;
    }
}

} // namespace
} // namespace entente::cli
