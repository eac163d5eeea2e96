#include "import/vegastrike.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace entente::sandbox {
namespace {

std::string in_quotes(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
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

/// Opens the file, with a checksum (FNV-1a) of all that follows.
std::string seal_for(std::string_view rest) {
    std::uint64_t sum = 0xCBF29CE484222325U;
    for (const char c : rest) {
        sum = (sum ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
    }
    return fmt::format(
        "{{\n  \"//\": \"Written by `entente import`, which will not replace it once edited. {:016x}\",\n", sum);
}

} // namespace

bool is_unedited_import(std::string json) {
    std::erase(json, '\r');
    const std::size_t rest = std::min(seal_for("").size(), json.size());
    return json.starts_with(seal_for(std::string_view(json).substr(rest)));
}

std::string to_json(const Import& imported) {
    const Scenario& scenario = imported.scenario;
    std::string out = fmt::format("  \"name\": {},\n  \"rules\": [\"standard\"],\n  \"ticks\": {},\n",
                                  in_quotes(scenario.name), scenario.ticks);
    out += fmt::format("  \"factions\": [\n    {}\n  ]", joined(scenario.factions, ",\n    ", faction_json));
    if (!scenario.regions.empty()) {
        out += fmt::format(",\n  \"regions\": [\n    {}\n  ]", joined(scenario.regions, ",\n    ", region_json));
    }
    out += "\n}\n";
    return seal_for(out) + out;
}

} // namespace entente::sandbox
