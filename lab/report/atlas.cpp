#include "report/atlas.hpp"

#include "report/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

namespace entente::report {
namespace {

constexpr int no_faction = -1;
constexpr int not_standing = -2;

Value field_of(const World& world, Thing thing, std::string_view name) {
    const Result<Value> value = world.get(thing, name);
    return value ? *value : Value();
}

Value builtin_of(const World& world, std::string_view name, const Value& argument) {
    const Result<Verdict> verdict = world.evaluate(name, {argument});
    return verdict ? verdict->value : Value();
}

void note_owner(std::vector<std::pair<Tick, int>>& owners, Tick tick, int owner) {
    if (!owners.empty() && owners.back().first == tick) {
        owners.pop_back();
    }
    if (owners.empty() || owners.back().second != owner) {
        owners.emplace_back(tick, owner);
    }
}

} // namespace

int Atlas::number_of(const World& world, FactionId faction) {
    if (!faction) {
        return no_faction;
    }
    const auto [found, is_new] = numbers_.try_emplace(faction, static_cast<int>(factions_.size()));
    if (is_new) {
        const Result<FactionDef> def = world.faction(faction);
        factions_.push_back({world.describe(Value(faction)), def ? def->personality : ""});
    }
    return found->second;
}

void Atlas::observe(const World& world, std::string_view language) {
    awake_.clear();
    for (const Thing thing : world.things(Kind::faction)) {
        if (const FactionId faction = thing.as<Kind::faction>(); !world.faction(faction)->dormant) {
            number_of(world, faction);
            awake_.push_back(faction);
        }
    }
    observe_holdings(world);
    observe_bonds(world, language);
}

/// A holding that is rebuilt where one of its name stood keeps that place on the map.
std::size_t Atlas::site_for(const World& world, HoldingId holding) {
    const Holding built{holding,
                        world.name(holding),
                        field_of(world, holding, "region").thing().as<Kind::region>(),
                        field_of(world, holding, "x").number(),
                        field_of(world, holding, "y").number(),
                        {}};
    const auto ruin = std::find_if(holdings_.begin(), holdings_.end(), [&](const Holding& old) {
        return !old.id &&
               std::tie(old.name, old.region, old.x, old.y) == std::tie(built.name, built.region, built.x, built.y);
    });
    if (ruin != holdings_.end()) {
        ruin->id = holding;
        return static_cast<std::size_t>(ruin - holdings_.begin());
    }
    holdings_.push_back(built);
    return holdings_.size() - 1;
}

void Atlas::observe_holdings(const World& world) {
    for (auto entry = standing_.begin(); entry != standing_.end();) {
        if (world.exists(entry->first)) {
            ++entry;
            continue;
        }
        holdings_[entry->second].id = {};
        note_owner(holdings_[entry->second].owners, world.now(), not_standing);
        entry = standing_.erase(entry);
    }
    for (const Thing thing : world.things(Kind::holding)) {
        const auto [entry, is_new] = standing_.try_emplace(thing.as<Kind::holding>());
        if (is_new) {
            entry->second = site_for(world, entry->first);
        }
        note_owner(holdings_[entry->second].owners, world.now(),
                   number_of(world, field_of(world, thing, "owner").faction()));
    }
}

void Atlas::note_war(const World& world, const Event& declaration) {
    const int attacker = number_of(world, declaration.from);
    declared_.push_back({{"war", "", attacker, number_of(world, declaration.to)}, declaration.tick, std::nullopt});
}

void Atlas::observe_bonds(const World& world, std::string_view language) {
    std::set<Bond> bonds;
    for (const War& war : world.wars()) {
        for (const War::Front& front : war.fronts) {
            const int attacker = number_of(world, front.attacker);
            bonds.emplace("war", "", attacker, number_of(world, front.defender));
        }
    }
    for (const Span& war : std::exchange(declared_, {})) {
        const Bond reversed{"war", "", std::get<3>(war.bond), std::get<2>(war.bond)};
        if (!bonds.contains(war.bond) && !bonds.contains(reversed)) {
            spans_.push_back({war.bond, war.from, world.now()});
        }
    }
    for (const Treaty& treaty : world.treaties()) {
        const auto [label, is_new] = treaty_labels_.try_emplace(treaty.name);
        if (is_new) {
            // A lasting treaty that sets the relation is what puts a pair on the ladder's step for allies.
            const bool allies =
                !builtin_of(world, "sets_relation", treaty.name).is_none() && !world.at_war(treaty.from, treaty.to);
            label->second = {allies ? "alliance" : "treaty", world.describe(Value(treaty.name), language)};
        }
        const int holder = number_of(world, treaty.from);
        bonds.emplace(label->second.first, label->second.second, holder, number_of(world, treaty.to));
    }

    for (auto open = open_spans_.begin(); open != open_spans_.end();) {
        if (bonds.erase(open->first) > 0) {
            ++open;
        } else {
            spans_[open->second].until = world.now();
            open = open_spans_.erase(open);
        }
    }
    for (const Bond& bond : bonds) {
        open_spans_[bond] = spans_.size();
        spans_.push_back({bond, world.now(), std::nullopt});
    }
}

void Atlas::forget_after(Tick tick) {
    for (Holding& holding : holdings_) {
        std::erase_if(holding.owners, [&](const auto& change) { return change.first > tick; });
    }
    declared_.clear();
    std::erase_if(spans_, [&](const Span& span) { return span.from > tick; });
    open_spans_.clear();
    for (std::size_t i = 0; i < spans_.size(); ++i) {
        if (!spans_[i].until || *spans_[i].until > tick) {
            spans_[i].until.reset();
            open_spans_[spans_[i].bond] = i;
        }
    }
}

std::string Atlas::json(const World& world, const Positions& positions) const {
    std::vector<std::string> factions;
    for (const Faction& faction : factions_) {
        factions.push_back(fmt::format(R"({{"name":{},"personality":{}}})", json_string(faction.name),
                                       json_string(faction.personality)));
    }

    const std::vector<Thing> places = world.things(Kind::region);
    std::map<Thing, int> place_numbers;
    for (const Thing place : places) {
        place_numbers.emplace(place, static_cast<int>(place_numbers.size()));
    }
    std::vector<std::string> regions;
    for (const Thing place : places) {
        const Value neighbours = builtin_of(world, "neighbours", place);
        std::vector<int> links;
        for (const Value& neighbour : neighbours.list()) {
            links.push_back(place_numbers.at(neighbour.thing()));
        }
        const auto known = positions.find(place);
        const std::string at = known == positions.end()
                                   ? "null"
                                   : fmt::format("[{:.6g},{:.6g}]", known->second.first, known->second.second);
        regions.push_back(fmt::format(R"({{"name":{},"at":{},"links":[{}]}})", json_string(world.name(place)), at,
                                      fmt::join(links, ",")));
    }

    std::vector<std::string> holdings;
    for (const Holding& holding : holdings_) {
        std::vector<std::string> owners;
        for (const auto& [tick, owner] : holding.owners) {
            owners.push_back(fmt::format("[{},{}]", tick, owner));
        }
        const auto region = place_numbers.find(holding.region);
        holdings.push_back(fmt::format(R"({{"name":{},"region":{},"x":{:.6g},"y":{:.6g},"owners":{}}})",
                                       json_string(holding.name), region == place_numbers.end() ? -1 : region->second,
                                       holding.x, holding.y, json_list(owners)));
    }

    std::vector<std::string> spans;
    for (const Span& span : spans_) {
        const auto& [kind, name, one, other] = span.bond;
        spans.push_back(fmt::format(R"({{"kind":"{}","name":{},"one":{},"other":{},"from":{},"until":{}}})", kind,
                                    json_string(name), one, other, span.from,
                                    span.until ? fmt::format("{}", *span.until) : "null"));
    }
    return fmt::format(R"("factions":{},"regions":{},"holdings":{},"spans":{})", json_list(factions),
                       json_list(regions), json_list(holdings), json_list(spans));
}

} // namespace entente::report
