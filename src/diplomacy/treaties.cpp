#include "diplomacy/treaties.hpp"

#include "diplomacy/opinion.hpp"
#include "diplomacy/war.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

void write_treaty(Lens& world, double holder, double other, std::size_t type, double since) {
    const TreatyRule& treaty = world.rules.treaties[type];
    world.write(treaty.column, holder, other, since);
    world.write(world.rules.treaties[treaty.matching].column, other, holder, since);
    if (!world.supposing()) {
        world.state.endings.erase(treaty_key(world, holder, other, type));
    }
}

void end_treaty(Lens& world, double holder, double other, std::size_t type, TreatyEnd cause) {
    write_treaty(world, holder, other, type, none);
    if (world.supposing()) {
        return;
    }
    Event ended = world.event("treaty_ended", holder, other,
                              {{"treaty", world.rules.treaties[type].type.name},
                               {"cause", world.rules.member("treaty_end", static_cast<std::size_t>(cause))}});
    cause == TreatyEnd::cancelled ? world.emit_decision(std::move(ended)) : world.emit(std::move(ended));
}

Bar prerequisite_bar(Lens& world, double holder, double other, const TreatyRule& treaty) {
    const auto either_knows = [&](std::size_t column) {
        const double knowledge = world.read(column);
        return world.read(world.columns.knows, holder, knowledge) > 0 ||
               world.read(world.columns.knows, other, knowledge) > 0;
    };
    if (treaty.prerequisites.empty() ||
        std::any_of(treaty.prerequisites.begin(), treaty.prerequisites.end(), either_knows)) {
        return std::nullopt;
    }
    return Error{"prerequisite", fmt::format("{} needs one side to know {}", treaty.type.display_name,
                                             fmt::join(treaty.type.prerequisites, " or "))};
}

Bar relation_bar(Lens& world, double holder, double other, const TreatyRule& treaty) {
    if (is_none(treaty.lowest_relation) && is_none(treaty.highest_relation)) {
        return std::nullopt;
    }
    const auto shared = static_cast<double>(shared_relation(world, holder, other));
    const bool low = shared < treaty.lowest_relation;
    if (!low && !(shared > treaty.highest_relation)) {
        return std::nullopt;
    }
    const auto name = [&](double rung) {
        return state::Wording(world, "en").of(Value(world.rules.member(world.rules.types.relation, index_of(rung))));
    };
    return Error{low ? "relations_too_low" : "relations_too_high",
                 fmt::format("{} needs relations of at {} {}, and they are {}", treaty.type.display_name,
                             low ? "least" : "most", name(low ? treaty.lowest_relation : treaty.highest_relation),
                             name(shared))};
}

Bar standing_treaty_bar(Lens& world, double holder, double other, std::size_t type) {
    const rules::Rules& rules = world.rules;
    const TreatyRule& treaty = rules.treaties[type];
    const bool in_force = treaty.one_time()
                              ? world.read(treaty.column, holder, other) == static_cast<double>(world.now())
                              : holds(world, holder, other, type);
    if (in_force || (!treaty.unilateral && holds(world, holder, other, treaty.matching))) {
        return Error{"already_signed", fmt::format("{} is already in force", treaty.type.display_name)};
    }
    for (std::size_t held = 0; held < rules.treaties.size(); ++held) {
        if (!holds(world, holder, other, held)) {
            continue;
        }
        const std::string& name = rules.treaties[held].type.display_name;
        if (excludes(rules, held, type)) {
            return Error{"excluded", fmt::format("{} rules out {}", name, treaty.type.display_name)};
        }
        if (excludes(rules, type, held) && rules.treaties[held].notice() > 0) {
            return Error{"notice", fmt::format("{} must first end, by notice", name)};
        }
    }
    return std::nullopt;
}

void set_relation_once(Lens& world, double holder, double other, std::size_t rung) {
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

} // namespace

bool holds(Lens& world, double holder, double other, std::size_t type) {
    const TreatyRule& treaty = world.rules.treaties[type];
    return !treaty.one_time() && !is_none(world.read(treaty.column, holder, other));
}

void list_partners(Lens& world, double holder, std::vector<double>& out) {
    for (const TreatyRule& treaty : world.rules.treaties) {
        if (!treaty.one_time()) {
            world.list_set(treaty.column, holder, out);
        }
    }
    std::sort(out.begin(), out.end());
    out.erase(std::unique(out.begin(), out.end()), out.end());
}

state::TreatyKey treaty_key(const Lens& world, double holder, double other, std::size_t type) {
    return holder < other ? state::TreatyKey{holder, other, type}
                          : state::TreatyKey{other, holder, world.rules.treaties[type].matching};
}

const state::Ending* ending_of(const Lens& world, double holder, double other, std::size_t type) {
    const auto found = world.state.endings.find(treaty_key(world, holder, other, type));
    return found == world.state.endings.end() ? nullptr : &found->second;
}

bool ends_war(const rules::Rules& rules, std::size_t type) {
    const TreatyRule& treaty = rules.treaties[type];
    return is_for_wartime(rules, treaty) && !is_none(treaty.sets_relation) && !is_war_rung(rules, treaty.sets_relation);
}

bool starts_war(const rules::Rules& rules, std::size_t type) {
    return is_war_rung(rules, rules.treaties[type].sets_relation);
}

Bar treaty_bar(Lens& world, double holder, double other, std::size_t type) {
    const rules::Rules& rules = world.rules;
    const TreatyRule& treaty = rules.treaties[type];
    Bar bar = contact_bar(world, holder, other);
    if (!bar && at_war(world, holder, other)) {
        if (ends_war(rules, type)) {
            bar = peace_bar(world, holder, other);
        } else if (!treaty.one_time() || !is_for_wartime(rules, treaty)) {
            bar = Error{"at_war", fmt::format("{} cannot be signed until the war has ended", treaty.type.display_name)};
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

void sign_treaty(Lens& world, double holder, double other, std::size_t type) {
    const rules::Rules& rules = world.rules;
    const TreatyRule& treaty = rules.treaties[type];
    meet(world, holder, other);
    if (at_war(world, holder, other) && (ends_war(rules, type) || !treaty.one_time())) {
        make_peace(world, holder, other);
    }
    for (std::size_t held = 0; held < rules.treaties.size(); ++held) {
        const bool reversed = held == treaty.matching && held != type && !treaty.unilateral;
        if (holds(world, holder, other, held) &&
            (reversed || excludes(rules, type, held) || excludes(rules, held, type))) {
            end_treaty(world, holder, other, held, TreatyEnd::excluded);
        }
    }
    write_treaty(world, holder, other, type, static_cast<double>(world.now()));
    if (!world.supposing()) {
        if (treaty.type.duration > 0) {
            world.state.endings[treaty_key(world, holder, other, type)] = {world.now() + treaty.type.duration};
        }
        world.emit_decision(world.event("treaty_signed", holder, other, {{"treaty", treaty.type.name}}));
    }
    if (treaty.one_time() && !is_none(treaty.sets_relation)) {
        set_relation_once(world, holder, other, index_of(treaty.sets_relation));
    }
}

Bar cancel_bar(Lens& world, double holder, double other, std::size_t type) {
    const std::string& name = world.rules.treaties[type].type.display_name;
    if (!holds(world, holder, other, type)) {
        return Error{"no_such_treaty", fmt::format("{} does not hold {} with {}", world.faction_name(holder), name,
                                                   world.faction_name(other))};
    }
    const state::Ending* ending = ending_of(world, holder, other, type);
    if (ending != nullptr && !is_none(ending->notice_by)) {
        return Error{"notice", fmt::format("notice has been given; {} ends on tick {}", name, ending->at)};
    }
    const TreatyRule& treaty = world.rules.treaties[type];
    if (!treaty.unilateral && world.rules.treaties[treaty.matching].unilateral) {
        return Error{"not_ours_to_end", fmt::format("only {} can end {}", world.faction_name(other), name)};
    }
    return std::nullopt;
}

void cancel_treaty(Lens& world, double holder, double other, std::size_t type) {
    const TreatyRule& treaty = world.rules.treaties[type];
    if (treaty.notice() == 0) {
        end_treaty(world, holder, other, type, TreatyEnd::cancelled);
        if (treaty.type.duration > 0 && !treaty.unilateral) {
            world.emit(world.event("breach", holder, other, {{"kind", "broke_term"}}));
        }
    } else if (!world.supposing()) {
        const Tick ends = world.now() + treaty.notice();
        world.state.endings[treaty_key(world, holder, other, type)] = {ends, holder};
        world.emit_decision(
            world.event("notice_given", holder, other, {{"treaty", treaty.type.name}, {"ends_at", ends}}));
    }
}

void end_all_treaties(Lens& world, double one, double other, TreatyEnd cause) {
    for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
        if (holds(world, one, other, type)) {
            end_treaty(world, one, other, type, cause);
        } else if (!is_none(world.read(world.rules.treaties[type].column, one, other))) {
            write_treaty(world, one, other, type, none);
        }
    }
}

void expire_treaties(Lens& world) {
    auto& endings = world.state.endings;
    for (auto next = endings.begin(); next != endings.end();) {
        const auto [key, ending] = *next++;
        if (ending.at <= world.now()) {
            end_treaty(world, std::get<0>(key), std::get<1>(key), std::get<2>(key),
                       is_none(ending.notice_by) ? TreatyEnd::expired : TreatyEnd::noticed);
        }
    }
}

bool grants(Lens& world, double granter, double grantee, std::size_t permission) {
    for (const TreatyRule& treaty : world.rules.treaties) {
        for (const TreatyRule::Grant& grant : treaty.grants) {
            const double since = grant.permission == permission ? world.read(treaty.column, granter, grantee) : none;
            if (!is_none(since) &&
                (grant.ticks ? world.now() < static_cast<Tick>(since) + *grant.ticks : !treaty.one_time())) {
                return true;
            }
        }
    }
    return false;
}

double treaty_gain(Lens& world, double holder, double other, std::size_t type, std::size_t bonus) {
    for (const TreatyRule::Calculation& step : world.rules.treaties[type].calculations) {
        if (step.bonus == bonus) {
            const lang::Scoped<std::vector<Reason>*> quiet(world.evaluator.trace, nullptr);
            const double value = world.evaluator.call(world.rules.program.rules[step.rule], std::array{holder, other});
            const auto own = world.rules.bonuses[bonus].fact;
            const double gain =
                lang::saturate(step.includes_own_value && own ? value - world.read(*own, holder) : value);
            return is_none(gain) ? 0 : gain;
        }
    }
    return 0;
}

double total_bonus(Lens& world, double holder, std::size_t bonus) {
    const auto own = world.rules.bonuses[bonus].fact;
    double total = own ? world.read(*own, holder) : 0;
    std::vector<double> others;
    for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
        const TreatyRule& treaty = world.rules.treaties[type];
        if (std::none_of(treaty.calculations.begin(), treaty.calculations.end(),
                         [&](const TreatyRule::Calculation& step) { return step.bonus == bonus; })) {
            continue;
        }
        others.clear();
        world.list_set(treaty.column, holder, others);
        for (const double other : others) {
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
