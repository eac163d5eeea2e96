// The methods that change a world. Each builds a command and hands it to `apply`.
#include "api/world_doors.hpp"
#include "engine/fields.hpp"
#include "engine/recording.hpp"
#include "state/things.hpp"

#include <fmt/format.h>

#include <utility>

namespace entente {
namespace {

using engine::Transaction;
using engine::View;

/// The command is built inside the door, since that too takes memory.
template <class Build> Result<> done(World& world, Build build) {
    return state::through_door([&] {
        state::or_refuse(world.apply(build()));
        return std::monostate{};
    });
}

template <Kind K, class Build> Result<Id<K>> added(World& world, Build build) {
    return state::through_door([&] { return state::or_refuse(world.apply(build())).thing().template as<K>(); });
}

Value wide(std::uint64_t number) {
    return number == 0 ? Value() : Value(fmt::format("{}", number));
}

Value subject_value(const Subject& subject) {
    Value::List things{subject.first, subject.second};
    things.resize(subject.count);
    return Value(std::move(things));
}

const char* controller_name(Controller controller) {
    return controller == Controller::engine ? "engine" : controller == Controller::human ? "human" : "host";
}

Value in_turn(const Args& args) {
    Value::List parts;
    for (const Arg& arg : args) {
        parts.insert(parts.end(), {arg.name, arg.value});
    }
    return Value(std::move(parts));
}

Args asset_args(const AssetDef& def) {
    return {{"name", def.name}, {"owner", def.owner}, {"region", def.region},
            {"x", def.x},       {"y", def.y},         {"key", wide(def.key)}};
}

rules::FieldAt field_in(const View& world, Field field) {
    const std::optional<rules::FieldAt> found = world.rules.field_at(field.index);
    if (field.ruleset != world.rules.fingerprint || !found) {
        throw state::Refusal{{"unknown_field", "this field was not looked up in this world's ruleset"}};
    }
    return *found;
}

/// A budget is in work, which differs from one release to the next, so a recording holds what it came to.
Command as_recorded(const engine::Game& game, Command command) {
    if (command.name == "step" && !command.args["budget"].is_none() && command.args["scenes"].is_none()) {
        std::erase_if(command.args, [](const Arg& arg) { return arg.name == "scenes"; });
        command.args.push_back({"scenes", game.scenes_in_last_step});
    }
    return command;
}

} // namespace

World::World(const Ruleset& ruleset, const WorldDef& def) : ruleset_(ruleset) {
    game_ = state::or_empty(state::through_door([&] {
        recorder_ = std::make_unique<engine::Recorder>();
        auto game = std::make_unique<engine::Game>(*ruleset.rules_);
        return state::or_refuse(game->change([&](Transaction& world) {
            world.tables.seed = def.seed;
            world.tables.auto_confirm = def.auto_confirm;
            state::add_named_knowledge(world);
            return true;
        }))
                   ? std::move(game)
                   : nullptr;
    }));
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Result<Value> World::apply(const Command& command) {
    return api::change(game_, [&](Transaction& world) {
        Value result = engine::run_command(world, command);
        if (recorder_->is_on()) {
            recorder_->note(world, as_recorded(*game_, command));
        }
        return result;
    });
}

Result<FactionId> World::add_faction(const FactionDef& def) {
    return added<Kind::faction>(*this, [&] {
        return Command{"add_faction",
                       {{"name", def.name},
                        {"personality", def.personality},
                        {"controller", controller_name(def.controller)},
                        {"dormant", def.dormant},
                        {"key", wide(def.key)}}};
    });
}

Result<RegionId> World::add_region(const RegionDef& def) {
    return added<Kind::region>(*this, [&] {
        return Command{"add_region", {{"name", def.name}, {"key", wide(def.key)}}};
    });
}

Result<HoldingId> World::add_holding(const AssetDef& def) {
    return added<Kind::holding>(*this, [&] { return Command{"add_holding", asset_args(def)}; });
}

Result<UnitId> World::add_unit(const AssetDef& def) {
    return added<Kind::unit>(*this, [&] { return Command{"add_unit", asset_args(def)}; });
}

Result<KnowledgeId> World::add_knowledge(std::string_view name, std::uint64_t key) {
    return added<Kind::knowledge>(*this, [&] {
        return Command{"add_knowledge", {{"name", name}, {"key", wide(key)}}};
    });
}

Result<> World::link(RegionId one, RegionId other) {
    return done(*this, [&] { return Command{"link", {{"one", one}, {"other", other}}}; });
}

Result<> World::remove(Thing thing) {
    return done(*this, [&] { return Command{"remove", {{"thing", thing}}}; });
}

Result<> World::set_controller(FactionId faction, Controller controller) {
    return done(*this, [&] {
        return Command{"set_controller", {{"faction", faction}, {"controller", controller_name(controller)}}};
    });
}

Result<> World::set_personality(FactionId faction, std::string_view personality) {
    return done(*this, [&] {
        return Command{"set_personality", {{"faction", faction}, {"personality", personality}}};
    });
}

Result<> World::rename(Thing thing, std::string_view name) {
    return done(*this, [&] { return Command{"rename", {{"thing", thing}, {"name", name}}}; });
}

Result<> World::wake(FactionId faction) {
    return done(*this, [&] { return Command{"wake", {{"faction", faction}}}; });
}

Result<> World::set(const Subject& subject, std::string_view name, const Value& value) {
    return done(*this, [&] {
        return Command{"set", {{"subject", subject_value(subject)}, {"field", name}, {"value", value}}};
    });
}

// A handle is for speed, so these two do what their commands do without building them.
Result<> World::set(const Subject& subject, Field field, const Value& value) {
    return api::change(game_, [&](Transaction& world) {
        const rules::FieldAt at = field_in(world, field);
        const engine::Cell cell = engine::locate(world, subject, at);
        if (world.set(cell, engine::storable(world, at.column, value)) && recorder_->is_on()) {
            recorder_->note(
                world,
                {"set", {{"subject", subject_value(subject)}, {"field", world.rules.name_of(at)}, {"value", value}}});
        }
        return std::monostate{};
    });
}

Result<> World::set_column(Field field, std::span<const Subject> subjects, std::span<const double> values) {
    return api::change(game_, [&](Transaction& world) {
        const rules::FieldAt at = field_in(world, field);
        Value::List changed;
        Value::List after;
        const auto list = [&](std::size_t i) {
            changed.push_back(subjects[i].count == 1 ? Value(subjects[i].first) : subject_value(subjects[i]));
            after.emplace_back(values[i]);
        };
        engine::set_column(world, at, subjects, values, recorder_->is_on() ? list : std::function<void(std::size_t)>());
        if (!changed.empty()) {
            recorder_->note(world, {"set_column",
                                    {{"field", world.rules.name_of(at)},
                                     {"subjects", Value(std::move(changed))},
                                     {"values", Value(std::move(after))}}});
        }
        return std::monostate{};
    });
}

Result<> World::believe(FactionId observer, const Subject& subject, std::string_view name, const Value& value) {
    return done(*this, [&] {
        return Command{
            "believe",
            {{"observer", observer}, {"subject", subject_value(subject)}, {"field", name}, {"value", value}}};
    });
}

Result<> World::report(std::string_view name, const Value::List& arguments) {
    return done(*this, [&] { return Command{"report", {{"name", name}, {"arguments", Value(arguments)}}}; });
}

Result<> World::start(std::string_view scene, const Value::List& arguments) {
    return done(*this, [&] { return Command{"start", {{"scene", scene}, {"arguments", Value(arguments)}}}; });
}

Result<> World::remember(FactionId holder, FactionId other, std::string_view modifier, double times) {
    return done(*this, [&] {
        return Command{"remember", {{"holder", holder}, {"other", other}, {"modifier", modifier}, {"times", times}}};
    });
}

Result<> World::forget(FactionId holder, FactionId other, std::string_view modifier) {
    return done(*this, [&] {
        return Command{"forget", {{"holder", holder}, {"other", other}, {"modifier", modifier}}};
    });
}

Result<> World::pin(std::string_view die, const Value& face) {
    return done(*this, [&] { return Command{"pin", {{"die", die}, {"face", face}}}; });
}

Result<> World::enter(FactionId mover, FactionId owner) {
    return done(*this, [&] { return Command{"enter", {{"mover", mover}, {"owner", owner}}}; });
}

Result<bool> World::step(Tick now, const StepOptions& options) {
    return api::ask(game_, [&](const View& /*world*/) {
        Command& command = game_->step_command;
        command.args.assign({{"tick", now}, {"faction", options.faction}, {"budget", wide(options.budget)}});
        return state::or_refuse(apply(command)).boolean();
    });
}

std::vector<Event> World::events() {
    return game_ ? game_->take_events() : std::vector<Event>{};
}

Result<> World::confirm(std::uint64_t order) {
    return done(*this, [&] { return Command{"confirm", {{"order", order}}}; });
}

Result<> World::reject(std::uint64_t order) {
    return done(*this, [&] { return Command{"reject", {{"order", order}}}; });
}

Result<> World::answer(FactionId issuer, std::uint64_t prompt, const Value& choice) {
    return done(*this, [&] { return Command{"answer", {{"issuer", issuer}, {"prompt", prompt}, {"choice", choice}}}; });
}

Result<> World::propose(FactionId issuer, FactionId other, const Deal& deal) {
    return done(*this, [&] { return Command{"propose", {{"issuer", issuer}, {"other", other}, {"deal", deal}}}; });
}

Result<> World::declare_war(FactionId issuer, FactionId target) {
    return done(*this, [&] { return Command{"declare_war", {{"issuer", issuer}, {"target", target}}}; });
}

Result<> World::cancel_treaty(FactionId issuer, FactionId other, std::string_view treaty) {
    return done(*this, [&] {
        return Command{"cancel_treaty", {{"issuer", issuer}, {"other", other}, {"treaty", treaty}}};
    });
}

Result<> World::act(FactionId issuer, std::string_view name, FactionId other, const Args& args) {
    return done(*this, [&] {
        return Command{"act", {{"issuer", issuer}, {"name", name}, {"other", other}, {"args", in_turn(args)}}};
    });
}

Result<> World::impose_war(FactionId attacker, FactionId target) {
    return done(*this, [&] { return Command{"impose_war", {{"from", attacker}, {"to", target}}}; });
}

Result<> World::impose_peace(FactionId one, FactionId other) {
    return done(*this, [&] { return Command{"impose_peace", {{"from", one}, {"to", other}}}; });
}

Result<> World::impose_treaty(FactionId from, FactionId to, std::string_view treaty) {
    return done(*this, [&] { return Command{"impose_treaty", {{"from", from}, {"to", to}, {"treaty", treaty}}}; });
}

Result<> World::dissolve_treaty(FactionId from, FactionId to, std::string_view treaty) {
    return done(*this, [&] { return Command{"dissolve_treaty", {{"from", from}, {"to", to}, {"treaty", treaty}}}; });
}

Result<> World::impose_team(FactionId one, FactionId other, bool together) {
    return done(*this, [&] { return Command{"impose_team", {{"from", one}, {"to", other}, {"together", together}}}; });
}

Result<> World::lock_relation(FactionId one, FactionId other, const Value& relation) {
    return done(*this, [&] {
        return Command{"lock_relation", {{"from", one}, {"to", other}, {"relation", relation}}};
    });
}

void World::watch(FactionId faction) {
    if (game_) {
        game_->watched = faction;
    }
}

void World::watch_rules(std::vector<std::string> rules) {
    if (game_) {
        game_->watched_rules = std::move(rules);
    }
}

void World::count_steps() {
    api::ask_or_empty(game_, [](const View& world) {
        std::vector<std::vector<std::uint64_t>> counts;
        for (const lang::Rule& rule : world.rules.program.rules) {
            counts.emplace_back(rule.steps.size());
        }
        world.evaluator.step_counts = std::move(counts);
        return true;
    });
}

std::vector<StepCount> World::step_counts() const {
    return api::ask_or_empty(game_, [](const View& world) {
        lang::Evaluator& evaluator = world.evaluator;
        std::vector<StepCount> counts;
        for (std::size_t at = 0; at < evaluator.step_counts.size(); ++at) {
            const lang::Rule& rule = world.rules.program.rules[at];
            for (std::size_t number = 0; number < rule.steps.size(); ++number) {
                if (const lang::Step& step = rule.steps[number]; step.form != lang::Step::Form::let) {
                    const Reason where = evaluator.reason_at(step.name, step.place);
                    counts.push_back({rule.name, step.name, where.file, where.line, evaluator.step_counts[at][number]});
                }
            }
        }
        return counts;
    });
}

std::vector<Deliberation> World::deliberations() {
    return game_ ? std::exchange(game_->deliberations, {}) : std::vector<Deliberation>{};
}

} // namespace entente
