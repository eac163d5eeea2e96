// Commands that make things happen: time, scenes and diplomacy.
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/commands.hpp"

#include <algorithm>
#include <cmath>

namespace entente::engine {
namespace {

using rules::WarCause;

void use_verb(Game& game, std::string_view verb, std::initializer_list<double> arguments) {
    refuse_if(verbs().at(verb)(game, {arguments.begin(), arguments.size()}));
}

Value report(const Given& given) {
    Game& game = given.game;
    const std::string& name = given.text("name");
    std::vector<std::string> names;
    for (std::size_t i = 0; i < game.rules.natives.size(); ++i) {
        const lang::Native& native = game.rules.program.natives[i];
        const rules::NativeInfo::Role role = game.rules.natives[i].role;
        const bool is_contact = role == rules::NativeInfo::Role::signal && native.name == "contact";
        if (role != rules::NativeInfo::Role::report && !is_contact) {
            continue;
        }
        names.push_back(native.name);
        if (native.name == name) {
            const Value::List& arguments = given.list("arguments");
            game.arguments_for(name, native.parameters, arguments);
            is_contact ? use_verb(game, "meet",
                                  {game.index(Kind::faction, arguments[0]), game.index(Kind::faction, arguments[1])})
                       : game.queue_triggers(name, arguments);
            return {};
        }
    }
    throw Refusal{
        {"unknown_report", fmt::format("the ruleset has no report '{}'{}", name, base::did_you_mean(name, names))}};
}

Value start_scene(const Given& given) {
    const lang::Program& program = given.game.rules.program;
    const std::string& name = given.text("scene");
    const int index = program.find(name, lang::Symbol::Form::scene);
    if (index < 0) {
        throw Refusal{
            {"unknown_scene", fmt::format("the ruleset has no scene '{}'{}", name,
                                          base::did_you_mean(name, program.names_of(lang::Symbol::Form::scene)))}};
    }
    const lang::Scene& scene = program.scenes[static_cast<std::size_t>(index)];
    state::QueuedScene queued{name, given.list("arguments")};
    given.game.arguments_for(name, {scene.slots.data(), scene.parameter_count}, queued.arguments);
    // The host has brought these together, so nothing that they are asked is unprompted.
    for (const Value& argument : queued.arguments) {
        if (argument.faction()) {
            queued.heard.push_back(argument.faction());
        }
    }
    given.game.state.ready.push_back(std::move(queued));
    return {};
}

Value pin_die(const Given& given) {
    const lang::Program& program = given.game.rules.program;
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
        given.game.state.pinned_dice.erase(die);
    } else if (face < 0 || face >= std::max(faces, 1.0) || (faces > 0 && face != std::floor(face))) {
        throw Refusal{{"bad_face", faces > 0 ? fmt::format("'{}' shows a whole number from 0 to {}", name, faces - 1)
                                             : fmt::format("'{}' shows a fraction from 0 up to, but not, 1", name)}};
    } else {
        given.game.state.pinned_dice[die] = face;
    }
    return {};
}

Value enter_territory(const Given& given) {
    Game& game = given.game;
    const double mover = given.faction("mover");
    const double owner = given.faction("owner");
    const Bar closed = game.objection(*game.rules.hooks.may_enter, {mover, owner});
    if (!closed) {
        return {};
    }
    if (diplomacy::at_war(game, mover, owner) || !(game.read(game.columns.invasion_declares_war) > 0)) {
        throw Refusal{*closed};
    }
    refuse_if(diplomacy::war_bar(game, mover, owner, WarCause::invaded));
    const lang::Scoped committing(game.committing, true);
    diplomacy::start_war(game, mover, owner, WarCause::invaded);
    return {};
}

Value step_world(const Given& given) {
    const double tick = given.number("tick", none);
    if (!(std::abs(tick) < 1e18) || tick != std::floor(tick)) {
        throw Refusal{{"bad_tick", "'tick' must be a whole number of at most 18 digits"}};
    }
    const double only = given["faction"].is_none() ? none : given.faction("faction");
    return given.game.step(static_cast<Tick>(tick), only, given.whole("budget"));
}

Value propose(const Given& given) {
    Game& game = given.game;
    const double issuer = given.issuer();
    const double other = given.faction("other");
    const diplomacy::Terms terms = diplomacy::terms_of(game, given["deal"]);
    refuse_if(diplomacy::deal_bar(game, issuer, other, terms));
    const bool needs_no_consent = std::all_of(terms.begin(), terms.end(), [&](const diplomacy::Term& term) {
        return term.kind() == rules::ItemKind::pact && term.giver() == issuer &&
               game.rules.treaties[index_of(term.argument(0))].unilateral;
    });
    if (needs_no_consent) {
        use_verb(game, "sign", {issuer, other, diplomacy::store_terms(game, terms)});
        return {};
    }
    if (game.controller(issuer) == Controller::host && !game.may_approach(issuer, other)) {
        throw Refusal{
            {"request_budget", fmt::format("{} has had as many requests as it may for now", game.faction_name(other))}};
    }
    game.state.ready.push_back(
        {"negotiate", {given["issuer"], given["other"], diplomacy::value_of(game, terms)}, {game.faction(issuer)}});
    return {};
}

/// Runs `change` for two factions on the host's own authority.
template <class Change> Value imposed(const Given& given, Change change) {
    const double from = given.faction("from");
    const double to = given.faction("to");
    refuse_if(diplomacy::pair_bar(given.game, from, to));
    const lang::Scoped committing(given.game.committing, true);
    change(given.game, from, to);
    return {};
}

void impose_war(Game& game, double attacker, double target) {
    if (!diplomacy::at_war(game, attacker, target)) {
        diplomacy::start_war(game, attacker, target, WarCause::imposed);
    }
}

void impose_peace(Game& game, double one, double other) {
    diplomacy::meet(game, one, other);
    if (diplomacy::at_war(game, one, other)) {
        diplomacy::make_peace(game, one, other);
    }
}

Value impose_treaty(const Given& given) {
    const std::size_t type = given.member(given.game.rules.types.treaty, "treaty");
    return imposed(given, [&](Game& game, double from, double to) {
        if (!diplomacy::holds(game, from, to, type)) {
            diplomacy::sign_treaty(game, from, to, type);
        }
    });
}

Value impose_team(const Given& given) {
    const bool together = given["together"].is_none() || given.flag("together");
    return imposed(given, [&](Game& game, double one, double other) {
        if (together != diplomacy::teamed(game, one, other)) {
            together ? diplomacy::form_team(game, one, other) : diplomacy::leave_team(game, one);
        }
    });
}

Value lock_relation(const Given& given) {
    const double rung = given.game.from_value(given.game.rules.types.relation, given["relation"]);
    if (!is_none(rung) && given.game.rules.ladder[index_of(rung)].when == rules::Rung::When::unmet) {
        throw Refusal{{"bad_argument", "a pair cannot be locked as not having met"}};
    }
    return imposed(given, [&](Game& game, double one, double other) {
        if (!is_none(rung)) {
            game.rules.ladder[index_of(rung)].is_war() ? impose_war(game, one, other) : impose_peace(game, one, other);
        }
        game.write_both_ways(game.columns.locked_relation, one, other, rung);
    });
}

Value done_unless(Bar bar) {
    refuse_if(std::move(bar));
    return {};
}

Value by_verb(Game& game, std::string_view verb, std::initializer_list<double> arguments) {
    use_verb(game, verb, arguments);
    return {};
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
              return by_verb(g.game, "remember",
                             {g.faction("holder"), g.faction("other"),
                              static_cast<double>(g.member(g.game.rules.types.modifier, "modifier")),
                              g.number("times", 1)});
          }}},
        {"pin", {{"die", "face"}, pin_die, false}},
        {"enter", {{"mover", "owner"}, enter_territory}},
        {"step", {{"tick", "faction", "budget"}, step_world, false}},
        {"confirm", {{"order"}, [](G g) { return done_unless(diplomacy::confirm_order(g.game, g.whole("order"))); }}},
        {"reject", {{"order"}, [](G g) { return done_unless(diplomacy::reject_order(g.game, g.whole("order"))); }}},
        {"answer",
         {{"issuer", "prompt", "choice"},
          [](G g) {
              const double issuer = g.issuer();
              g.game.answer(issuer, g.whole("prompt"), g["choice"]);
              return Value();
          }}},
        {"propose", {{"issuer", "other", "deal"}, propose}},
        {"declare_war",
         {{"issuer", "target"},
          [](G g) {
              return by_verb(g.game, "declare_war", {g.issuer(), g.faction("target")});
          }}},
        {"cancel_treaty",
         {{"issuer", "other", "treaty"},
          [](G g) {
              return by_verb(
                  g.game, "cancel_treaty",
                  {g.issuer(), g.faction("other"), static_cast<double>(g.member(g.game.rules.types.treaty, "treaty"))});
          }}},
        {"impose_war", {{"from", "to"}, [](G g) { return imposed(g, impose_war); }}},
        {"impose_peace", {{"from", "to"}, [](G g) { return imposed(g, impose_peace); }}},
        {"impose_treaty", {{"from", "to", "treaty"}, impose_treaty}},
        {"impose_team", {{"from", "to", "together"}, impose_team}},
        {"lock_relation", {{"from", "to", "relation"}, lock_relation}},
    };
}

} // namespace entente::engine
