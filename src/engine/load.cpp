// The order of a load, and a save's things and cells.
#include "engine/game.hpp"
#include "engine/loader.hpp"
#include "engine/prompts.hpp"
#include "engine/saves.hpp"
#include "engine/scheduler.hpp"
#include "state/things.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::engine {
namespace {

using archive::Malformed;
using archive::read_as;

std::string field_in_words(const std::string& scope, const std::string& name) {
    constexpr std::string_view treaty = "treaty ";
    return name.starts_with(treaty) ? fmt::format("the treaty '{}'", name.substr(treaty.size()))
                                    : fmt::format("the {} field '{}'", scope, name);
}

Refusal damaged(std::string_view cause) {
    return {{"bad_save", fmt::format("this save is cut short or damaged: {}", cause)}};
}

} // namespace

Loader::Loader(Transaction& world, Node saved)
    : world_(world), rules_(world.rules), state_(world.tables), saved_(saved),
      upgrading_(world.rules, listed<std::string>("upgrades")) {}

void Loader::read() {
    archive::read(saved_, state_.counters);
    archive::Wide seed{state_.seed};
    archive::read(saved_.get("seed"), seed);
    state_.auto_confirm = saved_.get("auto_confirm").boolean();
    archive::read(saved_.get("events"), state_.events);
    for (const state::RemovedName& removed : listed<state::RemovedName>("removed_names")) {
        state_.removed_names.put(removed.thing, removed);
    }
    for (const War& war : listed<War>("wars")) {
        state_.wars.put(war.id, war);
    }
    things();
    fields();
    state::add_named_knowledge(world_);
    world_.store.begin_call();
    one_time_treaties();
    opinions();
    treaty_ends();
    mend_relations();
    beliefs_and_dice();
    orders();
    directives_and_histories();
    scenes();
}

void Loader::settle() {
    world_.store.begin_call();
    // What a budget had cut short goes on after the upgrades.
    const auto ready = state_.ready.listed();
    const auto woken = state_.woken.listed();
    state_.ready.clear();
    for (const auto& [conversation, prompts] : misfits_) {
        for (const state::OpenPrompt& open : prompts) {
            close_prompt(world_, open, "withdrawn");
        }
        cancel_conversation(world_, conversation);
    }
    state_.woken.clear();
    for (const Thing stray : strays_) {
        state_.falling.push(stray);
    }
    for (const rules::Upgrade* upgrade : upgrading_.upgrades()) {
        state_.ready.push({rules_.program.scenes[upgrade->scene].name});
    }
    // Otherwise nothing may run, or a load would change what follows.
    const bool has_changed = !state_.ready.empty() || !state_.falling.empty();
    for (const auto& entry : ready) {
        state_.ready.push(*entry.second);
    }
    if (has_changed) {
        react(world_);
    }
    for (const auto& entry : woken) {
        state_.woken.push(*entry.second);
    }
    for (std::size_t column = 0; column < rules_.fields.size(); ++column) {
        std::vector<Cell> former;
        if (rules_.fields[column].former) {
            state_.cells.each(column, [&](double first, double second, double /*value*/) {
                former.push_back({column, first, second});
            });
        }
        for (const Cell& each : former) {
            world_.write(each, rules_.program.columns[column].initial);
        }
    }
}

void Loader::drop(const std::string& what) {
    if (warned_of_.insert(what).second) {
        warnings_.push_back({Severity::warning, "", 0, 0, what + ", so it was dropped"});
    }
}

void Loader::drop_misfit(const std::string& what, const Refusal& refusal, const std::string& name) {
    if (!upgrading_.discards(name)) {
        drop(fmt::format("{} no longer fits: {}", what, refusal.error.message));
    }
}

double Loader::living(Kind kind, Node json) const {
    const auto index = read_as<std::uint64_t>(json);
    if (index >= state_.registry(kind).entries().size() ||
        !state_.registry(kind).alive(static_cast<std::size_t>(index))) {
        throw Malformed{"it refers to a thing that it does not hold"};
    }
    return static_cast<double>(index);
}

void Loader::things() {
    for (std::size_t index = 0; index < rules::kind_count; ++index) {
        const auto kind = static_cast<Kind>(index);
        const std::string noun(rules::kind_names.at(index));
        using Entries = std::vector<state::Registry::Entry>;
        const Node all = saved_.get("things");
        Entries entries =
            kind == Kind::entity ? archive::member_or_default<Entries>(all, noun) : read_as<Entries>(all.get(noun));
        for (std::uint32_t at = 0; at < entries.size(); ++at) {
            state::Registry::Entry& entry = entries[at];
            if (entry.generation == 0) {
                throw Malformed{"a thing has no generation"};
            }
            if (kind != Kind::entity || !entry.alive) {
                continue;
            }
            entry.name = upgrading_.renamed(entry.name);
            if (rules_.find_entity(entry.name) == nullptr) {
                strays_.emplace_back(kind, at, entry.generation);
                if (!upgrading_.discards(entry.name)) {
                    drop(fmt::format("the ruleset no longer has the entity '{}'", entry.name));
                }
            }
        }
        state_.cells.grow(kind, entries.size());
        state_.registry(kind) = state::Registry(std::move(entries));
    }
    state_.memories.resize(state_.registry(Kind::faction).entries().size());
    state_.links.resize(state_.registry(Kind::region).entries().size());
    for (const Node link : saved_.get("links")) {
        const double one = living(Kind::region, link.at(0));
        const double other = living(Kind::region, link.at(1));
        state_.links[index_of(one)].push_back(other);
        state_.links[index_of(other)].push_back(one);
    }
    for (std::vector<double>& links : state_.links) {
        std::sort(links.begin(), links.end());
    }
}

void Loader::each_entry(Node table, const std::function<void(std::size_t, Node)>& use) {
    for (const auto& [scope_key, scope_fields] : table.members()) {
        for (const auto& [field_key, entries] : scope_fields.members()) {
            const std::string scope(scope_key);
            const std::string field(field_key);
            const std::string name = upgrading_.renamed(field);
            auto column = rules_.find_column(upgrading_.renamed(scope), name);
            // A rename is of one thing, and others may share its old name.
            column = column ? column : rules_.find_column(upgrading_.renamed(scope), field);
            const std::string named = field_in_words(scope, field);
            const bool is_discarded = upgrading_.discards(name) || upgrading_.discards(scope);
            if (!column && !is_discarded) {
                drop("the ruleset no longer has " + named);
            }
            const std::string what = "a value of " + named;
            for (Node entry = entries.begin(); column && entry != entries.end(); ++entry) {
                fits(
                    what, [&] { use(*column, entry); }, name);
            }
        }
    }
}

std::pair<Cell, double> Loader::cell(std::size_t column, Node json) const {
    const lang::Column& declared = rules_.program.columns[column];
    const auto part = [&](std::size_t at, lang::Type type) {
        auto value = read_as<Value>(json.at(at));
        upgrading_.rename(value);
        return world_.from_value(type, value);
    };
    std::array<double, 2> keys{};
    for (std::size_t i = 0; i < declared.keys.size(); ++i) {
        const std::optional<Kind> kind = rules_.kind_of(declared.keys[i]);
        keys.at(i) = kind ? living(*kind, json.at(i)) : part(i, declared.keys[i]);
        if (is_none(keys.at(i)) || (kind && world_.type_of(world_.thing(*kind, keys.at(i))) != declared.keys[i])) {
            throw Malformed{fmt::format("a value of '{}' belongs to the wrong kind of thing", declared.name)};
        }
    }
    const double value = part(declared.keys.size(), declared.type);
    if (rules_.fields[column].is_kept() && (is_none(value) ? !is_none(declared.initial) : std::abs(value) > 4e15)) {
        throw Malformed{fmt::format("'{}' is out of range", declared.name)};
    }
    return {{column, keys[0], keys[1]}, value};
}

void Loader::fields() {
    std::vector<std::pair<Cell, double>> traits;
    each_entry(saved_.get("fields"), [&](std::size_t column, Node entry) {
        const auto [at, value] = cell(column, entry);
        if (rules_.fields[column].role == rules::FieldInfo::Role::trait) {
            traits.emplace_back(at, value);
            return;
        }
        state_.cells.write(at, value);
        state_.watchlist.touch(at);
        if (const int marker = rules_.program.columns[column].marker; marker >= 0) {
            state_.cells.write({static_cast<std::size_t>(marker), at.first, at.second}, 1);
        }
    });
    for (const Faction each : world_.factions()) {
        state::set_personality(world_, each, world_.truth(world_.columns.personality, each));
    }
    for (const auto& [at, value] : traits) {
        world_.set(at, value);
    }
    world_.settle_formulas();
}

void Loader::opinions() {
    std::vector<std::vector<state::Memory>> all(state_.memories.size());
    for (const auto& entry : saved_.get("opinions").members()) {
        Value name = entry.first;
        upgrading_.rename(name);
        const auto read_all = [&] {
            const std::size_t modifier = index_of(world_.from_value(rules_.types.modifier, name));
            for (const Node memory : entry.second) {
                all[index_of(faction(memory.at(0)))].push_back(
                    {faction(memory.at(1)), modifier, read_as<double>(memory.at(2)), read_as<Tick>(memory.at(3))});
            }
        };
        fits(fmt::format("the opinion modifier '{}'", entry.first), read_all, name.name());
    }
    for (std::size_t holder = 0; holder < all.size(); ++holder) {
        std::stable_sort(all[holder].begin(), all[holder].end());
        world_.write_memories(Faction(static_cast<double>(holder)), std::move(all[holder]));
    }
}

void Loader::beliefs_and_dice() {
    each_entry(saved_.get("beliefs"), [&](std::size_t column, Node entry) {
        const auto [at, value] = cell(column, entry.at(1));
        if (!rules_.fields[column].uncertain && !rules_.fields[column].secret) {
            throw Refusal{{"not_uncertain", "it is no longer uncertain"}};
        }
        state_.beliefs.put({column, at.first, at.second, faction(entry.at(0))}, value);
    });
    for (const auto& pin : saved_.get("pinned_dice").members()) {
        const int die = rules_.program.find(upgrading_.renamed(std::string(pin.first)), lang::Symbol::Form::die);
        const auto face = read_as<double>(pin.second.at(0));
        const double faces = die < 0 ? 0 : rules_.program.dice[static_cast<std::size_t>(die)].faces;
        if (die < 0) {
            drop(fmt::format("the ruleset no longer has the pinned die '{}'", pin.first));
        } else if (face >= 0 && face < std::max(faces, 1.0) && (faces == 0 || face == std::floor(face))) {
            state_.pinned_dice.put(static_cast<std::size_t>(die), face);
        } else {
            drop(fmt::format("the die '{}' no longer has its pinned face", pin.first));
        }
    }
}

std::vector<Diagnostic> load_game(Transaction& world, std::string_view save) {
    try {
        const archive::Tape tape = archive::Tape::parsed(save);
        const archive::Node json = tape.root();
        archive::checked_version(json, "save", save_version);
        if (json.get("checksum").string() != archive::hex(archive::checksum(json.get("world")))) {
            throw damaged("its checksum does not match; if it was printed again, were its numbers rounded?");
        }
        Loader loader(world, json.get("world"));
        loader.read();
        if (const std::vector<std::string> failures = audit(world); !failures.empty()) {
            throw damaged(failures.front());
        }
        loader.settle();
        return std::move(loader).warnings();
    } catch (const archive::Json::exception& failure) {
        throw damaged(archive::cause_of(failure));
    } catch (const Malformed& failure) {
        throw damaged(failure.message);
    }
}

} // namespace entente::engine
