#include "diplomacy/war.hpp"

#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::diplomacy {
namespace {

using rules::WarCause;

template <class T> bool among(const std::vector<T>& all, const T& one) {
    return std::find(all.begin(), all.end(), one) != all.end();
}

bool faces(const War::Front& front, FactionId one, FactionId other) {
    return (front.attacker == one && (!other || front.defender == other)) ||
           (front.defender == one && (!other || front.attacker == other));
}

const rules::TreatyRule* treaty_needing_notice(Lens& world, double one, double other) {
    for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
        if (world.rules.treaties[type].notice() > 0 && holds(world, one, other, type)) {
            return &world.rules.treaties[type];
        }
    }
    return nullptr;
}

void list_team(Lens& world, double member, std::vector<double>& out) {
    if (!is_none(world.read(world.columns.team, member))) {
        std::vector<double> all;
        world.list_all(Kind::faction, all);
        std::copy_if(all.begin(), all.end(), std::back_inserter(out),
                     [&](double f) { return teamed(world, member, f); });
    }
}

struct Joiner {
    double faction;
    double comrade;
};

/// The leader, those bound to it, those bound to them, and so on.
std::vector<Joiner> muster(Lens& world, double leader, double foe, bool defending,
                           const std::vector<FactionId>& barred) {
    std::vector<Joiner> side{{leader, none}};
    for (std::size_t next = 0; next < side.size(); ++next) {
        const double member = side[next].faction;
        std::vector<double> bound;
        list_team(world, member, bound);
        list_partners(world, member, bound);
        for (const double other : bound) {
            if (other != foe && !among(barred, world.faction(other)) &&
                std::none_of(side.begin(), side.end(), [&](const Joiner& each) { return each.faction == other; }) &&
                world.consult(*world.rules.hooks.joins_automatically, {other, member, foe, defending ? 1.0 : 0.0}) >
                    0) {
                side.push_back({other, member});
            }
        }
    }
    return side;
}

/// Leaves out those who are bound to both sides, those whom the gate stops, and any who came only through them.
std::vector<Joiner> able_to_join(Lens& world, const std::vector<Joiner>& side, const std::vector<Joiner>& foes) {
    const auto has = [](const std::vector<Joiner>& joiners, double faction) {
        return std::any_of(joiners.begin(), joiners.end(), [&](const Joiner& each) { return each.faction == faction; });
    };
    std::vector<Joiner> able{side.front()};
    for (auto joiner = side.begin() + 1; joiner != side.end(); ++joiner) {
        if (!has(foes, joiner->faction) && has(able, joiner->comrade) &&
            !war_bar(world, joiner->faction, foes.front().faction, WarCause::automatic)) {
            able.push_back(*joiner);
        }
    }
    return able;
}

const char* breach_by_war(Lens& world, double declarer, double target) {
    if (teamed(world, declarer, target)) {
        return "broke_team";
    }
    if (static_cast<double>(world.now()) < world.read(world.columns.truce_until, declarer, target)) {
        return "broke_truce";
    }
    if (treaty_needing_notice(world, declarer, target) != nullptr) {
        return "broke_notice";
    }
    return grants(world, declarer, target, world.rules.non_aggression) ? "broke_pact" : nullptr;
}

void open_front(Lens& world, const WarPlan::Front& front, std::uint64_t war_id) {
    const auto [declarer, target, cause, comrade, side] = front;
    const auto& columns = world.columns;
    const char* breach = breach_by_war(world, declarer, target);
    const Tick delay = ticks_of(world.consult(*world.rules.hooks.attack_delay, {declarer, target}));
    meet(world, declarer, target);
    if (!world.supposing()) {
        Event declared = world.event("war_declared", declarer, target,
                                     {{"cause", world.rules.member("war_cause", static_cast<std::size_t>(cause))},
                                      {"friend", world.faction(comrade)}});
        declared.id = war_id;
        if (cause == WarCause::automatic) {
            declared.why = {{"bound_to_join", 0, true, {{"friend", world.faction(comrade)}}}};
        }
        cause == WarCause::automatic || cause == WarCause::imposed ? world.emit(std::move(declared))
                                                                   : world.emit_decision(std::move(declared));
        stop_instalments(world, declarer, target);
    }
    if (breach != nullptr) {
        world.emit(world.event("breach", declarer, target, {{"kind", breach}}));
    }
    if (teamed(world, declarer, target)) {
        leave_team(world, declarer);
    }
    end_all_treaties(world, declarer, target, rules::TreatyEnd::warred);
    world.write_both_ways(columns.war_since, declarer, target, static_cast<double>(world.now()));
    world.write_both_ways(columns.truce_until, declarer, target, none);
    world.write_both_ways(columns.locked_relation, declarer, target, none);
    world.write(columns.attack_from, declarer, target, delay > 0 ? static_cast<double>(world.now() + delay) : none);
}

} // namespace

bool at_war(Lens& world, double one, double other) {
    return !is_none(world.read(world.columns.war_since, one, other));
}

bool teamed(Lens& world, double one, double other) {
    return one != other && world.read(world.columns.team, one) == world.read(world.columns.team, other);
}

War* war_between(Lens& world, double one, double other) {
    const FactionId first = world.faction(one);
    const FactionId second = world.faction(other);
    for (War& war : world.state.wars) {
        if (first && second &&
            std::any_of(war.fronts.begin(), war.fronts.end(), [&](const auto& f) { return faces(f, first, second); })) {
            return &war;
        }
    }
    return nullptr;
}

Bar war_bar(Lens& world, double attacker, double target, WarCause cause) {
    // Whoever is drawn in by a friend meets the foe in doing so.
    const bool drawn_in = cause == WarCause::automatic || cause == WarCause::called || cause == WarCause::imposed;
    if (Bar bar = drawn_in ? pair_bar(world, attacker, target) : contact_bar(world, attacker, target)) {
        return bar;
    }
    const auto both = [&] {
        return fmt::format("{} and {}", world.faction_name(attacker), world.faction_name(target));
    };
    if (at_war(world, attacker, target)) {
        return Error{"already_at_war", both() + " are already at war"};
    }
    if (cause == WarCause::imposed) {
        return std::nullopt;
    }
    if (teamed(world, attacker, target)) {
        return Error{"same_team", both() + " are a team"};
    }
    if (!is_none(world.read(world.columns.locked_relation, attacker, target))) {
        return Error{"relation_locked", fmt::format("the relation of {} is locked", both())};
    }
    if (const double until = world.read(world.columns.truce_until, attacker, target);
        static_cast<double>(world.now()) < until) {
        return Error{"truce", fmt::format("{} have a truce until tick {}", both(), until)};
    }
    if (const rules::TreatyRule* treaty = treaty_needing_notice(world, attacker, target)) {
        return Error{"notice", fmt::format("{} binds {} until {} ticks after notice is given",
                                           treaty->type.display_name, both(), treaty->notice())};
    }
    return world.objection(*world.rules.hooks.war_allowed, {attacker, target, static_cast<double>(cause)});
}

WarPlan plan_war(Lens& world, double attacker, double target, WarCause cause, double comrade) {
    WarPlan plan;
    std::vector<FactionId> ours;
    std::vector<FactionId> theirs;
    bool attacking = true;
    if (War* war = war_between(world, comrade, target)) {
        const bool comrade_attacks = among(war->attackers, world.faction(comrade));
        // One who is already on the target's side there can only begin a war of its own.
        if (!among(comrade_attacks ? war->defenders : war->attackers, world.faction(attacker))) {
            plan.joins = war;
            attacking = comrade_attacks;
            ours = attacking ? war->attackers : war->defenders;
            theirs = attacking ? war->defenders : war->attackers;
        }
    }
    const std::vector<Joiner> called_by_us = muster(world, attacker, target, !attacking, theirs);
    const std::vector<Joiner> called_by_them = muster(world, target, attacker, attacking, ours);
    const std::vector<Joiner> backers = able_to_join(world, called_by_us, called_by_them);
    const std::vector<Joiner> opponents = able_to_join(world, called_by_them, called_by_us);
    plan.fronts.push_back({attacker, target, cause, comrade, attacking});
    for (auto opponent = opponents.begin() + 1; opponent != opponents.end(); ++opponent) {
        plan.opponents.push_back(opponent->faction);
        plan.fronts.push_back({opponent->faction, attacker, WarCause::automatic, opponent->comrade, !attacking});
    }
    for (auto backer = backers.begin() + 1; backer != backers.end(); ++backer) {
        plan.backers.push_back(backer->faction);
        for (const Joiner& opponent : opponents) {
            if (!war_bar(world, backer->faction, opponent.faction, WarCause::automatic)) {
                plan.fronts.push_back(
                    {backer->faction, opponent.faction, WarCause::automatic, backer->comrade, attacking});
            }
        }
    }
    return plan;
}

void add_front(Lens& world, War& war, const WarPlan::Front& front) {
    const War::Front added{world.faction(front.on_attackers_side ? front.declarer : front.target),
                           world.faction(front.on_attackers_side ? front.target : front.declarer)};
    war.fronts.push_back(added);
    if (!among(war.attackers, added.attacker)) {
        war.attackers.push_back(added.attacker);
    }
    if (!among(war.defenders, added.defender)) {
        war.defenders.push_back(added.defender);
    }
}

void start_war(Lens& world, double attacker, double target, WarCause cause, double comrade) {
    const WarPlan plan = plan_war(world, attacker, target, cause, comrade);
    War* war = plan.joins;
    if (war == nullptr && !world.supposing()) {
        war = &world.state.wars.emplace_back(War{++world.state.last_id, world.now()});
    }
    for (const WarPlan::Front& front : plan.fronts) {
        if (!world.supposing()) {
            add_front(world, *war, front);
        }
        open_front(world, front, war != nullptr ? war->id : 0);
    }
}

Bar peace_bar(Lens& world, double one, double other) {
    if (!at_war(world, one, other)) {
        return Error{"not_at_war",
                     fmt::format("{} and {} are not at war", world.faction_name(one), world.faction_name(other))};
    }
    if (!is_none(world.read(world.columns.locked_relation, one, other))) {
        return Error{"relation_locked", "their war is locked, and only the host can end it"};
    }
    return std::nullopt;
}

void make_peace(Lens& world, double one, double other) {
    const auto& columns = world.columns;
    const Tick until = world.now() + ticks_of(world.consult(*world.rules.hooks.truce_length, {one, other}));
    world.write_both_ways(columns.war_since, one, other, none);
    world.write_both_ways(columns.attack_from, one, other, none);
    world.write_both_ways(columns.locked_relation, one, other, none);
    world.write_both_ways(columns.truce_until, one, other, static_cast<double>(until));
    if (!world.supposing()) {
        Event made = world.event("peace_made", one, other, {{"truce_until", until}});
        const War* war = war_between(world, one, other);
        made.id = war != nullptr ? war->id : 0;
        close_fronts(world, made.from, made.to);
        world.emit_decision(std::move(made));
    }
}

void close_fronts(Lens& world, FactionId one, FactionId other) {
    for (War& war : world.state.wars) {
        if (std::erase_if(war.fronts, [&](const War::Front& front) { return faces(front, one, other); }) == 0) {
            continue;
        }
        const auto is_out = [&](FactionId member) {
            return std::none_of(war.fronts.begin(), war.fronts.end(),
                                [&](const auto& f) { return faces(f, member, {}); });
        };
        std::erase_if(war.attackers, is_out);
        std::erase_if(war.defenders, is_out);
    }
    std::erase_if(world.state.wars, [](const War& war) { return war.fronts.empty(); });
}

void form_team(Lens& world, double one, double other) {
    std::vector<double> ours{one};
    std::vector<double> theirs{other};
    list_team(world, one, ours);
    list_team(world, other, theirs);
    const auto team = static_cast<double>(++world.state.last_id);
    for (const double member : ours) {
        for (const double newcomer : theirs) {
            meet(world, member, newcomer);
            if (at_war(world, member, newcomer)) {
                make_peace(world, member, newcomer);
            }
            world.write(world.columns.team, member, 0, team);
            world.write(world.columns.team, newcomer, 0, team);
            world.emit(world.event("team_formed", member, newcomer));
        }
    }
}

void leave_team(Lens& world, double leaver) {
    std::vector<double> mates;
    list_team(world, leaver, mates);
    world.write(world.columns.team, leaver, 0, none);
    for (const double mate : mates) {
        world.emit(world.event("team_parted", leaver, mate));
    }
}

} // namespace entente::diplomacy
