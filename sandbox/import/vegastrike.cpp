#include "import/vegastrike.hpp"

#include "import/xml_file.hpp"
#include "scenario/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace entente::sandbox {
namespace {

/// The game keeps its templates for generated systems here; they are not places.
constexpr std::string_view template_sector = "unknown_sector";
constexpr std::string_view template_systems[] = {"min", "max", "minlimit", "maxlimit"};

template <class Named> std::vector<std::string> names_of(const std::vector<Named>& things) {
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const Named& thing : things) {
        names.push_back(thing.name);
    }
    return names;
}

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream in(text);
    return {std::istream_iterator<std::string>(in), std::istream_iterator<std::string>()};
}

void read_relation(XmlFile& xml, pugi::xml_node row, const std::vector<std::string>& names,
                   Scenario::Faction& faction) {
    const std::string other = xml.name_of(row);
    const std::string written = attribute_named(row, "relation").value();
    const std::optional<double> relation = written.empty() ? 0.0 : parse_number(written);
    if (!relation) {
        xml.error(row, fmt::format("the relation '{}' is not a number such as -0.5", written));
        return;
    }
    if (other.empty() || other == faction.name) {
        return;
    }
    if (std::find(names.begin(), names.end(), other) == names.end()) {
        xml.warning(row, fmt::format("a relation to the unknown faction '{}' is left out{}", other,
                                     did_you_mean(other, names)));
        return;
    }
    const double affinity = std::clamp(*relation, -1.0, 1.0);
    if (affinity != *relation) {
        xml.warning(row, fmt::format("the relation of '{}' to '{}' is {}, out of the range -1 to 1; taken as {}",
                                     faction.name, other, written, affinity));
    }
    if (std::erase_if(faction.opinions, [&](const Scenario::Opinion& opinion) { return opinion.of == other; }) > 0) {
        xml.warning(row, fmt::format("'{}' has an earlier relation to '{}'; this one counts", faction.name, other));
    }
    faction.opinions.push_back({other, affinity});
}

std::vector<Scenario::Faction> read_faction_file(XmlFile& xml) {
    const pugi::xml_node root = xml.root("Factions");
    const std::vector<pugi::xml_node> elements = children_tagged(root, {"faction"});
    if (!root.empty() && (elements.empty() || elements.size() > most_factions)) {
        xml.error(root, fmt::format("expected 1 to {} <Faction> elements, found {}", most_factions, elements.size()));
        return {};
    }

    std::vector<Scenario::Faction> factions;
    std::set<std::string> seen;
    for (const pugi::xml_node element : elements) {
        factions.push_back({xml.name_of(element)});
        if (!factions.back().name.empty() && !seen.insert(factions.back().name).second) {
            xml.error(element, fmt::format("there is already a faction named '{}'", factions.back().name));
        }
    }
    const std::vector<std::string> names = names_of(factions);
    for (std::size_t i = 0; i < factions.size(); ++i) {
        for (const pugi::xml_node row : children_tagged(elements[i], {"stats", "friend", "enemy"})) {
            read_relation(xml, row, names, factions[i]);
        }
    }
    return factions;
}

/// The `<var>` of that name in the first of `owners` that has one.
pugi::xml_node find_var(std::initializer_list<pugi::xml_node> owners, std::string_view name) {
    for (const pugi::xml_node owner : owners) {
        const std::vector<pugi::xml_node> vars = children_tagged(owner, {"var"});
        const auto last = std::find_if(vars.rbegin(), vars.rend(), [&](pugi::xml_node var) {
            return attribute_named(var, "name").value() == name;
        });
        if (last != vars.rend()) {
            return *last;
        }
    }
    return {};
}

std::string value_of(pugi::xml_node var) {
    return attribute_named(var, "value").value();
}

class GalaxyReader {
public:
    GalaxyReader(XmlFile& xml, Import& imported)
        : xml_(xml), imported_(imported), factions_(names_of(imported.scenario.factions)) {}

    void read() {
        const pugi::xml_node root = xml_.root("galaxy");
        for (const pugi::xml_node sector : children_tagged(root, {"sector"})) {
            list_systems(sector);
        }
        for (const pugi::xml_node systems : children_tagged(root, {"systems"})) {
            for (const pugi::xml_node sector : children_tagged(systems, {"sector"})) {
                list_systems(sector);
            }
        }
        if (!root.empty() && systems_.empty()) {
            xml_.error(root, "this galaxy has no <system> in any <sector>");
        }
        for (std::size_t i = 0; i < systems_.size(); ++i) {
            read_owner(i);
            read_position(i);
            read_jumps(i);
        }
        imported_.links = links_.size();
    }

private:
    Scenario::Region& region(std::size_t index) { return imported_.scenario.regions[index]; }

    void list_systems(pugi::xml_node sector) {
        const std::string sector_name = xml_.name_of(sector);
        for (const pugi::xml_node system : children_tagged(sector, {"system"})) {
            const std::string name = xml_.name_of(system);
            const std::string full_name = fmt::format("{}/{}", sector_name, name);
            if (sector_name == template_sector && std::find(std::begin(template_systems), std::end(template_systems),
                                                            name) != std::end(template_systems)) {
                defaults_ = name == "min" ? system : defaults_;
            } else if (const auto [known, is_new] = index_.emplace(full_name, systems_.size()); is_new) {
                systems_.push_back(system);
                imported_.scenario.regions.push_back({full_name});
            } else {
                xml_.warning(system, fmt::format("there is an earlier system '{}'; this one counts", full_name));
                systems_[known->second] = system;
            }
        }
    }

    void read_owner(std::size_t index) {
        const pugi::xml_node var = find_var({systems_[index], systems_[index].parent(), defaults_}, "faction");
        const std::string owner = value_of(var);
        if (std::find(factions_.begin(), factions_.end(), owner) != factions_.end()) {
            region(index).owner = owner;
        } else if (!owner.empty() && !factions_.empty()) {
            xml_.warning(var, fmt::format("'{}' is left free: its owner '{}' is not a faction{}", region(index).name,
                                          owner, did_you_mean(owner, factions_)));
        }
    }

    void read_position(std::size_t index) {
        const std::vector<std::string> xyz = words_of(value_of(find_var({systems_[index]}, "xyz")));
        if (xyz.size() >= 2) {
            region(index).x = parse_number(xyz[0]).value_or(0);
            region(index).y = parse_number(xyz[1]).value_or(0);
        }
    }

    void read_jumps(std::size_t index) {
        const pugi::xml_node var = find_var({systems_[index]}, "jumps");
        for (const std::string& jump : words_of(value_of(var))) {
            const auto target = index_.find(jump);
            if (target == index_.end()) {
                xml_.warning(var, fmt::format("dangling jump from '{}' to '{}', which is not a system; left out",
                                              region(index).name, jump));
            } else if (target->second != index && links_.emplace(std::minmax(index, target->second)).second) {
                region(index).links.push_back(jump);
            }
        }
    }

    XmlFile& xml_;
    Import& imported_;
    std::vector<std::string> factions_;
    std::vector<pugi::xml_node> systems_;
    std::map<std::string, std::size_t> index_;
    std::set<std::pair<std::size_t, std::size_t>> links_;
    pugi::xml_node defaults_;
};

/// The files give no characters, so one is inferred from how many of a faction's strong feelings are hatreds.
std::string personality_of(const Scenario::Faction& faction, bool is_great_power) {
    int friends = 0;
    int enemies = 0;
    for (const Scenario::Opinion& opinion : faction.opinions) {
        friends += opinion.affinity >= 0.5 ? 1 : 0;
        enemies += opinion.affinity <= -0.5 ? 1 : 0;
    }
    if (friends + enemies == 0) {
        return faction.opinions.empty() ? "hermit" : "explorer";
    }
    if (enemies > 2 * friends) {
        return is_great_power ? "conqueror" : "zealot";
    }
    if (enemies > friends) {
        return "opportunist";
    }
    if (is_great_power || enemies == friends) {
        return "guardian";
    }
    return 2 * enemies > friends ? "diplomat" : "merchant";
}

void cast_factions(Scenario& scenario) {
    std::map<std::string, std::size_t> systems;
    for (const Scenario::Region& region : scenario.regions) {
        ++systems[region.owner];
    }
    const std::size_t fair_share = scenario.regions.size() / std::max<std::size_t>(systems.size(), 1);
    for (Scenario::Faction& faction : scenario.factions) {
        const std::size_t owned = systems[faction.name];
        faction.personality = personality_of(faction, owned > fair_share);
        // The game also declares bookkeeping factions, such as `upgrades`, which have no relations.
        faction.dormant = scenario.regions.empty() ? faction.opinions.empty() : owned == 0;
    }
}

} // namespace

Result<Import> import_vegastrike(const File& factions, const std::optional<File>& galaxy) {
    Import imported{{.name = "Vega Strike"}};
    XmlFile faction_xml(factions);
    imported.scenario.factions = read_faction_file(faction_xml);
    imported.warnings = faction_xml.diagnostics();
    if (galaxy) {
        XmlFile galaxy_xml(*galaxy);
        GalaxyReader(galaxy_xml, imported).read();
        const std::vector<Diagnostic> more = galaxy_xml.diagnostics();
        imported.warnings.insert(imported.warnings.end(), more.begin(), more.end());
    }
    if (has_errors(imported.warnings)) {
        return Error{"bad_import", "nothing was imported", std::move(imported.warnings)};
    }
    cast_factions(imported.scenario);
    return imported;
}

} // namespace entente::sandbox
