// A random world under a ruleset of the `standard` family, with an AI to deal with and two of the host's seats to do
// the dealing.
#pragma once

#include "support/random_world.hpp"

#include <cmath>

namespace entente::test {

/// What the host multiplies each kind of quantity by.
struct Units {
    double money = 1;
    double strength = 1;
    double research = 1;
};

inline Deal joined(Deal one, const Deal& other) {
    one.insert(one.end(), other.begin(), other.end());
    return one;
}

inline bool has_item(const Deal& deal, std::string_view kind) {
    return std::ranges::any_of(deal, [&](const Item& item) { return item.kind == kind; });
}

/// It moves something from its giver to its taker, now or later.
inline bool is_transfer(const Item& item) {
    return item.kind == "payment" || item.kind == "instalments" || item.kind == "teaching" || item.kind == "cession" ||
           item.kind == "handover" || item.kind == "lending";
}

/// These are counted in pieces, and other goods in money.
inline bool is_resource(std::string_view good) {
    return good == "iron" || good == "silk";
}

/// With each amount of money multiplied.
inline Deal scaled(Deal deal, double factor) {
    for (Item& item : deal) {
        const bool is_money = !is_resource(item.args["good"].name());
        for (Arg& arg : item.args) {
            arg.value = is_money && arg.name == "amount" ? Value(arg.value.number() * factor) : arg.value;
        }
    }
    return deal;
}

class Table : public RandomWorld {
public:
    Units units;
    FactionId proposer;
    FactionId accomplice;
    FactionId ai;
    std::vector<Event> aftermath; ///< Of the last deal that was put to it.

    /// All five factions have met, and are at peace with no past.
    Table(const Ruleset& ruleset, std::uint64_t from_seed, const Units& in_units = {})
        : RandomWorld(ruleset, from_seed, {.factions = 0, .auto_confirm = true}), units(in_units) {
        set_prices();
        for (int i = 0; i < 8; ++i) {
            const RegionId region = must(world.add_region({.name = "R" + std::to_string(i)}));
            if (i > 0) {
                must(world.link(region, world.things(Kind::region)[random.below(i)].as<Kind::region>()));
            }
            set_if_declared(region, "riches", 1 + random.below(8));
            set(must(world.add_knowledge("K" + std::to_string(i))), "cost", (20 + random.below(300)) * units.research);
        }
        const bool tells_totals = !random.one_in(4);
        proposer = add_realm(Controller::host, tells_totals);
        accomplice = add_realm(Controller::host, tells_totals);
        ai = add_realm(Controller::engine, tells_totals);
        add_realm(Controller::engine, tells_totals);
        add_realm(Controller::engine, tells_totals);
        introduce_all();
        world.events();
    }

    /// Adds treaties, memories and wars.
    void add_a_past() {
        for (int i = 0; i < 6; ++i) {
            const FactionId one = faction();
            const FactionId other = other_than(one);
            attempt(world.impose_treaty(one, other, value("treaty").name()));
            must(world.remember(other_than(one), one, value("modifier").name()));
        }
        for (int i = random.below(3); i > 0; --i) {
            const FactionId one = faction();
            const FactionId other = other_than(one);
            attempt(world.impose_war(one, other));
            fight(one, other);
        }
        world.events();
    }

    /// For a random command, which may well be refused.
    template <class T> static void attempt(const Result<T>& /*result*/) {}

    void set(const Subject& subject, std::string_view field, const Value& to) { must(world.set(subject, field, to)); }
    double fact(const Subject& subject, std::string_view field) const {
        return must(world.get(subject, field)).number();
    }
    double number(std::string_view rule, const Value::List& arguments) const {
        return must(world.evaluate(rule, arguments)).value.number();
    }
    Value::List list(std::string_view builtin, FactionId of) const {
        return must(world.evaluate(builtin, {of})).value.list();
    }
    bool is_ai(FactionId who) const { return must(world.faction(who)).controller == Controller::engine; }
    std::string shown(const Deal& terms) const { return world.describe(Value(terms)); }

    void fight(FactionId one, FactionId other) {
        must(
            world.report("battle", {one, other, random.below(30) * units.strength, random.below(30) * units.strength}));
    }

    /// Shares that much strength among its units.
    void set_army(FactionId of, double strength) {
        const Value::List army = list("units", of);
        for (const Value& unit : army) {
            set(unit.thing(), "strength", strength * units.strength / static_cast<double>(army.size()));
        }
        set(of, "military", strength * units.strength);
    }

    void make_neighbours(FactionId one, FactionId other) {
        set({one, other}, "border", 1);
        set({other, one}, "border", 1);
    }

    /// Steps on by one turn, and gives the events.
    std::vector<Event> play_turn() {
        must(world.step(world.now() + static_cast<Tick>(fact({}, "pace"))));
        return world.events();
    }

    bool accepts(FactionId from, const Deal& terms) const {
        const Result<Appraisal> appraisal = world.would_accept(ai, from, terms);
        return appraisal && appraisal->accepted;
    }

    /// The deal, and the AI's reasons for and against it.
    std::string appraised(FactionId from, const Deal& terms) const {
        std::string text = shown(terms) + " (";
        const Result<Appraisal> appraisal = world.would_accept(ai, from, terms);
        for (const Reason& reason : appraisal ? appraisal->verdict.why : std::vector<Reason>{}) {
            text += " " + reason.key + " " + std::to_string(reason.value);
        }
        return text + " )";
    }

    /// The AI's counter-offer. Empty if nothing would do.
    Deal counter_to(FactionId from, const Deal& terms) const {
        const Result<Deal> found = world.what_would_work(ai, from, terms);
        return found ? *found : Deal{};
    }

    /// `terms` with the gold, either way, at which the AI only just accepts. Empty if no gold would do.
    Deal at_best_price(FactionId from, const Deal& terms) const {
        const auto paying = [&](double gold) {
            return gold == 0  ? terms
                   : gold > 0 ? joined(terms, {items::payment(from, ai, "gold", gold)})
                              : joined(terms, {items::payment(ai, from, "gold", -gold)});
        };
        const bool takes_it_free = accepts(from, terms);
        double refused = takes_it_free ? -std::floor(fact(ai, "gold")) - 1 : 0;
        double accepted = takes_it_free ? 0 : std::floor(fact(from, "gold"));
        if (!accepts(from, paying(accepted))) {
            return {};
        }
        while (accepted - refused > 1) {
            const double middle = std::floor((accepted + refused) / 2);
            (accepts(from, paying(middle)) ? accepted : refused) = middle;
        }
        return paying(accepted);
    }

    /// A random deal that the AI only just accepts, found by asking it or by probing. Empty if nothing would do.
    Deal hard_bargain(FactionId from) {
        const Deal terms = legal_deal(from, ai);
        return random.one_in(2) ? counter_to(from, terms) : at_best_price(from, terms);
    }

    /// Whether the deal was struck as it stands. Any counter-offer is refused.
    bool strike(FactionId from, const Deal& terms) {
        world.events();
        const bool is_put = static_cast<bool>(world.propose(from, ai, terms));
        aftermath = world.events();
        refuse_all(from);
        return is_put && !of_type(aftermath, "deal_made").empty();
    }

    /// Whether anyone went to war by a call to arms, after the last deal that was struck.
    bool has_answered_a_call() const {
        return std::ranges::any_of(of_type(aftermath, "war_declared"),
                                   [](const Event& war) { return war.args["cause"] == Value("called"); });
    }

    void refuse_all(FactionId seat) {
        for (const Prompt& prompt : world.prompts(seat)) {
            if (prompt.to == seat && !prompt.args["deal"].is_none()) {
                attempt(world.answer(seat, prompt.id, prompt.options[prompt.default_option].key));
            }
        }
    }

private:
    void set_if_declared(const Subject& subject, std::string_view field, double money) {
        if (world.get(subject, field)) {
            set(subject, field, money * units.money);
        }
    }

    void set_prices() {
        set({}, "smallest_amount", units.money);
        for (const char* price : {"ship_price", "capital_ship_price", "base_price"}) {
            if (world.get({}, price)) {
                set({}, price, fact({}, price) * units.money);
            }
        }
    }

    /// A host that does not tell totals leaves them to be derived from holdings and units.
    FactionId add_realm(Controller controller, bool tells_totals) {
        const std::string name = "F" + std::to_string(factions().size());
        const FactionId realm = must(world.add_faction({name, value("personality").name(), controller}));
        const auto somewhere = [&] {
            return AssetDef{.owner = realm,
                            .region = value("region").thing().as<Kind::region>(),
                            .x = 1.0 * random.below(500),
                            .y = 1.0 * random.below(500)};
        };
        double income = 0;
        for (int left = 1 + random.below(9); left >= 0; --left) {
            const HoldingId town = must(world.add_holding(somewhere()));
            set(town, "is_centre", left == 0);
            set(town, "worth", (2 + random.below(10)) * units.money);
            income += fact(town, "worth");
        }
        double military = 0;
        for (int left = 1 + random.below(7); left >= 0; --left) {
            const UnitId unit = must(world.add_unit(somewhere()));
            set(unit, "strength", (5 + random.below(40)) * units.strength);
            military += fact(unit, "strength");
        }
        if (tells_totals) {
            set(realm, "income", income);
            set(realm, "military", military);
            set(realm, "research", (5 + random.below(30)) * units.research);
        }
        for (const Declaration& good : declared("good")) {
            if (is_resource(good.name)) {
                set(realm, good.name, random.below(400));
                set(realm, "need." + good.name, random.below(300));
            } else {
                set(realm, good.name, (100 + random.below(good.name == "gold" ? 5000 : 500)) * units.money);
            }
        }
        for (int i = 0; i < 4; ++i) {
            set({realm, value("knowledge").thing()}, "knows", true);
        }
        return realm;
    }

    void introduce_all() {
        for (const FactionId one : factions()) {
            for (const FactionId other : factions()) {
                if (one >= other) {
                    continue;
                }
                const int distance = 1 + random.below(3);
                for (const Subject& pair : {Subject{one, other}, Subject{other, one}}) {
                    set(pair, "distance", distance);
                    set(pair, "affinity", (random.below(21) - 10) / 10.0);
                    set(pair, "trade", random.below(3) * units.money);
                }
                must(world.report("contact", {one, other}));
            }
        }
    }
};

} // namespace entente::test
