#include "state/sight.hpp"

#include <algorithm>

namespace entente::state {
namespace {

/// Whose secrets the thing's are.
Faction keeper_of(const View& world, lang::Type type, double thing) {
    const std::optional<Kind> kind = world.rules.kind_of(type);
    if (kind == Kind::holding || kind == Kind::unit) {
        return Faction(world.truth(kind == Kind::unit ? world.columns.unit.owner : world.columns.holding.owner, thing));
    }
    if (kind == Kind::entity) {
        const std::optional<std::size_t> keeper = world.rules.entity_of(type).keeper;
        return keeper ? Faction(world.truth(*keeper, thing)) : Faction();
    }
    return kind == Kind::faction ? Faction(thing) : Faction();
}

const double* belief_in(const View& world, Faction observer, const Cell& cell) {
    world.state.watchlist.note(Topic::beliefs);
    return world.state.believed[cell.column] == 0
               ? nullptr
               : world.state.beliefs.find({cell.column, cell.first, cell.second, observer});
}

bool is_stranger(const View& world, Faction viewer, const Value& value) {
    const Thing thing = value.thing();
    return world.exists(thing) && !knows_of(world, viewer, world.type_of(thing), thing.index);
}

} // namespace

bool is_kept_from(const View& world, Faction observer, const Cell& cell) {
    const rules::FieldInfo& field = world.rules.fields[cell.column];
    const std::vector<lang::Type>& keys = world.rules.program.columns[cell.column].keys;
    return field.secret && (keys.empty() || keeper_of(world, keys[0], cell.first) != observer) &&
           !(field.known_to_both && cell.second == observer) && belief_in(world, observer, cell) == nullptr;
}

bool knows_of(const View& world, Faction viewer, lang::Type type, double thing) {
    if (const int presence = world.rules.program.info(type).presence;
        presence >= 0 && is_kept_from(world, viewer, {static_cast<std::size_t>(presence), thing})) {
        return false;
    }
    const Faction keeper = keeper_of(world, type, thing);
    return !keeper || keeper == viewer || world.truth(world.columns.has_met, viewer, keeper) > 0;
}

double seen(const View& world, lang::Eyes eyes, const Cell& cell) {
    const double truth = world.truth(cell.column, cell.first, cell.second);
    const Faction observer(eyes.observer);
    const rules::FieldInfo& field = world.rules.fields[cell.column];
    const lang::Column& declared = world.rules.program.columns[cell.column];
    if (!observer || is_none(cell.first + cell.second)) {
        return truth;
    }
    if ((field.is_concealed() || eyes.strict) && is_kept_from(world, observer, cell)) {
        return declared.initial;
    }
    for (std::size_t key = 0; eyes.strict && key < declared.keys.size(); ++key) {
        if (!knows_of(world, observer, declared.keys[key], key == 0 ? cell.first : cell.second)) {
            return declared.initial;
        }
    }
    const double* belief = field.uncertain || eyes.strict ? belief_in(world, observer, cell) : nullptr;
    const double value = belief != nullptr ? *belief : truth;
    return eyes.strict && !is_none(value) && !knows_of(world, observer, declared.type, value) ? none : value;
}

void redact(const View& world, Faction viewer, Value& value) {
    if (is_stranger(world, viewer, value)) {
        value = "stranger";
    } else if (value.is<Value::List>()) {
        Value::List list = value.list();
        std::erase_if(list, [&](const Value& each) { return is_stranger(world, viewer, each); });
        value = Value(std::move(list));
    } else if (value.is<Deal>()) {
        Deal deal = value.deal();
        std::erase_if(deal, [&](const Item& item) {
            return is_stranger(world, viewer, item.from) || is_stranger(world, viewer, item.to);
        });
        for (Item& item : deal) {
            redact(world, viewer, item.args);
        }
        value = std::move(deal);
    }
}

void redact(const View& world, Faction viewer, Args& args) {
    for (Arg& arg : args) {
        redact(world, viewer, arg.value);
    }
}

void redact(const View& world, Faction viewer, std::vector<Reason>& reasons) {
    for (Reason& reason : reasons) {
        redact(world, viewer, reason.args);
        redact(world, viewer, reason.because);
    }
}

} // namespace entente::state
