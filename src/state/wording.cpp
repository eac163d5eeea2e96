#include "state/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace entente::state {
namespace {

std::string spaced(std::string key) {
    std::replace(key.begin(), key.end(), '_', ' ');
    return key;
}

/// What stands in for a line that the ruleset lacks.
std::string bare(const std::string& key, const std::vector<rules::Filling>& fillings) {
    std::vector<std::string> parts;
    for (const rules::Filling& filling : fillings) {
        if (!filling.text.empty() && filling.name != "personality" && filling.name != "you") {
            parts.push_back(spaced(filling.name) + " " + filling.text);
        }
    }
    return parts.empty() ? spaced(key) : fmt::format("{} ({})", spaced(key), fmt::join(parts, ", "));
}

constexpr std::string_view own_name_prefix = "name.of.";
constexpr int most_parts_of_a_name = 4;

/// The name that a host gave something. `name.of.Free *` serves all that begin with that word.
std::string own_name(const rules::Texts& texts, std::string_view language, const std::string& name, int depth = 0) {
    const auto key = [](const std::string& part) { return std::string(own_name_prefix) + part; };
    if (std::optional<std::string> whole = texts.render(language, key(name), {})) {
        return std::move(*whole);
    }
    const std::size_t gap = name.find(' ');
    if (gap == std::string::npos || depth == most_parts_of_a_name) {
        return name;
    }
    const auto inner = [&](const std::string& part) { return own_name(texts, language, part, depth + 1); };
    if (const std::size_t comma = name.find(", "); comma != std::string::npos) {
        return inner(name.substr(0, comma)) + ", " + inner(name.substr(comma + 2));
    }
    const std::string pattern = key(name.substr(0, gap) + " *");
    if (texts.find_or_english(language, pattern) == nullptr) {
        return name;
    }
    const std::string rest = inner(name.substr(gap + 1));
    return texts.render(language, pattern, {{"rest", rest, rest}}).value_or(name);
}

} // namespace

std::optional<std::string> Wording::line(const std::string& key, const Fillings& fillings) const {
    return world_.rules.texts.render(language_, key, fillings);
}

Wording::Fillings Wording::fillings(const Args& args, FactionId from, FactionId to) const {
    Args all = args;
    all.push_back({"from", from});
    all.push_back({"to", to});
    Fillings out;
    for (const auto& [name, value] : all) {
        std::string text = of(value);
        std::string raw = value.is<std::string>() ? value.name()
                          : value.is<bool>()      ? fmt::format("{}", value.boolean())
                          : value.is<double>()    ? fmt::format("{}", value.number())
                                                  : text;
        out.push_back({name, std::move(text), std::move(raw)});
    }
    if (world_.exists(from)) {
        const double personality = world_.state.cells.read(world_.columns.personality, from.index);
        if (!is_none(personality)) {
            const std::string& name = world_.rules.member(world_.rules.types.personality, index_of(personality));
            out.push_back({"personality", of_name(name), name});
        }
    }
    return out;
}

std::string Wording::of_name(const std::string& name) const {
    if (std::optional<std::string> worded = line("name." + name, {})) {
        return std::move(*worded);
    }
    const auto treaty = world_.rules.find_member(world_.rules.types.treaty, name);
    return treaty ? world_.rules.treaties[*treaty].type.display_name
                  : spaced(own_name(world_.rules.texts, language_, name));
}

std::string Wording::of(const Item& item) const {
    const Fillings filled = fillings(item.args, item.from, item.to);
    return line("item." + item.kind, filled).value_or(bare(item.kind, filled));
}

std::string Wording::of(Thing thing) const {
    const std::string name = world_.name(thing);
    if (name.empty()) {
        const std::string kind(rules::kind_names.at(static_cast<std::size_t>(thing.kind)));
        const std::string number = std::to_string(thing.index);
        return line("screen.unnamed", {{"kind", kind, kind}, {"number", number, number}}).value_or(kind + " " + number);
    }
    if (thing.kind != Kind::entity) {
        return thing.kind == Kind::knowledge ? line("name." + name, {}).value_or(name)
                                             : own_name(world_.rules.texts, language_, name);
    }
    // Entities can hold each other.
    if (!world_.exists(thing) || is_inside_entity_) {
        return of_name(name);
    }
    const lang::Scoped inside(is_inside_entity_, true);
    Args args;
    for (const std::size_t column : world_.rules.entity_of(world_.type_of(thing)).parameters) {
        const lang::Column& declared = world_.rules.program.columns[column];
        args.push_back({declared.name, world_.to_value(declared.type, world_.read(column, thing.index))});
    }
    return line("entity." + name, fillings(args)).value_or(of_name(name));
}

std::string Wording::of(const Value& value) const {
    if (value.is<double>()) {
        const double number = value.number();
        return fmt::format("{}", (std::abs(number) < 1e12 ? lang::nearest_whole(number * 100) / 100 : number) + 0.0);
    }
    if (value.is<bool>() || value.is<std::string>()) {
        return of_name(value.is<bool>() ? fmt::format("{}", value.boolean()) : value.name());
    }
    if (value.is<Thing>()) {
        return of(value.thing());
    }
    std::vector<std::string> parts;
    for (const Value& element : value.list()) {
        parts.push_back(of(element));
    }
    for (const Item& item : value.deal()) {
        parts.push_back(of(item));
    }
    return fmt::format("{}", fmt::join(parts, value.is<Deal>() ? "; " : ", "));
}

std::string Wording::of(const Reason& reason) const {
    const Fillings filled = fillings(reason.args);
    return line("reason." + reason.key, filled).value_or(bare(reason.key, filled));
}

std::string Wording::of(const Error& error) const {
    return line("reason." + error.code, fillings(error.args)).value_or(error.message);
}

std::string Wording::of(FactionId issuer, const Action& action) const {
    const std::optional<std::string> worded =
        line("action." + action.name, fillings(action.args, issuer, action.other));
    return worded ? *worded : bare(action.name, fillings(action.args));
}

std::string Wording::of(const Prompt& prompt) const {
    if (prompt.key.starts_with(own_name_prefix)) {
        return own_name(world_.rules.texts, language_, prompt.key.substr(own_name_prefix.size()));
    }
    Fillings filled = fillings(prompt.args, prompt.from, prompt.to);
    // A program asks for these itself. Its texts are worded already, and it knows what to do if there is no line.
    if (prompt.key.starts_with("screen.") || prompt.key.starts_with("description.")) {
        for (rules::Filling& filling : filled) {
            filling.text = prompt.args[filling.name].is<std::string>() ? filling.raw : filling.text;
        }
        return line(prompt.key, filled).value_or("");
    }
    return line(prompt.key, filled).value_or(bare(prompt.key, filled));
}

std::string Wording::of(const Prompt& prompt, const Option& option) const {
    Args args = prompt.args;
    args.push_back({"value", option.value});
    const Fillings filled = fillings(args, prompt.from, prompt.to);
    if (std::optional<std::string> own = line(prompt.key + "." + option.key, filled)) {
        return std::move(*own);
    }
    return option.value.is_none() ? line("option." + option.key, filled).value_or(spaced(option.key))
                                  : of(option.value);
}

std::string Wording::of(const Event& event) const {
    if (event.type == "speech" || event.type == "prompt") {
        return of(Prompt{event.id, event.key, event.from, event.to, event.args});
    }
    if (event.type == "answered") {
        // Worded from the asker's side, like the prompt itself.
        return line("told." + event.key, fillings(event.args, event.to, event.from)).value_or("");
    }
    Fillings filled = fillings(event.args, event.from, event.to);
    for (rules::Filling& filling : filled) {
        // A message is a sentence already, not the name of something.
        filling.text = filling.name == "message" || filling.name == "file" ? filling.raw : filling.text;
        if (filling.name == "message" && event.type == "refused") {
            filling.text = of(Error{event.key, filling.raw, {}, event.args});
        }
    }
    if (event.type == "order") {
        return line("order." + event.key, filled).value_or("");
    }
    return line("event." + event.type, filled).value_or(bare(event.type, filled));
}

Error error_for(const View& world, Reason reason) {
    return {reason.key, Wording(world, "en").of(reason), {}, std::move(reason.args)};
}

} // namespace entente::state
