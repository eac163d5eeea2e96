#include "diplomacy/treaties.hpp"

#include "diplomacy/opinion.hpp"
#include "diplomacy/war.hpp"

#include <algorithm>

namespace entente::diplomacy {
namespace {

using rules::TreatyEnd;
using rules::TreatyRule;

bool is_war_rung(const rules::Rules& rules, double rung) {
    return !is_none(rung) && rules.ladder[index_of(rung)].is_war();
}

/// Only a treaty whose bounds name war can be signed during one.
bool is_for_wartime(const rules::Rules& rules, const TreatyRule& treaty) {
    return is_war_rung(rules, treaty.lowest_relation) || is_war_rung(rules, treaty.highest_relation);
}

bool excludes(const rules::Rules& rules, std::size_t type, std::size_t other) {
    const auto names = [&](std::size_t side) {
        const auto& excluded = rules.treaties[side].excludes;
        return std::any_of(excluded.begin(), excluded.end(),
                           [&](std::size_t each) { return each == other || each == rules.treaties[other].matching; });
    };
    return names(type) || names(rules.treaties[type].matching);
}

void write_treaty(Transaction& world, Faction holder, Faction other, std::size_t type, double since) {
    const TreatyRule& treaty = world.rules.treaties[type];
    for (const state::Cell& cell : {state::Cell{treaty.column, holder, other},
                                    state::Cell{world.rules.treaties[treaty.matching].column, other, holder}}) {
        world.write(cell, since);
        world.forget_beliefs(cell);
    }
    world.tables.endings.erase(treaty_key(world, holder, other, type));
}

Tick at_pace(const View& world, Tick turns) {
    return ticks_of(static_cast<double>(turns) * world.truth(world.columns.pace));
}

Bar prerequisite_bar(const View& world, Faction holder, Faction other, const TreatyRule& treaty) {
    const auto either_knows = [&](std::size_t column) {
        const double knowledge = world.read(column);
        return world.read(world.columns.knows, holder, knowledge) > 0 ||
               world.read(world.columns.knows, other, knowledge) > 0;
    };
    if (treaty.prerequisites.empty() ||
        std::any_of(treaty.prerequisites.begin(), treaty.prerequisites.end(), either_knows)) {
        return std::nullopt;
    }
    const Value::List needed(treaty.type.prerequisites.begin(), treaty.type.prerequisites.end());
    return barred("prerequisite", {{"treaty", treaty.type.name}, {"knowledge", Value(needed)}});
}

Bar relation_bar(const View& world, Faction holder, Faction other, const TreatyRule& treaty) {
    if (is_none(treaty.lowest_relation) && is_none(treaty.highest_relation)) {
        return std::nullopt;
    }
    const auto shared = static_cast<double>(shared_relation(world, holder, other));
    const bool low = shared < treaty.lowest_relation;
    if (!low && !(shared > treaty.highest_relation)) {
        return std::nullopt;
    }
    const auto name = [&](double rung) { return world.to_value(world.rules.types.relation, rung); };
    return barred(low ? "relations_too_low" : "relations_too_high",
                  {{"treaty", treaty.type.name},
                   {"needed", name(low ? treaty.lowest_relation : treaty.highest_relation)},
                   {"relation", name(shared)}});
}

Bar standing_treaty_bar(const View& world, Faction holder, Faction other, std::size_t type) {
    const rules::Rules& rules = world.rules;
    const TreatyRule& treaty = rules.treaties[type];
    const bool in_force = treaty.one_time()
                              ? world.read(treaty.column, holder, other) == static_cast<double>(world.now())
                              : holds(world, holder, other, type);
    if (in_force || (!treaty.unilateral && holds(world, holder, other, treaty.matching))) {
        return barred("already_signed", {{"treaty", treaty.type.name}});
    }
    world.evaluator.work += rules.treaties.size() / 4;
    for (std::size_t held = 0; held < rules.treaties.size(); ++held) {
        if (!holds(world, holder, other, held)) {
            continue;
        }
        const std::string& name = rules.treaties[held].type.name;
        if (excludes(rules, held, type)) {
            return barred("excluded", {{"held", name}, {"treaty", treaty.type.name}});
        }
        if (excludes(rules, type, held) && rules.treaties[held].needs_notice()) {
            return barred("notice", {{"held", name}});
        }
    }
    return std::nullopt;
}

void set_relation_once(Transaction& world, Faction holder, Faction other, std::size_t rung) {
    const rules::Rung& step = world.rules.ladder[rung];
    if (!step.is_war()) {
        move_to_rung(world, holder, other, rung);
        move_to_rung(world, other, holder, rung);
        return;
    }
    if (!at_war(world, holder, other)) {
        const bool lawful = !war_bar(world, holder, other, rules::WarCause::declared);
        start_war(world, holder, other, lawful ? rules::WarCause::declared : rules::WarCause::imposed);
    }
    if (step.when == rules::Rung::When::endless_war) {
        world.write_both_ways(world.columns.locked_relation, holder, other, static_cast<double>(rung));
    }
}

ENTENTE_IN_LINE bool is_in_force(const View& world, Faction holder, Faction other, const TreatyRule& treaty) {
    return !treaty.one_time() && !world.is_blank(treaty.column) &&
           !is_none(world.read_pair(treaty.column, holder, other));
}

} // namespace

bool holds(const View& world, Faction holder, Faction other, std::size_t type) {
    return is_in_force(world, holder, other, world.rules.treaties[type]);
}

void list_treaties(const View& world, Faction holder, Faction other, std::vector<double>& out) {
    world.evaluator.work += world.rules.treaties.size() / 4;
    double type = 0;
    for (const TreatyRule& treaty : world.rules.treaties) {
        if (is_in_force(world, holder, other, treaty)) {
            out.push_back(type);
        }
        ++type;
    }
}

void list_partners(const View& world, Faction holder, std::vector<double>& out) {
    world.evaluator.work += world.rules.treaties.size() / 4;
    for (const TreatyRule& treaty : world.rules.treaties) {
        if (!treaty.one_time() && !world.is_blank(treaty.column)) {
            world.list_set(treaty.column, holder, out);
        }
    }
    std::sort(out.begin(), out.end());
    out.erase(std::unique(out.begin(), out.end()), out.end());
}

std::vector<Faction> partners_of(const View& world, Faction holder) {
    std::vector<double> found;
    list_partners(world, holder, found);
    return std::vector<Faction>(found.begin(), found.end()); // NOLINT(modernize-return-braced-init-list)
}

Tick duration_of(const View& world, std::size_t type) {
    const TreatyRule& treaty = world.rules.treaties[type];
    const Tick turns = treaty.type.duration;
    return treaty.needs_notice() ? -std::max<Tick>(at_pace(world, -turns), 2)
           : treaty.has_term()   ? std::max<Tick>(at_pace(world, turns), 1)
                                 : turns;
}

state::TreatyKey treaty_key(const View& world, Faction holder, Faction other, std::size_t type) {
    return holder < other ? state::TreatyKey{holder, other, type}
                          : state::TreatyKey{other, holder, world.rules.treaties[type].matching};
}

const state::Ending* ending_of(const View& world, Faction holder, Faction other, std::size_t type) {
    return holds(world, holder, other, type) ? world.state.endings.find(treaty_key(world, holder, other, type))
                                             : nullptr;
}

bool ends_war(const rules::Rules& rules, std::size_t type) {
    const TreatyRule& treaty = rules.treaties[type];
    return is_for_wartime(rules, treaty) && !is_none(treaty.sets_relation) && !is_war_rung(rules, treaty.sets_relation);
}

bool starts_war(const rules::Rules& rules, std::size_t type) {
    return is_war_rung(rules, rules.treaties[type].sets_relation);
}

Bar treaty_bar(const View& world, Faction holder, Faction other, std::size_t type) {
    const rules::Rules& rules = world.rules;
    const TreatyRule& treaty = rules.treaties[type];
    Bar bar = contact_bar(world, holder, other);
    if (!bar && at_war(world, holder, other)) {
        if (ends_war(rules, type)) {
            bar = peace_bar(world, holder, other);
        } else if (!treaty.one_time() || !is_for_wartime(rules, treaty)) {
            bar = barred("at_war", {{"treaty", treaty.type.name}});
        }
    } else if (!bar && starts_war(rules, type)) {
        bar = war_bar(world, holder, other, rules::WarCause::declared);
    }
    bar = bar ? bar : standing_treaty_bar(world, holder, other, type);
    bar = bar ? bar : prerequisite_bar(world, holder, other, treaty);
    bar = bar ? bar : relation_bar(world, holder, other, treaty);
    bar = bar ? bar : world.objection(*rules.hooks.treaty_allowed, {holder, other, static_cast<double>(type)});
    return bar ? bar
               : world.objection(*rules.hooks.treaty_allowed, {other, holder, static_cast<double>(treaty.matching)});
}

void sign_treaty(Transaction& world, Faction holder, Faction other, std::size_t type) {
    const rules::Rules& rules = world.rules;
    const TreatyRule& treaty = rules.treaties[type];
    meet(world, holder, other);
    if (at_war(world, holder, other) && (ends_war(rules, type) || !treaty.one_time())) {
        make_peace(world, holder, other);
    }
    world.evaluator.work += rules.treaties.size() / 4;
    for (std::size_t held = 0; held < rules.treaties.size(); ++held) {
        const bool reversed = held == treaty.matching && held != type && !treaty.unilateral;
        if (holds(world, holder, other, held) &&
            (reversed || excludes(rules, type, held) || excludes(rules, held, type))) {
            end_treaty(world, holder, other, held, TreatyEnd::excluded);
        }
    }
    write_treaty(world, holder, other, type, static_cast<double>(world.now()));
    if (treaty.has_term()) {
        world.tables.endings.put(treaty_key(world, holder, other, type), {world.now() + duration_of(world, type)});
    }
    world.emit(world.decided(world.event("treaty_signed", holder, other, {{"treaty", treaty.type.name}})));
    if (treaty.one_time() && !is_none(treaty.sets_relation)) {
        set_relation_once(world, holder, other, index_of(treaty.sets_relation));
    }
}

Bar cancel_bar(const View& world, Faction holder, Faction other, std::size_t type) {
    const TreatyRule& treaty = world.rules.treaties[type];
    if (!holds(world, holder, other, type)) {
        return barred(world, "no_such_treaty", holder, other, {{"treaty", treaty.type.name}});
    }
    if (const state::Ending* ending = ending_of(world, holder, other, type); ending != nullptr && ending->notice_by) {
        return barred("notice", {{"treaty", treaty.type.name}, {"ends_at", ending->at}});
    }
    if (!treaty.unilateral && world.rules.treaties[treaty.matching].unilateral) {
        return barred(world, "not_ours_to_end", holder, other, {{"treaty", treaty.type.name}});
    }
    return std::nullopt;
}

void cancel_treaty(Transaction& world, Faction holder, Faction other, std::size_t type) {
    const TreatyRule& treaty = world.rules.treaties[type];
    if (treaty.needs_notice()) {
        const Tick ends = world.now() - duration_of(world, type);
        world.tables.endings.put(treaty_key(world, holder, other, type), {ends, holder});
        world.emit(world.decided(
            world.event("notice_given", holder, other, {{"treaty", treaty.type.name}, {"ends_at", ends}})));
        return;
    }
    const double breach =
        world.decide(*world.rules.hooks.breach_by_cancelling, {holder, other, static_cast<double>(type)});
    end_treaty(world, holder, other, type, TreatyEnd::cancelled);
    if (!is_none(breach)) {
        world.emit(
            world.event("breach", holder, other, {{"kind", world.to_value(world.rules.types.breach_kind, breach)}}));
    }
}

void end_treaty(Transaction& world, Faction holder, Faction other, std::size_t type, TreatyEnd cause) {
    write_treaty(world, holder, other, type, none);
    Event ended =
        world.event("treaty_ended", holder, other,
                    {{"treaty", world.rules.treaties[type].type.name},
                     {"cause", world.rules.member(world.rules.types.treaty_end, static_cast<std::size_t>(cause))}});
    world.emit(cause == TreatyEnd::cancelled ? world.decided(std::move(ended)) : std::move(ended));
}

void end_all_treaties(Transaction& world, Faction one, Faction other, TreatyEnd cause) {
    const auto survives = [&](Faction holder, Faction partner, std::size_t type) {
        return cause == TreatyEnd::warred &&
               world.decide(*world.rules.hooks.survives_war, {holder, partner, static_cast<double>(type)}) > 0;
    };
    world.evaluator.work += world.rules.treaties.size() / 4;
    for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
        const TreatyRule& treaty = world.rules.treaties[type];
        if (!is_none(world.read(treaty.column, one, other)) &&
            !(survives(one, other, type) && survives(other, one, treaty.matching))) {
            treaty.one_time() ? write_treaty(world, one, other, type, none)
                              : end_treaty(world, one, other, type, cause);
        }
    }
}

void expire_treaties(Transaction& world) {
    const Tick now = world.now();
    for (const auto& [key, ending] : world.state.endings.where([&](const auto& each) { return each.at <= now; })) {
        end_treaty(world, std::get<0>(key), std::get<1>(key), std::get<2>(key),
                   ending->notice_by ? TreatyEnd::noticed : TreatyEnd::expired);
    }
}

void reveal_treaty(Transaction& world, Faction observer, Faction holder, Faction other, std::size_t type) {
    const TreatyRule& treaty = world.rules.treaties[type];
    if (const double since = world.truth(treaty.column, holder, other); treaty.type.secret && !is_none(since)) {
        world.tables.beliefs.put({treaty.column, holder, other, observer}, since);
        world.tables.beliefs.put({world.rules.treaties[treaty.matching].column, other, holder, observer}, since);
    }
}

bool grants(const View& world, Faction granter, Faction grantee, std::size_t permission) {
    world.evaluator.work += world.rules.treaties.size() / 4;
    for (const auto& [treaty, turns] : world.rules.granted_by[permission]) {
        const double since = world.read_pair(world.rules.treaties[treaty].column, granter, grantee);
        if (!is_none(since) && (turns ? world.now() < static_cast<Tick>(since) + at_pace(world, *turns)
                                      : !world.rules.treaties[treaty].one_time())) {
            return true;
        }
    }
    return false;
}

double treaty_gain(const View& world, Faction holder, Faction other, std::size_t type, std::size_t bonus) {
    for (const TreatyRule::Calculation& step : world.rules.treaties[type].calculations) {
        if (step.bonus == bonus) {
            const lang::Scoped<std::vector<Reason>*> quiet(world.evaluator.trace, nullptr);
            const double value =
                world.evaluator.call(world.rules.program.rules[step.rule], std::array<double, 2>{holder, other});
            const auto own = world.rules.bonuses[bonus].fact;
            const double gain =
                lang::saturate(step.includes_own_value && own ? value - world.read(*own, holder) : value);
            return is_none(gain) ? 0 : gain;
        }
    }
    return 0;
}

double total_bonus(const View& world, Faction holder, std::size_t bonus) {
    const auto own = world.rules.bonuses[bonus].fact;
    double total = own ? world.read(*own, holder) : 0;
    world.evaluator.work += world.rules.treaties.size();
    for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
        const TreatyRule& treaty = world.rules.treaties[type];
        if (std::none_of(treaty.calculations.begin(), treaty.calculations.end(),
                         [&](const TreatyRule::Calculation& step) { return step.bonus == bonus; })) {
            continue;
        }
        for (const Faction other : world.others(treaty.column, holder)) {
            // A one-time treaty pays on the tick after it is signed, which every host is sure to see.
            if (!treaty.one_time() ||
                world.read(treaty.column, holder, other) + 1 == static_cast<double>(world.now())) {
                total = lang::saturate(total + treaty_gain(world, holder, other, type, bonus));
            }
        }
    }
    return total;
}

} // namespace entente::diplomacy
