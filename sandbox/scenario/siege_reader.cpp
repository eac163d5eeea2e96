#include "scenario/siege_reader.hpp"

#include "scenario/object_reader.hpp"

#include <fmt/format.h>

#include <set>

namespace entente::sandbox {
namespace {

class SiegeReader {
public:
    SiegeReader(const Scenario& scenario, Diagnostics& mistakes) : mistakes_(mistakes) {
        for (const Scenario::Faction& faction : scenario.factions) {
            if (!faction.dormant) {
                players_.insert(faction.name);
            }
        }
    }

    SiegePlan read(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        SiegePlan plan;
        if (const JsonNode* tuning = object.find("tuning")) {
            plan.tuning = read_tuning(*tuning);
        }
        for (const JsonNode& each : object.list("water")) {
            plan.water.push_back(read_water(each));
        }
        for (const JsonNode& each : object.list("teams")) {
            plan.teams.push_back(read_group(each));
        }
        for (const JsonNode& each : object.list("wars")) {
            plan.wars.push_back(read_group(each));
        }
        for (const JsonNode& each : object.list("forces")) {
            plan.forces.push_back(read_force(each));
        }
        for (const JsonNode& each : object.list("disasters")) {
            plan.disasters.push_back(read_disaster(each));
        }
        object.refuse_other_keys();
        return plan;
    }

private:
    static constexpr double most = 1e6;
    static constexpr int most_in_force = 1000;

    SiegePlan::Tuning read_tuning(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        SiegePlan::Tuning tuning;
        object.read("population_cap", tuning.population_cap, 1, most_in_force);
        object.read("starting_goods", tuning.starting_goods, 0, most);
        object.read("gathering", tuning.gathering, 0, most);
        object.read("recruit_price", tuning.recruit_price, 0, most);
        object.read("recruit_seconds", tuning.recruit_seconds, 1, most);
        object.read("building_price", tuning.building_price, 0, most);
        object.read("building_seconds", tuning.building_seconds, 1, most);
        object.read("speed", tuning.speed, 0, 100);
        object.read("sight", tuning.sight, 0, most);
        object.read("weapon_range", tuning.weapon_range, 1, most);
        object.read("lethality", tuning.lethality, 0, 10);
        object.read("luck", tuning.luck, 0, 1);
        object.read("worker_strength", tuning.worker_strength, 1, most);
        object.read("soldier_strength", tuning.soldier_strength, 1, most);
        object.read("ship_strength", tuning.ship_strength, 1, most);
        object.read("house_health", tuning.house_health, 1, most);
        object.read("centre_health", tuning.centre_health, 1, most);
        object.refuse_other_keys();
        return tuning;
    }

    SiegePlan::Water read_water(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        SiegePlan::Water water;
        object.read("left", water.left, -most, most);
        object.read("top", water.top, -most, most);
        object.read("right", water.right, -most, most);
        object.read("bottom", water.bottom, -most, most);
        object.refuse_other_keys();
        if (node.kind == JsonNode::Kind::object && (water.left >= water.right || water.top >= water.bottom)) {
            mistakes_.error(node.place, "water needs a 'left' below its 'right', and a 'top' below its 'bottom'");
        }
        return water;
    }

    std::string read_player(const JsonNode& node) {
        if (expect_type(node, JsonNode::Kind::string, mistakes_) && !players_.contains(node.text)) {
            const std::string hint = mistakes_.did_you_mean(
                node.text, [&] { return std::vector<std::string>(players_.begin(), players_.end()); });
            mistakes_.error(node.place, fmt::format("no faction named '{}' owns a region{}", node.text, hint));
        }
        return node.text;
    }

    std::string read_player(ObjectReader& object, const JsonNode& node, const std::string& key) {
        if (const JsonNode* name = object.find(key)) {
            return read_player(*name);
        }
        if (node.kind == JsonNode::Kind::object) {
            mistakes_.error(node.place, fmt::format("'{}' is missing here", key));
        }
        return "";
    }

    std::vector<std::string> read_group(const JsonNode& node) {
        std::vector<std::string> names;
        if (!expect_type(node, JsonNode::Kind::list, mistakes_)) {
            return names;
        }
        std::set<std::string> seen;
        for (const JsonNode& each : node.children) {
            const std::string name = read_player(each);
            if (!seen.insert(name).second) {
                mistakes_.error(each.place, fmt::format("'{}' is in this list twice", name));
            }
            names.push_back(name);
        }
        if (names.size() < 2) {
            mistakes_.error(node.place, "a team or a war needs at least two factions");
        }
        return names;
    }

    static int read_count(ObjectReader& object, const std::string& key) {
        return static_cast<int>(object.whole_number(key, 0, most_in_force).value_or(0));
    }

    SiegePlan::Force read_force(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        SiegePlan::Force force{read_player(object, node, "owner")};
        object.read("x", force.x, -most, most);
        object.read("y", force.y, -most, most);
        force.workers = read_count(object, "workers");
        force.soldiers = read_count(object, "soldiers");
        force.ships = read_count(object, "ships");
        object.read("marches_at", force.marches_at, 0, most);
        object.refuse_other_keys();
        return force;
    }

    SiegePlan::Disaster read_disaster(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        SiegePlan::Disaster disaster{.faction = read_player(object, node, "faction")};
        disaster.at = static_cast<double>(object.whole_number("at", 1, static_cast<int>(most)).value_or(1));
        disaster.units = read_count(object, "units");
        disaster.houses = read_count(object, "houses");
        disaster.centres = read_count(object, "centres");
        object.refuse_other_keys();
        return disaster;
    }

    Diagnostics& mistakes_;
    std::set<std::string> players_;
};

} // namespace

SiegePlan read_siege_plan(const JsonNode& node, const Scenario& scenario, Diagnostics& mistakes) {
    if (scenario.regions.empty()) {
        mistakes.error(node.place, "a siege needs a list of 'regions': each is a town, with its 'x' and 'y'");
    }
    return SiegeReader(scenario, mistakes).read(node);
}

} // namespace entente::sandbox
