// Appending events, and queueing the triggers that listen for them.
#include "state/lens.hpp"

namespace entente::state {

Event Lens::event(std::string type, double from, double to, Args args) const {
    return {.type = std::move(type), .from = faction(from), .to = faction(to), .args = std::move(args)};
}

std::size_t Lens::parties_of(const lang::Native& native) const {
    std::size_t count = 0;
    while (count < 2 && count < native.parameters.size() && native.parameters[count].type == rules.program.actor) {
        ++count;
    }
    return count;
}

void Lens::queue_triggers(std::string_view type, const Value::List& arguments) {
    const auto [first, last] = rules.listeners.equal_range(type);
    for (auto listener = first; listener != last; ++listener) {
        const lang::Scene& scene = rules.program.scenes[static_cast<std::size_t>(listener->second->scene)];
        state.ready.push_back(
            {scene.name, {arguments.begin(), arguments.begin() + static_cast<std::ptrdiff_t>(scene.parameter_count)}});
    }
}

void Lens::emit(Event event) {
    if (supposing()) {
        return;
    }
    event.number = ++state.last_event;
    event.tick = now();
    if (const auto listener = rules.listeners.find(event.type); listener != rules.listeners.end()) {
        const auto& native = rules.program.natives[static_cast<std::size_t>(listener->second->signal)];
        Value::List arguments;
        for (std::size_t i = 0; i < native.parameters.size(); ++i) {
            arguments.push_back(i < parties_of(native) ? Value(i == 0 ? event.from : event.to)
                                                       : event.args[native.parameters[i].name]);
        }
        queue_triggers(event.type, arguments);
    }
    state.events.push_back(std::move(event));
}

void Lens::emit_decision(Event event) {
    if (motives != nullptr && event.from && controller(event.from.index) == Controller::engine) {
        // A motive with no faction stands for anyone who has none of its own.
        for (const Motive& motive : *motives) {
            if (motive.faction == event.from || (!motive.faction && event.why.empty())) {
                event.why = motive.why;
            }
        }
    }
    emit(std::move(event));
}

void Lens::warn(const lang::Fault& fault) {
    const base::Place place = fault.place;
    Event warning = event("warning", none, none,
                          {{"file", place.file < 0 ? "" : rules.program.files[static_cast<std::size_t>(place.file)]},
                           {"line", place.line},
                           {"message", fault.message}});
    warning.secret = true;
    emit(std::move(warning));
}

} // namespace entente::state
