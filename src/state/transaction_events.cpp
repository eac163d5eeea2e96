// Appending events, and queueing the triggers that listen for them.
#include "state/transaction.hpp"

namespace entente::state {
namespace {

/// A hook that fails tells nobody.
void choose_audience(Transaction& world, const lang::Rule& hook, const Value::List& arguments, Event& event) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    try {
        std::vector<double> given;
        for (std::size_t i = 0; i < hook.parameters.size(); ++i) {
            given.push_back(world.from_value(hook.parameters[i].type, arguments[i]));
        }
        const double hearers = world.consult(hook, given);
        event.secret = event.secret || !is_none(hearers);
        for (const double hearer : world.evaluator.heap[hearers]) {
            event.audience.push_back(world.id(Faction(hearer)));
        }
    } catch (const lang::Fault& fault) {
        event.secret = true;
        world.warn(fault);
    }
}

} // namespace

void Transaction::tell(Event event) {
    if (is_trial()) {
        return;
    }
    event.number = ++tables.counters.last_event;
    event.tick = now();
    tables.journal.taken += weight_of(event);
    tables.events.push_back(std::move(event));
}

void Transaction::queue_triggers(std::size_t native, const Value::List& arguments) {
    for (const lang::Trigger* trigger : rules.natives[native].listeners) {
        const lang::Scene& scene = rules.program.scenes[static_cast<std::size_t>(trigger->scene)];
        if (store.has_taken_too_much()) {
            return; // The scene that raised this is about to be stopped, with a warning.
        }
        tables.ready.push(
            {scene.name, {arguments.begin(), arguments.begin() + static_cast<std::ptrdiff_t>(scene.parameter_count)}});
    }
}

void Transaction::emit(Event event, std::optional<std::size_t> native) {
    if (is_trial()) {
        return;
    }
    const std::size_t index = native ? *native : rules.signals.at(event.type);
    const rules::NativeInfo& info = rules.natives[index];
    if (!info.listeners.empty() || info.audience != nullptr) {
        const lang::Native& declared = rules.program.natives[index];
        Value::List arguments;
        for (std::size_t i = 0; i < declared.parameters.size(); ++i) {
            arguments.push_back(i < parties_of(declared) ? Value(i == 0 ? event.from : event.to)
                                                         : event.args[declared.parameters[i].name]);
        }
        if (info.audience != nullptr) {
            choose_audience(*this, *info.audience, arguments, event);
        }
        queue_triggers(index, arguments);
    }
    tell(std::move(event));
}

Event Transaction::decided(Event event) const {
    if (!is_trial() && cause.motives != nullptr && event.from &&
        controller(Faction(event.from)) == Controller::engine) {
        // A motive with no faction stands for anyone who has none of its own.
        for (const Motive& motive : *cause.motives) {
            if (motive.faction == event.from || (!motive.faction && event.why.empty())) {
                event.why = motive.why;
            }
        }
    }
    return event;
}

void Transaction::warn(const lang::Fault& fault) {
    const base::Place place = fault.place;
    tell({.type = "warning",
          .args = {{"file", place.file < 0 ? "" : rules.program.files[static_cast<std::size_t>(place.file)]},
                   {"line", place.line},
                   {"message", fault.message}},
          .secret = true});
}

} // namespace entente::state
