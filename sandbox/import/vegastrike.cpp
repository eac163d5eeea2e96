#include "import/vegastrike.hpp"

#include "import/xml_file.hpp"
#include "scenario/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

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
    constexpr std::string_view space = " \t\r\n";
    std::vector<std::string> words;
    for (std::size_t at = text.find_first_not_of(space); at != std::string::npos;) {
        words.push_back(text.substr(at, text.find_first_of(space, at) - at));
        at = text.find_first_not_of(space, at + words.back().size());
    }
    return words;
}

/// The game reads as much as makes a number, so its files hold `-0.5f` and `-.2.`. It would read `0,5` as 0, which
/// nobody means.
std::optional<double> loose_number(std::string_view text) {
    return parse_number(text.substr(0, text.find_last_not_of("fF. ") + 1));
}

/// Names that are used but never declared. Each is worth one warning, however often it is used.
struct Strangers {
    struct Uses {
        pugi::xml_node first;
        std::string first_user;
        std::size_t count = 0;

        std::string users() const {
            return count == 1 ? fmt::format("'{}'", first_user)
                              : fmt::format("'{}' and {} more", first_user, count - 1);
        }
    };

    void note(const std::string& name, pugi::xml_node at, const std::string& user) {
        ++all.try_emplace(name, Uses{at, user}).first->second.count;
    }

    std::map<std::string, Uses> all;
};

void read_relation(XmlFile& xml, pugi::xml_node row, const std::set<std::string>& names, Strangers& strangers,
                   Scenario::Faction& faction) {
    const std::string other = xml.name_of(row);
    const std::string written = attribute_named(row, "relation").value();
    const std::optional<double> relation = written.empty() ? 0.0 : loose_number(written);
    if (!relation) {
        xml.error(row, fmt::format("the relation '{}' is not a number such as -0.5", written));
        return;
    }
    if (other.empty() || other == faction.name) {
        return;
    }
    if (!names.contains(other)) {
        strangers.note(other, row, faction.name);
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
    Strangers strangers;
    for (std::size_t i = 0; i < factions.size(); ++i) {
        for (const pugi::xml_node row : children_tagged(elements[i], {"stats", "friend", "enemy"})) {
            read_relation(xml, row, seen, strangers, factions[i]);
        }
    }
    const std::vector<std::string> names = names_of(factions);
    for (const auto& [name, uses] : strangers.all) {
        xml.warning(uses.first, fmt::format("the relation of {} to the unknown faction '{}' is left out{}",
                                            uses.users(), name, xml.did_you_mean(name, names)));
    }
    return factions;
}

/// The `<var>` elements of a sector or a system. As in the game, those of one that is written twice are merged, and the
/// last of each name counts.
struct Vars {
    pugi::xml_node faction;
    pugi::xml_node xyz;
    pugi::xml_node jumps;

    void add_those_of(pugi::xml_node owner) {
        for (const pugi::xml_node var : children_tagged(owner, {"var"})) {
            const std::string_view name = attribute_named(var, "name").value();
            faction = name == "faction" ? var : faction;
            xyz = name == "xyz" ? var : xyz;
            jumps = name == "jumps" ? var : jumps;
        }
    }
};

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
        read_owners();
        for (std::size_t i = 0; i < systems_.size(); ++i) {
            read_position(i);
            read_jumps(i);
        }
        for (const auto& [name, uses] : lost_systems_.all) {
            xml_.warning(uses.first, fmt::format("dangling jump from {} to '{}', which is not a system; left out",
                                                 uses.users(), name));
        }
        imported_.links = links_.size();
    }

private:
    struct System {
        const Vars* sector;
        Vars own{};
    };

    Scenario::Region& region(std::size_t index) { return imported_.scenario.regions[index]; }

    void list_systems(pugi::xml_node sector) {
        const std::string sector_name = xml_.name_of(sector);
        Vars& of_sector = sectors_[sector_name];
        of_sector.add_those_of(sector);
        for (const pugi::xml_node system : children_tagged(sector, {"system"})) {
            const std::string name = xml_.name_of(system);
            if (sector_name == template_sector && std::find(std::begin(template_systems), std::end(template_systems),
                                                            name) != std::end(template_systems)) {
                defaults_.add_those_of(name == "min" ? system : pugi::xml_node());
                continue;
            }
            const auto [known, is_new] = index_.emplace(fmt::format("{}/{}", sector_name, name), systems_.size());
            if (is_new) {
                systems_.push_back({&of_sector});
                imported_.scenario.regions.push_back({known->first});
            }
            systems_[known->second].own.add_those_of(system);
        }
    }

    void read_owners() {
        const std::set<std::string> known(factions_.begin(), factions_.end());
        // Many systems share their sector's owner, which is looked up once.
        std::map<pugi::xml_node, std::vector<std::size_t>> owned;
        for (std::size_t i = 0; i < systems_.size(); ++i) {
            const System& system = systems_[i];
            const Vars& vars = !system.own.faction.empty()       ? system.own
                               : !system.sector->faction.empty() ? *system.sector
                                                                 : defaults_;
            owned[vars.faction].push_back(i);
        }
        std::map<std::string, std::size_t> unowned;
        pugi::xml_node first;
        for (const auto& [var, systems] : owned) {
            if (const std::string owner = value_of(var); known.contains(owner)) {
                std::for_each(systems.begin(), systems.end(), [&](std::size_t index) { region(index).owner = owner; });
            } else if (!owner.empty() && !known.empty()) {
                unowned[owner] += systems.size();
                first = first.empty() || var.offset_debug() < first.offset_debug() ? var : first;
            }
        }
        warn_of_unowned(unowned, first);
    }

    /// They have one cause, most often: the two files are from different games.
    void warn_of_unowned(const std::map<std::string, std::size_t>& unowned, pugi::xml_node first) {
        std::vector<std::string> owners;
        owners.reserve(unowned.size());
        for (const auto& [owner, count] : unowned) {
            owners.push_back(fmt::format("'{}' ({}{})", owner, count, xml_.did_you_mean(owner, factions_)));
        }
        if (!owners.empty()) {
            xml_.warning(first, fmt::format("the systems of owners that the file of factions lacks are left free: {}",
                                            fmt::join(owners, ", ")));
        }
    }

    void read_position(std::size_t index) {
        const pugi::xml_node var = systems_[index].own.xyz;
        const std::vector<std::string> xyz = words_of(value_of(var));
        const std::optional<double> x = xyz.size() >= 2 ? loose_number(xyz[0]) : std::nullopt;
        const std::optional<double> y = xyz.size() >= 2 ? loose_number(xyz[1]) : std::nullopt;
        if (x && y) {
            region(index).x = *x;
            region(index).y = *y;
        } else if (!xyz.empty()) {
            xml_.warning(
                var, fmt::format("'{}' is placed at 0 0: its xyz is not numbers such as 1.5 -2 0", region(index).name));
        }
    }

    void read_jumps(std::size_t index) {
        constexpr std::string_view suffix = ".system";
        const pugi::xml_node var = systems_[index].own.jumps;
        for (std::string& jump : words_of(value_of(var))) {
            // The game takes the name of a system's file for the system.
            if (jump.ends_with(suffix) && !index_.contains(jump)) {
                jump.resize(jump.size() - suffix.size());
            }
            const auto target = index_.find(jump);
            if (target == index_.end()) {
                lost_systems_.note(jump, var, region(index).name);
            } else if (target->second != index && links_.emplace(std::minmax(index, target->second)).second) {
                region(index).links.push_back(jump);
            }
        }
    }

    XmlFile& xml_;
    Import& imported_;
    std::vector<std::string> factions_;
    std::map<std::string, Vars> sectors_;
    std::vector<System> systems_;
    Vars defaults_;
    std::map<std::string, std::size_t> index_;
    std::set<std::pair<std::size_t, std::size_t>> links_;
    Strangers lost_systems_;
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
