// Whole games of `continents`. `entente sweep` measures many; these keep a few of its findings true.
#include "sandbox/fixtures.hpp"
#include "support/rules.hpp"

#include <map>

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

/// The wars that honest rivals declared on one seat, for any cause.
struct WarsOnAHuman {
    int all = 0;
    int warned = 0;
    Tick shortest_request_gap = 300;

    void count(const std::vector<Event>& events, Thing human, Thing deceiver) {
        std::map<std::size_t, Tick> warnings;
        std::optional<Tick> last_request;
        for (const Event& event : events) {
            if (event.to.index != human.index) {
                continue;
            }
            if (event.type == "war_warned") {
                warnings[event.from.index] = event.tick;
            } else if (event.type == "war_declared" && event.from.index != deceiver.index) {
                const auto warning = warnings.extract(event.from.index);
                ++all;
                warned += warning && warning.mapped() < event.tick && event.tick <= warning.mapped() + 30 ? 1 : 0;
            } else if (event.type == "prompt" && event.key != "CALL_TO_ARMS") {
                shortest_request_gap = std::min(shortest_request_gap, event.tick - last_request.value_or(-300));
                last_request = event.tick;
            }
        }
    }
};

TEST(Continents, HonestRivalsWarnAHumanAndKeepToTheBudget) {
    constexpr std::size_t opportunist = 6;
    WarsOnAHuman wars;
    for (const std::size_t seat : {1U, 2U, 3U, 4U, 5U, 7U}) {
        sandbox::Setup setup = must(sandbox::load_setup("continents"));
        setup.scenario.factions[seat].controller = Controller::human;
        sandbox::Game game(setup, seat);
        const std::vector<Thing> factions = game.world().things(Kind::faction);
        wars.count(sandbox::play(game, 200), factions[seat], factions[opportunist]);
    }
    ASSERT_GE(wars.all, 5);
    EXPECT_GE(wars.warned, 0.8 * wars.all);
    EXPECT_GE(wars.shortest_request_gap, 5);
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
