#include "check/recording.hpp"

#include "check/proportions.hpp"
#include "printer.hpp"

#include "scenario/mistakes.hpp"

#include <entente/replay.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace entente::lab {
namespace {

/// A host may take this long over an order, and a war over its first battle.
constexpr double turns_of_grace = 10;

/// Follows a recording, one change at a time.
class Inspector {
public:
    explicit Inspector(const World& world) : world_(world) { take_stock(); }

    void see(const Command& command) {
        if (command.name == "set" || command.name == "set_column") {
            const std::string& field = command.args["field"].name();
            set_.insert(field.substr(0, field.find('.')));
            see_undoing(command);
        } else if (command.name == "report") {
            reported_.insert(command.args["name"].name());
        } else if (command.name == "step") {
            ++steps_;
            just_moved_.clear();
            proportions_.observe(world_, set_);
            see_what_waits();
        } else if (command.name == "load" || command.name == "reload") {
            take_stock();
        }
        has_holdings_ = has_holdings_ || command.name == "add_holding";
    }

    void see(const Event& event, const Command& command) {
        has_contact_ = has_contact_ || event.type == "contact";
        if (event.type == "order") {
            orders_[event.id] = event;
        } else if (const auto order = orders_.find(event.id); event.type == "order_closed" && order != orders_.end()) {
            close_order(order->second, event.args["outcome"].name(), command);
            orders_.erase(order);
        } else if (event.type == "prompt_closed") {
            ++prompts_[event.args["cause"].name()];
        } else if (event.type == "warning") {
            ++stopped_[{event.args["file"].name(), event.args["line"].number(), event.args["message"].name()}];
        }
    }

    std::vector<std::string> facts_never_set() const {
        std::set<std::string> names;
        for (const Declaration& each : world_.ruleset().declarations()) {
            if ((each.kind == "fact" || each.kind == "good") && each.source != "core" && !set_.contains(each.name)) {
                names.insert(each.name);
            }
        }
        return {names.begin(), names.end()};
    }

    std::vector<std::string> warnings() {
        if (steps_ == 0) {
            return {"the world is never stepped, so no AI decides anything"};
        }
        std::vector<std::string> found = proportions_.warnings(world_);
        warn_of_silence(found);
        warn_of_orders(found);
        for (const auto& [where, times] : stopped_) {
            const auto& [file, line, message] = where;
            found.push_back(fmt::format("{}:{}: {} ({})", file, line, message, counted(times, "time")));
        }
        return found;
    }

private:
    double turns_since(Tick tick) const {
        return static_cast<double>(world_.now() - tick) / number_of(world_, {}, "pace");
    }

    /// What the host did before the recording began, or before a save, shows only in the world.
    void take_stock() {
        const nlohmann::json save = nlohmann::json::parse(world_.save(), nullptr, /*allow_exceptions=*/false);
        const nlohmann::json::json_pointer path("/world/fields");
        for (const nlohmann::json& scope : save.contains(path) ? save.at(path) : nlohmann::json()) {
            for (const auto& field : scope.items()) {
                set_.insert(field.key());
            }
        }
        has_contact_ = has_contact_ || set_.contains("has_met");
        has_holdings_ = has_holdings_ || !world_.things(Kind::holding).empty();
        orders_.clear();
        just_moved_.clear();
    }

    void see_what_waits() {
        for (const War& war : world_.wars()) {
            has_long_war_ = has_long_war_ || turns_since(war.began) > turns_of_grace;
        }
        std::erase_if(orders_, [&](const auto& entry) {
            const bool is_overdue = turns_since(entry.second.tick) > turns_of_grace;
            outcomes_[entry.second.key]["overdue"] += is_overdue ? 1 : 0;
            return is_overdue;
        });
    }

    void close_order(const Event& order, const std::string& outcome, const Command& command) {
        ++outcomes_[order.key][outcome];
        if (command.name == "confirm") {
            const Deal& deal = order.args["deal"].deal();
            just_moved_.insert(just_moved_.end(), deal.begin(), deal.end());
        }
    }

    /// A host that confirms a deal and does not carry it out overwrites it with its own old facts.
    void see_undoing(const Command& command) {
        const std::string& field = command.args["field"].name();
        undone_ += std::erase_if(just_moved_, [&](const Item& item) {
            if (field == "knows" && item.kind == "teaching") {
                const Result<Value> knows = world_.get({item.to, item.args["knowledge"].thing()}, field);
                return knows && !knows->boolean();
            }
            if (field == "owner" && item.kind == "cession" && !world_.at_war(item.from, item.to)) {
                const Result<Value> owner = world_.get(item.args["holding"].thing(), field);
                return owner && owner->faction() == item.from;
            }
            return false;
        });
    }

    void warn_of_silence(std::vector<std::string>& found) const {
        const std::vector<std::string> unset = facts_never_set();
        const auto& declared = world_.ruleset().declarations();
        const auto lacks = [&](std::string_view fact) {
            return std::find(unset.begin(), unset.end(), fact) != unset.end();
        };
        const auto is_unreported = [&](std::string_view report) {
            return !reported_.contains(report) &&
                   std::any_of(declared.begin(), declared.end(),
                               [&](const Declaration& each) { return each.kind == "report" && each.name == report; });
        };
        if (!has_contact_) {
            found.emplace_back("no `contact` is reported, and factions deal only with those they have met");
        }
        if (lacks("military") && lacks("strength") && world_.things(Kind::unit).empty()) {
            found.emplace_back("`military` is never set and there are no units, so all factions seem equally strong");
        }
        if (lacks("is_centre") && has_holdings_) {
            found.emplace_back("`is_centre` is never set, so an AI does not know which holding is its capital");
        }
        if (has_long_war_ && is_unreported("battle") && is_unreported("conquest")) {
            found.emplace_back("wars go on, but no `battle` or `conquest` is reported, so each seems a stalemate");
        }
    }

    void warn_of_orders(std::vector<std::string>& found) {
        for (auto& [key, outcomes] : outcomes_) {
            const bool is_heeded = outcomes["confirmed"] + outcomes["rejected"] > 0;
            if (const std::size_t left = outcomes["overdue"] + (is_heeded ? 0 : outcomes["cancelled"]); left > 0) {
                found.push_back(fmt::format("the order `{}` is neither confirmed nor rejected ({}); "
                                            "what it would move stays reserved while it waits",
                                            key, counted(left, "time")));
            }
            if (outcomes["rejected"] >= 5 && outcomes["confirmed"] == 0) {
                found.push_back(fmt::format("the order `{}` is always rejected ({}); if the game cannot carry it out, "
                                            "leave its feature out with `without`",
                                            key, counted(outcomes["rejected"], "time")));
            }
        }
        if (undone_ > 0) {
            found.push_back(fmt::format("a confirmed deal is undone by the next `owner` or `knows` that is set ({}); "
                                        "carry an order out in the game too",
                                        counted(undone_, "time")));
        }
        if (prompts_["deadline"] >= 3 && prompts_["answered"] == 0) {
            found.push_back(fmt::format("no prompt is answered, and {} run out; show `prompts` to the player",
                                        prompts_["deadline"]));
        }
    }

    using Counts = std::map<std::string, std::size_t>;

    const World& world_;
    Proportions proportions_;
    FieldNames set_;
    FieldNames reported_;
    std::size_t steps_ = 0;
    bool has_contact_ = false;
    bool has_holdings_ = false;
    bool has_long_war_ = false;
    std::map<std::uint64_t, Event> orders_;  ///< Those that wait.
    std::map<std::string, Counts> outcomes_; ///< For each kind of order.
    Deal just_moved_;                        ///< Confirmed since the last step.
    std::size_t undone_ = 0;
    Counts prompts_; ///< By why they closed.
    std::map<std::tuple<std::string, double, std::string>, std::size_t> stopped_;
};

} // namespace

Result<RecordingReport> check_recording(const File& recording) {
    Result<Replay> replay = Replay::open(recording.bytes);
    if (!replay) {
        return sandbox::file_error(recording.path, replay.error().message);
    }
    Inspector inspector(replay->world());
    for (;;) {
        const Result<bool> more = replay->next();
        if (!more) {
            const std::string prefix = more.error().code == "drifted" ? "the replay drifted " : "";
            return sandbox::file_error(recording.path, prefix + more.error().message);
        }
        if (!*more) {
            break;
        }
        for (const Event& event : replay->world().events()) {
            inspector.see(event, replay->command());
        }
        inspector.see(replay->command());
    }

    RecordingReport report{replay->warnings(), inspector.facts_never_set()};
    for (std::string& message : inspector.warnings()) {
        report.warnings.push_back({.severity = Severity::warning, .message = std::move(message)});
    }
    for (Diagnostic& warning : report.warnings) {
        warning.file = recording.path;
    }
    return report;
}

} // namespace entente::lab
