// Commands that make things happen: time, scenes and diplomacy.
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/actions.hpp"
#include "engine/commands.hpp"
#include "engine/prompts.hpp"
#include "engine/scheduler.hpp"

#include <algorithm>
#include <cmath>

namespace entente::engine {
namespace {

using rules::WarCause;

Value by_verb(Transaction& world, std::string_view verb, std::initializer_list<double> arguments) {
    refuse_if(world, verbs().at(verb)(world, {arguments.begin(), arguments.size()}));
    return {};
}

/// A guard that a mod has added to the action of the same name binds the command too.
Value by_action(Transaction& world, std::string_view verb, std::initializer_list<double> arguments) {
    Bar guard = action_bar(world, verb, {arguments.begin(), arguments.size()});
    by_verb(world, verb, arguments);
    refuse_if(world, std::move(guard));
    return {};
}

Value report(const Given& given) {
    Transaction& world = given.world;
    const std::string& name = given.text("name");
    std::vector<std::string> names;
    for (std::size_t i = 0; i < world.rules.natives.size(); ++i) {
        const lang::Native& native = world.rules.program.natives[i];
        const rules::NativeInfo::Role role = world.rules.natives[i].role;
        const bool is_contact = role == rules::NativeInfo::Role::signal && native.name == "contact";
        if (role != rules::NativeInfo::Role::report && !is_contact) {
            continue;
        }
        names.push_back(native.name);
        if (native.name == name) {
            const Value::List& arguments = given.list("arguments");
            world.arguments_for(name, native.parameters, arguments);
            is_contact
                ? void(by_verb(world, "meet",
                               {world.index(Kind::faction, arguments[0]), world.index(Kind::faction, arguments[1])}))
                : world.queue_triggers(i, arguments);
            return {};
        }
    }
    throw Refusal{
        {"unknown_report", fmt::format("the ruleset has no report '{}'{}", name, base::did_you_mean(name, names))}};
}

Value start_scene(const Given& given) {
    const std::string& name = given.text("scene");
    const lang::Scene& scene = scene_named(given.world, name);
    state::QueuedScene queued{name, given.list("arguments")};
    given.world.arguments_for(name, {scene.slots.data(), scene.parameter_count}, queued.arguments);
    // The host has brought these together, so nothing that they are asked is unprompted.
    for (const Value& argument : queued.arguments) {
        if (argument.faction()) {
            queued.heard.push_back(argument.faction());
        }
    }
    given.world.tables.ready.push(std::move(queued));
    return {};
}

Value pin_die(const Given& given) {
    const lang::Program& program = given.world.rules.program;
    const std::string& name = given.text("die");
    const int index = program.find(name, lang::Symbol::Form::die);
    if (index < 0) {
        throw Refusal{
            {"unknown_die", fmt::format("the ruleset has no die '{}'{}", name,
                                        base::did_you_mean(name, program.names_of(lang::Symbol::Form::die)))}};
    }
    const auto die = static_cast<std::size_t>(index);
    const double faces = program.dice[die].faces;
    const double face = given.number("face", none);
    if (is_none(face)) {
        given.world.tables.pinned_dice.erase(die);
    } else if (face < 0 || face >= std::max(faces, 1.0) || (faces > 0 && face != std::floor(face))) {
        throw Refusal{{"bad_face", faces > 0 ? fmt::format("'{}' shows a whole number from 0 to {}", name, faces - 1)
                                             : fmt::format("'{}' shows a fraction from 0 up to, but not, 1", name)}};
    } else {
        given.world.tables.pinned_dice.put(die, face);
    }
    return {};
}

Value enter_territory(const Given& given) {
    Transaction& world = given.world;
    const Faction mover = given.faction("mover");
    const Faction owner = given.faction("owner");
    const Bar closed = world.objection(*world.rules.hooks.may_enter, {mover, owner});
    if (!closed) {
        return {};
    }
    if (diplomacy::at_war(world, mover, owner) || !(world.read(world.columns.invasion_declares_war) > 0)) {
        refuse_if(world, closed);
    }
    refuse_if(world, diplomacy::war_bar(world, mover, owner, WarCause::invaded));
    diplomacy::start_war(world, mover, owner, WarCause::invaded);
    return {};
}

Value step_world(const Given& given) {
    const double tick = given.number("tick", none);
    if (!(std::abs(tick) < 1e18) || tick != std::floor(tick)) {
        throw Refusal{{"bad_tick", "'tick' must be a whole number of at most 18 digits"}};
    }
    const Faction only = given["faction"].is_none() ? Faction() : given.faction("faction");
    const auto scenes = given["scenes"].is_none() ? std::nullopt : std::optional(given.whole("scenes"));
    return step(given.world, static_cast<Tick>(tick), only, {given.whole("budget"), scenes});
}

Value act(const Given& given) {
    const Faction issuer = given.issuer();
    const Faction other = given["other"].is_none() ? Faction() : given.faction("other");
    take_action(given.world, issuer, given.text("name"), other, given.named("args"));
    return {};
}

/// Runs `change` for two factions on the host's own authority.
template <class Change> Value imposed(const Given& given, Change change) {
    const Faction from = given.faction("from");
    const Faction to = given.faction("to");
    refuse_if(given.world, diplomacy::pair_bar(given.world, from, to));
    change(given.world, from, to);
    return {};
}

void impose_war(Transaction& world, Faction attacker, Faction target) {
    if (!diplomacy::at_war(world, attacker, target)) {
        diplomacy::start_war(world, attacker, target, WarCause::imposed);
    }
}

void impose_peace(Transaction& world, Faction one, Faction other) {
    diplomacy::meet(world, one, other);
    if (diplomacy::at_war(world, one, other)) {
        diplomacy::make_peace(world, one, other);
    }
}

Value impose_treaty(const Given& given) {
    const std::size_t type = given.member(given.world.rules.types.treaty, "treaty");
    return imposed(given, [&](Transaction& world, Faction from, Faction to) {
        if (!diplomacy::holds(world, from, to, type)) {
            diplomacy::sign_treaty(world, from, to, type);
        }
    });
}

Value impose_team(const Given& given) {
    const bool together = given["together"].is_none() || given.flag("together");
    return imposed(given, [&](Transaction& world, Faction one, Faction other) {
        if (together != diplomacy::teamed(world, one, other)) {
            together ? diplomacy::form_team(world, one, other) : diplomacy::leave_team(world, one);
        }
    });
}

Value lock_relation(const Given& given) {
    const double rung = given.world.from_value(given.world.rules.types.relation, given["relation"]);
    if (!is_none(rung) && given.world.rules.ladder[index_of(rung)].when == rules::Rung::When::unmet) {
        throw Refusal{{"bad_argument", "a pair cannot be locked as not having met"}};
    }
    return imposed(given, [&](Transaction& world, Faction one, Faction other) {
        if (!is_none(rung)) {
            world.rules.ladder[index_of(rung)].is_war() ? impose_war(world, one, other)
                                                        : impose_peace(world, one, other);
        }
        world.write_both_ways(world.columns.locked_relation, one, other, rung);
    });
}

double member_in(const Given& given, lang::Type type, std::string_view name) {
    return static_cast<double>(given.member(type, name));
}

} // namespace

Handlers play_commands() {
    using G = const Given&;
    return {
        {"report", {{"name", "arguments"}, report}},
        {"start", {{"scene", "arguments"}, start_scene}},
        {"remember",
         {{"holder", "other", "modifier", "times"},
          [](G g) {
              return by_verb(g.world, "remember",
                             {g.faction("holder"), g.faction("other"),
                              member_in(g, g.world.rules.types.modifier, "modifier"), g.number("times", 1)});
          }}},
        {"forget",
         {{"holder", "other", "modifier"},
          [](G g) {
              return by_verb(
                  g.world, "forget",
                  {g.faction("holder"), g.faction("other"), member_in(g, g.world.rules.types.modifier, "modifier")});
          }}},
        {"pin", {{"die", "face"}, pin_die, false}},
        {"enter", {{"mover", "owner"}, enter_territory}},
        {"step", {{"tick", "faction", "budget", "scenes"}, step_world, false}},
        {"confirm",
         {{"order"},
          [](G g) {
              refuse_if(g.world, diplomacy::confirm_order(g.world, g.whole("order")));
              return Value();
          }}},
        {"reject",
         {{"order"},
          [](G g) {
              diplomacy::reject_order(g.world, g.whole("order"));
              return Value();
          }}},
        {"answer",
         {{"issuer", "prompt", "choice"},
          [](G g) {
              const Faction issuer = g.issuer();
              answer(g.world, issuer, g.whole("prompt"), g["choice"]);
              return Value();
          }}},
        {"act", {{"issuer", "name", "other", "args"}, act}},
        {"propose",
         {{"issuer", "other", "deal"},
          [](G g) {
              return by_action(
                  g.world, "propose",
                  {g.issuer(), g.faction("other"), g.world.from_value(g.world.rules.program.change, g["deal"])});
          }}},
        {"declare_war",
         {{"issuer", "target"},
          [](G g) {
              return by_action(g.world, "declare_war", {g.issuer(), g.faction("target")});
          }}},
        {"cancel_treaty",
         {{"issuer", "other", "treaty"},
          [](G g) {
              return by_action(g.world, "cancel_treaty",
                               {g.issuer(), g.faction("other"), member_in(g, g.world.rules.types.treaty, "treaty")});
          }}},
        {"impose_war", {{"from", "to"}, [](G g) { return imposed(g, impose_war); }}},
        {"impose_peace", {{"from", "to"}, [](G g) { return imposed(g, impose_peace); }}},
        {"impose_treaty", {{"from", "to", "treaty"}, impose_treaty}},
        {"dissolve_treaty",
         {{"from", "to", "treaty"},
          [](G g) {
              return by_verb(g.world, "dissolve_treaty",
                             {g.faction("from"), g.faction("to"), member_in(g, g.world.rules.types.treaty, "treaty")});
          }}},
        {"impose_team", {{"from", "to", "together"}, impose_team}},
        {"lock_relation", {{"from", "to", "relation"}, lock_relation}},
    };
}

} // namespace entente::engine
