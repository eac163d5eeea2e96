// Reads a save. What is damaged is refused; what the ruleset no longer has is dropped with a warning.
#include "command/allegiance.hpp"
#include "command/directives.hpp"
#include "diplomacy/deals.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/archive.hpp"
#include "engine/saves.hpp"
#include "engine/scene_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::engine {
namespace {

using archive::Malformed;

std::string field_in_words(const std::string& scope, const std::string& name) {
    constexpr std::string_view treaty = "treaty ";
    return name.starts_with(treaty) ? fmt::format("the treaty '{}'", name.substr(treaty.size()))
                                    : fmt::format("the {} field '{}'", scope, name);
}

class Loader {
public:
    using Json = archive::Json;

    Loader(Game& game, const Json& world) : game_(game), rules_(game.rules), state_(game.state), world_(world) {}

    std::vector<Diagnostic> run() {
        archive::read(world_, state_);
        archive::read(world_.at("events"), state_.events);
        archive::read(world_.at("removed_names"), state_.removed_names);
        things();
        fields();
        game_.add_named_knowledge();
        one_time_treaties();
        opinions();
        treaty_ends();
        mend_relations();
        beliefs_and_dice();
        orders();
        directives();
        histories();
        scenes();
        return std::move(warnings_);
    }

private:
    void drop(const std::string& what) {
        const std::string message = what + ", so it was dropped";
        if (std::none_of(warnings_.begin(), warnings_.end(),
                         [&](const Diagnostic& d) { return d.message == message; })) {
            warnings_.push_back({Severity::warning, "", 0, 0, message});
        }
    }

    /// Runs `read`, and drops `what` if it no longer fits the ruleset.
    template <class Read> bool fits(const std::string& what, Read read) {
        const lang::Heap::Scope scope(game_.evaluator.heap);
        try {
            read();
            return true;
        } catch (const Refusal& refusal) {
            drop(fmt::format("{} no longer fits: {}", what, refusal.error.message));
            return false;
        }
    }

    template <class T> static T get(const Json& json) {
        T value{};
        archive::read(json, value);
        return value;
    }

    double living(Kind kind, const Json& json) const {
        const auto index = get<std::uint64_t>(json);
        if (index >= state_.registry(kind).entries().size() ||
            !state_.registry(kind).alive(static_cast<std::size_t>(index))) {
            throw Malformed{"it refers to a thing that it does not hold"};
        }
        return static_cast<double>(index);
    }

    void things() {
        for (std::size_t kind = 0; kind < rules::kind_count; ++kind) {
            auto entries =
                get<std::vector<state::Registry::Entry>>(world_.at("things").at(std::string(rules::kind_names[kind])));
            if (std::any_of(entries.begin(), entries.end(), [](const auto& entry) { return entry.generation == 0; })) {
                throw Malformed{"a thing has no generation"};
            }
            state_.cells.grow(static_cast<Kind>(kind), entries.size());
            state_.things[kind] = state::Registry(std::move(entries));
        }
        state_.memories.resize(state_.registry(Kind::faction).entries().size());
        state_.links.resize(state_.registry(Kind::region).entries().size());
        for (const Json& link : world_.at("links")) {
            const double one = living(Kind::region, link.at(0));
            const double other = living(Kind::region, link.at(1));
            state_.links[index_of(one)].push_back(other);
            state_.links[index_of(other)].push_back(one);
        }
        for (std::vector<double>& links : state_.links) {
            std::sort(links.begin(), links.end());
        }
    }

    /// Calls `use(column, entry)` for each entry of `{scope: {name: [entries]}}`.
    template <class Use> void each_entry(const Json& table, Use use) {
        for (const auto& scope : table.items()) {
            const auto known = std::find(rules::scope_names.begin(), rules::scope_names.end(), scope.key());
            if (known == rules::scope_names.end()) {
                throw Malformed{fmt::format("'{}' is not a scope", scope.key())};
            }
            for (const auto& field : scope.value().items()) {
                const auto column =
                    rules_.find_column(static_cast<Scope>(known - rules::scope_names.begin()), field.key());
                const std::string named = field_in_words(scope.key(), field.key());
                const std::string what = "a value of " + named;
                if (!column) {
                    drop("the ruleset no longer has " + named);
                    continue;
                }
                for (const Json& entry : field.value()) {
                    fits(what, [&] { use(*column, entry); });
                }
            }
        }
    }

    std::pair<Game::Cell, double> cell(std::size_t column, const Json& json) {
        const std::vector<Kind> kinds = rules::kinds_of(rules_.fields[column].scope);
        const double first = kinds.empty() ? 0 : living(kinds[0], json.at(0));
        const double second = kinds.size() < 2 ? 0 : living(kinds[1], json.at(1));
        const lang::Column& declared = rules_.program.columns[column];
        const double value = game_.from_value(declared.type, get<Value>(json.at(kinds.size())));
        if (rules_.fields[column].kept && (is_none(value) ? !is_none(declared.initial) : std::abs(value) > 4e15)) {
            throw Malformed{fmt::format("'{}' is out of range", declared.name)};
        }
        return {{column, first, second}, value};
    }

    void fields() {
        std::vector<std::pair<Game::Cell, double>> traits;
        each_entry(world_.at("fields"), [&](std::size_t column, const Json& entry) {
            const auto [at, value] = cell(column, entry);
            if (rules_.fields[column].trait) {
                traits.emplace_back(at, value);
            } else {
                game_.write(column, at.first, at.second, value);
            }
        });
        for (std::size_t index = 0; index < state_.memories.size(); ++index) {
            game_.apply_personality(static_cast<double>(index));
        }
        for (const auto& [at, value] : traits) {
            game_.write(at.column, at.first, at.second, value);
        }
    }

    /// A signing of long ago must not come into force because the treaty now lasts, nor one in force end unannounced.
    void one_time_treaties() {
        const auto names = get<std::vector<std::string>>(world_.at("one_time_treaties"));
        std::vector<double> factions;
        game_.list_all(Kind::faction, factions);
        for (const rules::TreatyRule& treaty : rules_.treaties) {
            if (treaty.one_time() == (std::count(names.begin(), names.end(), treaty.type.name) > 0)) {
                continue;
            }
            for (const double faction : factions) {
                std::vector<double> others;
                game_.list_set(treaty.column, faction, others);
                for (const double other : others) {
                    drop(fmt::format("a treaty '{}' no longer fits its definition", treaty.type.name));
                    game_.write(treaty.column, faction, other, none);
                }
            }
        }
    }

    void opinions() {
        for (const auto& entry : world_.at("opinions").items()) {
            fits(fmt::format("the opinion modifier '{}'", entry.key()), [&] {
                const std::size_t modifier = index_of(game_.from_value(rules_.types.modifier, entry.key()));
                for (const Json& memory : entry.value()) {
                    state_.memories[index_of(living(Kind::faction, memory.at(0)))].push_back(
                        {living(Kind::faction, memory.at(1)), modifier, get<double>(memory.at(2)),
                         get<Tick>(memory.at(3))});
                }
            });
        }
        for (std::vector<state::Memory>& held : state_.memories) {
            std::stable_sort(held.begin(), held.end(), [](const state::Memory& a, const state::Memory& b) {
                return std::pair(a.other, a.modifier) < std::pair(b.other, b.modifier);
            });
        }
    }

    void treaty_ends() {
        for (const auto& entry : world_.at("treaty_ends").items()) {
            const auto type = rules_.find_member(rules_.types.treaty, entry.key());
            for (const Json& end : entry.value()) {
                const double one = living(Kind::faction, end.at(0));
                const double other = living(Kind::faction, end.at(1));
                if (type && diplomacy::holds(game_, one, other, *type)) {
                    state_.endings[diplomacy::treaty_key(game_, one, other, *type)] = {
                        get<Tick>(end.at(2)), end.at(3).is_null() ? none : living(Kind::faction, end.at(3))};
                }
            }
        }
    }

    /// A treaty's duration or match, or the ladder, may have been edited since the save.
    void mend_relations() {
        std::vector<double> factions;
        game_.list_all(Kind::faction, factions);
        for (const double faction : factions) {
            std::vector<double> others;
            game_.list_set(game_.columns.locked_relation, faction, others);
            for (const double other : others) {
                const double rung = game_.read(game_.columns.locked_relation, faction, other);
                if (rules_.ladder[index_of(rung)].is_war() != diplomacy::at_war(game_, faction, other)) {
                    drop("a locked relation no longer means what it did");
                    game_.write(game_.columns.locked_relation, faction, other, none);
                }
            }
            others.clear();
            diplomacy::list_partners(game_, faction, others);
            for (const double other : others) {
                for (std::size_t type = 0; type < rules_.treaties.size(); ++type) {
                    mend_treaty(faction, other, type);
                }
            }
        }
    }

    void mend_treaty(double faction, double other, std::size_t type) {
        if (!diplomacy::holds(game_, faction, other, type)) {
            return;
        }
        const rules::TreatyRule& treaty = rules_.treaties[type];
        const state::TreatyKey key = diplomacy::treaty_key(game_, faction, other, type);
        if (!diplomacy::holds(game_, other, faction, treaty.matching) || diplomacy::at_war(game_, faction, other)) {
            drop(fmt::format("a treaty '{}' no longer fits its definition", treaty.type.name));
            game_.write(treaty.column, faction, other, none);
            state_.endings.erase(key);
        } else if (treaty.type.duration > 0 && !state_.endings.contains(key)) {
            state_.endings[key] = {game_.now() + treaty.type.duration};
        }
    }

    void beliefs_and_dice() {
        each_entry(world_.at("beliefs"), [&](std::size_t column, const Json& entry) {
            const auto [at, value] = cell(column, entry.at(1));
            if (!rules_.fields[column].uncertain) {
                throw Refusal{{"not_uncertain", "it is no longer uncertain"}};
            }
            state_.beliefs[{column, living(Kind::faction, entry.at(0)), at.first, at.second}] = value;
        });
        for (const auto& pin : world_.at("pinned_dice").items()) {
            const int die = rules_.program.find(pin.key(), lang::Symbol::Form::die);
            const auto face = get<double>(pin.value().at(0));
            const double faces = die < 0 ? 0 : rules_.program.dice[static_cast<std::size_t>(die)].faces;
            if (die < 0) {
                drop(fmt::format("the ruleset no longer has the pinned die '{}'", pin.key()));
            } else if (face >= 0 && face < std::max(faces, 1.0) && (faces == 0 || face == std::floor(face))) {
                state_.pinned_dice[static_cast<std::size_t>(die)] = face;
            } else {
                drop(fmt::format("the die '{}' no longer has its pinned face", pin.key()));
            }
        }
    }

    void check_order(const Order& order) {
        const bool single = order.key == "instalment" || order.key == "repayment";
        if (order.key == "mint") {
            game_.index(Kind::faction, order.from);
            game_.from_value(rules_.types.good, order.args["good"].name());
        } else if (single || order.key == "deal") {
            game_.index(Kind::faction, order.from);
            game_.index(Kind::faction, order.to);
            const diplomacy::Terms terms = diplomacy::terms_of(game_, order.args["deal"]);
            if (terms.empty() || (single && terms[0].kind() != rules::ItemKind::payment) ||
                !std::all_of(terms.begin(), terms.end(), diplomacy::is_whole)) {
                throw Refusal{{"incomplete_item", "its deal lacks something"}};
            }
        } else if (!command::is_allegiance_order(order.key) &&
                   std::none_of(rules_.declarations.begin(), rules_.declarations.end(), [&](const Declaration& each) {
                       return each.kind == "order" && each.name == order.key;
                   })) {
            throw Refusal{{"unknown_order", fmt::format("the ruleset has no order '{}'", order.key)}};
        }
    }

    void orders() {
        std::erase_if(state_.orders, [&](const state::PendingOrder& pending) {
            return !fits("a pending order", [&] { check_order(pending.order); });
        });
        std::erase_if(state_.plans, [&](const state::PaymentPlan& plan) {
            return !fits("a plan of instalments", [&] { game_.from_value(rules_.types.good, plan.good); });
        });
    }

    void directives() {
        std::erase_if(state_.directives, [&](const state::Directive& directive) {
            return !fits("a directive", [&] { game_.from_value(rules_.command.task_type, directive.task); });
        });
        command::mend_followers(game_);
    }

    void histories() {
        const lang::Type series = rules_.program.type_names.at("series");
        std::erase_if(state_.histories, [&](const state::History& history) {
            return !fits("a history", [&] { game_.from_value(series, history.series); });
        });
    }

    void check_conversation(const state::Conversation& conversation) {
        const SceneRun run(game_, conversation);
        for (const state::Answer& answer : conversation.answers) {
            run.check_option(answer.site, answer.option);
        }
        for (const state::OpenPrompt& open : state_.prompts) {
            if (open.conversation == conversation.id) {
                for (const Option& option : open.prompt.options) {
                    run.check_option(open.site, option);
                }
                diplomacy::terms_of(game_, open.prompt.args["deal"].deal());
            }
        }
    }

    void scenes() {
        for (state::Conversation& conversation : get<std::vector<state::Conversation>>(world_.at("scenes"))) {
            const std::uint64_t id = conversation.id;
            if (conversation.frames.empty() || id == 0 || id > state_.last_conversation) {
                throw Malformed{"a waiting scene is incomplete"};
            }
            if (fits(fmt::format("the waiting scene '{}'", conversation.frames[0].scene),
                     [&] { check_conversation(conversation); })) {
                state_.waiting.emplace(id, std::move(conversation));
            } else {
                game_.cancel_conversation(id);
            }
        }
        game_.woken.clear();
        std::erase_if(state_.due, [&](const state::QueuedScene& queued) {
            return !fits(fmt::format("the queued scene '{}'", queued.scene),
                         [&] { const SceneRun run(game_, queued); });
        });
    }

    Game& game_;
    const rules::Rules& rules_;
    state::State& state_;
    const Json& world_;
    std::vector<Diagnostic> warnings_;
};

Refusal damaged(std::string_view cause) {
    return {{"bad_save", fmt::format("this save is cut short or damaged: {}", cause)}};
}

} // namespace

std::vector<Diagnostic> load_game(Game& game, std::string_view save) {
    try {
        const archive::Json json = archive::parse(save);
        archive::check_format(json, "save", save_version);
        if (json.at("checksum") != archive::hex(archive::checksum(json.at("world")))) {
            throw damaged("its checksum does not match");
        }
        std::vector<Diagnostic> warnings = Loader(game, json.at("world")).run();
        if (const std::vector<std::string> failures = game.audit(); !failures.empty()) {
            throw damaged(failures.front());
        }
        return warnings;
    } catch (const archive::Json::exception& failure) {
        throw damaged(archive::cause_of(failure));
    } catch (const Malformed& failure) {
        throw damaged(failure.message);
    }
}

} // namespace entente::engine
