#include "json_output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace entente::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string one_line(const Json& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

Json number_json(double number) {
    const bool is_whole = number == std::floor(number) && std::abs(number) < 0x1p53;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

void flatten_into(Json& object, const World& world, const Args& args);

void add_parties(Json& object, const World& world, FactionId from, FactionId to) {
    if (from) {
        object["from"] = world.name(from);
    }
    if (to) {
        object["to"] = world.name(to);
    }
}

Json value_json(const World& world, const Value& value) {
    if (value.is_none()) {
        return nullptr;
    }
    if (value.is<bool>()) {
        return value.boolean();
    }
    if (value.is<double>()) {
        return number_json(value.number());
    }
    if (value.is<std::string>()) {
        return value.name();
    }
    if (value.is<Thing>()) {
        return world.name(value.thing());
    }
    Json list = Json::array();
    for (const Value& element : value.list()) {
        list.push_back(value_json(world, element));
    }
    for (const Item& item : value.deal()) {
        Json object = {{"kind", item.kind}};
        add_parties(object, world, item.from, item.to);
        flatten_into(object, world, item.args);
        list.push_back(std::move(object));
    }
    return list;
}

/// An argument never displaces a fixed key: if its name is taken, it gets the prefix `arg_`.
void flatten_into(Json& object, const World& world, const Args& args) {
    for (const Arg& arg : args) {
        const Json value = value_json(world, arg.value);
        const bool is_taken = object.contains(arg.name) && object[arg.name] != value;
        object[is_taken || arg.name == "why" ? "arg_" + arg.name : arg.name] = value;
    }
}

Json reasons_json(const World& world, const std::vector<Reason>& reasons) {
    Json list = Json::array();
    for (const Reason& reason : reasons) {
        Json object = {{"reason", reason.key}, {"value", number_json(reason.value)}};
        if (reason.decisive) {
            object["decisive"] = true;
        }
        if (!reason.because.empty()) {
            object["because"] = reasons_json(world, reason.because);
        }
        flatten_into(object, world, reason.args);
        list.push_back(std::move(object));
    }
    return list;
}

Json diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
    Json object = {{"errors", Json::array()}, {"warnings", Json::array()}};
    for (const Diagnostic& found : diagnostics) {
        object[found.severity == Severity::error ? "errors" : "warnings"].push_back(
            {{"file", found.file}, {"line", found.line}, {"column", found.column}, {"message", found.message}});
    }
    return object;
}

} // namespace

std::string event_json(const sandbox::Game& game, const Event& event, std::string_view language) {
    return event_json(game.world(), event, game.describe(event, language));
}

std::string event_json(const World& world, const Event& event, const std::string& text) {
    Json object = {{"tick", event.tick}, {"type", event.type}};
    if (event.number != 0) {
        object["number"] = event.number;
    }
    if (!event.key.empty()) {
        object["key"] = event.key;
    }
    if (event.id != 0) {
        object["id"] = event.id;
    }
    add_parties(object, world, event.from, event.to);
    if (!text.empty()) {
        object["text"] = text;
    }
    flatten_into(object, world, event.args);
    if (!event.why.empty()) {
        object["why"] = reasons_json(world, event.why);
    }
    return one_line(object);
}

std::string violation_json(Tick tick, const std::string& message) {
    return one_line({{"tick", tick}, {"type", "violation"}, {"message", message}});
}

std::string summary_json(const sandbox::Game& game, std::uint64_t seed, std::size_t violations) {
    Json standings = Json::array();
    for (const sandbox::Standing& standing : game.standings()) {
        standings.push_back({{"name", standing.name},
                             {"personality", standing.personality},
                             {"holdings", standing.assets.holdings},
                             {"worth", number_json(standing.assets.worth)},
                             {"units", standing.assets.units}});
    }
    return one_line({{"type", "summary"},
                     {"hash", fmt::format("{:016x}", game.world().hash())},
                     {"violations", violations},
                     {"tick", game.turn()},
                     {"seed", seed},
                     {"winner", standings.empty() ? Json() : standings.front()["name"]},
                     {"standings", standings}});
}

std::string check_json(const CheckReport& report) {
    Json object = diagnostics_json(report.diagnostics);
    object["counts"] = report.counts;
    object["host_facts"] = report.host_facts;
    if (!report.facts_never_set.empty()) {
        object["facts_never_set"] = report.facts_never_set;
    }
    return one_line(object);
}

std::string treaty_json(const World& world, const Args& values) {
    Json steps = Json::object();
    for (const Arg& step : values) {
        steps[step.name] = value_json(world, step.value);
    }
    return one_line({{"values", steps}});
}

std::string import_json(std::size_t factions, std::size_t regions, std::size_t links) {
    return one_line({{"factions", factions}, {"regions", regions}, {"links", links}});
}

} // namespace entente::cli
