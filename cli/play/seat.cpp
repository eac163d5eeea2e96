#include "play/seat.hpp"

#include "reasons.hpp"

#include <algorithm>

namespace entente::cli::play {

const Declaration* Seat::find(std::string_view kind, std::string_view name, std::size_t parameters) const {
    const auto found = std::find_if(declarations.begin(), declarations.end(), [&](const Declaration& each) {
        return each.kind == kind && each.name == name && each.parameters.size() == parameters;
    });
    return found == declarations.end() ? nullptr : &*found;
}

std::vector<std::string> Seat::names_of(std::string_view kind) const {
    std::vector<std::string> names;
    for (const Declaration& each : declarations) {
        if (each.kind == kind) {
            names.push_back(each.name);
        }
    }
    return names;
}

Value Seat::value_of(std::string_view rule, const Value::List& arguments) const {
    const Result<Verdict> verdict = world().evaluate(rule, arguments);
    return verdict ? verdict->value : Value();
}

std::vector<std::string> Seat::notes(std::string_view rule, FactionId them) const {
    std::vector<std::string> lines;
    if (find("rule", rule, 2) == nullptr) {
        return lines;
    }
    const Result<Verdict> verdict = world().evaluate(rule, {us, them});
    if (!verdict) {
        return {sentence(verdict.error().message)};
    }
    for (const Reason& reason : verdict->why) {
        if (std::string line = words(reason); !line.empty()) {
            lines.push_back(sentence(std::move(line)));
        }
    }
    return lines;
}

std::string Seat::their_reasons(const std::vector<Reason>& why) const {
    const std::string reasons = main_reasons(world(), why, language);
    return reasons.empty() ? "" : "As they see it: “" + reasons + "”";
}

std::vector<FactionId> Seat::rivals() const {
    std::vector<FactionId> met;
    for (const Thing thing : world().things(Kind::faction)) {
        if (const FactionId other = thing.as<Kind::faction>(); other != us && world().has_met(us, other)) {
            met.push_back(other);
        }
    }
    return met;
}

FactionId Seat::rival(std::string_view typed) const {
    const std::vector<FactionId> met = rivals();
    std::vector<std::string> names(met.size());
    std::transform(met.begin(), met.end(), names.begin(), [&](FactionId each) { return words(each); });
    return met[pick(typed, names, "a rival that you have met")];
}

bool Seat::is_ai(FactionId faction) const {
    const Result<FactionDef> def = world().faction(faction);
    return def && def->controller == Controller::engine;
}

bool Seat::has_bargaining() const {
    const Declaration* valuation = find("rule", "deal_value", 3);
    return valuation != nullptr && valuation->source != "core";
}

std::string Seat::listed(const std::vector<FactionId>& factions) const {
    return words(Value(Value::List(factions.begin(), factions.end())));
}

sandbox::Assets Seat::assets(FactionId faction) const {
    const int index = sandbox::index_of(game.state(), faction);
    return index == sandbox::none ? sandbox::Assets() : sandbox::count_assets(game.state())[index];
}

std::string sentence(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    const bool is_closed = text.empty() || text.ends_with('.') || text.ends_with('?') || text.ends_with('!');
    return is_closed ? text : text + ".";
}

} // namespace entente::cli::play
