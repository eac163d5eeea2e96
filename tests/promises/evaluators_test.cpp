// Blocks, routines and a traced walk of the tree give the same bits: for shipped rules and for random ones.
#include "promises/play.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstdlib>

namespace entente::test {
namespace {

/// Writes well-typed rules of `(us, them)`, each free to call those before it.
class RuleWriter {
public:
    explicit RuleWriter(std::uint64_t seed) : random_(seed) {}

    std::string ruleset(int count) {
        std::string text = "uncertain fact faction power = 5\nfact faction gap = none\nfact faction bold: bool\n"
                           "fact faction liege: faction\nfact pair tie\nfact holding worth\nsetting limit = 7\n"
                           "good gold\ndice whim\nmodifier slight = -3 (fades: 0.1, stacks: 9)\n";
        for (rules_ = 0; rules_ < count; ++rules_) {
            factions_ = {"us", "them"};
            numbers_.clear();
            text += fmt::format("rule r{}(us, them) -> number", rules_);
            text += random_.one_in(4) ? " = " + fill("N", 3) + "\n" : steps();
            // What a `let` calls is not traced, and so runs as a routine.
            text +=
                fmt::format("rule quiet_r{0}(us, them)\n  let it = r{0}(us, them)\n  all: return it\nend\n", rules_);
        }
        return text;
    }

private:
    std::string steps() {
        static const Lines verbs{
            "add N",      "add N",          "subtract N",      "include N",           "scale N",
            "divide N",   "at_least N",     "at_most N",       "clamp N, N",          "set N if B",
            "add N if B", "include N if B", "veto if B and B", "return N if B and B", "scale N if B"};
        std::string text = "\n";
        numbers_ = {"score"};
        for (int step = random_.below(6); step >= 0; --step) {
            if (random_.one_in(4)) {
                text += fmt::format("  let v{} = {}\n", step, fill("N", 2));
                numbers_.push_back(fmt::format("v{}", step));
            }
            text += fmt::format("  s{}: {}\n", step, fill(random_.pick(verbs), 2));
        }
        return text + "end\n";
    }

    /// Replaces N, B, F and L with a number, a bool, a faction and a list of factions, and R with a rule.
    /// Between braces, X is a new variable for an element.
    std::string fill(const std::string& pattern, int depth) {
        std::string text;
        const std::string element = fmt::format("x{}", factions_.size());
        for (const char c : pattern) {
            if (c == '{' || c == '}') {
                c == '{' ? factions_.push_back(element) : factions_.pop_back();
            } else if (c == 'X' || c == 'R') {
                text += c == 'X' ? element : rules_ == 0 ? "opinion" : fmt::format("r{}", random_.below(rules_));
            } else if (c == 'N' || c == 'B' || c == 'F' || c == 'L') {
                text += fill(depth <= 0 || random_.one_in(5) ? leaf(c) : branch(c), depth - 1);
            } else {
                text += c;
            }
        }
        return text;
    }

    std::string leaf(char type) {
        if (type == 'N' && !numbers_.empty() && random_.one_in(4)) {
            return random_.pick(numbers_);
        }
        static const Lines numbers{"0",       "0.1",     "3",         "(-7)",      "1e308",  "limit",
                                   "F.power", "F.power", "tie(F, F)", "tie(F, F)", "F.gold", "F.gap"};
        return random_.pick(type == 'N'   ? numbers
                            : type == 'B' ? Lines{"F.bold", "has_met(F, F)", "true"}
                            : type == 'L' ? Lines{"factions", "contacts(F)"}
                                          : factions_);
    }

    std::string branch(char type) {
        static const Lines numbers{"(N + N)",
                                   "(N - N)",
                                   "(N * N)",
                                   "(N / N)",
                                   "(N // N)",
                                   "(N % N)",
                                   "(-N)",
                                   "abs(N)",
                                   "floor(N)",
                                   "ceil(N)",
                                   "round(N)",
                                   "sqrt(N)",
                                   "min(N, N)",
                                   "max(N, N)",
                                   "clamp(N, N, N)",
                                   "one_if(B)",
                                   "(N otherwise N)",
                                   "(if B then N else N)",
                                   "R(F, F)",
                                   "R(F, F)",
                                   "roll(whim, F, N)",
                                   "opinion(F, F)",
                                   "size(L)",
                                   "supposing(payment(F, F, gold, 5), N)",
                                   "(sum town in holdings(them) of town.worth)",
                                   "(sum X in L {where B of N})",
                                   "(count X in L {where B})",
                                   "(highest X in L {of N})",
                                   "(lowest X in L {where B of N})"};
        static const Lines bools{"(N < N)",  "(N <= N)",  "(N > N)",  "(N >= N)", "(N == N)", "(N != N)",
                                 "(F == F)", "(B and B)", "(B or B)", "(not B)",  "(F in L)", "(any X in L {where B})"};
        static const Lines factions{"us",
                                    "them",
                                    "them",
                                    "them",
                                    "F.liege",
                                    "(if B then F else F)",
                                    "(F otherwise F)",
                                    "(best X in L {by N})",
                                    "(best X in L {where B by N} above N ties last)",
                                    "(first X in L {where B})",
                                    "(last X in L {where B})"};
        static const Lines lists{"factions",
                                 "[F, F]",
                                 "reversed(L)",
                                 "(all X in L {where B})",
                                 "(all X in L {by N})",
                                 "(all X in L {of F})",
                                 "(all X in L {of L})",
                                 "(L + L)"};
        return random_.pick(type == 'N' ? numbers : type == 'B' ? bools : type == 'F' ? factions : lists);
    }

    Random random_;
    int rules_ = 0;
    Lines factions_;
    Lines numbers_;
};

/// Gives how many scores were numbers other than 0.
int compare_evaluators(RandomWorld& game, const Declaration& rule) {
    static const std::map<std::string, Kind> kinds{{"faction", Kind::faction},
                                                   {"region", Kind::region},
                                                   {"holding", Kind::holding},
                                                   {"unit", Kind::unit},
                                                   {"knowledge", Kind::knowledge}};
    if (rule.parameters.empty() || !kinds.contains(rule.parameters.back().value.name()) ||
        (rule.type != "number" && rule.type != "bool")) {
        return 0;
    }
    Value::List arguments = game.arguments_for(rule);
    std::vector<Thing> subjects = game.world.things(kinds.at(rule.parameters.back().value.name()));
    if (game.random.one_in(2)) {
        std::reverse(subjects.begin(), subjects.end());
    }
    const FactionId one = game.faction();
    const Overlay overlay{game.random.one_in(3) ? game.legal_deal(one, game.other_than(one)) : Deal{}};
    const auto scores = game.world.score(rule.name, {arguments.begin(), arguments.end() - 1}, subjects, overlay);
    int telling = 0;
    // A random rule may run out of fuel.
    for (std::size_t i = 0; outcome(scores) != "rule_failed" && i < subjects.size(); ++i) {
        arguments.back() = subjects[i];
        const Value traced = must(game.world.evaluate(rule.name, arguments, overlay)).value;
        const double score = must(scores)[i];
        const double expected = traced.boolean() ? 1 : traced.number();
        EXPECT_TRUE(traced.is_none() ? std::isnan(score)
                                     : std::bit_cast<std::uint64_t>(score) == std::bit_cast<std::uint64_t>(expected))
            << rule.name << " scores " << score << ", but traces " << testing::PrintToString(traced);
        telling += expected != 0 ? 1 : 0;
    }
    return telling;
}

void compare_with_routine(RandomWorld& game, const Declaration& rule) {
    for (int pair = 0; pair < 6; ++pair) {
        const Value::List arguments = game.arguments_for(rule);
        if (const auto traced = game.world.evaluate(rule.name, arguments)) {
            EXPECT_EQ(must(game.world.evaluate("quiet_" + rule.name, arguments)).value, traced->value) << rule.name;
        }
    }
}

TEST(Evaluators, AgreeOnRandomRules) {
    int telling = 0;
    for (std::uint64_t seed = 1; seed <= seeds(45) && !HasFailure(); ++seed) {
        const std::string text = RuleWriter(seed).ruleset(5);
        SCOPED_TRACE(text);
        seed % 2 == 0 ? unsetenv("ENTENTE_NO_AVX2") : setenv("ENTENTE_NO_AVX2", "1", 1);
        // With 13 factions an aggregate runs as a block, unless it is a sum that is being traced.
        RandomWorld game(ruleset_of(text), seed, {.factions = seed % 3 == 0 ? 13 : 6});
        for (int i = 0; i < 20; ++i) {
            std::ignore = game.world.remember(game.faction(), game.faction(), "slight", game.random.below(5));
            std::ignore = game.world.believe(game.faction(), game.faction(), "power", game.random.below(9) / 7.0);
            std::ignore = game.world.set({game.faction(), game.faction()}, "tie", (game.random.below(99) - 50) / 3.0);
        }
        must(game.world.step(3));
        for (const Declaration& rule : game.declared("rule")) {
            if (rule.source == "test" && !rule.name.starts_with("quiet_")) {
                telling += compare_evaluators(game, rule);
                compare_with_routine(game, rule);
            }
        }
    }
    EXPECT_GT(telling, 300);
}

TEST(Evaluators, AgreeOnShippedRules) {
    for (const std::string& name : shipped_rulesets()) {
        SCOPED_TRACE(name);
        RandomWorld game(ruleset_named(name), 1);
        for (int move = 0; move < 100; ++move) {
            std::ignore = game.world.apply(game.command());
        }
        int telling = 0;
        for (const Declaration& rule : game.declared("rule")) {
            telling += compare_evaluators(game, rule);
        }
        EXPECT_GT(telling, 0);
    }
}

TEST(Evaluators, PickTheSameWhenEarlyVetoesThinABlockOut) {
    RandomWorld game(ruleset_of("fact faction size_of\ndice whim\nrule lure(us, them)\n"
                                "  small: veto if them.size_of < us.size_of\n  whim: add roll(whim, them)\nend\n"
                                "rule pick(us) -> faction = best each in factions by lure(us, each)\n"),
                     1, {.factions = 40});
    for (const FactionId faction : game.factions()) {
        must(game.world.set(faction, "size_of", faction.index * 7 % 40));
    }
    for (const FactionId us : game.factions()) {
        std::pair<double, FactionId> best{-1, {}};
        for (const FactionId them : game.factions()) {
            const Value lure = must(game.world.evaluate("lure", {us, them})).value;
            best = lure.is_none() ? best : std::max(best, {lure.number(), them});
        }
        EXPECT_EQ(must(game.world.evaluate("pick", {us})).value, Value(best.second));
    }
}

// A block leaves out the checks for overflow and none where what its columns have held rules those out.
TEST(Evaluators, AgreeAsFactsGrowTooLargeOrGoMissing) {
    Lines bodies;
    for (const char* step : {"add", "scale", "divide", "at_least", "at_most", "set"}) {
        for (const char* amount :
             {"them.a + them.b", "(them.a - them.b) * them.a", "them.a * us.b + them.b", "them.a",
              "min(them.a * them.b, 3)", "max(them.b, -them.a)", "them.a + them.b + tie(us, them)"}) {
            bodies.push_back(fmt::format("  first: add them.b\n  next: {} {} if them.b != 2\nend\n", step, amount));
        }
    }
    std::string text = "fact faction a, b = none\nfact pair tie = none\n";
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        text += fmt::format("rule r{}(us, them)\n{}", i, bodies[i]);
    }
    const Ruleset ruleset = ruleset_of(text);
    for (std::uint64_t seed = 1; seed <= seeds(4); ++seed) {
        RandomWorld game(ruleset, seed, {.factions = 10});
        for (const Value& size : {Value(3), Value(1e154), Value(2e154), Value(9e307), Value(1.7e308), Value()}) {
            for (const FactionId faction : game.factions()) {
                const Value value = size.is_none() || game.random.one_in(2) ? size : Value(-size.number());
                must(game.world.set(faction, game.random.one_in(2) ? "a" : "b", value));
                must(game.world.set({game.faction(), faction}, "tie", value));
            }
            int telling = 0;
            for (const Declaration& rule : game.declared("rule")) {
                telling += rule.source == "test" ? compare_evaluators(game, rule) : 0;
            }
            EXPECT_GT(telling, 0);
        }
    }
}

TEST(Evaluators, AgreeAcrossTheEdgesOfBlocks) {
    const Ruleset ruleset = ruleset_of("fact unit mass\nrule weight(us, unit: unit)\n"
                                       "  light: veto if unit.mass % 7 == 0\n  mass: add unit.mass / 3\n"
                                       "  ours: scale 1.1 if unit.owner == us\nend\n");
    RandomWorld game(ruleset, 1);
    for (int i = 0; i < 1100; ++i) {
        must(game.world.set(must(game.world.add_unit({.owner = game.faction()})), "mass", i));
    }
    must(game.world.remove(game.world.things(Kind::unit)[700]));
    EXPECT_GT(compare_evaluators(game, game.declared("rule").back()), 900);
}

} // namespace
} // namespace entente::test
