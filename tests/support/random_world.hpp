// Random worlds, deals and commands for any ruleset. All of it follows from the seed and from what the ruleset
// declares.
#pragma once

#include "support/rules.hpp"

#include <cstdlib>
#include <map>
#include <random>

namespace entente::test {

/// The same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 up to, but not, `count`.
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }
    bool one_in(std::size_t count) { return below(count) == 0; }
    /// A default value if there is nothing to pick.
    template <class T> T pick(const std::vector<T>& all) { return all.empty() ? T{} : all[engine_() % all.size()]; }

private:
    std::mt19937_64 engine_;
};

/// How many seeds a property tries. `ENTENTE_SOAK=N` tries N times as many.
inline std::uint64_t seeds(std::uint64_t usual) {
    const char* soak = std::getenv("ENTENTE_SOAK");
    return soak == nullptr ? usual : usual * std::strtoull(soak, nullptr, 10);
}

struct WorldShape {
    int factions = 6;
    int humans = 2;       ///< The first factions added.
    int host_ais = 1;     ///< The next. The engine runs the rest.
    bool all_met = false; ///< Otherwise most pairs have.
    bool auto_confirm = false;
};

/// A world with regions, holdings, units, knowledge, goods and facts, and a host that does anything at all to it.
class RandomWorld {
public:
    std::uint64_t seed;
    WorldShape shape;
    World world;
    Random random;

    RandomWorld(const Ruleset& ruleset, std::uint64_t from_seed, const WorldShape& of_shape = {})
        : seed(from_seed), shape(of_shape), world(ruleset, {.seed = seed, .auto_confirm = shape.auto_confirm}),
          random(seed) {
        for (Declaration& each : ruleset.declarations()) {
            declarations_[each.kind].push_back(std::move(each));
        }
        add_things();
        for (const Declaration& field : declared("fact")) {
            // What the engine declares is where things are and what is known, which is set already.
            for (int i = 0; i < 2 * shape.factions && field.source != "core"; ++i) {
                std::ignore = world.apply(set_field(field));
            }
        }
        for (const FactionId one : factions()) {
            for (const Declaration& good : declared("good")) {
                must(world.set(one, good.name, random.below(1000)));
            }
            for (const FactionId other : factions()) {
                if (one < other && (shape.all_met || !random.one_in(5))) {
                    must(world.report("contact", {one, other}));
                }
            }
        }
    }

    const std::vector<Declaration>& declared(std::string_view kind) const { return declarations_[std::string(kind)]; }

    std::vector<FactionId> factions() const {
        std::vector<FactionId> all;
        for (const Thing thing : world.things(Kind::faction)) {
            all.push_back(thing.as<Kind::faction>());
        }
        return all;
    }

    FactionId faction() { return random.pick(factions()); }

    FactionId other_than(FactionId one) {
        std::vector<FactionId> others = factions();
        std::erase(others, one);
        return random.pick(others);
    }

    /// A value of the type that a `Declaration` names.
    Value value(const std::string& type) {
        static const std::vector<std::string> kinds{"faction", "region", "holding", "unit", "knowledge"};
        if (const auto kind = std::find(kinds.begin(), kinds.end(), type); kind != kinds.end()) {
            return random.pick(world.things(static_cast<Kind>(kind - kinds.begin())));
        }
        if (type == "number" || type == "bool") {
            return type == "bool" ? Value(random.one_in(2)) : Value(random.below(random.one_in(2) ? 10 : 300));
        }
        if (type == "deal" || type == "item") {
            const FactionId one = faction();
            return deal(one, other_than(one), type == "item" ? 1 : 3);
        }
        if (type.starts_with("list of ")) {
            return Value(Value::List{value(type.substr(8)), value(type.substr(8))});
        }
        for (const Declaration& each : declared("enum")) {
            if (each.name == type) {
                return random.pick<Arg>(each.parameters).name;
            }
        }
        const std::string name = random.pick(declared(type == "item_kind" ? "item" : type)).name;
        return name.empty() ? Value() : Value(name);
    }

    Value::List arguments_for(const Declaration& callee) {
        Value::List arguments;
        for (const Arg& parameter : callee.parameters) {
            const bool follows_a_faction = arguments.size() == 1 && arguments[0].faction();
            arguments.push_back(follows_a_faction && parameter.value == Value("faction")
                                    ? Value(other_than(arguments[0].faction()))
                                    : value(parameter.value.name()));
        }
        return arguments;
    }

    /// An item of any kind that the ruleset has. It may well be illegal.
    Item item(FactionId from, FactionId to) {
        const Declaration kind = random.pick(declared("item"));
        Item made{kind.name, from, to};
        for (auto parameter = kind.parameters.begin() + 2; parameter != kind.parameters.end(); ++parameter) {
            made.args.push_back({parameter->name, value(parameter->value.name())});
        }
        return made;
    }

    /// One to `most` items, in either direction. It may well be illegal.
    Deal deal(FactionId one, FactionId other, std::size_t most = 3) {
        Deal made;
        for (int left = random.below(most); left >= 0; --left) {
            made.push_back(random.one_in(2) ? item(one, other) : item(other, one));
        }
        return made;
    }

    /// A deal that the two may sign now. Empty if none was found.
    Deal legal_deal(FactionId one, FactionId other, std::size_t most = 3) {
        const auto wanted = static_cast<std::size_t>(random.below(most)) + 1;
        Deal made;
        for (int tries = 0; tries < 20 && made.size() < wanted; ++tries) {
            made.push_back(deal(one, other, 1)[0]);
            if (!world.may_sign(made)) {
                made.pop_back();
            }
        }
        return made;
    }

    /// The host's next move, not yet applied. Many are refused.
    Command command() {
        const int roll = random.below(100);
        if (roll < 25) {
            return step();
        }
        if (roll < 45) {
            return reply();
        }
        return roll < 70 ? faction_command() : roll < 80 ? imposition() : roll < 96 ? news() : upheaval();
    }

private:
    void add_things() {
        const auto count = static_cast<std::size_t>(shape.factions);
        for (std::size_t i = 0; i < count; ++i) {
            const RegionId region = must(world.add_region({.name = "R" + std::to_string(i)}));
            std::ignore = world.link(region, value("region").thing().as<Kind::region>());
            must(world.add_knowledge("K" + std::to_string(i)));
        }
        for (int i = 0; i < shape.factions; ++i) {
            const Controller controller = i < shape.humans                    ? Controller::human
                                          : i < shape.humans + shape.host_ais ? Controller::host
                                                                              : Controller::engine;
            const FactionId added =
                must(world.add_faction({"F" + std::to_string(i), value("personality").name(), controller}));
            for (int each = 0; each < 3; ++each) {
                must(world.add_holding({.owner = added, .region = value("region").thing().as<Kind::region>()}));
                must(world.add_unit({.owner = added, .region = value("region").thing().as<Kind::region>()}));
                must(world.set({added, value("knowledge").thing()}, "knows", true));
            }
        }
    }

    Command set_field(const Declaration& field) {
        static const std::vector<Lines> subjects{{},
                                                 {"faction"},
                                                 {"region"},
                                                 {"holding"},
                                                 {"unit"},
                                                 {"knowledge"},
                                                 {"faction", "faction"},
                                                 {"faction", "region"},
                                                 {"faction", "knowledge"}};
        Value::List subject;
        for (const std::string& kind :
             field.scope == Scope::other ? Lines{} : subjects[static_cast<std::size_t>(field.scope)]) {
            subject.push_back(value(kind));
        }
        return {"set", {{"subject", Value(subject)}, {"field", field.name}, {"value", value(field.type)}}};
    }

    Command step() {
        return {"step",
                {{"tick", world.now() + (random.one_in(10) ? random.below(12) : 1)},
                 {"faction", random.one_in(8) ? faction() : FactionId{}},
                 {"budget", random.one_in(6) ? random.below(1500) : 0}}};
    }

    Command reply() {
        const Prompt prompt = random.pick(world.prompts());
        const Order order = random.pick(world.orders());
        if (prompt.id != 0 && (order.id == 0 || random.one_in(2))) {
            const Option option = random.pick(prompt.options);
            return {"answer",
                    {{"issuer", prompt.to},
                     {"prompt", prompt.id},
                     {"choice", option.value.is_none() ? Value(option.key) : option.value}}};
        }
        return order.id != 0 ? Command{random.one_in(4) ? "reject" : "confirm", {{"order", order.id}}} : step();
    }

    Command faction_command() {
        FactionId issuer = faction();
        for (int tries = 0; tries < 4 && must(world.faction(issuer)).controller == Controller::engine; ++tries) {
            issuer = faction();
        }
        const FactionId other = other_than(issuer);
        const Treaty treaty = random.pick(world.treaties());
        switch (random.below(9)) {
        case 8: return action(issuer);
        case 0:
        case 1: return {"declare_war", {{"issuer", issuer}, {"target", other}}};
        case 2: return {"cancel_treaty", {{"issuer", treaty.from}, {"other", treaty.to}, {"treaty", treaty.name}}};
        case 3: return {"enter", {{"mover", issuer}, {"owner", other}}};
        case 4: return {"propose", {{"issuer", issuer}, {"other", other}, {"deal", deal(issuer, other)}}};
        default: return {"propose", {{"issuer", issuer}, {"other", other}, {"deal", legal_deal(issuer, other)}}};
        }
    }

    Command action(FactionId issuer) {
        const Result<std::vector<Action>> listed = world.actions(issuer);
        const Action chosen = listed ? random.pick(*listed) : Action{};
        Value::List args;
        for (const Arg& arg : chosen.args) {
            args.insert(args.end(), {arg.name, arg.value});
        }
        for (const Arg& need : chosen.needs) {
            args.insert(args.end(), {need.name, value(need.value.name())});
        }
        return {"act", {{"issuer", issuer}, {"name", chosen.name}, {"other", chosen.other}, {"args", Value(args)}}};
    }

    Command imposition() {
        const FactionId from = faction();
        const FactionId to = other_than(from);
        const War::Front front = random.pick(random.pick(world.wars()).fronts);
        switch (random.below(12)) {
        case 0:
        case 1: return {"impose_war", {{"from", from}, {"to", to}}};
        case 2:
        case 3:
        case 4: return {"impose_peace", {{"from", front.attacker}, {"to", front.defender}}};
        case 5: return {"impose_team", {{"from", from}, {"to", to}, {"together", random.one_in(2)}}};
        case 6:
            return {"lock_relation",
                    {{"from", from}, {"to", to}, {"relation", random.one_in(2) ? value("relation") : Value()}}};
        default: return {"impose_treaty", {{"from", from}, {"to", to}, {"treaty", value("treaty")}}};
        }
    }

    Command news() {
        const int roll = random.below(8);
        if (roll < 3) {
            const Declaration callee = random.pick(declared(roll == 0 ? "scene" : "report"));
            return {roll == 0 ? "start" : "report",
                    {{roll == 0 ? "scene" : "name", callee.name}, {"arguments", Value(arguments_for(callee))}}};
        }
        if (roll == 3) {
            return {"report", {{"name", "contact"}, {"arguments", Value(Value::List{faction(), faction()})}}};
        }
        if (roll == 4) {
            return {"remember", {{"holder", faction()}, {"other", faction()}, {"modifier", value("modifier")}}};
        }
        Command set = set_field(random.pick(declared(random.one_in(4) ? "good" : "fact")));
        if (roll == 5) {
            set.name = "believe";
            set.args.push_back({"observer", faction()});
        }
        return set;
    }

    Command upheaval() {
        switch (random.below(6)) {
        case 0: return {"set_controller", {{"faction", faction()}, {"controller", value("controller")}}};
        case 1:
            return {"remove", {{"thing", value(random.pick<std::string>({"region", "holding", "unit", "knowledge"}))}}};
        case 2: return {"wake", {{"faction", faction()}}};
        default: break;
        }
        if (factions().size() > 5) {
            return {"remove", {{"thing", faction()}}};
        }
        return {"add_faction",
                {{"name", "N" + std::to_string(world.now())},
                 {"personality", value("personality")},
                 {"controller", value("controller")},
                 {"dormant", random.one_in(5)}}};
    }

    mutable std::map<std::string, std::vector<Declaration>> declarations_; ///< By kind.
};

} // namespace entente::test
