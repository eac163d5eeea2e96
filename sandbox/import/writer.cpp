#include "import/vegastrike.hpp"

#include "scenario/json.hpp"

#include <fmt/format.h>

namespace entente::sandbox {
namespace {

// The importer has refused every name that cannot be quoted.
std::string in_quotes(const std::string& text) {
    return quote_json(text).value_or("null");
}

template <class T, class Write> std::string joined(const std::vector<T>& things, std::string_view gap, Write write) {
    std::string out;
    for (const T& thing : things) {
        out += out.empty() ? "" : gap;
        out += write(thing);
    }
    return out;
}

std::string faction_json(const Scenario::Faction& faction) {
    const std::string opinions = joined(faction.opinions, ", ", [](const Scenario::Opinion& opinion) {
        return fmt::format("{}: {}", in_quotes(opinion.of), opinion.affinity);
    });
    return fmt::format(R"({{"name": {}, "personality": {}{}, "opinions": {{{}}}}})", in_quotes(faction.name),
                       in_quotes(faction.personality), faction.dormant ? R"(, "dormant": true)" : "", opinions);
}

std::string region_json(const Scenario::Region& region) {
    return fmt::format(R"({{"name": {}{}, "x": {}, "y": {}, "links": [{}]}})", in_quotes(region.name),
                       region.owner.empty() ? "" : R"(, "owner": )" + in_quotes(region.owner), region.x, region.y,
                       joined(region.links, ", ", in_quotes));
}

} // namespace

std::string to_json(const Import& imported) {
    const Scenario& scenario = imported.scenario;
    std::string out = fmt::format("{{\n  \"name\": {},\n  \"rules\": [\"standard\"],\n  \"ticks\": {},\n",
                                  in_quotes(scenario.name), scenario.ticks);
    out += fmt::format("  \"factions\": [\n    {}\n  ]", joined(scenario.factions, ",\n    ", faction_json));
    if (!scenario.regions.empty()) {
        out += fmt::format(",\n  \"regions\": [\n    {}\n  ]", joined(scenario.regions, ",\n    ", region_json));
    }
    return out + "\n}\n";
}

} // namespace entente::sandbox
