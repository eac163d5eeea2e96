// The invariants that hold between any two calls. A loaded save is checked against them too.
#include "command/directives.hpp"
#include "command/history.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace entente::engine {
namespace {

class Auditor {
public:
    explicit Auditor(Game& game) : game_(game), state_(game.state), columns_(game.columns) {}

    std::vector<std::string> run() {
        wars();
        std::vector<double> factions;
        game_.list_all(Kind::faction, factions);
        for (const double faction : factions) {
            pairs_of(faction);
            treaties_of(faction);
            for (const state::Memory& memory : state_.memories[index_of(faction)]) {
                expect(state_.registry(Kind::faction).alive(index_of(memory.other)), "an opinion of a removed faction");
            }
        }
        endings();
        orders();
        scenes();
        for (const std::string& failure : command::audit_directives(game_)) {
            expect(false, failure);
        }
        for (const std::string& failure : command::audit_histories(game_)) {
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

    void expect(bool holds, double one, double other, std::string_view otherwise) {
        if (!holds) {
            failures_.push_back(
                fmt::format("{} and {}: {}", game_.faction_name(one), game_.faction_name(other), otherwise));
        }
    }

    bool is_sound(const Value& value) const {
        const auto sound_item = [&](const Item& item) {
            return is_sound(item.from) && is_sound(item.to) && is_sound(item.args);
        };
        return (!value.is<Thing>() || game_.exists(value.thing())) &&
               std::all_of(value.list().begin(), value.list().end(), [&](const Value& v) { return is_sound(v); }) &&
               std::all_of(value.deal().begin(), value.deal().end(), sound_item);
    }

    bool is_sound(const Args& args) const {
        return std::all_of(args.begin(), args.end(), [&](const Arg& arg) { return is_sound(arg.value); });
    }

    void wars() {
        for (const War& war : state_.wars) {
            std::set<FactionId> attackers;
            std::set<FactionId> defenders;
            for (const auto [attacker, defender] : war.fronts) {
                if (!game_.exists(attacker) || !game_.exists(defender)) {
                    expect(false, "a war with a removed faction");
                    continue;
                }
                attackers.insert(attacker);
                defenders.insert(defender);
                expect(diplomacy::at_war(game_, attacker.index, defender.index), attacker.index, defender.index,
                       "a front between factions at peace");
                expect(fronts_.insert(std::minmax<double>({double(attacker.index), double(defender.index)})).second,
                       attacker.index, defender.index, "two fronts");
            }
            expect(!war.fronts.empty(), "a war with no front");
            expect(attackers == std::set(war.attackers.begin(), war.attackers.end()) &&
                       defenders == std::set(war.defenders.begin(), war.defenders.end()),
                   "a war whose sides do not match its fronts");
            expect(std::none_of(attackers.begin(), attackers.end(), [&](FactionId f) { return defenders.contains(f); }),
                   "a faction on both sides of a war");
        }
    }

    void pairs_of(double faction) {
        for (const std::size_t column :
             {columns_.has_met, columns_.war_since, columns_.truce_until, columns_.locked_relation}) {
            others_.clear();
            game_.list_set(column, faction, others_);
            for (const double other : others_) {
                expect(game_.read(column, faction, other) == game_.read(column, other, faction), faction, other,
                       "a relation that holds one way only");
                expect(other != faction && game_.read(columns_.has_met, faction, other) > 0 &&
                           game_.read(columns_.dormant, faction) == 0,
                       faction, other, "a relation between factions that cannot have one");
                if (column == columns_.war_since) {
                    expect(fronts_.contains(std::minmax({faction, other})), faction, other, "at war, but on no front");
                    expect(!diplomacy::teamed(game_, faction, other), faction, other, "team-mates at war");
                    expect(is_none(game_.read(columns_.truce_until, faction, other)), faction, other,
                           "a truce during a war");
                } else if (column == columns_.locked_relation) {
                    expect(game_.rules.ladder[index_of(game_.read(column, faction, other))].is_war() ==
                               diplomacy::at_war(game_, faction, other),
                           faction, other, "a locked relation that is untrue");
                }
            }
        }
    }

    void treaties_of(double faction) {
        for (std::size_t type = 0; type < game_.rules.treaties.size(); ++type) {
            const rules::TreatyRule& treaty = game_.rules.treaties[type];
            others_.clear();
            if (!treaty.one_time()) {
                game_.list_set(treaty.column, faction, others_);
            }
            for (const double other : others_) {
                expect(diplomacy::holds(game_, other, faction, treaty.matching), faction, other,
                       "a treaty held by one side only");
                expect(!diplomacy::at_war(game_, faction, other), faction, other, "a treaty during a war");
                expect(game_.read(columns_.has_met, faction, other) > 0, faction, other, "a treaty between strangers");
                expect(treaty.type.duration < 0 || diplomacy::ending_of(game_, faction, other, type) != nullptr,
                       faction, other, "a fixed-term treaty with no end");
            }
        }
    }

    void endings() {
        for (const auto& [key, ending] : state_.endings) {
            const auto [one, other, type] = key;
            expect(diplomacy::holds(game_, one, other, type), one, other, "the end of a treaty that is not in force");
            expect(ending.at > game_.now(), one, other, "a treaty past its end");
        }
    }

    void orders() {
        for (const state::PendingOrder& pending : state_.orders) {
            const Order& order = pending.order;
            expect(is_sound(order.from) && is_sound(order.to) && is_sound(order.args), "an order for a removed thing");
        }
        for (const state::PaymentPlan& plan : state_.plans) {
            expect(game_.exists(plan.from) && game_.exists(plan.to), "instalments with a removed faction");
            expect(plan.amount > 0 && plan.remaining > 0, "instalments of nothing");
        }
    }

    void scenes() {
        std::set<std::uint64_t> asking;
        for (const state::OpenPrompt& open : state_.prompts) {
            const Prompt& prompt = open.prompt;
            asking.insert(open.conversation);
            expect(state_.waiting.contains(open.conversation), "a prompt that no scene waits for");
            expect(game_.exists(prompt.to) && is_sound(prompt.from) && is_sound(prompt.args) &&
                       std::all_of(prompt.options.begin(), prompt.options.end(),
                                   [&](const Option& option) { return is_sound(option.value); }),
                   "a prompt about a removed thing");
            expect(prompt.default_option < prompt.options.size() &&
                       prompt.options[prompt.default_option].dimmed.empty(),
                   "a prompt with no default");
            expect(!game_.exists(prompt.to) || game_.controller(prompt.to.index) != Controller::engine,
                   "a prompt that waits for the engine");
        }
        for (const auto& [id, conversation] : state_.waiting) {
            expect(conversation.polls || conversation.wakes_at >= 0 || asking.contains(id),
                   "a scene that nothing will wake");
            expect(
                is_sound(conversation.shared) &&
                    std::all_of(conversation.frames.begin(), conversation.frames.end(),
                                [&](const state::Frame& frame) { return is_sound(frame.locals); }) &&
                    std::all_of(conversation.answers.begin(), conversation.answers.end(),
                                [&](const state::Answer& a) { return game_.exists(a.by) && is_sound(a.option.value); }),
                "a scene about a removed thing");
        }
        for (const state::QueuedScene& queued : state_.due) {
            expect(is_sound(Value(queued.arguments)), "periodic work for a removed faction");
        }
        expect(state_.ready.empty(), "reactions that have not run");
    }

    Game& game_;
    const state::State& state_;
    const rules::Rules::Columns& columns_;
    std::set<std::pair<double, double>> fronts_;
    std::vector<double> others_;
    std::vector<std::string> failures_;
};

} // namespace

std::vector<std::string> Game::audit() {
    return Auditor(*this).run();
}

} // namespace entente::engine
