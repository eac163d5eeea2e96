#include "scenario/reader.hpp"

#include "scenario/object_reader.hpp"
#include "scenario/siege_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace entente::sandbox {
namespace {

using JsonKind = JsonNode::Kind;

constexpr double largest = 1e6;

template <class Numbers> struct TuningKey {
    const char* name;
    double Numbers::*member;
    double least;
    double most;
};

constexpr TuningKey<Tuning> tuning_keys[] = {
    {"starting_gold", &Tuning::starting_gold, 0, largest},
    {"starting_units", &Tuning::starting_units, 0, 1000},
    {"starting_units_per_holding", &Tuning::starting_units_per_holding, 0, 100},
    {"home_worth", &Tuning::home_worth, 1, 1000},
    {"region_worth", &Tuning::region_worth, 1, 1000},
    {"gold_per_worth", &Tuning::gold_per_worth, 0, 100},
    {"spending_rate", &Tuning::spending_rate, 0, 1},
    {"military_share", &Tuning::military_share, 0, 1},
    {"wartime_share", &Tuning::wartime_share, 0, 1},
    {"development_cost", &Tuning::development_cost, 1, largest},
    {"trade_routes", &Tuning::trade_routes, 0, most_factions},
    {"trade_rate", &Tuning::trade_rate, 0, 10},
    {"trade_falloff", &Tuning::trade_falloff, 0, 100},
    {"base_research", &Tuning::base_research, 0, largest},
    {"research_per_worth", &Tuning::research_per_worth, 0, 100},
    {"knowledge_cost", &Tuning::knowledge_cost, 1, largest},
    {"knowledge_cost_growth", &Tuning::knowledge_cost_growth, 0, largest},
    {"knowledge_effect", &Tuning::knowledge_effect, 0, 10},
    {"research_choices", &Tuning::research_choices, 1, 1000},
    {"diplomacy_per_knowledge", &Tuning::diplomacy_per_knowledge, 0, 100},
    {"exploration", &Tuning::exploration, 0, largest},
    {"exploration_per_holding", &Tuning::exploration_per_holding, 0, 100},
    {"unit_cost", &Tuning::unit_cost, 1, largest},
    {"unit_upkeep", &Tuning::unit_upkeep, 0.01, largest},
    {"unit_strength", &Tuning::unit_strength, 1, largest},
    {"unit_recovery", &Tuning::unit_recovery, 0, 1},
    {"upkeep_tolerance", &Tuning::upkeep_tolerance, 1, 100},
    {"smallest_army", &Tuning::smallest_army, 0, largest},
    {"garrison_per_worth", &Tuning::garrison_per_worth, 0, 1000},
    {"free_garrison_per_worth", &Tuning::free_garrison_per_worth, 0, 1000},
    {"garrison_recovery", &Tuning::garrison_recovery, 0, 1},
    {"defender_edge", &Tuning::defender_edge, 0.1, 100},
    {"lethality", &Tuning::lethality, 0, 10},
    {"luck", &Tuning::luck, 0, 1},
    {"plunder", &Tuning::plunder, 0, 1},
    {"attack_odds", &Tuning::attack_odds, 0, 100},
    {"muster_odds", &Tuning::muster_odds, 0, 100},
    {"defence_share", &Tuning::defence_share, 0, 1},
    {"resolve", &Tuning::resolve, 1, 100},
    {"pledge_weight", &Tuning::pledge_weight, 1, 1000},
    {"pledge_turns", &Tuning::pledge_turns, 0, largest},
    {"monarchy_edge", &Tuning::monarchy_edge, 0, largest},
    {"republic_edge", &Tuning::republic_edge, 0, largest},
    {"support_per_worth", &Tuning::support_per_worth, 0, largest},
    {"republic_support_per_worth", &Tuning::republic_support_per_worth, 0, largest},
    {"embassy_turns", &Tuning::embassy_turns, 1, largest},
    {"nukes_per_turn", &Tuning::nukes_per_turn, 0, largest},
};
static_assert(std::size(tuning_keys) * sizeof(double) == sizeof(Tuning), "every tuning number needs a key");

constexpr TuningKey<SpaceTuning> space_keys[] = {
    {"ships", &SpaceTuning::ships, 0, most_ships},
    {"settled_share", &SpaceTuning::settled_share, 0, 1},
    {"size_spread", &SpaceTuning::size_spread, 1, 100},
    {"barren_share", &SpaceTuning::barren_share, 0, 1},
    {"merchant_share", &SpaceTuning::merchant_share, 0, 1},
    {"noncombative_share", &SpaceTuning::noncombative_share, 0, 1},
    {"systems_per_capital_ship", &SpaceTuning::systems_per_capital_ship, 1, largest},
    {"flight_size", &SpaceTuning::flight_size, 1, 1000},
    {"stop_at_ending", &SpaceTuning::stop_at_ending, 0, 1},
    {"jump_turns", &SpaceTuning::jump_turns, 1, 1000},
    {"capital_jump_turns", &SpaceTuning::capital_jump_turns, 1, 1000},
    {"stay_turns", &SpaceTuning::stay_turns, 0, 1000},
    {"fighter_strength", &SpaceTuning::fighter_strength, 1, largest},
    {"civilian_strength", &SpaceTuning::civilian_strength, 1, largest},
    {"capital_strength", &SpaceTuning::capital_strength, 1, largest},
    {"base_strength", &SpaceTuning::base_strength, 1, largest},
    {"lethality", &SpaceTuning::lethality, 0, 10},
    {"luck", &SpaceTuning::luck, 0, 1},
    {"repair", &SpaceTuning::repair, 0, 1},
    {"encounter_chance", &SpaceTuning::encounter_chance, 0, 1},
    {"feud_turns", &SpaceTuning::feud_turns, 1, 1000},
    {"plunder", &SpaceTuning::plunder, 0, 1},
    {"regrowth", &SpaceTuning::regrowth, 0, 1000},
    {"gold_per_base", &SpaceTuning::gold_per_base, 0, largest},
    {"upkeep", &SpaceTuning::upkeep, 0, 1000},
    {"voyage_gold", &SpaceTuning::voyage_gold, 0, largest},
    {"ship_price", &SpaceTuning::ship_price, 1, largest},
    {"capital_price", &SpaceTuning::capital_price, 1, largest},
    {"base_price", &SpaceTuning::base_price, 0, largest},
    {"base_turns", &SpaceTuning::base_turns, 1, largest},
};
static_assert(std::size(space_keys) * sizeof(double) == sizeof(SpaceTuning), "every tuning number needs a key");

std::vector<Scenario::Knowledge> default_knowledge() {
    return {{"Irrigation", Boon::wealth}, {"Bronze", Boon::arms},      {"Numbers", Boon::science},
            {"Paving", Boon::roads},      {"Coinage", Boon::wealth},   {"Stirrups", Boon::arms},
            {"Astronomy", Boon::science}, {"Harbours", Boon::roads},   {"Guilds", Boon::wealth},
            {"Steel", Boon::arms},        {"Printing", Boon::science}, {"Canals", Boon::roads},
            {"Banking", Boon::wealth},    {"Gunpowder", Boon::arms},   {"Mills", Boon::wealth},
            {"Artillery", Boon::arms}};
}

/// The names in one list, and the places that refer to them, which may come first.
class Names {
public:
    Names(std::string kind, Diagnostics& mistakes) : kind_(std::move(kind)), mistakes_(mistakes) {}

    std::string declare(ObjectReader& object, const JsonNode& node) {
        const JsonNode* name = object.find("name");
        if (name && !expect_type(*name, JsonKind::string, mistakes_)) {
            return "";
        }
        if (!name || name->text.empty()) {
            if (node.kind == JsonKind::object) {
                mistakes_.error(node.place, fmt::format("this {} needs a 'name'", kind_));
            }
            return "";
        }
        if (name->text.size() > longest_name) {
            mistakes_.error(name->place, fmt::format("a name can be at most {} bytes", longest_name));
        } else if (!declared_.insert(name->text).second) {
            mistakes_.error(name->place, fmt::format("there is already a {} named '{}'", kind_, name->text));
        }
        return name->text;
    }

    void refer(const std::string& name, reading::Place place) { references_.emplace_back(name, place); }

    void check_references() {
        const std::vector<std::string> names(declared_.begin(), declared_.end());
        for (const auto& [name, place] : references_) {
            if (!declared_.contains(name)) {
                mistakes_.error(place,
                                fmt::format("unknown {} '{}'{}", kind_, name, mistakes_.did_you_mean(name, names)));
            }
        }
    }

private:
    std::string kind_;
    Diagnostics& mistakes_;
    std::set<std::string> declared_;
    std::vector<std::pair<std::string, reading::Place>> references_;
};

class ScenarioReader {
public:
    explicit ScenarioReader(Diagnostics& mistakes) : mistakes_(mistakes) {}

    Scenario read(const JsonNode& root) {
        ObjectReader object(root, mistakes_);
        object.read("name", scenario_.name);
        object.read("description", scenario_.description);
        scenario_.ticks = object.whole_number("ticks", 0, most_ticks).value_or(scenario_.ticks);
        read_rules(object);
        read_tuning(object, "tuning", tuning_keys, scenario_.tuning);
        read_tuning(object, "space", space_keys, scenario_.space);
        read_knowledge(object);
        read_map(object);
        read_factions(object, root);
        if (const JsonNode* siege = object.find("siege")) {
            scenario_.siege = read_siege_plan(*siege, scenario_, mistakes_);
        }
        object.refuse_other_keys();
        factions_.check_references();
        regions_.check_references();
        return std::move(scenario_);
    }

private:
    void read_rules(ObjectReader& object) {
        for (const JsonNode& layer : object.list("rules")) {
            if (expect_type(layer, JsonKind::string, mistakes_)) {
                scenario_.rules.push_back({layer.text, layer.place});
            }
        }
        for (const JsonNode& feature : object.list("with")) {
            if (!expect_type(feature, JsonKind::string, mistakes_)) {
                continue;
            }
            if (feature.text.empty() || feature.text.find_first_of("\"\\\r\n") != std::string::npos) {
                mistakes_.error(feature.place, "this is not the name of a feature");
            } else {
                scenario_.features.push_back(feature.text);
            }
        }
        for (const JsonNode& setting : object.members("settings")) {
            Value value;
            switch (setting.kind) {
            case JsonKind::boolean: value = setting.number != 0; break;
            case JsonKind::number: value = setting.number; break;
            case JsonKind::string: value = setting.text; break;
            default: mistakes_.error(setting.place, "a setting must be a number, true, false or a name"); continue;
            }
            scenario_.settings.push_back({setting.key, value, setting.key_place});
        }
        for (const JsonNode& bonus : object.members("bonuses")) {
            if (const auto yield = one_of(bonus, {"income", "research", "production"}, mistakes_)) {
                scenario_.bonuses.push_back({bonus.key, static_cast<Yield>(*yield), bonus.key_place});
            }
        }
    }

    template <class Keys, class Numbers>
    void read_tuning(ObjectReader& parent, const std::string& name, const Keys& keys, Numbers& numbers) {
        if (const JsonNode* node = parent.find(name)) {
            ObjectReader object(*node, mistakes_);
            for (const TuningKey<Numbers>& key : keys) {
                object.read(key.name, numbers.*key.member, key.least, key.most);
            }
            object.refuse_other_keys();
        }
    }

    void read_knowledge(ObjectReader& parent) {
        const JsonNode* list = parent.find("knowledge", JsonKind::list);
        if (!list) {
            scenario_.knowledge = default_knowledge();
            return;
        }
        Names names("piece of knowledge", mistakes_);
        for (const JsonNode& node : list->children) {
            ObjectReader object(node, mistakes_);
            Scenario::Knowledge knowledge{names.declare(object, node)};
            if (const JsonNode* boon = object.find("improves")) {
                const auto index = one_of(*boon, {"nothing", "wealth", "arms", "science", "roads"}, mistakes_);
                knowledge.boon = static_cast<Boon>(index.value_or(0));
            }
            object.refuse_other_keys();
            scenario_.knowledge.push_back(std::move(knowledge));
        }
    }

    void read_map(ObjectReader& parent) {
        for (const JsonNode& node : parent.list("regions")) {
            read_region(node);
        }
        const JsonNode* node = parent.find("map");
        if (!node) {
            return;
        }
        if (!scenario_.regions.empty()) {
            mistakes_.error(node->place, "give either 'map', to generate regions, or 'regions', to list them");
        }
        ObjectReader object(*node, mistakes_);
        const auto read_count = [&](const std::string& key, int& target, int least, int most) {
            target = static_cast<int>(object.whole_number(key, least, most).value_or(target));
        };
        read_count("land_masses", scenario_.map.land_masses, 1, most_factions);
        read_count("regions_per_faction", scenario_.map.regions_per_faction, 1, 100);
        read_count("sea_links", scenario_.map.sea_links, 0, 10);
        object.refuse_other_keys();
    }

    void read_region(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        Scenario::Region region{regions_.declare(object, node)};
        if (const JsonNode* owner = object.find("owner", JsonKind::string)) {
            region.owner = owner->text;
            owners_.insert(owner->text);
            factions_.refer(owner->text, owner->place);
        }
        object.read("worth", region.worth, 1, 1000);
        object.read("x", region.x, -1e15, 1e15);
        object.read("y", region.y, -1e15, 1e15);
        for (const JsonNode& link : object.list("links")) {
            if (!expect_type(link, JsonKind::string, mistakes_)) {
                continue;
            }
            if (link.text == region.name) {
                mistakes_.error(link.place, "a region cannot link to itself");
            }
            region.links.push_back(link.text);
            regions_.refer(link.text, link.place);
        }
        object.refuse_other_keys();
        scenario_.regions.push_back(std::move(region));
    }

    void read_factions(ObjectReader& parent, const JsonNode& root) {
        for (const JsonNode& node : parent.list("factions")) {
            read_faction(node);
        }
        const std::size_t count = scenario_.factions.size();
        if (root.kind == JsonKind::object && (count == 0 || count > most_factions)) {
            mistakes_.error(root.place, fmt::format("a scenario needs a list of 1 to {} 'factions'; this one has {}",
                                                    most_factions, count));
        }
    }

    void read_faction(const JsonNode& node) {
        ObjectReader object(node, mistakes_);
        Scenario::Faction faction{factions_.declare(object, node)};
        if (const JsonNode* personality = object.find("personality", JsonKind::string)) {
            faction.personality = personality->text;
            faction.personality_place = personality->place;
        }
        if (const JsonNode* controller = object.find("controller")) {
            const auto index = one_of(*controller, {"engine", "human", "host"}, mistakes_);
            faction.controller = static_cast<Controller>(index.value_or(0));
        }
        object.read("minor", faction.minor);
        object.read("dormant", faction.dormant);
        if (faction.dormant && owners_.contains(faction.name)) {
            mistakes_.error(node.place, fmt::format("'{}' owns a region, so it cannot be dormant", faction.name));
        }
        faction.dormant = faction.dormant || (!scenario_.regions.empty() && !owners_.contains(faction.name));

        for (const JsonNode& opinion : object.members("opinions")) {
            if (opinion.key == faction.name) {
                mistakes_.error(opinion.key_place, "a faction has no opinion of itself");
            }
            factions_.refer(opinion.key, opinion.key_place);
            faction.opinions.push_back({opinion.key, number_between(opinion, -1, 1, mistakes_).value_or(0)});
        }
        object.refuse_other_keys();
        scenario_.factions.push_back(std::move(faction));
    }

    Diagnostics& mistakes_;
    Scenario scenario_;
    Names factions_{"faction", mistakes_};
    Names regions_{"region", mistakes_};
    std::set<std::string> owners_;
};

} // namespace

Scenario read_scenario(const JsonNode& root, Diagnostics& mistakes) {
    return ScenarioReader(mistakes).read(root);
}

} // namespace entente::sandbox
