#include "seat/seat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::lab {
namespace {

constexpr const char* blank = "…";

} // namespace

std::string Seat::words(const Action& action) const {
    Action shown = action;
    for (const Arg& need : action.needs) {
        shown.args.push_back({need.name, need.value.name() == "deal" ? Value(Deal()) : Value(blank)});
    }
    return world().describe(us, shown, language);
}

std::string Seat::words(const Ware& ware) const {
    Item shown = ware.item;
    for (const Arg& number : ware.most) {
        std::erase_if(shown.args, [&](const Arg& arg) { return arg.name == number.name; });
        shown.args.push_back({number.name, blank});
    }
    return words(Value(Deal{shown}));
}

std::string Seat::listed(const std::vector<FactionId>& factions) const {
    return words(Value(Value::List(factions.begin(), factions.end())));
}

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
    const Result<Verdict> verdict = world().evaluate(rule, arguments, {}, us);
    return verdict ? verdict->value : Value();
}

std::vector<std::string> Seat::notes(std::string_view rule, FactionId them) const {
    std::vector<std::string> lines;
    if (find("rule", rule, 2) == nullptr) {
        return lines;
    }
    const Result<Verdict> verdict = world().evaluate(rule, {us, them}, {}, us);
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

std::vector<FactionId> Seat::rivals() const {
    std::vector<FactionId> met;
    for (const Thing thing : world().things(Kind::faction)) {
        if (const FactionId other = thing.as<Kind::faction>(); other != us && world().has_met(us, other)) {
            met.push_back(other);
        }
    }
    return met;
}

std::vector<FactionId> Seat::enemies_of(FactionId faction) const {
    std::vector<FactionId> known = rivals();
    known.insert(known.begin(), us);
    std::erase_if(known, [&](FactionId other) { return !value_of("at_war", {faction, other}).boolean(); });
    return known;
}

std::vector<std::string> Seat::treaties_with(FactionId them) const {
    std::vector<std::string> names;
    const Value held = value_of("treaties", {us, them});
    for (const Value& treaty : held.list()) {
        names.push_back(treaty.name());
    }
    return names;
}

std::string Seat::stance_of(FactionId them) const {
    return words(value_of("relation", {them, us}));
}

std::size_t Seat::holdings_of(FactionId faction) const {
    return value_of("holdings", {faction}).list().size();
}

Value Seat::army_of(FactionId faction) const {
    // Rules that are told of armies may hide them, or lie about them.
    if (const Result<Value> believed = world().get(faction, "military", us); believed && faction != us) {
        return *believed;
    }
    const int index = sandbox::index_of(game.state(), faction);
    return index == sandbox::none ? Value() : Value(sandbox::count_assets(game.state())[index].strength);
}

std::string Seat::standing() const {
    std::string text =
        phrase("seat.standing", {{"holdings", holdings_of(us)}, {"army", fmt::format("{:.0f}", army_of(us).number())}});
    for (const std::string& good : names_of("good")) {
        text += fmt::format(", {:.0f} {}", std::floor(value_of("stock", {us, good}).number()), words(good));
    }
    return text;
}

bool Seat::is_ai(FactionId faction) const {
    const Result<FactionDef> def = world().faction(faction);
    return def && def->controller == Controller::engine;
}

bool Seat::has_bargaining() const {
    const Declaration* valuation = find("rule", "deal_value", 3);
    return valuation != nullptr && valuation->source != "core";
}

std::string sentence(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    // The small letters of Latin-1, such as ü, in UTF-8.
    if (const int second = text.size() > 1 && text[0] == '\xC3' ? static_cast<unsigned char>(text[1]) : 0;
        second >= 0xA0 && second <= 0xBE && second != 0xB7) {
        text[1] = static_cast<char>(second - 0x20);
    }
    const bool is_closed = text.empty() || text.ends_with('.') || text.ends_with('?') || text.ends_with('!');
    return is_closed ? text : text + ".";
}

} // namespace entente::lab
