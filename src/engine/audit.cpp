// The invariants that hold between any two calls. A loaded save is checked against them too.
#include "command/directives.hpp"
#include "command/history.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace entente::engine {
namespace {

class Auditor {
public:
    explicit Auditor(const View& world) : world_(world), state_(world.state), columns_(world.columns) {}

    std::vector<std::string> run() {
        wars();
        for (const Faction faction : world_.factions()) {
            pairs_of(faction);
            treaties_of(faction);
            for (const state::Memory& memory : state_.memories[index_of(faction)]) {
                expect(state_.registry(Kind::faction).alive(index_of(memory.other)), "an opinion of a removed faction");
            }
        }
        entities();
        endings();
        orders();
        scenes();
        for (const std::string& failure : command::audit_directives(world_)) {
            expect(false, failure);
        }
        for (const std::string& failure : command::audit_histories(world_)) {
            expect(false, failure);
        }
        return std::move(failures_);
    }

private:
    void expect(bool holds, std::string_view otherwise) {
        if (!holds) {
            failures_.emplace_back(otherwise);
        }
    }

    void expect(bool holds, Faction one, Faction other, std::string_view otherwise) {
        if (!holds) {
            failures_.push_back(fmt::format("{} and {}: {}", name_of(one), name_of(other), otherwise));
        }
    }

    std::string name_of(Faction faction) const { return state::Wording(world_, "en").of(Value(world_.id(faction))); }

    bool is_sound(const Value& value) const {
        const auto sound_item = [&](const Item& item) {
            return is_sound(item.from) && is_sound(item.to) && is_sound(item.args);
        };
        return (!value.is<Thing>() || world_.exists(value.thing())) &&
               std::all_of(value.list().begin(), value.list().end(), [&](const Value& v) { return is_sound(v); }) &&
               std::all_of(value.deal().begin(), value.deal().end(), sound_item);
    }

    bool is_sound(const Args& args) const {
        return std::all_of(args.begin(), args.end(), [&](const Arg& arg) { return is_sound(arg.value); });
    }

    void wars() {
        for (const auto& entry : state_.wars.all()) {
            const War& war = *entry.second;
            std::set<FactionId> attackers;
            std::set<FactionId> defenders;
            for (const auto [attacker, defender] : war.fronts) {
                if (!world_.exists(attacker) || !world_.exists(defender)) {
                    expect(false, "a war with a removed faction");
                    continue;
                }
                attackers.insert(attacker);
                defenders.insert(defender);
                expect(diplomacy::at_war(world_, Faction(attacker), Faction(defender)), Faction(attacker),
                       Faction(defender), "a front between factions at peace");
                expect(fronts_.insert(std::minmax<double>({double(attacker.index), double(defender.index)})).second,
                       Faction(attacker), Faction(defender), "two fronts");
            }
            expect(!war.fronts.empty(), "a war with no front");
            expect(attackers == std::set(war.attackers.begin(), war.attackers.end()) &&
                       defenders == std::set(war.defenders.begin(), war.defenders.end()),
                   "a war whose sides do not match its fronts");
            expect(std::none_of(attackers.begin(), attackers.end(), [&](FactionId f) { return defenders.contains(f); }),
                   "a faction on both sides of a war");
        }
    }

    void pairs_of(Faction faction) {
        for (const std::size_t column :
             {columns_.has_met, columns_.war_since, columns_.truce_until, columns_.locked_relation}) {
            for (const Faction other : world_.others(column, faction)) {
                expect(world_.read(column, faction, other) == world_.read(column, other, faction), faction, other,
                       "a relation that holds one way only");
                expect(other != faction && world_.read(columns_.has_met, faction, other) > 0 &&
                           world_.read(columns_.dormant, faction) == 0,
                       faction, other, "a relation between factions that cannot have one");
                if (column == columns_.war_since) {
                    expect(fronts_.contains(std::minmax<double>({faction, other})), faction, other,
                           "at war, but on no front");
                    expect(!diplomacy::teamed(world_, faction, other), faction, other, "team-mates at war");
                    expect(is_none(world_.read(columns_.truce_until, faction, other)), faction, other,
                           "a truce during a war");
                } else if (column == columns_.locked_relation) {
                    expect(world_.rules.ladder[index_of(world_.read(column, faction, other))].is_war() ==
                               diplomacy::at_war(world_, faction, other),
                           faction, other, "a locked relation that is untrue");
                }
            }
        }
    }

    void treaties_of(Faction faction) {
        for (std::size_t type = 0; type < world_.rules.treaties.size(); ++type) {
            const rules::TreatyRule& treaty = world_.rules.treaties[type];
            if (treaty.one_time()) {
                continue;
            }
            for (const Faction other : world_.others(treaty.column, faction)) {
                expect(diplomacy::holds(world_, other, faction, treaty.matching), faction, other,
                       "a treaty held by one side only");
                expect(!diplomacy::at_war(world_, faction, other) || diplomacy::may_any_survive_war(world_.rules),
                       faction, other, "a treaty during a war");
                expect(world_.read(columns_.has_met, faction, other) > 0, faction, other, "a treaty between strangers");
                expect(treaty.type.duration < 0 || diplomacy::ending_of(world_, faction, other, type) != nullptr,
                       faction, other, "a fixed-term treaty with no end");
            }
        }
    }

    void entities() {
        std::vector<double> all;
        world_.list_all(Kind::entity, all);
        for (const double entity : all) {
            const int presence = world_.rules.program.info(world_.type_of(world_.thing(Kind::entity, entity))).presence;
            expect(presence < 0 || world_.truth(static_cast<std::size_t>(presence), entity) > 0,
                   "a dropped entity that is still there");
        }
    }

    void endings() {
        for (const auto& [key, ending] : state_.endings.all()) {
            const auto [one, other, type] = key;
            expect(diplomacy::holds(world_, one, other, type), one, other, "the end of a treaty that is not in force");
            expect(ending->at > world_.now(), one, other, "a treaty past its end");
        }
    }

    void orders() {
        for (const auto& entry : state_.orders.all()) {
            const Order& order = entry.second->order;
            expect(is_sound(order.from) && is_sound(order.to) && is_sound(order.args), "an order for a removed thing");
        }
        for (const auto& entry : state_.plans.all()) {
            const state::PaymentPlan& plan = *entry.second;
            expect(world_.exists(plan.from) && world_.exists(plan.to), "instalments with a removed faction");
            expect(plan.amount > 0 && plan.remaining > 0, "instalments of nothing");
        }
    }

    void scenes() {
        std::set<std::uint64_t> will_go_on;
        for (const auto& entry : state_.woken.all()) {
            will_go_on.insert(*entry.second);
        }
        for (const auto& entry : state_.prompts.all()) {
            const state::OpenPrompt& open = *entry.second;
            const Prompt& prompt = open.prompt;
            will_go_on.insert(open.conversation);
            expect(state_.waiting.find(open.conversation) != nullptr, "a prompt that no scene waits for");
            expect(world_.exists(prompt.to) && is_sound(prompt.from) && is_sound(prompt.args) &&
                       std::all_of(prompt.options.begin(), prompt.options.end(),
                                   [&](const Option& option) { return is_sound(option.value); }),
                   "a prompt about a removed thing");
            expect(prompt.default_option < prompt.options.size() &&
                       prompt.options[prompt.default_option].dimmed.empty(),
                   "a prompt with no default");
            expect(!world_.exists(prompt.to) || world_.controller(Faction(prompt.to)) != Controller::engine,
                   "a prompt that waits for the engine");
        }
        for (const auto& [id, waiting] : state_.waiting.all()) {
            const state::Conversation& conversation = *waiting;
            expect(conversation.polls || conversation.wakes_at >= 0 || will_go_on.contains(id) ||
                       state_.ledger.has(state::Ledger::List::awaited_by, static_cast<double>(id)),
                   "a scene that nothing will wake");
            expect(is_sound(conversation.shared) &&
                       std::all_of(conversation.frames.begin(), conversation.frames.end(),
                                   [&](const state::Frame& frame) { return is_sound(frame.locals); }) &&
                       std::all_of(
                           conversation.answers.begin(), conversation.answers.end(),
                           [&](const state::Answer& a) { return world_.exists(a.by) && is_sound(a.option.value); }),
                   "a scene about a removed thing");
        }
        for (const auto& entry : state_.due.all()) {
            const Value::List& arguments = entry.second->arguments;
            expect(std::all_of(arguments.begin(), arguments.end(),
                               [&](const Value& each) { return world_.exists(each.faction()); }),
                   "periodic work for what is no living faction");
        }
        for (const auto& entry : state_.ready.all()) {
            expect(is_sound(Value(entry.second->arguments)), "a reaction to a removed thing");
        }
    }

    const View& world_;
    const state::State& state_;
    const rules::Rules::Columns& columns_;
    std::set<std::pair<double, double>> fronts_;
    std::vector<std::string> failures_;
};

} // namespace

std::vector<std::string> audit(const View& world) {
    return Auditor(world).run();
}

} // namespace entente::engine
