// Values, operators, aggregates, dice, and the steps of rules with their reasons.
#include "support/rules.hpp"

#include <limits>
#include <set>

namespace entente::test {
namespace {

struct Case {
    std::string expression;
    Value expected;
};

/// In each expression `us` is A. A, B and C have a `power` of 5, 9 and 9, and no `gap` but B's 2.
void expect_values(const std::vector<Case>& cases) {
    std::string text = "fact faction power\nfact faction gap = none\nfact faction liege: faction\ngood gold\n"
                       "enum mood = calm, wary, furious\n";
    for (std::size_t i = 0; i < cases.size(); ++i) {
        text += "rule r" + std::to_string(i) + "(us) = " + cases[i].expression + "\n";
    }
    Trio game(ruleset_of(text));
    must(game.world.set(game.a, "power", 5));
    must(game.world.set(game.b, "power", 9));
    must(game.world.set(game.c, "power", 9));
    must(game.world.set(game.b, "gap", 2));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        EXPECT_EQ(game.value("r" + std::to_string(i), {game.a}), cases[i].expected) << cases[i].expression;
    }
}

TEST(Expressions, Arithmetic) {
    const double largest = std::numeric_limits<double>::max();
    expect_values({{"1 + 2 * 3 - 4 / 8", 6.5},
                   {"10 - 3 - 2", 5},
                   {"-7 // 2", -3},
                   {"-7 % 2", -1},
                   {"us.power / 0", 0},
                   {"us.power // 0", 0},
                   {"us.power % 0", 0},
                   {"1e308 * us.power", largest},
                   {"-1e308 * us.power", -largest},
                   {"sqrt(-4) + sqrt(16)", 4},
                   {"floor(-1.5) * 100 + ceil(1.2) * 10 + round(2.5)", -177},
                   {"min(3, 1, 2) + max(3, 8) + abs(-2)", 11},
                   {"clamp(us.power, 6, 8)", 6},
                   {".5 + 1e-1 * 5", 1},
                   {"1 +\n  2\n  + 3", 6}});
}

TEST(Expressions, NoneIsNotZero) {
    expect_values({{"us.gap + 1", {}},
                   {"min(us.gap, 1)", {}},
                   {"max(1, us.gap)", {}},
                   {"us.gap / 0", {}},
                   {"us.gap == 0", false},
                   {"us.gap == none", true},
                   {"us.gap < 1 or us.gap >= 1", false},
                   {"us.gap otherwise 3", 3},
                   {"us.liege.liege.power", {}},
                   {"if us.liege then 1 else 2", 2},
                   {"size(contacts(us.liege))", 0},
                   {"size([us, us.liege])", 1}});
}

TEST(Expressions, LogicEnumsAndLists) {
    expect_values({{"true or false and false", true},
                   {"not 1 > 2", true},
                   {"one_if(wary > calm)", 1},
                   {"mood.furious", "furious"},
                   {"us in contacts(us)", false},
                   {"if enemies(us) then 1 else 2", 2},
                   {"reversed(values(mood))", Value(Value::List{"furious", "wary", "calm"})},
                   {"[1] + [2, 3]", Value(Value::List{1, 2, 3})},
                   {"sum each in payment(us, us, gold, 4) + armistice(us, us) of each.amount", 4}});
}

TEST(Expressions, Aggregates) {
    expect_values({{"sum f in factions of f.power", 23},
                   {"sum f in factions of f.gap", 2},
                   {"sum f in enemies(us) of 1", 0},
                   {"count f in factions where f.power > 5", 2},
                   {"any f in factions where f.power > 9", false},
                   {"highest f in factions of f.power", 9},
                   {"lowest f in contacts(us) of -f.power", -9},
                   {"highest f in enemies(us) of 1", {}},
                   {"place_of(best f in factions by f.power)", 1},
                   {"place_of(best f in factions by f.power ties last)", 2},
                   {"best f in factions by f.power above 9", {}},
                   {"best f in factions by f.power above 9 ties last", {}},
                   {"place_of(best f in factions by -f.gap)", 1},
                   {"place_of(first f in factions where f != us)", 1},
                   {"place_of(last f in factions)", 2},
                   {"all f in (all g in factions by g.power) of place_of(f)", Value(Value::List{1, 2, 0})},
                   {"size(all f in factions of contacts(f))", 6},
                   {"sum f in factions of count g in factions where g.power > f.power", 2}});
}

TEST(Steps, EachRecordsItsChangeToTheScore) {
    const Trio game(ruleset_of(R"(rule r
  a: add 10
  skipped: add 5 if false
  nothing: add none
  b: subtract 2
  c(before: score): scale 3
  d: divide 2
  e: at_least 13
  f: at_most 11
  g: clamp 0, 10
  h: set 4
end)"));
    const Verdict verdict = must(game.world.evaluate("r", {}));
    EXPECT_EQ(verdict.value, Value(4));
    EXPECT_EQ(keys_of(verdict.why), (Lines{"a", "b", "c", "d", "e", "f", "g", "h"}));
    std::vector<double> changes;
    for (const Reason& reason : verdict.why) {
        changes.push_back(reason.value);
    }
    EXPECT_THAT(changes, testing::ElementsAre(10, -2, 16, -12, 1, -2, -1, -6));
    EXPECT_EQ(verdict.why[2].args["before"], Value(8));
    EXPECT_EQ(verdict.why[2].file, "test/test.rules");
    EXPECT_EQ(verdict.why[2].line, 6);
}

TEST(Steps, IncludeTakesOverReasonsAndVetoesWhereAddNestsThem) {
    const Trio game(ruleset_of(R"(
rule inner(n: number)
  forbidden: veto if n < 0
  base: add n
  extra: add 1
end
rule including(n: number)
  own: add 5
  part: include inner(n)
end
rule adding(n: number)
  part: add inner(n)
end
rule early
  some: add 3
  done: return 10
  never: veto
end
rule yes(n: number)
  big: return true if n > 5
end)"));
    const auto verdict = [&](const char* rule, const Value::List& arguments) {
        return must(game.world.evaluate(rule, arguments));
    };
    EXPECT_EQ(keys_of(verdict("including", {2}).why), (Lines{"own", "base", "extra"}));
    EXPECT_EQ(verdict("including", {-1}).value, Value());
    EXPECT_EQ(verdict("including", {-1}).why.back().key, "forbidden");
    EXPECT_TRUE(verdict("including", {-1}).why.back().decisive);
    EXPECT_EQ(keys_of(verdict("adding", {2}).why.at(0).because), (Lines{"base", "extra"}));
    EXPECT_EQ(verdict("adding", {-1}).value, Value(0));
    EXPECT_EQ(verdict("early", {}).value, Value(10));
    EXPECT_EQ(verdict("early", {}).why.back().value, 7);
    EXPECT_EQ(keys_of(verdict("yes", {9}).why), Lines{"big"});
    EXPECT_EQ(verdict("yes", {1}).value, Value(false));
}

TEST(Dice, FollowSeedTickNameAndSubjects) {
    const Ruleset ruleset = ruleset_of("dice one, two\ndice d6 = 6\nrule first(us) = roll(one, us)\n"
                                       "rule second(us) = roll(two, us)\nrule face(n: number) = roll(d6, n)");
    Trio game(ruleset);
    const Trio reseeded(ruleset, Controller::host, {.seed = 1});
    const Value rolled = game.value("first", {game.a});
    EXPECT_EQ(game.value("first", {game.a}), rolled);
    EXPECT_NE(game.value("first", {game.b}), rolled);
    EXPECT_NE(game.value("second", {game.a}), rolled);
    EXPECT_NE(reseeded.value("first", {game.a}), rolled);
    must(game.world.step(1));
    EXPECT_NE(game.value("first", {game.a}), rolled);

    std::multiset<double> faces;
    for (int n = 0; n < 600; ++n) {
        faces.insert(game.value("face", {n}).number());
    }
    for (int face = 0; face < 6; ++face) {
        EXPECT_NEAR(static_cast<double>(faces.count(face)), 100, 35);
    }
}

TEST(Dice, CanBePinnedToAFaceThatTheyHave) {
    Trio game(ruleset_of("dice d6 = 6\nrule total = sum n in [1, 2, 3, 4, 5, 6] of roll(d6, n)"));
    const Value free = game.value("total");
    EXPECT_EQ(outcome(game.world.pin("d6", 6)), "bad_face");
    EXPECT_EQ(outcome(game.world.pin("d7", 1)), "unknown_die");
    must(game.world.pin("d6", 5));
    EXPECT_EQ(game.value("total"), Value(30));
    must(game.world.pin("d6", {}));
    EXPECT_EQ(game.value("total"), free);
}

} // namespace
} // namespace entente::test
