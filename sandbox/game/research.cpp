#include "game/research.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

int choose_study(State& state, const Faction& faction) {
    std::vector<int> choices;
    for (int i = 0; i < count_of(state.knowledge) && count_of(choices) < state.tuning.research_choices; ++i) {
        if (!faction.knows[i]) {
            choices.push_back(i);
        }
    }
    return choices.empty() ? none : state.random.pick(choices);
}

} // namespace

std::vector<Knowledge> list_knowledge(const Setup& setup) {
    const auto cost_of = [&tuning = setup.scenario.tuning](int tier) {
        return tuning.knowledge_cost + tuning.knowledge_cost_growth * tier;
    };
    std::vector<Knowledge> all;
    for (const Scenario::Knowledge& listed : setup.scenario.knowledge) {
        all.push_back({listed.name, listed.boon, cost_of(count_of(all))});
    }
    // What the ruleset names unlocks treaties, so it comes early: two to a tier.
    int named = 0;
    for (const Declaration& declared : setup.ruleset.declarations()) {
        const auto is_it = [&](const Knowledge& knowledge) { return knowledge.name == declared.name; };
        if (declared.kind == "knowledge" && std::none_of(all.begin(), all.end(), is_it)) {
            all.push_back({declared.name, Boon::none, cost_of(named++ / 2)});
        }
    }
    std::stable_sort(all.begin(), all.end(), [](const Knowledge& a, const Knowledge& b) { return a.cost < b.cost; });
    return all;
}

double own_research(const State& state, int faction, const Assets& assets) {
    const double points = state.tuning.base_research + state.tuning.research_per_worth * assets.worth;
    return points * advancement(state, faction, Boon::science);
}

double diplomacy_skill(const State& state, int faction) {
    const std::vector<bool>& knows = state.factions[faction].knows;
    return 1 + state.tuning.diplomacy_per_knowledge * static_cast<double>(std::count(knows.begin(), knows.end(), true));
}

void do_research(State& state, Bridge& bridge, int faction, const Assets& assets) {
    Faction& us = state.factions[faction];
    if (us.studying == none || us.knows[us.studying]) {
        us.studying = choose_study(state, us);
    }
    if (us.studying == none) {
        return;
    }
    const double points = own_research(state, faction, assets) + bridge.treaty_bonus(us.id, Yield::research);
    us.study_progress += std::max(0.0, points);

    const Knowledge& subject = state.knowledge[us.studying];
    if (us.study_progress >= subject.cost) {
        us.study_progress -= subject.cost;
        us.knows[us.studying] = true;
        bridge.expect(bridge.world().set({us.id, subject.id}, "knows", true));
        bridge.announce({.type = "discovery", .from = us.id, .args = {{"knowledge", subject.id}}});
    }
}

} // namespace entente::sandbox
