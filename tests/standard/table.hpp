// A random world under `standard`, with an AI to deal with and two of the host's seats to do the dealing.
#pragma once

#include "support/random_world.hpp"

namespace entente::test {

inline const Ruleset& standard() {
    static const Ruleset loaded = must(load_ruleset({"standard"}));
    return loaded;
}

struct Table : RandomWorld {
    FactionId proposer;
    FactionId accomplice;
    FactionId ai;

    explicit Table(std::uint64_t from_seed)
        : RandomWorld(standard(), from_seed,
                      {.factions = 5, .humans = 0, .host_ais = 2, .all_met = true, .auto_confirm = true}),
          proposer(factions()[0]), accomplice(factions()[1]), ai(factions()[2]) {
        for (const FactionId one : factions()) {
            must(world.set(one, "gold", 500 + random.below(20000)));
            for (const FactionId other : factions()) {
                world.set({one, other}, "affinity", (random.below(21) - 10) / 10.0);
                world.set({one, other}, "distance", 1 + random.below(3));
            }
        }
        for (int i = 0; i < 6; ++i) {
            const FactionId one = faction();
            world.impose_treaty(one, other_than(one), value("treaty").name());
            world.remember(other_than(one), one, value("modifier").name());
        }
        for (int i = random.below(3); i > 0; --i) {
            const FactionId one = faction();
            const FactionId other = other_than(one);
            world.impose_war(one, other);
            world.report("battle", {one, other, random.below(100), random.below(100)});
        }
        world.events();
    }

    double number(std::string_view rule, const Value::List& arguments) const {
        return must(world.evaluate(rule, arguments)).value.number();
    }

    bool accepts(FactionId from, const Deal& terms) const {
        const Result<Appraisal> appraisal = world.would_accept(ai, from, terms);
        return appraisal && appraisal->accepted;
    }

    /// A random deal, changed until the AI only just accepts it. Empty if nothing would do.
    Deal hard_bargain(FactionId from) {
        const Result<Deal> found = world.what_would_work(ai, from, legal_deal(from, ai));
        return found ? *found : Deal{};
    }

    /// Whether the deal was struck.
    bool strike(FactionId from, const Deal& terms) {
        return world.propose(from, ai, terms) && !of_type(world.events(), "deal_made").empty();
    }
};

inline Deal joined(Deal one, const Deal& other) {
    one.insert(one.end(), other.begin(), other.end());
    return one;
}

inline std::string shown(const Table& table, const Deal& deal) {
    return "seed " + std::to_string(table.seed) + ": " + table.world.describe(Value(deal));
}

} // namespace entente::test
