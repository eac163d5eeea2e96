#include "diplomacy/war.hpp"

#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"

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

Bar notice_bar(const View& world, Faction one, Faction other) {
    world.evaluator.work += world.rules.treaties.size() / 4;
    for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
        if (const rules::TreatyRule& treaty = world.rules.treaties[type];
            treaty.needs_notice() && holds(world, one, other, type)) {
            return barred(world, "notice", one, other,
                          {{"treaty", treaty.type.name}, {"ticks", -duration_of(world, type)}});
        }
    }
    return std::nullopt;
}

std::vector<Faction> team_mates(const View& world, Faction member) {
    const double team = world.read(world.columns.team, member);
    std::vector<double> mates;
    world.list_having(world.columns.team, team, mates);
    std::erase(mates, member);
    return std::vector<Faction>(mates.begin(), mates.end()); // NOLINT(modernize-return-braced-init-list)
}

struct Joiner {
    Faction faction;
    Faction comrade;
};

/// The leader, those bound to it, those bound to them, and so on.
std::vector<Joiner> muster(const View& world, Faction leader, Faction foe, bool defending,
                           const std::vector<FactionId>& barred) {
    std::vector<Joiner> side{{leader, {}}};
    for (std::size_t next = 0; next < side.size(); ++next) {
        const Faction member = side[next].faction;
        std::vector<double> bound;
        for (const Faction mate : team_mates(world, member)) {
            bound.push_back(mate);
        }
        list_partners(world, member, bound);
        world.evaluator.spend(bound.size() * (1 + (side.size() + barred.size()) / 16));
        for (const double index : bound) {
            const Faction other(index);
            if (other != foe && !among(barred, world.id(other)) &&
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
std::vector<Joiner> able_to_join(const View& world, const std::vector<Joiner>& side, const std::vector<Joiner>& foes) {
    const auto has = [](const std::vector<Joiner>& joiners, Faction faction) {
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

/// Takes their front out of the record, or all of `one`'s if `other` is null.
void close_fronts_of(Transaction& world, War war, FactionId one, FactionId other) {
    if (std::erase_if(war.fronts, [&](const War::Front& front) { return faces(front, one, other); }) == 0) {
        return;
    }
    std::set<FactionId> fighting;
    for (const War::Front& front : war.fronts) {
        fighting.insert({front.attacker, front.defender});
    }
    world.evaluator.work += war.fronts.size();
    std::erase_if(war.attackers, [&](FactionId member) { return !fighting.contains(member); });
    std::erase_if(war.defenders, [&](FactionId member) { return !fighting.contains(member); });
    const std::uint64_t id = war.id;
    war.fronts.empty() ? void(world.tables.wars.erase(id)) : void(world.tables.wars.put(id, std::move(war)));
}

void open_front(Transaction& world, const WarPlan::Front& front, std::uint64_t war_id) {
    const auto [declarer, target, cause, comrade, side] = front;
    const rules::Rules& rules = world.rules;
    const auto& columns = world.columns;
    const double breach = world.decide(*rules.hooks.breach_by_war, {declarer, target});
    const Tick delay = ticks_of(world.decide(*rules.hooks.attack_delay, {declarer, target}));
    meet(world, declarer, target);
    Event declared = world.event("war_declared", declarer, target,
                                 {{"cause", rules.member(rules.types.war_cause, static_cast<std::size_t>(cause))},
                                  {"friend", world.id(comrade)}});
    declared.id = war_id;
    if (cause == WarCause::automatic) {
        declared.why = {{"bound_to_join", 0, true, {{"friend", world.id(comrade)}}}};
    }
    const bool was_chosen = cause != WarCause::automatic && cause != WarCause::imposed;
    world.emit(was_chosen ? world.decided(std::move(declared)) : std::move(declared));
    stop_instalments(world, declarer, target);
    if (!is_none(breach)) {
        world.emit(
            world.event("breach", declarer, target, {{"kind", world.to_value(rules.types.breach_kind, breach)}}));
    }
    if (teamed(world, declarer, target)) {
        leave_team(world, declarer);
    }
    end_all_treaties(world, declarer, target, rules::TreatyEnd::warred);
    world.write_both_ways(columns.war_since, declarer, target, static_cast<double>(world.now()));
    world.write_both_ways(columns.truce_until, declarer, target, none);
    world.write_both_ways(columns.locked_relation, declarer, target, none);
    world.write({columns.attack_from, declarer, target}, delay > 0 ? static_cast<double>(world.now() + delay) : none);
}

} // namespace

bool at_war(const View& world, Faction one, Faction other) {
    return !is_none(world.read(world.columns.war_since, one, other));
}

bool teamed(const View& world, Faction one, Faction other) {
    return one != other && world.read(world.columns.team, one) == world.read(world.columns.team, other);
}

const War* war_between(const View& world, Faction one, Faction other) {
    if (!at_war(world, one, other)) {
        return nullptr;
    }
    const FactionId first = world.id(one);
    const FactionId second = world.id(other);
    world.evaluator.work += 4;
    world.state.watchlist.note(state::Topic::wars);
    const auto found = world.state.war_by_front.find(std::minmax(first, second));
    return found == world.state.war_by_front.end() ? nullptr : world.state.wars.find(found->second);
}

Bar war_bar(const View& world, Faction attacker, Faction target, WarCause cause) {
    // Whoever is drawn in by a friend meets the foe in doing so.
    const bool drawn_in = cause == WarCause::automatic || cause == WarCause::called || cause == WarCause::imposed;
    if (Bar bar = drawn_in ? pair_bar(world, attacker, target) : contact_bar(world, attacker, target)) {
        return bar;
    }
    if (at_war(world, attacker, target)) {
        return barred(world, "already_at_war", attacker, target);
    }
    if (cause == WarCause::imposed) {
        return std::nullopt;
    }
    if (teamed(world, attacker, target)) {
        return barred(world, "same_team", attacker, target);
    }
    if (!is_none(world.read(world.columns.locked_relation, attacker, target))) {
        return barred(world, "relation_locked", attacker, target);
    }
    if (const double until = world.read(world.columns.truce_until, attacker, target);
        static_cast<double>(world.now()) < until) {
        return barred(world, "truce", attacker, target, {{"until", until}});
    }
    if (Bar bar = notice_bar(world, attacker, target)) {
        return bar;
    }
    return world.objection(*world.rules.hooks.war_allowed, {attacker, target, static_cast<double>(cause)});
}

WarPlan plan_war(const View& world, Faction attacker, Faction target, WarCause cause, Faction comrade) {
    WarPlan plan;
    std::vector<FactionId> ours;
    std::vector<FactionId> theirs;
    bool attacking = true;
    if (const War* war = war_between(world, comrade, target)) {
        const bool comrade_attacks = among(war->attackers, world.id(comrade));
        // One who is already on the target's side there can only begin a war of its own.
        if (!among(comrade_attacks ? war->defenders : war->attackers, world.id(attacker))) {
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

void add_front(const View& world, War& war, const WarPlan::Front& front) {
    const War::Front added{world.id(front.on_attackers_side ? front.declarer : front.target),
                           world.id(front.on_attackers_side ? front.target : front.declarer)};
    war.fronts.push_back(added);
    if (!among(war.attackers, added.attacker)) {
        war.attackers.push_back(added.attacker);
    }
    if (!among(war.defenders, added.defender)) {
        war.defenders.push_back(added.defender);
    }
}

void start_war(Transaction& world, Faction attacker, Faction target, WarCause cause, Faction comrade) {
    const WarPlan plan = plan_war(world, attacker, target, cause, comrade);
    War war = plan.joins != nullptr ? *plan.joins : War{world.next_id(), world.now()};
    for (const WarPlan::Front& front : plan.fronts) {
        add_front(world, war, front);
        open_front(world, front, war.id);
    }
    const std::uint64_t id = war.id;
    world.tables.wars.put(id, std::move(war));
}

Bar peace_bar(const View& world, Faction one, Faction other) {
    if (!at_war(world, one, other)) {
        return barred(world, "not_at_war", one, other);
    }
    if (!is_none(world.read(world.columns.locked_relation, one, other))) {
        return barred("relation_locked", {{"at_war", true}});
    }
    return std::nullopt;
}

void make_peace(Transaction& world, Faction one, Faction other) {
    const auto& columns = world.columns;
    const Tick until = world.now() + ticks_of(world.decide(*world.rules.hooks.truce_length, {one, other}));
    Event made = world.event("peace_made", one, other, {{"truce_until", until}});
    if (const War* war = war_between(world, one, other)) {
        made.id = war->id;
        close_fronts_of(world, *war, made.from, made.to);
    }
    world.write_both_ways(columns.war_since, one, other, none);
    world.write_both_ways(columns.attack_from, one, other, none);
    world.write_both_ways(columns.locked_relation, one, other, none);
    world.write_both_ways(columns.truce_until, one, other, static_cast<double>(until));
    world.emit(world.decided(std::move(made)));
}

void leave_all_wars(Transaction& world, Faction leaver) {
    for (const auto& entry : world.state.wars.listed()) {
        close_fronts_of(world, *entry.second, world.id(leaver), {});
    }
}

void form_team(Transaction& world, Faction one, Faction other) {
    std::vector<Faction> ours = team_mates(world, one);
    std::vector<Faction> theirs = team_mates(world, other);
    ours.insert(ours.begin(), one);
    theirs.insert(theirs.begin(), other);
    const auto team = static_cast<double>(world.next_id());
    for (const Faction member : ours) {
        for (const Faction newcomer : theirs) {
            meet(world, member, newcomer);
            if (at_war(world, member, newcomer)) {
                make_peace(world, member, newcomer);
            }
            world.write({world.columns.team, member}, team);
            world.write({world.columns.team, newcomer}, team);
            world.emit(world.event("team_formed", member, newcomer));
        }
    }
}

void leave_team(Transaction& world, Faction leaver) {
    const std::vector<Faction> mates = team_mates(world, leaver);
    world.write({world.columns.team, leaver}, none);
    for (const Faction mate : mates) {
        world.emit(world.event("team_parted", leaver, mate));
    }
}

} // namespace entente::diplomacy
