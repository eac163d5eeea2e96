// Matching events and reasons against what a test wants, and saying what differs.
#include "test/stage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace entente::lab::test {
namespace {

constexpr std::size_t longest_listing = 25;

/// The names that a pattern's unlabelled arguments stand for.
std::vector<std::string> positions_of(const Declaration& event) {
    if (event.kind == "speech" || event.kind == "envelope") {
        return {"from", "to"};
    }
    std::vector<std::string> names;
    bool is_party = true;
    for (const Arg& parameter : event.parameters) {
        is_party = is_party && names.size() < 2 && parameter.value.name() == "faction";
        const char* party = names.empty() ? "from" : "to";
        names.push_back(is_party ? party : parameter.name);
    }
    return names;
}

bool is_of_sort(const Event& event, const Declaration& sort) {
    if (sort.kind == "speech") {
        return (event.type == "speech" || event.type == "prompt") && event.key == sort.name;
    }
    return sort.kind == "order" ? event.type == "order" && event.key == sort.name : event.type == sort.name;
}

void gather_reasons(const std::vector<Reason>& why, const std::string& key, std::vector<double>& values) {
    for (const Reason& reason : why) {
        if (reason.key == key) {
            values.push_back(reason.value);
        }
        gather_reasons(reason.because, key, values);
    }
}

} // namespace

const Declaration& event_named(const Vocabulary& vocabulary, const Expression& pattern) {
    const Declaration* sort = vocabulary.event(pattern.text);
    if (sort == nullptr) {
        throw Mistake{pattern.place, fmt::format("the ruleset has no event, order or speech '{}'{}", pattern.text,
                                                 sandbox::did_you_mean(pattern.text, vocabulary.event_names()))};
    }
    const std::vector<std::string> positions = positions_of(*sort);
    std::vector<std::string> names = positions;
    names.insert(names.end(), {"from", "to", "tick", "text"});
    if (sort->kind == "envelope") {
        names.insert(names.end(), {"key", "option", "value", "by_deadline", "cause", "outcome", "verb", "message",
                                   "file", "line", "deal", "good", "amount"});
    }
    if (sort->name == "deal_made") {
        names.emplace_back("transfers");
    }
    for (const std::string& carried : sort->kind == "envelope" ? vocabulary.event_names() : std::vector{sort->name}) {
        if (const Declaration* keyed = vocabulary.find(carried, {"speech", "order"})) {
            for (const Arg& parameter : keyed->parameters) {
                names.push_back(parameter.name);
            }
        }
    }
    for (std::size_t i = 0; i < pattern.operands.size(); ++i) {
        const Expression& operand = pattern.operands[i];
        if (operand.label.empty() && i >= positions.size()) {
            throw Mistake{operand.place, fmt::format("'{}' takes ({}); give any other argument its name", pattern.text,
                                                     fmt::join(positions, ", "))};
        }
        if (!operand.label.empty() && std::find(names.begin(), names.end(), operand.label) == names.end()) {
            throw Mistake{operand.place, fmt::format("'{}' has no argument '{}'{}", pattern.text, operand.label,
                                                     sandbox::did_you_mean(operand.label, names))};
        }
    }
    return *sort;
}

Value Stage::argument_of(const Event& event, const std::string& name) const {
    if (const Value& own = event.args[name]; !own.is_none()) {
        return own;
    }
    if (name == "from" || name == "to") {
        return name == "from" ? event.from : event.to;
    }
    if (name == "key" || name == "text") {
        return name == "key" ? event.key : world_.describe(event);
    }
    return name == "tick" ? Value(event.tick) : Value();
}

std::string Stage::difference(const Event& event, const Expression& pattern) {
    const Declaration& sort = *vocabulary_.event(pattern.text);
    if (!is_of_sort(event, sort)) {
        return "it is another event";
    }
    for (std::size_t i = 0; i < pattern.operands.size(); ++i) {
        const Expression& wanted = pattern.operands[i];
        const std::string name = wanted.label.empty() ? positions_of(sort)[i] : wanted.label;
        const Value actual = argument_of(event, name);
        const bool is_spelt_so = wanted.form == Expression::Form::name && actual == Value(wanted.text);
        if (!is_spelt_so && !satisfies(actual, wanted)) {
            return fmt::format("'{}' is {}", name, spelt(actual));
        }
    }
    return "";
}

std::vector<Event> Stage::matching(const std::vector<Event>& events, const Expression& pattern) {
    event_named(vocabulary_, pattern);
    // A misspelt value is a mistake even when there is no event to hold it against.
    for (const Expression& wanted : pattern.operands) {
        satisfies({}, wanted);
    }
    std::vector<Event> found;
    std::copy_if(events.begin(), events.end(), std::back_inserter(found),
                 [&](const Event& event) { return difference(event, pattern).empty(); });
    return found;
}

void Stage::check_reason_names(const std::vector<WantedReason>& wanted) const {
    for (const WantedReason& reason : wanted) {
        if (const std::string& key = reason.key.text; !vocabulary_.knows(key)) {
            throw Mistake{reason.key.place, fmt::format("the ruleset gives no reason '{}'{}", key,
                                                        sandbox::did_you_mean(key, vocabulary_.names({"reason"})))};
        }
    }
}

std::string Stage::missing_reason(const std::vector<Reason>& why, const std::vector<WantedReason>& wanted) {
    for (const WantedReason& reason : wanted) {
        std::vector<double> values;
        gather_reasons(why, reason.key.text, values);
        const bool found = std::any_of(values.begin(), values.end(),
                                       [&](double value) { return !reason.bound || satisfies(value, *reason.bound); });
        if (values.empty() && (reason.absent || !found)) {
            check_reason_names({reason});
        }
        if (found == reason.absent) {
            return values.empty()
                       ? fmt::format("'{}' is not among the reasons", reason.key.text)
                       : fmt::format("'{}' is among the reasons, with {}", reason.key.text, spelt(values[0]));
        }
    }
    return "";
}

std::vector<Event> Stage::open_matters() const {
    std::vector<Event> open;
    for (const Prompt& prompt : world_.prompts()) {
        open.push_back({0, world_.now(), "prompt", prompt.key, prompt.id, prompt.from, prompt.to, prompt.args});
    }
    for (const Order& order : world_.orders()) {
        open.push_back({0, world_.now(), "order", order.key, order.id, order.from, order.to, order.args});
    }
    return open;
}

Prompt Stage::prompt_numbered(std::uint64_t id) const {
    const std::vector<Prompt> prompts = world_.prompts();
    const auto found = std::find_if(prompts.begin(), prompts.end(), [&](const Prompt& each) { return each.id == id; });
    return found == prompts.end() ? Prompt() : *found;
}

std::string Stage::spelt(const Event& event) const {
    const bool goes_by_key = event.type == "speech" || event.type == "prompt" ||
                             (event.type == "order" && vocabulary_.find(event.key, {"order"}) != nullptr);
    std::vector<std::string> parts;
    for (const FactionId party : {event.from, event.to}) {
        if (party) {
            parts.push_back(spelt(party));
        }
    }
    if (!goes_by_key && !event.key.empty()) {
        parts.push_back("key: " + event.key);
    }
    for (const Arg& arg : event.args) {
        if (!arg.value.is_none()) {
            parts.push_back(fmt::format("{}: {}", arg.name, spelt(arg.value)));
        }
    }
    return fmt::format("tick {}: {}({})", event.tick, goes_by_key ? event.key : event.type, fmt::join(parts, ", "));
}

std::vector<std::string> Stage::listing(const std::string& heading, const std::vector<Event>& events) const {
    std::vector<std::string> lines{heading + (events.empty() ? " nothing" : "")};
    for (std::size_t i = 0; i < std::min(events.size(), longest_listing); ++i) {
        lines.push_back("  " + spelt(events[i]));
    }
    if (events.size() > longest_listing) {
        lines.push_back(fmt::format("  and {} more", events.size() - longest_listing));
    }
    return lines;
}

} // namespace entente::lab::test
