#include "court/court.hpp"

namespace entente::sandbox {

bool knows(const State& state, int faction, std::string_view name) {
    for (int i = 0; i < count_of(state.knowledge); ++i) {
        if (state.knowledge[i].name == name) {
            return state.factions[faction].knows[i];
        }
    }
    return false;
}

bool is_player(const State& state, const Bridge& bridge, int faction) {
    return bridge.ask("is_player", {state.factions[faction].id}).value_or(false).boolean();
}

void tell(Bridge& bridge, Scope scope, const Subject& subject, std::string_view name, const Value& value) {
    if (const Result<Field> field = bridge.world().ruleset().field(scope, name)) {
        bridge.expect(bridge.world().set(subject, *field, value));
    }
}

} // namespace entente::sandbox
