// Whole games of `continents`. `entente sweep` measures many; these keep a few of its findings true.
#include "sandbox/fixtures.hpp"
#include "support/rules.hpp"

namespace entente::test {
namespace {

TEST(Continents, AHumanIsAskedOftenEnoughAndNoMore) {
    sandbox::Setup setup = must(sandbox::load_setup("continents"));
    setup.scenario.factions[7].controller = Controller::human;
    sandbox::Game game(setup, 1);
    std::vector<Tick> requests;
    Tick lifetime = 300; // One who refuses everything is often conquered.
    for (const Event& event : sandbox::play(game, 300)) {
        if (event.type == "faction_fell" && event.from.index == 7) {
            lifetime = event.tick;
        } else if (event.type == "prompt" && event.key != "CALL_TO_ARMS") {
            EXPECT_TRUE(requests.empty() || event.tick >= requests.back() + 5) << "tick " << event.tick;
            requests.push_back(event.tick);
        }
    }
    EXPECT_GE(lifetime, 60);
    EXPECT_GE(std::ssize(requests), lifetime / 20);
}

TEST(Continents, AisSignAModsGoodTreatyAndNotItsBadOne) {
    const std::string mod = ENTENTE_SOURCE_DIR "/rulesets/standard/tests/fixtures/new-treaties.xml";
    sandbox::Game game(must(sandbox::load_setup("continents", {mod})), 1);
    Lines signed_treaties;
    for (const Event& event : of_type(sandbox::play(game, 100), "treaty_signed")) {
        signed_treaties.push_back(event.args["treaty"].name());
    }
    EXPECT_THAT(signed_treaties, testing::Contains("SharedGranaries"));
    EXPECT_THAT(signed_treaties, testing::Not(testing::Contains("JointGames")));
}

} // namespace
} // namespace entente::test
