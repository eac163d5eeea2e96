// The methods that change a world. Each builds a command and hands it to `apply`.
#include "engine/recording.hpp"

#include <fmt/format.h>

#include <utility>

namespace entente {
namespace {

Result<> done(const Result<Value>& result) {
    return result ? Result<>() : result.error();
}

template <Kind K> Result<Id<K>> added(const Result<Value>& result) {
    return result ? Result<Id<K>>(result->thing().as<K>()) : result.error();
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

Args asset_args(const AssetDef& def) {
    return {{"name", def.name}, {"owner", def.owner}, {"region", def.region},
            {"x", def.x},       {"y", def.y},         {"key", wide(def.key)}};
}

std::size_t column_of(const engine::Game& game, Field field) {
    if (field.ruleset != game.rules.fingerprint || field.index >= game.rules.fields.size()) {
        throw state::Refusal{{"unknown_field", "this field was not looked up in this world's ruleset"}};
    }
    return field.index;
}

/// Gives the command that would have made the same changes, unless there were none.
std::optional<Command> set_and_list_changes(engine::Game& game, std::size_t column, std::span<const Subject> subjects,
                                            std::span<const double> values) {
    const auto read = [&](const Subject& subject) {
        const engine::Game::Cell cell = game.locate(subject, column);
        return game.read(column, cell.first, cell.second);
    };
    std::vector<double> before;
    for (const Subject& subject : subjects) {
        before.push_back(read(subject));
    }
    game.set_column(column, subjects, values);

    Value::List changed;
    Value::List after;
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        if (const double value = read(subjects[i]); !state::same(value, before[i])) {
            changed.push_back(subjects[i].count == 1 ? Value(subjects[i].first) : subject_value(subjects[i]));
            after.emplace_back(value);
        }
    }
    if (changed.empty()) {
        return std::nullopt;
    }
    return Command{"set_column",
                   {{"field", game.rules.program.columns[column].name},
                    {"subjects", Value(std::move(changed))},
                    {"values", Value(std::move(after))}}};
}

} // namespace

World::World(const Ruleset& ruleset, const WorldDef& def)
    : ruleset_(ruleset), game_(std::make_unique<engine::Game>(*ruleset.rules_, def)),
      recorder_(std::make_unique<engine::Recorder>()) {
    game_->add_named_knowledge();
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Result<Value> World::apply(const Command& command) {
    Result<Value> result = game_->guarded([&] { return engine::run_command(*game_, command); });
    if (result && recorder_->is_on()) {
        recorder_->note(*game_, command);
    }
    return result;
}

Result<FactionId> World::add_faction(const FactionDef& def) {
    return added<Kind::faction>(apply({"add_faction",
                                       {{"name", def.name},
                                        {"personality", def.personality},
                                        {"controller", controller_name(def.controller)},
                                        {"dormant", def.dormant},
                                        {"key", wide(def.key)}}}));
}

Result<RegionId> World::add_region(const RegionDef& def) {
    return added<Kind::region>(apply({"add_region", {{"name", def.name}, {"key", wide(def.key)}}}));
}

Result<HoldingId> World::add_holding(const AssetDef& def) {
    return added<Kind::holding>(apply({"add_holding", asset_args(def)}));
}

Result<UnitId> World::add_unit(const AssetDef& def) {
    return added<Kind::unit>(apply({"add_unit", asset_args(def)}));
}

Result<KnowledgeId> World::add_knowledge(std::string_view name, std::uint64_t key) {
    return added<Kind::knowledge>(apply({"add_knowledge", {{"name", name}, {"key", wide(key)}}}));
}

Result<> World::link(RegionId one, RegionId other) {
    return done(apply({"link", {{"one", one}, {"other", other}}}));
}

Result<> World::remove(Thing thing) {
    return done(apply({"remove", {{"thing", thing}}}));
}

Result<> World::set_controller(FactionId faction, Controller controller) {
    return done(apply({"set_controller", {{"faction", faction}, {"controller", controller_name(controller)}}}));
}

Result<> World::wake(FactionId faction) {
    return done(apply({"wake", {{"faction", faction}}}));
}

Result<> World::set(const Subject& subject, std::string_view name, const Value& value) {
    return done(apply({"set", {{"subject", subject_value(subject)}, {"field", name}, {"value", value}}}));
}

// A handle is for speed, so these two do what their commands do without building them.
Result<> World::set(const Subject& subject, Field field, const Value& value) {
    return game_->guarded([&] {
        const engine::Game::Cell cell = game_->locate(subject, column_of(*game_, field));
        const double stored = game_->storable(cell.column, value);
        if (recorder_->is_on() && !state::same(stored, game_->read(cell.column, cell.first, cell.second))) {
            const std::string& name = game_->rules.program.columns[cell.column].name;
            recorder_->note(*game_, {"set", {{"subject", subject_value(subject)}, {"field", name}, {"value", value}}});
        }
        game_->write(cell.column, cell.first, cell.second, stored);
        return std::monostate{};
    });
}

Result<> World::set_column(Field field, std::span<const Subject> subjects, std::span<const double> values) {
    return game_->guarded([&] {
        const std::size_t column = column_of(*game_, field);
        if (!recorder_->is_on()) {
            game_->set_column(column, subjects, values);
        } else if (const std::optional<Command> changes = set_and_list_changes(*game_, column, subjects, values)) {
            recorder_->note(*game_, *changes);
        }
        return std::monostate{};
    });
}

Result<> World::believe(FactionId observer, const Subject& subject, std::string_view name, const Value& value) {
    return done(apply(
        {"believe", {{"observer", observer}, {"subject", subject_value(subject)}, {"field", name}, {"value", value}}}));
}

Result<> World::report(std::string_view name, const Value::List& arguments) {
    return done(apply({"report", {{"name", name}, {"arguments", Value(arguments)}}}));
}

Result<> World::start(std::string_view scene, const Value::List& arguments) {
    return done(apply({"start", {{"scene", scene}, {"arguments", Value(arguments)}}}));
}

Result<> World::remember(FactionId holder, FactionId other, std::string_view modifier, double times) {
    return done(apply({"remember", {{"holder", holder}, {"other", other}, {"modifier", modifier}, {"times", times}}}));
}

Result<> World::pin(std::string_view die, const Value& face) {
    return done(apply({"pin", {{"die", die}, {"face", face}}}));
}

Result<> World::enter(FactionId mover, FactionId owner) {
    return done(apply({"enter", {{"mover", mover}, {"owner", owner}}}));
}

Result<bool> World::step(Tick now, const StepOptions& options) {
    Command& command = game_->step_command;
    command.args.assign({{"tick", now}, {"faction", options.faction}, {"budget", wide(options.budget)}});
    const Result<Value> finished = apply(command);
    return finished ? Result<bool>(finished->boolean()) : finished.error();
}

std::vector<Event> World::events() {
    return std::exchange(game_->state.events, {});
}

Result<> World::confirm(std::uint64_t order) {
    return done(apply({"confirm", {{"order", order}}}));
}

Result<> World::reject(std::uint64_t order) {
    return done(apply({"reject", {{"order", order}}}));
}

Result<> World::answer(FactionId issuer, std::uint64_t prompt, const Value& choice) {
    return done(apply({"answer", {{"issuer", issuer}, {"prompt", prompt}, {"choice", choice}}}));
}

Result<> World::propose(FactionId issuer, FactionId other, const Deal& deal) {
    return done(apply({"propose", {{"issuer", issuer}, {"other", other}, {"deal", deal}}}));
}

Result<> World::declare_war(FactionId issuer, FactionId target) {
    return done(apply({"declare_war", {{"issuer", issuer}, {"target", target}}}));
}

Result<> World::cancel_treaty(FactionId issuer, FactionId other, std::string_view treaty) {
    return done(apply({"cancel_treaty", {{"issuer", issuer}, {"other", other}, {"treaty", treaty}}}));
}

Result<> World::impose_war(FactionId attacker, FactionId target) {
    return done(apply({"impose_war", {{"from", attacker}, {"to", target}}}));
}

Result<> World::impose_peace(FactionId one, FactionId other) {
    return done(apply({"impose_peace", {{"from", one}, {"to", other}}}));
}

Result<> World::impose_treaty(FactionId from, FactionId to, std::string_view treaty) {
    return done(apply({"impose_treaty", {{"from", from}, {"to", to}, {"treaty", treaty}}}));
}

Result<> World::impose_team(FactionId one, FactionId other, bool together) {
    return done(apply({"impose_team", {{"from", one}, {"to", other}, {"together", together}}}));
}

Result<> World::lock_relation(FactionId one, FactionId other, const Value& relation) {
    return done(apply({"lock_relation", {{"from", one}, {"to", other}, {"relation", relation}}}));
}

void World::watch(FactionId faction) {
    game_->watched = faction;
}

void World::count_steps() {
    game_->evaluator.step_counts.clear();
    for (const lang::Rule& rule : game_->rules.program.rules) {
        game_->evaluator.step_counts.emplace_back(rule.steps.size());
    }
}

std::vector<StepCount> World::step_counts() const {
    const lang::Evaluator& evaluator = game_->evaluator;
    std::vector<StepCount> counts;
    for (std::size_t at = 0; at < evaluator.step_counts.size(); ++at) {
        const lang::Rule& rule = game_->rules.program.rules[at];
        for (std::size_t number = 0; number < rule.steps.size(); ++number) {
            if (const lang::Step& step = rule.steps[number]; step.form != lang::Step::Form::let) {
                const Reason where = evaluator.reason_at(step.name, step.place);
                counts.push_back({rule.name, step.name, where.file, where.line, evaluator.step_counts[at][number]});
            }
        }
    }
    return counts;
}

std::vector<Deliberation> World::deliberations() {
    return std::exchange(game_->deliberations, {});
}

} // namespace entente
