// Whatever is within the limits, and whatever is refused for being past them, needs only a small stack.
#include "documents/reading.hpp"
#include "support/rules.hpp"

#include <fmt/format.h>

#include <functional>

#include <pthread.h>

namespace entente::test {
namespace {

/// As small as docs/limits.md allows.
void on_a_small_stack(std::function<void()> work) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 256 << 10);
    const auto run = [](void* job) -> void* {
        EXPECT_NO_THROW((*static_cast<std::function<void()>*>(job))());
        return nullptr;
    };
    pthread_t thread{};
    ASSERT_EQ(pthread_create(&thread, &attributes, run, &work), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

const std::string vocabulary = R"(
good gold
state world result
event told(us)
rule same(value: number) = value
scene begin(us)
  because deep(us)
  result = deep(us)
  told(us)
  wait 1
  told(us)
end
)";

/// Loads `nest(depth)` ever deeper, and explains, scores, plays, words and saves each one that loads. Gives the
/// deepest.
int deepest(const std::function<std::string(int)>& nest) {
    int loaded = 0;
    on_a_small_stack([&] {
        for (const int depth : {10, 24, 32, 48, 64, 96, 140, 290, 490, 2000}) {
            const Result<Ruleset> rules = load_ruleset({layer_of(vocabulary + nest(depth))});
            if (!rules) {
                return;
            }
            loaded = depth;
            Trio game(*rules, Controller::engine);
            std::ignore = game.world.evaluate("deep", {game.a});
            std::ignore = game.world.score("deep", {}, game.world.things(Kind::faction));
            must(game.world.start("begin", {game.a}));
            must(game.world.load(game.world.save()));
            must(game.world.step(1));
            for (const Event& event : game.world.events()) {
                game.world.describe(event);
            }
        }
    });
    return loaded;
}

int deepest_between(const std::string& before, const std::string& after) {
    return deepest(
        [&](int depth) { return "rule deep(us) = " + repeated(before, depth) + "tick" + repeated(after, depth); });
}

/// Rules `r0` to `rN`, each of which has `body` with `{0}` for the one before it.
int deepest_chain(const std::string& body) {
    return deepest([&](int depth) {
        std::string text = fmt::format("rule r0(us) = tick + 1\nrule deep(us) = r{}(us)\n", depth);
        for (int i = 1; i <= depth; ++i) {
            text +=
                fmt::format("rule r{}(us)\n  {}\nend\n", i, fmt::format(fmt::runtime(body), fmt::format("r{}", i - 1)));
        }
        return text;
    });
}

TEST(Stack, HoldsTheDeepestExpressions) {
    EXPECT_GE(deepest_between("(", ")"), 96);
    EXPECT_GE(deepest_between("same(", ")"), 96);
    EXPECT_GE(deepest_between("1 + 2 * -(", ")"), 24);
    EXPECT_GE(deepest_between("if tick > 0 then 1 else ", ""), 96);
    EXPECT_GE(deepest_between("(sum each@ in [1] of ", ")"), 24);
    EXPECT_GE(deepest_between("supposing(payment(us, us, gold, 1), ", ")"), 24);
}

TEST(Stack, AFlatSumIsNotNested) {
    EXPECT_GE(deepest_between("tick + ", ""), 290);
}

TEST(Stack, HoldsTheLongestChainsOfRules) {
    EXPECT_GE(deepest_chain("step: add {0}(us)"), 64);
    EXPECT_GE(deepest_chain("step: add (best each in [us] by {0}(each)).team"), 24);
    EXPECT_GE(deepest_chain("step: add supposing(payment(us, us, gold, 1), {0}(us))"), 24);
}

TEST(Stack, HoldsTheDeepestScenes) {
    const std::string deep = "rule deep(us) = 1\non told(us)\n";
    EXPECT_GE(
        deepest([&](int n) { return deep + repeated("if tick >= 0\n", n) + "wait 1\n" + repeated("end\n", n + 1); }),
        96);
    EXPECT_GE(
        deepest([&](int n) { return deep + repeated("for v@ in [1]\n", n) + "wait 1\n" + repeated("end\n", n + 1); }),
        96);
    EXPECT_GE(deepest([&](int depth) {
                  std::string text = deep + fmt::format("s{}(us)\nend\nscene s0(us)\nwait 1\nend\n", depth);
                  for (int i = 1; i <= depth; ++i) {
                      text += fmt::format("scene s{}(us)\ns{}(us)\nend\n", i, i - 1);
                  }
                  return text;
              }),
              48);
}

TEST(Stack, HoldsHooksThatSetEachOtherOff) {
    for (const char* hook : {"change rule opinion\n again: add 1 if relation(us, them) == NEUTRAL\nend\n",
                             "change rule deal_allowed\n again: require may_sign(deal)\nend\n",
                             "rule deal_value(us, them, deal: deal) = size(what_would_work(us, them, deal))\n",
                             "change rule wares\n again: add wares(giver, taker)\nend\n"}) {
        on_a_small_stack([&] {
            const Result<Ruleset> rules = load_ruleset({layer_of(std::string("good gold\n") + hook)});
            if (rules) {
                Trio game(*rules);
                must(game.world.set(game.a, "gold", 5));
                const Deal gift{items::payment(game.a, game.b, "gold", 1)};
                EXPECT_FALSE(game.world.opinion(game.a, game.b) && game.world.would_accept(game.b, game.a, gift) &&
                             game.world.offerable(game.a, game.b))
                    << hook;
            }
        });
    }
}

TEST(Stack, HoldsTheDeepestValueAndSave) {
    on_a_small_stack([] {
        World world(ruleset_of(""));
        for (const std::size_t depth : {100, 590, 100'000}) {
            const std::string nested = repeated("[", depth) + repeated("]", depth);
            const Result<Command> command = command_from_json(R"({"command": "set", "value": )" + nested + "}");
            EXPECT_FALSE(command && world.apply(*command));
            EXPECT_EQ(static_cast<bool>(world.load(world.save().replace(0, 1, R"({"deep": )" + nested + ","))),
                      depth < 600);
        }
    });
}

TEST(Stack, HoldsTheDeepestWording) {
    on_a_small_stack([] {
        std::string members;
        for (int i = 0; i <= 16; ++i) {
            members +=
                fmt::format(R"("{}": {}"{}"{},)", i == 0 ? "event.contact" : fmt::format("L{}", i), repeated("[", 31),
                            i < 16 ? fmt::format("{{>L{}}}", i + 1) : "deep", repeated("]", 31));
        }
        const World world(ruleset_of("", "", "{" + members + R"("//": ""})"));
        EXPECT_EQ(world.describe(Event{.type = "contact"}), "deep");
    });
}

TEST(Stack, HoldsTheDeepestXml) {
    on_a_small_stack([] {
        using namespace rules::testing_documents;
        const Reading treaty(in_treaty(calculate("A", times(32, "1<1+1*(") + "1" + times(32, ")")) +
                                       calculate("B", times(199, "1+") + "1") + "<AIData>" + times(50'000, "<a>") +
                                       times(50'000, "</a>") + "</AIData>"));
        expect_report(treaty.diagnostics, {});
        EXPECT_EQ(treaty.treaties.at(0).steps.size(), 2U);
    });
}

} // namespace
} // namespace entente::test
