// Promises that two worlds stay the same: one is played plainly, and its twin is pried into, or saved and loaded.
#include "promises/play.hpp"

namespace entente::test {
namespace {

class Twin : public Watcher {
public:
    Twin(RandomWorld& game, std::map<std::string, int>& seen)
        : Watcher(game, seen), twin_(world_.ruleset(), game.seed, game.shape) {
        twin_.world.events();
    }

protected:
    void expect_same(const Move& move, const Result<Value>& result) {
        EXPECT_EQ(outcome(result), outcome(move.result));
        EXPECT_TRUE(!result || !move.result || *result == *move.result);
        EXPECT_EQ(twin_.world.events(), move.events);
        if (twin_.random.one_in(8)) {
            EXPECT_EQ(twin_.world.hash(), world_.hash());
        }
    }

    RandomWorld twin_;
};

class PriedInto : public Twin {
public:
    using Twin::Twin;

    void after(const Move& move) override {
        World& world = twin_.world;
        const FactionId one = twin_.faction();
        const FactionId other = twin_.other_than(one);
        const Deal deal = twin_.legal_deal(one, other);
        const Declaration rule = twin_.random.pick(twin_.declared(twin_.random.one_in(2) ? "rule" : "builtin"));
        const Overlay overlay{twin_.deal(one, other), {{{one, twin_.value("knowledge").thing()}, "knows", true}}};
        std::ignore = world.evaluate(rule.name, twin_.arguments_for(rule), overlay);
        std::ignore = world.score("opinion", {one}, world.things(Kind::faction), {deal});
        std::ignore = world.preview_war(one, other);
        std::ignore = world.would_accept(one, other, deal);
        if (twin_.random.one_in(8) && world.what_would_work(one, other, deal)) {
            saw("a counter-offer");
        }
        for (const Prompt& prompt : world.prompts()) {
            world.describe(prompt, "fr");
        }
        world.watch(one);
        expect_same(move, world.apply(must(command_from_json(to_json(move.command)))));
        saw(world.deliberations().empty() ? "" : "traced");
    }
};

TEST(Promise, QueriesTracesAndLanguageChangeNothing) {
    play<PriedInto>({"traced", "a counter-offer"});
}

class Reloaded : public Twin {
public:
    using Twin::Twin;

    void after(const Move& move) override {
        const Result<Value> result = twin_.world.apply(move.command);
        if (twin_.random.one_in(6)) {
            saw(twin_.world.prompts().empty() ? "" : "mid-conversation");
            saw(twin_.world.orders().empty() ? "" : "with an order pending");
            saw(move.command.name == "step" && result && !result->boolean() ? "mid-step" : "");
            const std::string save = twin_.world.save();
            twin_.world = World(world_.ruleset());
            for (const Diagnostic& warning : must(twin_.world.load(save))) {
                ADD_FAILURE() << warning.message;
            }
            EXPECT_TRUE(twin_.world.save() == save);
        }
        expect_same(move, result);
    }
};

TEST(Promise, SavingAndLoadingChangesNothingThatFollows) {
    play<Reloaded>({"mid-conversation", "with an order pending", "mid-step"});
}

} // namespace
} // namespace entente::test
