// Whole sandbox games under `classic`, with and without its mod.
#include "game/game.hpp"
#include "support/rules.hpp"

#include <map>
#include <set>

namespace entente::test {
namespace {

/// Plays a game, answers a human's prompts with each open option in turn, and checks every turn.
class ClassicGame {
public:
    ClassicGame(const sandbox::Setup& setup, std::uint64_t seed) : game_(setup, seed) {}

    void seat_a_human() { must(world().set_controller(game_.state().factions[0].id, Controller::human)); }

    /// The types and keys of all that happened.
    std::set<std::string> play(Tick turns) {
        while (game_.turn() < turns && !game_.is_over() && !testing::Test::HasFailure()) {
            game_.play_turn();
            read_events();
            while (!world().prompts().empty()) {
                answer(world().prompts().front());
                game_.settle();
                read_events();
            }
            EXPECT_EQ(world().audit(), Lines{});
            check_relations();
        }
        return seen_;
    }

private:
    World& world() { return game_.world(); }

    void answer(const Prompt& prompt) {
        std::vector<Option> open = prompt.options;
        std::erase_if(open, [](const Option& option) { return !option.dimmed.empty(); });
        const Option& option = open.at(answered_[prompt.key]++ % open.size());
        must(world().answer(prompt.to, prompt.id, option.value.is_none() ? Value(option.key) : option.value));
    }

    void read_events() {
        for (const Event& event : game_.events()) {
            seen_.insert({event.type, event.key});
            const std::string english = game_.describe(event);
            EXPECT_TRUE(event.type != "warning" && event.type != "refused") << english;
            EXPECT_TRUE(english.empty() || game_.describe(event, "de") != english) << english;
            check_wording(event.why);
        }
    }

    /// A reason with no line would read the same in every language.
    void check_wording(const std::vector<Reason>& reasons) {
        for (const Reason& reason : reasons) {
            EXPECT_NE(world().describe(reason, "de"), world().describe(reason)) << reason.key;
            check_wording(reason.because);
        }
    }

    /// What the host is told agrees with the flags from which the rules decide.
    void check_relations() {
        const std::vector<Thing> factions = world().things(Kind::faction);
        const auto holds = [&](const char* rule, const Value::List& arguments) {
            return must(world().evaluate(rule, arguments)).value.boolean();
        };
        for (const Thing us : factions) {
            for (const Thing them : factions) {
                if (us.index >= them.index) {
                    continue;
                }
                SCOPED_TRACE(world().name(us) + " and " + world().name(them) + " in turn " +
                             std::to_string(game_.turn()));
                EXPECT_EQ(holds("holds", {us, them, "PeaceTreaty"}),
                          must(world().get({us, them}, "peace")).boolean() &&
                              must(world().get({them, us}, "peace")).boolean());
                EXPECT_TRUE(holds("at_war", {us, them}) || !(holds("war", {us, them}) || holds("war", {them, us})));
            }
        }
    }

    sandbox::Game game_;
    std::map<std::string, std::size_t> answered_;
    std::set<std::string> seen_;
};

TEST(ClassicGames, RivalsTradeSignFightAndChangeTheirGovernments) {
    const sandbox::Setup setup = must(sandbox::load_setup("classic"));
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        EXPECT_THAT(ClassicGame(setup, seed).play(setup.scenario.ticks),
                    testing::IsSupersetOf(
                        {"deal_made", "treaty_signed", "war_declared", "peace_made", "change_government", "EMISSARY"}));
    }
}

TEST(ClassicGames, AHumanCanGiveAnyAnswerWithOrWithoutTheMod) {
    for (const std::vector<Source>& mods : {std::vector<Source>{}, {ENTENTE_SOURCE_DIR "/mods/classic-mended"}}) {
        const sandbox::Setup setup = must(sandbox::load_setup("classic", mods));
        ClassicGame game(setup, 4);
        game.seat_a_human();
        EXPECT_THAT(game.play(setup.scenario.ticks), testing::IsSupersetOf({"prompt", "PEACE", "THREAT"}));
    }
}

} // namespace
} // namespace entente::test
