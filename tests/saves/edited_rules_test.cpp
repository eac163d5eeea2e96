// A save opens, and a running world goes on, under rules that have changed.
#include "saves/realm.hpp"
#include "support/random_world.hpp"

namespace entente::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class EditedRules : public testing::Test, public Realm {
protected:
    EditedRules() { play(); }

    /// Gives the warnings. Loading and reloading must agree, and the game must be able to go on.
    Lines change_to(const Ruleset& rules) {
        World loaded(rules);
        Lines warnings = messages_of(must(loaded.load(world.save())));
        EXPECT_EQ(messages_of(must(world.reload(rules))), warnings);
        EXPECT_EQ(world.save(), loaded.save());
        for (Tick tick = 3; tick < 40; ++tick) {
            for (const Order& order : loaded.orders()) {
                std::ignore = loaded.confirm(order.id);
            }
            must(loaded.step(tick));
            for (const Event& event : loaded.events()) {
                EXPECT_NE(event.type, "warning") << loaded.describe(event);
                loaded.describe(event);
            }
            EXPECT_THAT(loaded.audit(), IsEmpty());
        }
        return warnings;
    }

    /// Gaul refuses too; then the size of Rome's parade shows what the scene's variables held.
    double marchers_after_refusal() {
        must(world.answer(gaul, world.prompts(gaul).at(0).id, "refuse"));
        return world.orders().back().args["marchers"].number();
    }
};

TEST_F(EditedRules, TheSameRulesChangeNothing) {
    const std::string before = world.save();
    EXPECT_THAT(change_to(realm_rules()), IsEmpty());
    EXPECT_EQ(world.save(), before);
}

TEST_F(EditedRules, OrderCommentsAndLineEndsDoNotCount) {
    const std::uint64_t before = world.hash();
    EXPECT_THAT(change_to(realm_rules({{"fact pair border\n", ""},
                                       {"dice whim\n", "dice whim\nfact pair border\n"},
                                       {"= calm, angry", "= angry, calm"},
                                       {"good gold\ngood grain", "good grain\ngood gold"},
                                       {"  let refusals = 0\n", "\n  # So far.\n    let refusals=0  # None.\n\n"},
                                       {"\n", "\r\n"}})),
                IsEmpty());
    EXPECT_EQ(world.hash(), before);
    EXPECT_EQ(must(world.get(rome, "temper")), Value("angry"));
    EXPECT_EQ(marchers_after_refusal(), 203);
}

TEST_F(EditedRules, AModBringsDefaultsAndLeavesWithAWarning) {
    const std::uint64_t before = world.hash();
    const Ruleset modded = realm_with("state faction fame = 7\nstate pair unused\ngood iron\nmodifier awed = 5\n"
                                      "rule famous(us) = us.fame > 5\n");
    EXPECT_THAT(change_to(modded), IsEmpty());
    EXPECT_EQ(number(rome, "fame"), 7);
    EXPECT_EQ(must(world.evaluate("famous", {rome})).value, Value(true));

    must(world.set(rome, "fame", 9));
    must(world.remember(rome, nile, "awed"));
    EXPECT_THAT(change_to(realm_rules()),
                ElementsAre("the ruleset no longer has the faction field 'fame', so it was dropped",
                            HasSubstr("the opinion modifier 'awed'")));
    EXPECT_EQ(world.hash(), before);
}

TEST_F(EditedRules, KnowledgeThatTheRulesetNamesIsFoundByName) {
    EXPECT_THAT(change_to(realm_rules({{"knowledge writing", "knowledge sailing, writing"}})), IsEmpty());
    EXPECT_EQ(world.find(Kind::knowledge, "writing"), Thing(writing));
    EXPECT_TRUE(world.find(Kind::knowledge, "sailing"));
    EXPECT_THAT(change_to(realm_rules({{"knowledge writing", ""}})), IsEmpty());
    EXPECT_EQ(must(world.get({gaul, writing}, "knows")), Value(true));
}

TEST_F(EditedRules, EditedDefaultsAndPersonalitiesReachWhatWasNotSet) {
    EXPECT_THAT(change_to(realm_rules({{"military = 100", "military = 5"},
                                       {"tribute = 20", "tribute = 35"},
                                       {"boldness=\"0.9\"", "boldness=\"0.7\""}})),
                IsEmpty());
    EXPECT_EQ(number(nile, "military"), 5);
    EXPECT_EQ(number(rome, "military"), 250);
    EXPECT_EQ(number({}, "tribute"), 35);
    EXPECT_EQ(number(rome, "boldness"), 0.7);
}

TEST_F(EditedRules, WhatNoLongerFitsIsNamed) {
    const std::vector<std::pair<std::vector<Edit>, std::string>> cases{
        {{{"fact pair border", "fact pair border: bool"}}, "a value of the pair field 'border' no longer fits"},
        {{{"fact pair border", "fact faction border"}}, "no longer has the pair field 'border'"},
        {{{"uncertain fact", "fact"}}, "no longer uncertain"},
        {{{"name=\"bold\"", "name=\"brash\""}}, "no personality named 'bold'"},
        {{{"angry", "cross"}}, "no mood named 'angry'"},
        {{{"insulted", "slighted"}}, "the opinion modifier 'insulted'"},
        {{{"omen", "portent"}}, "the pinned die 'omen'"},
        {{{"omen = 6", "omen = 3"}}, "the die 'omen' no longer has its pinned face"},
        {{{"fret:", "worry:"}}, "the queued scene 'fret'"},
        {{{"good grain", ""}}, "a pending order no longer fits"},
        {{{"gold", "silver"}}, "a plan of instalments no longer fits"},
        {{{"\"Pact\"", "\"Accord\""}}, "the ruleset no longer has the treaty 'Pact'"},
        {{{"dice whim", "dice whim\nladder\n  UNMET (when: unmet)\n  FOES (when: war)\n  CALM (from: 0)\nend"}},
         "no relation named 'AT_WAR'"},
    };
    const std::string saved = world.save();
    for (const auto& [edits, warning] : cases) {
        EXPECT_THAT(change_to(realm_rules(edits)), Contains(HasSubstr(warning)));
        EXPECT_TRUE(world.at_war(huns, gaul));
        EXPECT_EQ(number(thebes, "worth"), 9);
        world = World(realm_rules());
        must(world.load(saved));
    }
}

TEST_F(EditedRules, AnOrderThatIsNoLongerDeclaredIsDropped) {
    marchers_after_refusal();
    const std::size_t before = world.orders().size();
    EXPECT_THAT(change_to(realm_rules({{"parade", "triumph"}})), ElementsAre(HasSubstr("no order 'parade'")));
    EXPECT_EQ(world.orders().size(), before - 1);
}

TEST_F(EditedRules, TreatiesKeepTheirEndsAndANewTermRunsFromNow) {
    EXPECT_THAT(change_to(realm_rules({{">30<", ">5<"}, {">-1<", ">12<"}})), IsEmpty());
    EXPECT_THAT(treaties(), ElementsAre("Alliance 11", "Pact 31", "Trade 15"));
}

TEST_F(EditedRules, AnOldSigningDoesNotComeIntoForce) {
    EXPECT_THAT(change_to(realm_rules({{">0<", ">-1<"}, {">30<", ">0<"}})),
                UnorderedElementsAre(HasSubstr("'Feast'"), HasSubstr("'Pact'")));
    EXPECT_THAT(treaties(), ElementsAre("Alliance 11", "Trade -1"));
}

TEST_F(EditedRules, AWaitingSceneIsCancelledIfItsCodeOrItsCallersChanged) {
    const std::string saved = world.save();
    for (const Edit& edit : {Edit{"patience -= 1", "patience -= 2"}, Edit{"refusals += 1", "refusals += 2"}}) {
        world = World(realm_rules());
        must(world.load(saved));
        world.events();
        EXPECT_THAT(change_to(realm_rules({edit})), ElementsAre(HasSubstr("the waiting scene 'tour'")));
        EXPECT_THAT(world.prompts(), IsEmpty());
        // The host has a dialog open, and must hear that it is void.
        const std::vector<Event> closed = of_type(world.events(), "prompt_closed");
        ASSERT_EQ(closed.size(), 1);
        EXPECT_EQ(closed[0].to, gaul);
    }
}

TEST_F(EditedRules, AWaitingSceneGoesOnIfOnlyOtherCodeChanged) {
    EXPECT_THAT(change_to(realm_rules({{"wait 6", "wait 7"}})), ElementsAre(HasSubstr("the waiting scene 'brood'")));
    EXPECT_EQ(marchers_after_refusal(), 203);
}

TEST_F(EditedRules, AHandleFromTheOldRulesIsRefused) {
    const Field military = must(world.ruleset().field(Scope::faction, "military"));
    change_to(realm_with("fact faction fame"));
    EXPECT_EQ(outcome(world.set(rome, military, 1)), "unknown_field");
    EXPECT_EQ(outcome(world.set(rome, must(world.ruleset().field(Scope::faction, "military")), 1)), "ok");
}

TEST(AnyRules, ASaveOpensUnderAnyOtherShippedRuleset) {
    std::vector<Ruleset> rulesets{realm_rules()};
    for (const std::string& name : shipped_rulesets()) {
        rulesets.push_back(must(load_ruleset({name})));
    }
    for (std::uint64_t seed = 0; seed < seeds(rulesets.size()); ++seed) {
        RandomWorld game(rulesets[seed % rulesets.size()], seed);
        for (int i = 0; i < 150; ++i) {
            std::ignore = game.world.apply(game.command());
        }
        for (const Ruleset& rules : rulesets) {
            World other(rules);
            const auto loaded = other.load(game.world.save());
            ASSERT_TRUE(loaded) << "seed " << seed << ": " << loaded.error().message;
            must(other.step(other.now() + 10));
            for (const Event& event : other.events()) {
                other.describe(event);
            }
            EXPECT_THAT(other.audit(), IsEmpty()) << "seed " << seed;
        }
    }
}

} // namespace
} // namespace entente::test
