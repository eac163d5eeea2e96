// `entente treaty`: works out one treaty between two factions that exist only for the purpose.
#include "commands.hpp"
#include "json_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::cli {
namespace {

Result<Args> parse_facts(const std::vector<std::string>& assignments) {
    Args facts;
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const std::string text = equals != std::string::npos ? assignment.substr(equals + 1) : "";
        const std::optional<double> number = sandbox::parse_number(text);
        if (!number && text != "true" && text != "false") {
            return Error{"bad_fact", fmt::format("'{}' should be FACT=NUMBER, such as income=200", assignment)};
        }
        facts.push_back({assignment.substr(0, equals), number ? Value(*number) : Value(text == "true")});
    }
    return facts;
}

/// Sets each fact of `side` or, for a fact of a pair, of `side` toward `other`.
void set_facts(World& world, FactionId side, FactionId other, const Args& facts, std::vector<Diagnostic>& mistakes) {
    std::vector<std::string> names;
    for (const Declaration& declared : world.ruleset().declarations()) {
        if (declared.kind == "good" || declared.scope == Scope::faction || declared.scope == Scope::pair) {
            names.push_back(declared.name);
        }
    }
    for (const Arg& fact : facts) {
        Result<> set = Error{"unknown_fact", fmt::format("no treaty or rule reads a fact '{}'{}", fact.name,
                                                         sandbox::did_you_mean(fact.name, names))};
        if (world.ruleset().field(Scope::faction, fact.name)) {
            set = world.set(side, fact.name, fact.value);
        } else if (world.ruleset().field(Scope::pair, fact.name)) {
            set = world.set({side, other}, fact.name, fact.value);
        }
        if (!set) {
            mistakes.push_back({.file = "entente", .message = set.error().message});
        }
    }
}

Result<TreatyType> find_treaty(const Ruleset& ruleset, const std::string& name) {
    std::vector<std::string> names;
    for (const TreatyType& type : ruleset.treaty_types()) {
        if (type.name == name) {
            return type;
        }
        names.push_back(type.name);
    }
    const std::string hint = sandbox::did_you_mean(name, names);
    return Error{"unknown_treaty",
                 fmt::format("there is no treaty '{}'{}", name,
                             hint.empty() ? fmt::format("; there are {}", fmt::join(names, ", ")) : hint)};
}

void show_values(const TreatyType& type, const Args& values) {
    Terminal out(stdout);
    out.write(type.display_name.empty() ? type.name : type.display_name, Style::bold).line(", as Player_1 sees it");
    if (!type.description.empty()) {
        out.line(type.description, Style::dim);
    }
    if (values.empty()) {
        out.line("It calculates nothing.");
    }
    std::size_t width = 0;
    for (const Arg& step : values) {
        width = std::max(width, step.name.size());
    }
    for (const Arg& step : values) {
        const bool is_bonus = std::find(type.bonuses.begin(), type.bonuses.end(), step.name) != type.bonuses.end();
        out.write(fmt::format("  {:<{}}  {:>10.10g}", step.name, width, step.value.number()));
        out.line(is_bonus ? "  bonus" : "", Style::green);
    }
}

} // namespace

Exit treaty(const TreatyOptions& options) {
    const Result<Args> first_facts = parse_facts(options.first_facts);
    const Result<Args> second_facts = parse_facts(options.second_facts);
    if (!first_facts || !second_facts) {
        return fail((first_facts ? second_facts : first_facts).error(), Exit::wrong_usage);
    }
    const Result<Ruleset> ruleset = load_ruleset({options.file});
    if (!ruleset) {
        return fail(ruleset.error());
    }
    Terminal(stderr).show(ruleset->warnings());
    const Result<TreatyType> type = find_treaty(*ruleset, options.name);
    if (!type) {
        return fail(type.error());
    }

    World world(*ruleset);
    const FactionId first = *world.add_faction({"Player_1"});
    const FactionId second = *world.add_faction({"Player_2"});
    Error bad_facts;
    set_facts(world, first, second, *first_facts, bad_facts.diagnostics);
    set_facts(world, second, first, *second_facts, bad_facts.diagnostics);
    if (!bad_facts.diagnostics.empty()) {
        return fail(bad_facts);
    }

    const Result<Args> values = world.treaty_values(first, second, options.name);
    if (!values) {
        return fail(values.error());
    }
    if (options.json) {
        Terminal(stdout).line(treaty_json(world, *values));
    } else {
        show_values(*type, *values);
    }
    return Exit::success;
}

} // namespace entente::cli
