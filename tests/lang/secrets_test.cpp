// Who knows what: audiences, secret and believed state, secret entities and treaties.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

const char* const intrigue = R"(
uncertain fact faction army = 10
secret state faction aim
secret uncertain state faction hoard
state faction open_book
secret entity plot(plotter, victim)
state faction spy_on: faction
event muster(us)
secret event whisper(us, them)
audience whisper(us, them) = all spy in factions where spy.spy_on == us
audience muster(us)
  by_night: return [] if tick > 0
end
scene scheme(us, them)
  us.aim = 4
  us.hoard = 50
  new plot(us, them)
  whisper(us, them)
  muster(us)
end
scene expose(spy, us, them)
  reveal(spy, us.aim)
  reveal(spy, first each in find plot(plotter: us))
  reveal_treaty(spy, us, them, Pact)
end
scene search(spy, us)
  for each in in_eyes_of(us, find plot(plotter: us))
    reveal(spy, each)
  end
end
scene bluff(us, them)
  mislead(them, us.army, 99)
  mislead(them, us.hoard, 7)
  mislead(them, us.open_book, 1)
end
rule guess(us, them) = them.army + them.hoard
rule their_guess(us, them) = in_eyes_of(them, us.army)
rule plots(us) = size(values(plot))
rule suspects(us, one, other) = holds(one, other, Pact)
)";

const char* const pact = R"(<Treaties><Treaty InternalName="Pact"><Secret>true</Secret></Treaty></Treaties>)";

Lines heard_by(Trio& game, FactionId viewer) {
    Lines types;
    for (const Event& event : game.world.events()) {
        if (game.world.as_seen_by(event, viewer)) {
            types.push_back(event.type);
        }
    }
    return types;
}

TEST(Audiences, DecideWhoHearsOfAnEventWhenItIsRaised) {
    Trio game(ruleset_of(intrigue, pact));
    must(game.world.start("scheme", {game.a, game.b}));
    must(game.world.set(game.c, "spy_on", game.a));
    EXPECT_THAT(heard_by(game, game.c), ElementsAre("muster"));
    must(game.world.step(1));
    must(game.world.start("scheme", {game.a, game.b}));
    EXPECT_THAT(heard_by(game, game.c), ElementsAre("whisper"));
}

TEST(Audiences, OfTheEngineCanBeChanged) {
    Trio game(
        ruleset_of("change audience treaty_signed\n  before secret leak: return factions if tick > 0\nend", pact));
    must(game.world.impose_treaty(game.a, game.b, "Pact"));
    must(game.world.dissolve_treaty(game.a, game.b, "Pact"));
    EXPECT_THAT(heard_by(game, game.c), IsEmpty());
    must(game.world.step(1));
    must(game.world.impose_treaty(game.a, game.b, "Pact"));
    EXPECT_THAT(heard_by(game, game.c), ElementsAre("treaty_signed"));
}

TEST(Secrets, AreKeptFromViewersAndRivalsUntilRevealed) {
    Trio game(ruleset_of(intrigue, pact));
    must(game.world.start("scheme", {game.a, game.b}));
    must(game.world.impose_treaty(game.a, game.b, "Pact"));
    EXPECT_EQ(outcome(game.world.get(game.a, "aim", game.c)), "secret");
    EXPECT_THAT(must(game.world.entities("", game.c)), IsEmpty());
    EXPECT_THAT(game.world.treaties(game.c), IsEmpty());
    EXPECT_EQ(game.world.treaties(game.b).size(), 1U);
    EXPECT_EQ(game.value("plots", {game.a}), 1);
    EXPECT_EQ(game.value("plots", {game.b}), 0);
    EXPECT_EQ(game.value("suspects", {game.c, game.a, game.b}), false);

    must(game.world.start("expose", {game.c, game.a, game.b}));
    must(game.world.start("search", {game.c, game.a}));
    must(game.world.set(game.a, "aim", 5));
    must(game.world.load(game.world.save()));
    EXPECT_EQ(must(game.world.get(game.a, "aim", game.c)), 4);
    EXPECT_EQ(must(game.world.entities("", game.c)).at(0).fields["victim"], game.b);
    EXPECT_EQ(game.value("suspects", {game.c, game.b, game.a}), true);

    must(game.world.dissolve_treaty(game.a, game.b, "Pact"));
    must(game.world.impose_treaty(game.a, game.b, "Pact"));
    EXPECT_THAT(game.world.treaties(game.c), IsEmpty());
}

TEST(Secrets, CanBeLiedAbout) {
    Trio game(ruleset_of(intrigue, pact));
    must(game.world.start("scheme", {game.a, game.b}));
    game.world.events();
    must(game.world.start("bluff", {game.a, game.b}));
    EXPECT_THAT(game.news(), ElementsAre("refused not_uncertain B>"));
    EXPECT_EQ(game.value("guess", {game.a, game.a}), 60);
    EXPECT_EQ(game.value("guess", {game.b, game.a}), 106);
    EXPECT_EQ(game.value("guess", {game.c, game.a}), 10);
    EXPECT_EQ(game.value("their_guess", {game.a, game.b}), 99);
}

TEST(Secrets, MistakesAreNamed) {
    expect_mistakes(layer_of(intrigue, pact),
                    {
                        {"audience mustr = []", "1: there is no event named 'mustr'; did you mean 'muster'?"},
                        {"audience muster(us, them) = []", "1: 'muster' has 1 argument"},
                        {"audience muster(us) = 3", "1: expected list of faction, but this is number"},
                        {"scene s(us)\n  reveal(us, 3)\nend", "2: this must be a fact, a piece of state or an entity"},
                        {"scene s(us)\n  mislead(us, us.army, true)\nend", "2: expected number, but this is bool"},
                        {"uncertain state faction foe: faction", "1: what is uncertain is a number, a bool or an enum"},
                        {"secret rule r = 1", "1: a rule cannot be secret"},
                    });
}

} // namespace
} // namespace entente::test
