// Promises about goods, offers, refusals and the budget for requests.
#include "promises/play.hpp"
#include "ruleset/rules.hpp"

#include <cmath>
#include <set>

namespace entente::test {
namespace {

/// Keeps the books from the orders alone: a confirmed one moves all that it names, and nothing else moves anything.
class Ledger : public Watcher {
public:
    using Watcher::Watcher;

    void before(const Command& /*command*/) override {
        stocks_.clear();
        owners_.clear();
        for (const FactionId faction : game_.factions()) {
            for (const Declaration& good : goods_) {
                stocks_[{faction, good.name}] = must(world_.get(faction, good.name)).number();
            }
        }
        for (const Thing holding : world_.things(Kind::holding)) {
            owners_[holding] = must(world_.get(holding, "owner")).faction();
        }
    }

    void after(const Move& move) override {
        for (const Event& event : move.events) {
            if (event.type == "order") {
                orders_[event.id] = event;
            } else if (event.type == "order_closed" && orders_.contains(event.id)) {
                saw(event.key + " " + event.args["outcome"].name());
                if (event.args["outcome"] == Value("confirmed")) {
                    enter(orders_[event.id]);
                }
            }
        }
        if (move.command.name == "set") {
            return;
        }
        for (const auto& [purse, amount] : stocks_) {
            if (world_.exists(purse.first)) {
                EXPECT_NEAR(must(world_.get(purse.first, purse.second)).number(), amount, 1e-6);
                EXPECT_GE(amount, -1e-6);
            }
        }
        for (const auto& [holding, owner] : owners_) {
            if (world_.exists(holding) && world_.exists(owner)) {
                EXPECT_EQ(must(world_.get(holding, "owner")), Value(owner));
            }
        }
    }

private:
    void enter(const Event& order) {
        if (order.key == "mint") {
            stocks_[{order.from, order.args["good"].name()}] += order.args["amount"].number();
        } else if (order.key == "reclaim_holding") {
            owners_[order.args["holding"].thing()] = order.from;
        }
        const bool carries_deal = order.key == "deal" || order.key == "instalment" || order.key == "repayment";
        for (const Item& item : carries_deal ? order.args["deal"].deal() : Deal{}) {
            if (item.kind == "payment") {
                const double amount = item.args["amount"].number();
                EXPECT_TRUE(amount > 0 && amount <= 1e12) << amount;
                stocks_[{item.from, item.args["good"].name()}] -= amount;
                stocks_[{item.to, item.args["good"].name()}] += amount;
            } else if (item.kind == "cession") {
                EXPECT_EQ(std::exchange(owners_[item.args["holding"].thing()], item.to), item.from);
            }
        }
    }

    std::vector<Declaration> goods_ = game_.declared("good");
    std::map<std::pair<FactionId, std::string>, double> stocks_;
    std::map<Thing, FactionId> owners_;
    std::map<std::uint64_t, Event> orders_;
};

TEST(Promise, TransfersConserveGoodsAndSettleWhole) {
    play<Ledger>({"deal confirmed", "deal rejected", "deal cancelled", "instalment confirmed", "mint confirmed"});
}

/// Each item of a deal that is made shows in the events that follow, or in the world.
class WholeDeals : public Watcher {
public:
    using Watcher::Watcher;

    void after(const Move& move) override {
        for (auto event = move.events.begin(); event != move.events.end(); ++event) {
            if (event->type == "deal_made") {
                const bool alone = of_type(move.events, "deal_made").size() == 1 && move.command.name != "step";
                for (const Item& item : event->args["deal"].deal()) {
                    check_item(item, {event, move.events.end()}, alone);
                }
            }
        }
    }

private:
    /// `alone`: no later deal can have moved the thing on.
    void check_item(const Item& item, const std::vector<Event>& following, bool alone) {
        const auto told = [&](std::string_view type, FactionId other) {
            return std::any_of(following.begin(), following.end(), [&](const Event& event) {
                return event.type == type && either_way(event.from, event.to) == either_way(item.from, other);
            });
        };
        const FactionId third = item.args["third"].faction();
        SCOPED_TRACE(item.kind);
        saw(item.kind);
        if (item.kind == "pact" || item.kind == "armistice") {
            EXPECT_TRUE(told(item.kind == "pact" ? "treaty_signed" : "peace_made", item.to));
        } else if (item.kind == "war_on") {
            EXPECT_TRUE(told("war_declared", third));
        } else if (item.kind == "break_with") {
            EXPECT_TRUE(told("treaty_ended", third) || told("notice_given", third));
        } else if (item.kind == "teaching" && world_.exists(item.to)) {
            EXPECT_EQ(must(world_.get({item.to, item.args["knowledge"].thing()}, "knows")), Value(true));
        } else if (item.kind == "handover" && alone) {
            EXPECT_EQ(must(world_.get(item.args["unit"].thing(), "owner")), Value(item.to));
        }
    }
};

TEST(Promise, EveryItemOfADealTakesEffect) {
    play<WholeDeals>({"pact", "armistice", "war_on", "break_with", "teaching", "handover"});
}

class OffersStand : public Watcher {
public:
    using Watcher::Watcher;

    void before(const Command& command) override {
        accepted_.reset();
        if (command.name == "answer" && game_.random.one_in(5)) {
            // A fact withdraws no offer, so only the check on signing can catch an empty purse.
            for (const Declaration& good : game_.declared("good")) {
                std::ignore = world_.set(command.args["issuer"].faction(), good.name, 0);
            }
        }
        for (const Prompt& prompt : world_.prompts()) {
            const Deal& deal = prompt.args["deal"].deal();
            if (!deal.empty() && command.name == "answer" && command.args["prompt"] == Value(prompt.id) &&
                command.args["choice"] == Value("accept") &&
                either_way(prompt.from, prompt.to) == either_way(deal[0].from, deal[0].to) &&
                must(world_.faction(prompt.from)).controller == Controller::engine) {
                accepted_ = prompt;
                legal_ = world_.may_sign(deal);
            }
            deadlines_[prompt.id] = prompt.deadline;
        }
    }

    void after(const Move& move) override {
        if (accepted_ && !legal_) {
            saw("no longer legal");
            EXPECT_FALSE(move.result);
        } else if (accepted_) {
            saw("accepted");
            EXPECT_EQ(outcome(move.result), "ok");
            EXPECT_TRUE(std::any_of(move.events.begin(), move.events.end(), [&](const Event& event) {
                return (event.type == "deal_made" || event.type == "order") &&
                       event.args["deal"] == accepted_->args["deal"];
            })) << testing::PrintToString(move.events);
        }
        for (const Event& closed : of_type(move.events, "prompt_closed")) {
            saw(closed.args["cause"].name());
            if (closed.args["cause"] == Value("deadline")) {
                EXPECT_GE(closed.tick, deadlines_[closed.id]);
            }
        }
        // Whatever changes diplomacy also withdraws the offers that it has made illegal.
        for (const Prompt& prompt : move.events.empty() ? std::vector<Prompt>{} : world_.prompts()) {
            EXPECT_GT(prompt.deadline, world_.now());
            if (!prompt.args["deal"].deal().empty()) {
                EXPECT_EQ(outcome(world_.may_sign(prompt.args["deal"].deal())), "ok");
            }
        }
    }

private:
    std::optional<Prompt> accepted_;
    Result<> legal_;
    std::map<std::uint64_t, Tick> deadlines_;
};

TEST(Promise, AnAiHonoursItsOffer) {
    play<OffersStand>({"accepted", "no longer legal", "withdrawn", "deadline"});
}

class Explained : public Watcher {
public:
    using Watcher::Watcher;

    void before(const Command& /*command*/) override { hash_ = game_.random.one_in(3) ? world_.hash() : 0; }

    void after(const Move& move) override {
        if (!move.result) {
            saw("refused command");
            EXPECT_NE(move.result.error().code, "");
            EXPECT_NE(move.result.error().message, "");
            EXPECT_EQ(move.events, std::vector<Event>{});
            EXPECT_TRUE(hash_ == 0 || hash_ == world_.hash()) << "a refused command changed the world";
        }
        for (const Event& event : move.events) {
            if (event.type == "refused") {
                saw("refused verb");
                EXPECT_NE(event.key, "");
                EXPECT_NE(event.args["message"].name(), "");
            }
            const bool decided = event.type == "answered"
                                     ? !event.args["by_deadline"].boolean()
                                     : event.type == "war_declared" && event.args["cause"] != Value("imposed");
            if (decided && move.command.name == "step" && world_.exists(event.from) &&
                must(world_.faction(event.from)).controller == Controller::engine) {
                EXPECT_FALSE(event.why.empty()) << testing::PrintToString(event);
            }
        }
        for (int i = 0; i < 3; ++i) {
            check_reasons(game_.random.pick(rules_));
        }
    }

private:
    void check_reasons(const Declaration& rule) {
        SCOPED_TRACE(rule.name);
        const Verdict verdict = must(world_.evaluate(rule.name, game_.arguments_for(rule)));
        if (!verdict.value.is<double>()) {
            saw(verdict.value.is_none() ? "veto" : "yes or no");
            ASSERT_FALSE(verdict.why.empty());
            EXPECT_TRUE(verdict.why.back().decisive);
            return;
        }
        double sum = 0;
        double size = 0;
        for (const Reason& reason : verdict.why) {
            sum += reason.value;
            size += std::abs(reason.value);
        }
        EXPECT_NEAR(sum, verdict.value.number(), size * 1e-9);
        saw(verdict.why.size() > 2 ? "several reasons" : "");
    }

    std::vector<Declaration> rules_ = game_.declared("rule");
    std::uint64_t hash_ = 0;
};

TEST(Promise, RefusalsAreNamedAndReasonsAddUp) {
    play<Explained>({"refused command", "refused verb", "veto", "yes or no", "several reasons"});
}

/// The keys that some shipped or test ruleset asks with `urgent`, which the budget does not cover.
const std::set<std::string>& urgent_keys() {
    static const std::set<std::string> keys = [] {
        std::set<std::string> found;
        Lines names = shipped_rulesets();
        names.emplace_back("busy");
        for (const std::string& name : names) {
            const auto loaded = must(rules::load(layers_of(name)));
            for (const lang::Scene& scene : loaded->program.scenes) {
                for (const lang::Speech& speech : scene.speeches) {
                    found.insert(speech.urgent ? speech.key : "");
                }
            }
        }
        return found;
    }();
    return keys;
}

class RequestBudget : public Watcher {
public:
    using Watcher::Watcher;

    void after(const Move& move) override {
        // What follows a human's own answer or proposal is the same conversation, and no request.
        const bool unprompted = move.command.name == "step" || move.command.name == "propose";
        std::set<FactionId> in_conversation = cut_short_;
        in_conversation.insert(move.command.args["issuer"].faction());
        for (const Event& event : move.events) {
            if (event.type == "prompt_closed") {
                in_conversation.insert(event.to);
            } else if (event.type == "order_closed" && event.key == "deal" &&
                       event.args["outcome"] == Value("cancelled")) {
                in_conversation.insert({event.from, event.to}); // An audience may have been waiting for it.
            } else if (event.type == "refused" && event.key == "request_budget") {
                saw("held back");
            } else if (event.type == "answered" && requests_.contains(event.id) &&
                       event.args["option"].name() == requests_[event.id]) {
                refused_at_[{event.to, event.from}] = event.tick;
            } else if (event.type == "prompt" && unprompted && !in_conversation.contains(event.to) &&
                       is_human(event.to) && world_.exists(event.from) && !is_human(event.from) &&
                       !urgent_keys().contains(event.key)) {
                saw("by " + move.command.name);
                check_request(event);
            }
        }
        if (move.command.name == "step" && move.result) {
            cut_short_ = move.result->boolean() ? std::set<FactionId>{} : in_conversation;
        }
    }

private:
    bool is_human(FactionId faction) const {
        return world_.exists(faction) && must(world_.faction(faction)).controller == Controller::human;
    }
    Tick setting(const char* name) const { return static_cast<Tick>(must(world_.get({}, name)).number()); }

    void check_request(const Event& event) {
        if (const auto last = heard_at_.find(event.to); last != heard_at_.end()) {
            saw("a later request");
            EXPECT_GE(event.tick - last->second, setting("request_gap")) << testing::PrintToString(event);
        }
        if (const auto last = refused_at_.find({event.from, event.to}); last != refused_at_.end()) {
            saw("a request after a refusal");
            EXPECT_GE(event.tick - last->second, setting("refusal_backoff")) << testing::PrintToString(event);
        }
        heard_at_[event.to] = event.tick;
        for (const Prompt& prompt : world_.prompts(event.to)) {
            if (prompt.id == event.id) {
                requests_[event.id] = prompt.options[prompt.default_option].key;
            }
        }
    }

    std::set<FactionId> cut_short_; ///< Those in a conversation that a step's budget may have interrupted.
    std::map<FactionId, Tick> heard_at_;
    std::map<Pair, Tick> refused_at_;
    std::map<std::uint64_t, std::string> requests_; ///< The default option of each.
};

TEST(Promise, HumansAreAskedWithinTheBudget) {
    play<RequestBudget>({"held back", "a later request", "a request after a refusal", "by propose"});
}

} // namespace
} // namespace entente::test
