// `entente check RECORDING`: a sound host gets no warning, and each slip gets its own.
#include "lab/lab.hpp"
#include "support/rules.hpp"

namespace entente::cli {
namespace {

using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

/// Twenty turns in which a rival fights a foe, and makes the player a gift on every third.
struct SmallHost {
    std::map<std::string, double> faction_facts{{"military", 100}, {"gold", 500}, {"income", 30}, {"research", 10}};
    std::map<std::string, double> settings{};
    double distance = 1;
    double worth = 15;
    double strength = 100;
    double cost = 100;
    Tick ticks_a_step = 1;
    bool reports_contact = true;
    bool reports_battles = true;
    bool marks_capitals = true;
    bool has_units = true;
    bool answers_prompts = true;
    bool carries_out_orders = true;
    bool records_late = false;
    std::string reply_to_orders = "confirm";

    std::string recording() const {
        static const Ruleset rules = must(load_ruleset({"standard"}));
        World world(rules);
        if (!records_late) {
            world.start_recording();
        }
        must(world.set({}, "request_gap", 0));
        must(world.set({}, "refusal_backoff", 0));
        for (const auto& [name, value] : settings) {
            must(world.set({}, name, value));
        }
        const KnowledgeId writing = must(world.add_knowledge("Writing"));
        must(world.set(writing, "cost", cost));
        const FactionId player = add_faction(world, Controller::human);
        const FactionId rival = add_faction(world, Controller::host);
        const FactionId foe = add_faction(world, Controller::host);
        must(world.set({rival, writing}, "knows", true));
        if (records_late) {
            world.start_recording();
        }
        for (Tick turn = 1; turn <= 20; ++turn) {
            must(world.step(turn * ticks_a_step));
            if (!reports_contact) {
                continue;
            }
            if (turn == 1) {
                must(world.impose_war(rival, foe));
            } else if (reports_battles) {
                must(world.report("battle", {rival, foe, 1, 1}));
            }
            if (turn % 3 == 1) {
                const Item gift = items::payment(rival, player, "gold", 1);
                must(world.propose(rival, player, {turn == 1 ? items::teaching(rival, player, writing) : gift}));
            }
            reply(world, player);
            if (!carries_out_orders) {
                must(world.set({player, writing}, "knows", false));
            }
        }
        world.stop_recording();
        return world.recording();
    }

private:
    FactionId add_faction(World& world, Controller controller) const {
        const std::vector<Thing> others = world.things(Kind::faction);
        const FactionId added = must(world.add_faction({"F" + std::to_string(others.size()), "", controller}));
        for (const auto& [name, value] : faction_facts) {
            must(world.set(added, name, value));
        }
        const HoldingId town = must(world.add_holding({.owner = added}));
        must(world.set(town, "worth", worth));
        if (marks_capitals) {
            must(world.set(town, "is_centre", true));
        }
        if (has_units) {
            must(world.set(must(world.add_unit({.owner = added})), "strength", strength));
        }
        for (const Thing other : reports_contact ? others : std::vector<Thing>{}) {
            must(world.set({added, other}, "distance", distance));
            must(world.set({other, added}, "distance", distance));
            must(world.report("contact", {added, other}));
        }
        return added;
    }

    void reply(World& world, FactionId player) const {
        for (const Prompt& prompt : answers_prompts ? world.prompts(player) : std::vector<Prompt>{}) {
            must(world.answer(player, prompt.id, "accept"));
        }
        for (const Order& order : reply_to_orders.empty() ? std::vector<Order>{} : world.orders()) {
            must(world.apply({reply_to_orders, {{"order", order.id}}}));
        }
    }
};

class CheckRecording : public Lab {
protected:
    nlohmann::json report_on(const SmallHost& host) const {
        write("game.jsonl", host.recording());
        const Outcome outcome = entente({"check", "game.jsonl", "--json"});
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
        return outcome.json();
    }

    Words warnings_for(const SmallHost& host) const {
        const nlohmann::json report = report_on(host);
        Words messages;
        for (const nlohmann::json& warning : report.at("warnings")) {
            messages.push_back(warning.at("message"));
        }
        return messages;
    }
};

TEST_F(CheckRecording, ASoundHostGetsNoWarningWheneverItBeganToRecord) {
    for (const bool late : {false, true}) {
        const nlohmann::json report = report_on({.records_late = late});
        EXPECT_EQ(report.at("warnings").dump(), "[]");
        EXPECT_THAT(Words(report.at("facts_never_set")), testing::Contains("border"));
        EXPECT_THAT(Words(report.at("facts_never_set")), testing::Not(testing::Contains("income")));
    }
}

TEST_F(CheckRecording, SaysWhatTheHostNeverTells) {
    EXPECT_THAT(warnings_for({.reports_contact = false}), ElementsAre(HasSubstr("no `contact`")));
    EXPECT_THAT(warnings_for({.reports_battles = false}), ElementsAre(HasSubstr("no `battle`")));
    EXPECT_THAT(warnings_for({.marks_capitals = false}), ElementsAre(HasSubstr("`is_centre` is never set")));
    EXPECT_THAT(warnings_for({.faction_facts = {{"gold", 50}}, .has_units = false}),
                ElementsAre(HasSubstr("`military` is never set")));
}

TEST_F(CheckRecording, SaysWhatTheHostLeavesUndone) {
    EXPECT_THAT(warnings_for({.reply_to_orders = ""}), ElementsAre(HasSubstr("neither confirmed nor rejected")));
    EXPECT_THAT(warnings_for({.reply_to_orders = "reject"}), ElementsAre(HasSubstr("always rejected (7 times)")));
    EXPECT_THAT(warnings_for({.carries_out_orders = false}), ElementsAre(HasSubstr("is undone")));
    EXPECT_THAT(warnings_for({.answers_prompts = false}), ElementsAre(HasSubstr("no prompt is answered")));
}

TEST_F(CheckRecording, SaysWhichClockOrUnitDoesNotFit) {
    EXPECT_THAT(warnings_for({.ticks_a_step = 200}),
                ElementsAre(HasSubstr("lasts 3800 turns"), HasSubstr("moves 200 turns at each step")));
    EXPECT_THAT(warnings_for({.settings = {{"pace", 200}}}),
                ElementsAre(HasSubstr("a treasury holds 0.083 turns"), HasSubstr("takes 0.05 turns")));
    EXPECT_THAT(warnings_for({.settings = {{"smallest_amount", 100}}}), ElementsAre(HasSubstr("too coarse")));
    EXPECT_THAT(warnings_for({.worth = 900}), ElementsAre(HasSubstr("is 30 times its `income`")));
    EXPECT_THAT(warnings_for({.strength = 1}), ElementsAre(HasSubstr("is 0.01 times its `military`")));
    EXPECT_THAT(warnings_for({.distance = 400}), ElementsAre(HasSubstr("400 steps away")));
    EXPECT_THAT(warnings_for({.settings = {{"step_length", 200}}, .distance = 400}), ElementsAre());
}

TEST_F(CheckRecording, ADamagedRecordingIsAnError) {
    write("game.jsonl", "{}\n");
    const Outcome outcome = entente({"check", "game.jsonl"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("game.jsonl: error: "));
}

} // namespace
} // namespace entente::cli
