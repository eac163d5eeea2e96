// Features, private names, and mods that change a part of something or build on each other.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

const Source realm{"realm",
                   {
                       {"base.rules", "extends core\nenum goal = land\nrule worth = 1\nprivate rule secret_sum = 5"},
                       {"trade/trade.rules", "feature trade\nprivate setting rate = 10\nrule price = rate\n"
                                             "change rule worth\n  trade: add price\nend\nextend enum goal = markets"},
                       {"trade/treaties.xml", R"(<Treaties><Treaty InternalName="Trade"/></Treaties>)"},
                       {"credit.rules", "feature credit needs trade\nprivate setting rate = 100\n"
                                        "change rule worth\n  credit: add rate + 0 * price\nend"},
                       {"spies.rules", "optional feature spies\nchange rule worth\n  spies: add 1000\nend"},
                       {"spies_in_trade.rules", "needs spies, trade\nchange rule worth\n  both: add 10000\nend"},
                   }};

Value worth_with(const std::vector<Source>& mods) {
    std::vector<Source> layers{realm};
    layers.insert(layers.end(), mods.begin(), mods.end());
    return must(World(must(load_ruleset(layers))).evaluate("worth", {})).value;
}

TEST(Features, AreSwitchedWithAllThatNeedsThem) {
    EXPECT_EQ(worth_with({}), 111);
    EXPECT_EQ(worth_with({mod_of("without credit")}), 11);
    EXPECT_EQ(worth_with({mod_of("without trade")}), 1);
    EXPECT_EQ(worth_with({mod_of("with spies")}), 11111);
    EXPECT_EQ(worth_with({mod_of("with spies\nwithout trade")}), 1001);
    EXPECT_EQ(worth_with({mod_of("without trade"), mod_of("with credit", "later")}), 111);
    EXPECT_EQ(worth_with({mod_of("without trade"), mod_of("needs trade\nrule price = 2", "later")}), 1);

    Lines listed;
    for (const Declaration& each : must(load_ruleset({realm, mod_of("without trade")})).declarations()) {
        if (each.kind == "feature" || each.kind == "treaty") {
            listed.push_back(each.name + " " + each.type);
        }
    }
    EXPECT_THAT(listed, ElementsAre("credit off", "spies off", "trade off"));
}

TEST(Features, MistakesAreNamed) {
    expect_mistakes(
        realm, {
                   {"without trad", "1: there is no feature named 'trad'; did you mean 'trade'?"},
                   {"with credit\nwithout trade", "2: this layer also says 'with credit', which needs 'trade'"},
                   {"remove feature trade", "1: to turn it off, write 'without trade'"},
                   {"feature trade", "1: a feature has a name of its own"},
                   {"feature loop needs loop", "1: the feature 'loop' needs itself"},
                   {"rule r = secret_sum", "1: 'secret_sum' is private to 'realm'"},
                   {"change rule secret_sum\n  more: add 1\nend", "1: 'secret_sum' is private to 'realm'"},
                   {"remove rule secret_sum", "1: 'secret_sum' is private to 'realm'"},
                   {"without trade\nrule r = price", "2: 'price' belongs to the feature 'trade', which is off"},
                   {"rule r -> goal = markets\nwithout trade", "1: 'markets' belongs to the feature 'trade', which is"},
                   {"without trade\nchange rule price\nend", "2: 'price' belongs to the feature 'trade', which is off"},
                   {"without trade\nrule r = Trade", "2: 'Trade' belongs to the feature 'trade', which is off"},
                   {"private good wine", "1: a good cannot be private"},
                   {"extend enum gaol = fame", "1: no earlier layer has an enum named 'gaol'; did you mean 'goal'?"},
                   {"extend enum goal = fame, fame", "1: the name 'fame' is taken"},
                   {"extend enum controller = ghost", "1: 'controller' is built into the engine"},
                   {"extend realm", "1: expected 'enum' (to build on a ruleset, write 'extends')"},
                   {"extends ream", "1: a ruleset extends a shipped one"},
               });
    Source tangled = realm;
    tangled.files.push_back({"tangle.rules", "rule r = price"});
    EXPECT_THAT(mistakes_in({tangled}), ElementsAre(HasSubstr("feature 'trade', which this file does not need")));
}

TEST(Mods, ExtendEachOtherInAnyOrderAndShareAnEnum) {
    const Source fame = mod_of("extend enum goal = fame\nrule renown = 7", "mods/fame");
    const Source glory =
        mod_of("extends fame\nextend enum goal = glory, fame\nchange rule renown\n  twice: scale 2\nend\n"
               "rule worth = renown + size(values(goal))");
    EXPECT_EQ(worth_with({fame, glory}), 18);
    EXPECT_EQ(worth_with({glory, fame}), 18);
    const Source past = mod_of("change rule renown\n  more: add 1\nend\nrule worth = renown", "past");
    EXPECT_EQ(worth_with({fame, mod_of("private rule renown = 2"), past}), 8);
}

TEST(Changes, ReachInsideAOneLineRule) {
    const Trio game(must(load_ruleset({layer_of("rule fear = 4\nrule is_safe = tick == 0\nrule ranks = [1]"), mod_of(R"(
change rule fear
  before fear dread: add 1
  panic: scale 2
end
change rule is_safe
  plague: return false if fear > 9
end
change rule ranks
  more: add [2, 3]
end)")})));
    EXPECT_EQ(game.value("fear"), 10);
    EXPECT_THAT(keys_of(must(game.world.evaluate("fear", {})).why), ElementsAre("dread", "fear", "panic"));
    EXPECT_EQ(game.value("is_safe"), false);
    EXPECT_EQ(game.value("ranks"), Value(Value::List{1, 2, 3}));
}

const char* const visits = R"(
event log(n: number)
scene visit(us, them)
  let gift = 1
  greet: log(gift)
  if gift > 0
    boast: log(2)
  end
  talk: ask them TALK default leave
    leave:
    stay: log(3)
    threaten: log(4)
  end
end
call: on contact(us, them)
  log(20)
end
)";

TEST(Changes, ReachSingleStatementsAndOptionsOfAScene) {
    Trio game(must(load_ruleset({layer_of(visits), mod_of(R"(
change scene visit
  let gift = 5
  remove boast
  after greet bow: log(6)
  options TALK
    remove threaten
    before leave dance: log(7)
    stay if gift > 9:
  end
  log(8)
finally
  log(9)
end
change trigger call
  log(21)
end)")})));
    must(game.world.start("visit", {game.a, game.b}));
    EXPECT_EQ(game.world.prompts().at(0).options, (std::vector<Option>{{"dance"}, {"leave"}}));
    must(game.world.answer(game.b, game.prompt_for(game.b), "dance"));
    must(game.world.report("contact", {game.a, must(game.world.add_faction({}))}));
    EXPECT_THAT(logged(game.world), ElementsAre(5, 6, 7, 8, 9, 20, 21));
}

TEST(Changes, MistakesAreNamed) {
    expect_mistakes(
        layer_of(visits),
        {
            {"change scene visit\n  remove gret\nend", "2: the scene 'visit' has no statement labelled 'gret'; did"},
            {"change scene visit\n  after bost x: log(1)\nend",
             "2: the scene 'visit' has no statement labelled 'bost'"},
            {"change scene visit\n  options TLK\n  end\nend", "2: the scene 'visit' never asks 'TLK'; did you mean"},
            {"change scene visit\n  options TALK\n    remove sty\n  end\nend",
             "3: the scene 'visit' has no option 'sty'"},
            {"change scene visit(us)\nend", "1: write 'change scene visit' alone on its line"},
            {"change setting pace = 2", "1: to change a setting, declare it again"},
            {"scene s\n  a: log(1)\n  a: log(2)\nend", "3: this scene already has a statement labelled 'a'"},
        });
}

} // namespace
} // namespace entente::test
