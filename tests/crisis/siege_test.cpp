// The scenario `siege`: each branch of an emergency, as the sandbox's own board shows it.
#include "sandbox/fixtures.hpp"
#include "support/rules.hpp"

namespace entente::sandbox {
namespace {

using test::must;
using testing::HasSubstr;

/// An event, with what its faction had on the board at the end of that second.
struct Moment {
    Event event;
    Assets assets;
};

const std::vector<std::pair<std::string, Moment>>& whole_siege() {
    static const auto moments = [] {
        const Setup setup = must(load_setup("siege"));
        Game game(setup, 1);
        std::vector<std::pair<std::string, Moment>> all;
        while (game.turn() < setup.scenario.ticks) {
            for (const Event& event : play(game, 1)) {
                EXPECT_TRUE(event.type != "warning" && event.type != "refused") << game.describe(event);
                if (const int faction = index_of(game.state(), event.from); faction != none) {
                    all.emplace_back(game.state().factions[faction].name,
                                     Moment{event, count_assets(game.state())[faction]});
                }
            }
            EXPECT_THAT(game.world().audit(), testing::IsEmpty());
        }
        return all;
    }();
    return moments;
}

/// Follows one faction through the game.
class Story {
public:
    explicit Story(std::string faction) : faction_(std::move(faction)) {}

    /// The next such event, or order. It must have that reason, if one is given.
    const Moment& then(const std::string& type, const std::string& reason = "") {
        while (next_ < whole_siege().size()) {
            const auto& [faction, moment] = whole_siege()[next_++];
            const Event& event = moment.event;
            if (faction == faction_ && (event.type == "order" ? event.key : event.type) == type) {
                EXPECT_TRUE(reason.empty() || std::any_of(event.why.begin(), event.why.end(),
                                                          [&](const Reason& each) { return each.key == reason; }))
                    << type << " is not for " << reason;
                return moment;
            }
        }
        throw std::runtime_error(faction_ + " has no further " + type);
    }

private:
    std::string faction_;
    std::size_t next_ = 0;
};

TEST(Siege, CorinthLeavesAShipBehindBuysNeutralityAndGoesBackToWork) {
    Story corinth("Corinth");
    corinth.then("crisis_began", "sudden_losses");
    EXPECT_FALSE(corinth.then("muster_called").event.args["root"].is_none());
    EXPECT_EQ(corinth.then("muster_ended", "muster_timed_out").event.args["stranded"], Value(1));
    corinth.then("deal_made", "cooperative");
    corinth.then("peace_made");
    EXPECT_EQ(corinth.then("crisis_ended").event.args["outcome"], Value("made_neutral"));
}

TEST(Siege, MegaraIsRefusedHoldsOutCallsBackItsStraysAndRecovers) {
    Story megara("Megara");
    megara.then("crisis_began", "centres_lost");
    megara.then("tribute_shared");
    megara.then("holds_out", "enemies_remain");
    megara.then("strays_recalled");
    megara.then("crisis_ended", "light_losses");
    EXPECT_EQ(Story("Macedon").then("answered").event.args["option"], Value("refuse"));
    EXPECT_EQ(Story("Persia").then("answered").event.args["by_deadline"], Value(true));
}

TEST(Siege, PlataeaMustersInTheOpenAndResignsToItsAlly) {
    Story plataea("Plataea");
    plataea.then("crisis_began", "no_centre_left");
    EXPECT_TRUE(plataea.then("muster_called").event.args["root"].is_none());
    EXPECT_GT(plataea.then("holds_out", "defensive").assets.holdings, 0);
    const FactionId heir = plataea.then("deal_made", "heavy_losses").event.to;
    const Assets left = plataea.then("faction_fell").assets;
    EXPECT_EQ(left.holdings + left.units, 0);
    EXPECT_EQ(plataea.then("resigned", "heavy_losses").event.to, heir);
}

TEST(Siege, ArgosIsAggressiveButNotHopelessAndSoRecovers) {
    Story argos("Argos");
    const int buildings = argos.then("crisis_began", "steady_decline").assets.holdings;
    argos.then("holds_out", "still_hope");
    EXPECT_EQ(argos.then("crisis_ended").assets.holdings, buildings);
}

TEST(Siege, SpartaRazesDropsATargetAtSeaAndDiesFighting) {
    Story sparta("Sparta");
    EXPECT_GT(sparta.then("crisis_began").assets.holdings, 0);
    const Assets razed = sparta.then("last_stand_began", "aggressive_at_bay").assets;
    EXPECT_EQ(razed.holdings, 0);
    EXPECT_GT(razed.units, 0);
    sparta.then("target_dropped");
    sparta.then("attack_with");
    sparta.then("faction_fell");
    EXPECT_THROW(Story("Sparta").then("disband_units"), std::runtime_error);
}

TEST(Siege, MelosDespairsWithNoAlarmAndDisbandsWithNoEnemyInReach) {
    Story melos("Melos");
    melos.then("crisis_began", "stayed_hopeless");
    EXPECT_EQ(melos.then("last_stand_began").assets.units, 2);
    EXPECT_EQ(melos.then("faction_fell").assets.units, 0);
    melos.then("last_stand_ended", "no_target_left");
}

TEST(Siege, WorkStopsForAnEmergencyAndGoesOnAfterIt) {
    Game game(must(load_setup("siege")), 1);
    const Thing corinth = game.world().find(Kind::faction, "Corinth");
    const auto stone_gathered_in = [&](int seconds) {
        const double before = must(game.world().get(corinth, "stone")).number();
        play(game, seconds);
        return must(game.world().get(corinth, "stone")).number() - before;
    };
    EXPECT_GT(stone_gathered_in(21), 0);
    EXPECT_EQ(stone_gathered_in(40), 0);
    EXPECT_LT(stone_gathered_in(10), 0); // The tribute.
    EXPECT_GT(stone_gathered_in(10), 0);
}

TEST(Siege, ASaveInTheMiddleOfEmergenciesChangesNothing) {
    const sandbox::Setup setup = must(load_setup("siege"));
    Game game(setup, 2);
    play(game, 110);
    Game resumed(setup, 99);
    must(resumed.load(game.save(), game.world().save()));
    EXPECT_EQ(play(resumed, 80), play(game, 80));
    EXPECT_EQ(resumed.save(), game.save());
    EXPECT_EQ(resumed.world().hash(), game.world().hash());
}

TEST(Siege, EachMistakeInAPlanIsNamed) {
    const Result<sandbox::Setup> setup = read_setup({"test.json", R"({"rules": ["skirmish"],
        "factions": [{"name": "Rome"}, {"name": "Veii"}], "regions": [{"name": "Roma", "owner": "Rome"}],
        "siege": {"wars": [["Rome", "Veii"], ["Rome"]],
                  "water": [{"left": 5, "right": 1}],
                  "forces": [{"soldiers": 1.5}],
                  "disasters": [{"faction": "Rom", "when": 3}]}})"});
    ASSERT_FALSE(setup);
    EXPECT_THAT(lines_of(setup.error().diagnostics),
                testing::UnorderedElementsAre(HasSubstr("3: no faction named 'Veii' owns a region"),
                                              HasSubstr("3: a team or a war needs"), HasSubstr("4: water needs"),
                                              HasSubstr("5: 'owner' is missing"), HasSubstr("5: 'soldiers' must be"),
                                              HasSubstr("did you mean 'Rome'"), HasSubstr("6: unknown key 'when'")));
}

} // namespace
} // namespace entente::sandbox
