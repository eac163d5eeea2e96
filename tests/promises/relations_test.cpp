// Promises about wars, treaties and removal. Each check keeps its own record from the events, and holds the world to
// it.
#include "promises/play.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace entente::test {
namespace {

TreatyType treaty_type(const World& world, const std::string& name) {
    const std::vector<TreatyType> types = world.ruleset().treaty_types();
    return *std::find_if(types.begin(), types.end(), [&](const TreatyType& type) { return type.name == name; });
}

class OneGate : public Watcher {
public:
    using Watcher::Watcher;

    void after(const Move& move) override {
        saw(move.command.name + " " + outcome(move.result));
        for (auto event = move.events.begin(); event != move.events.end(); ++event) {
            Bonds& bonds = bonds_[either_way(event->from, event->to)];
            if (event->type == "war_declared") {
                const bool is_breach = std::any_of(event, move.events.end(), [&](const Event& later) {
                    return later.type == "breach" && later.from == event->from && later.to == event->to;
                });
                check_declaration(move.command, *event, bonds, is_breach);
            } else if (event->type == "peace_made") {
                EXPECT_TRUE(std::exchange(bonds.at_war, false));
                bonds.truce_until = static_cast<Tick>(event->args["truce_until"].number());
            } else if (event->type == "treaty_signed" || event->type == "treaty_ended") {
                const int change = event->type == "treaty_signed" ? 1 : -1;
                bonds.needing_notice += treaty_type(world_, event->args["treaty"].name()).duration < -1 ? change : 0;
            } else if (event->type == "team_formed" || event->type == "team_parted") {
                bonds.teamed = event->type == "team_formed";
            }
        }
        for (const FactionId one : game_.factions()) {
            for (const FactionId other : game_.factions()) {
                EXPECT_EQ(world_.at_war(one, other), bonds_[either_way(one, other)].at_war);
            }
        }
    }

private:
    struct Bonds {
        bool at_war = false;
        bool teamed = false;
        Tick truce_until = 0;
        int needing_notice = 0;
    };

    void check_declaration(const Command& command, const Event& event, Bonds& bonds, bool is_breach) {
        const std::string cause = event.args["cause"].name();
        const bool bound = bonds.teamed || event.tick < bonds.truce_until || bonds.needing_notice > 0;
        saw(cause + (bound ? " past a bond" : ""));
        EXPECT_FALSE(std::exchange(bonds.at_war, true));
        if (cause == "imposed") {
            EXPECT_THAT(command.name, testing::AnyOf("impose_war", "impose_treaty", "lock_relation"));
            EXPECT_TRUE(is_breach || !bound);
        } else {
            EXPECT_FALSE(bound) << testing::PrintToString(event);
        }
    }

    std::map<Pair, Bonds> bonds_;
};

TEST(Promise, EveryRouteIntoWarPassesOneGate) {
    play<OneGate>({"declared", "invaded", "bargained", "called", "automatic", "imposed past a bond",
                   "declare_war truce", "declare_war notice"});
}

class WarsAsPlanned : public Watcher {
public:
    using Watcher::Watcher;

    void before(const Command& command) override {
        if (command.name == "declare_war") {
            plan_ = world_.preview_war(command.args["issuer"].faction(), command.args["target"].faction());
        }
    }

    void after(const Move& move) override {
        if (move.command.name == "declare_war" && move.result) {
            check_against_plan(of_type(move.events, "war_declared"));
        }
        for (const War& war : world_.wars()) {
            for (const FactionId attacker : war.attackers) {
                EXPECT_THAT(war.defenders, testing::Not(testing::Contains(attacker)));
                EXPECT_FALSE(world_.at_war(attacker, attacker));
            }
        }
    }

private:
    void check_against_plan(const std::vector<Event>& declared) {
        std::set<Pair> planned;
        for (const War::Front& front : must(plan_).fronts) {
            planned.insert(either_way(front.attacker, front.defender));
        }
        // Whoever is asked to join comes later, and ends the run of automatic declarations.
        std::set<Pair> opened;
        for (const Event& event : declared) {
            if (!opened.empty() && event.args["cause"] != Value("automatic")) {
                break;
            }
            EXPECT_EQ(event.id, declared[0].id);
            opened.insert(either_way(event.from, event.to));
        }
        EXPECT_EQ(opened, planned);
        saw(planned.size() > 1 ? "joiners" : "alone");
    }

    Result<War> plan_;
};

TEST(Promise, AWarIsPlannedAndCommittedAtOnce) {
    play<WarsAsPlanned>({"joiners", "alone"});
}

class TreatiesEndCleanly : public Watcher {
public:
    using Watcher::Watcher;

    void after(const Move& move) override {
        for (const Event& event : move.events) {
            if (event.type == "treaty_signed" || event.type == "notice_given" || event.type == "treaty_ended") {
                follow(event);
            }
        }
        const std::vector<Treaty> listed = world_.treaties();
        EXPECT_EQ(listed.size(), terms_.size());
        for (const Treaty& treaty : listed) {
            const Term term = terms_[key_of(treaty.from, treaty.to, treaty.name)];
            EXPECT_EQ(treaty.signed_at, term.since);
            EXPECT_EQ(treaty.ends_at, term.ends);
            EXPECT_TRUE(term.ends < 0 || term.ends > world_.now());
            EXPECT_FALSE(world_.at_war(treaty.from, treaty.to));
        }
        if (game_.declared("treaty").size() > 1 && game_.declared("treaty")[1].name == "VISIT") {
            check_clauses();
        }
    }

private:
    using Key = std::tuple<FactionId, FactionId, std::string>;
    struct Term {
        Tick since = -1;
        Tick ends = -1;
    };

    Key key_of(FactionId from, FactionId to, const std::string& name) const {
        return from < to ? Key{from, to, name} : Key{to, from, treaty_type(world_, name).matching};
    }

    void follow(const Event& event) {
        const Key key = key_of(event.from, event.to, event.args["treaty"].name());
        const Tick duration = treaty_type(world_, event.args["treaty"].name()).duration;
        if (event.type == "treaty_ended") {
            const std::string cause = event.args["cause"].name();
            saw(cause);
            if (cause == "expired" || cause == "noticed") {
                EXPECT_GE(event.tick, terms_[key].ends);
            }
            EXPECT_EQ(terms_.erase(key), 1U);
        } else if (event.type == "notice_given") {
            terms_[key].ends = event.tick - duration;
        } else if (duration != 0) {
            terms_[key] = {event.tick, duration > 0 ? event.tick + duration : -1};
        }
    }

    /// Under `busy`, a visit gives passage for its first three ticks, and non-aggression throughout.
    void check_clauses() {
        for (const FactionId one : game_.factions()) {
            for (const FactionId other : game_.factions()) {
                const auto visit = terms_.find(key_of(one, other, "VISIT"));
                const bool visiting = visit != terms_.end();
                const bool passage = terms_.contains(key_of(one, other, "ALLIANCE")) ||
                                     (visiting && world_.now() < visit->second.since + 3);
                EXPECT_EQ(must(world_.permits(one, other, "passage")), passage);
                EXPECT_EQ(must(world_.permits(one, other, "non_aggression")), visiting);
                saw(visiting && !passage ? "one clause outlives another" : "");
            }
        }
    }

    std::map<Key, Term> terms_;
};

TEST(Promise, EveryTreatysEndLeavesALegalState) {
    play<TreatiesEndCleanly>(
        {"expired", "cancelled", "noticed", "warred", "excluded", "fell", "one clause outlives another"});
}

class RemovalLeavesNothing : public Watcher {
public:
    using Watcher::Watcher;

    void before(const Command& command) override {
        if (const FactionId doomed = command.args["thing"].faction()) {
            for (const std::string& kind : records_of(doomed)) {
                saw(kind);
            }
        }
    }

    void after(const Move& move) override {
        for (const FactionId gone : removed_) {
            for (const Event& event : move.events) {
                EXPECT_FALSE(event.from == gone || event.to == gone || mentions(event.args, gone))
                    << testing::PrintToString(event);
            }
        }
        if (const FactionId gone = move.command.args["thing"].faction(); gone && move.result) {
            removed_.push_back(gone);
            EXPECT_EQ(records_of(gone), Lines{});
            EXPECT_EQ(outcome(world_.opinion(gone, game_.faction())), "stale_id");
        } else if (move.command.name == "add_faction") {
            check_newcomer(must(move.result).faction());
        }
    }

private:
    static bool mentions(const Value& value, FactionId faction) {
        const auto in_item = [&](const Item& item) {
            return item.from == faction || item.to == faction || mentions(item.args, faction);
        };
        return value.faction() == faction || std::any_of(value.deal().begin(), value.deal().end(), in_item) ||
               std::any_of(value.list().begin(), value.list().end(),
                           [&](const Value& v) { return mentions(v, faction); });
    }

    static bool mentions(const Args& args, FactionId faction) {
        return std::any_of(args.begin(), args.end(), [&](const Arg& arg) { return mentions(arg.value, faction); });
    }

    Lines records_of(FactionId faction) const {
        Lines found;
        const auto note = [&](const char* kind, FactionId from, FactionId to, const Args& args = {}) {
            if (from == faction || to == faction || mentions(args, faction)) {
                found.emplace_back(kind);
            }
        };
        for (const Treaty& treaty : world_.treaties()) {
            note("treaty", treaty.from, treaty.to);
        }
        for (const War& war : world_.wars()) {
            for (const War::Front& front : war.fronts) {
                note("war", front.attacker, front.defender);
            }
        }
        for (const Prompt& prompt : world_.prompts()) {
            note("prompt", prompt.from, prompt.to, prompt.args);
        }
        for (const Order& order : world_.orders()) {
            note("order", order.from, order.to, order.args);
        }
        // No query lists these, but a save holds everything.
        const nlohmann::json id{{"faction", {faction.index, faction.generation}}};
        const nlohmann::json saved = nlohmann::json::parse(world_.save())["world"];
        for (const auto& part : saved.items()) {
            if (part.key() != "removed_names" && saves(part.value(), id)) {
                found.push_back("saved " + part.key());
            }
        }
        return found;
    }

    /// Reasons are history, and may name the dead.
    static bool saves(const nlohmann::json& json, const nlohmann::json& id) {
        return json == id || (json.is_structured() && !json.contains("because") &&
                              std::any_of(json.begin(), json.end(), [&](const auto& each) { return saves(each, id); }));
    }

    /// It may have a removed faction's place, and must inherit nothing with it.
    void check_newcomer(FactionId added) {
        saw(added.generation > 1 ? "a place used again" : "");
        for (const char* list : {"contacts", "partners", "enemies", "holdings", "units", "known"}) {
            EXPECT_EQ(must(world_.evaluate(list, {added})).value.list().size(), 0U) << list;
        }
        for (const FactionId other : game_.factions()) {
            for (const Declaration& modifier : game_.declared("modifier")) {
                EXPECT_EQ(must(world_.evaluate("memory", {other, added, modifier.name})).value, Value(0));
                EXPECT_EQ(must(world_.evaluate("memory", {added, other, modifier.name})).value, Value(0));
            }
            for (const Declaration& field : game_.declared("state")) {
                if (field.scope == Scope::faction && field.type == "faction") {
                    EXPECT_NE(must(world_.get(other, field.name)), Value(added));
                } else if (field.scope == Scope::pair) {
                    EXPECT_EQ(must(world_.get({other, added}, field.name)),
                              must(world_.get({added, added}, field.name)));
                }
            }
        }
    }

    std::vector<FactionId> removed_;
};

TEST(Promise, RemovingAFactionRemovesAllThatRefersToIt) {
    play<RemovalLeavesNothing>({"treaty", "war", "prompt", "order", "saved scenes", "saved directives",
                                "saved instalments", "a place used again"});
}

} // namespace
} // namespace entente::test
