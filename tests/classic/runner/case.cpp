#include "case.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <stdexcept>

namespace entente::cases {
namespace {

constexpr std::array relation_flags{"contact", "peace",   "allied",         "grievance",   "met_recently",
                                    "fought",  "embassy", "nuclear_threat", "will_cancel", "sneak_attack"};
constexpr std::array dice{"greeting", "forgive_tribute", "forgive_after_cancel", "postpone_cancel"};
// These have the same name in a case and in the ruleset.
constexpr std::array faction_fields{"barbarian",     "eliminated",  "military",  "towns",
                                    "nukes",         "aggression",  "rank",      "citizens",
                                    "advance_count", "unannounced", "unit_cost", "government"};
// A line may have more arguments, for its wording.
constexpr std::array transcript_details{"third", "amount",  "advance", "variant",   "distrust",
                                        "nukes", "demands", "extends", "by_letter", "government"};

template <class T> T checked(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return *std::move(result);
}

const Json& part(const Json& object, const char* key) {
    static const Json missing;
    return object.contains(key) ? object.at(key) : missing;
}

Value plain_value(const Json& json) {
    return json.is_boolean()  ? Value(json.get<bool>())
           : json.is_string() ? Value(json.get<std::string>())
                              : Value(json.get<double>());
}

/// The format leaves out what is 0, false or empty.
void put(Json& object, const std::string& key, Json value) {
    if (!value.empty() && value != 0 && value != false) {
        object[key] = std::move(value);
    }
}

/// What differs in `after`, which has the same keys as `before`.
Json changes(const Json& before, const Json& after) {
    Json changed = Json::object();
    for (const auto& [key, value] : after.items()) {
        if (value != before.at(key)) {
            changed[key] = value.is_object() ? changes(before.at(key), value) : value;
        }
    }
    return changed;
}

class CaseRun {
public:
    CaseRun(const Ruleset& ruleset, const Json& given) : given_(given), world_(ruleset, {.auto_confirm = true}) {
        // The clock is set while the world is empty, so that no turn is played.
        checked(world_.step(given.value("turn", Tick{0})));
        set({}, "difficulty", given.value("difficulty", 0));
        set({}, "always_war", given.value("always_war", false));
        for (const char* die : dice) {
            checked(world_.pin(die, given.value("dice", Json::object()).value(die, 0)));
        }
        add_advances();
        add_factions();
        add_regions();
        add_relations();
    }

    Json run(const std::string& kind, bool reload) {
        const Json before = snapshot();
        Json got = Json::object();
        if (kind == "war_test") {
            got["willing"] = evaluate("willing_to_fight", {role("actor"), role("other")});
        } else {
            begin(kind);
        }
        converse(reload);
        if (kind == "ranking") {
            write_ranking(got);
        }
        put(got, "assessment", assessment_);
        put(got, "transcript", transcript_);
        put(got, "withdraw_units", withdraws_);
        put(got, "after", changes(before, snapshot()));
        return got;
    }

private:
    void set(const Subject& subject, std::string_view name, const Value& value) {
        checked(world_.set(subject, name, value));
    }

    Json get(const Subject& subject, std::string_view name) const {
        return written(checked(world_.get(subject, name)));
    }

    Json evaluate(std::string_view rule, const Value::List& arguments) const {
        return written(checked(world_.evaluate(rule, arguments)).value);
    }

    FactionId faction(int id) const {
        const auto found = factions_.find(id);
        if (found == factions_.end()) {
            throw std::runtime_error("the case has no faction " + std::to_string(id));
        }
        return found->second;
    }

    FactionId role(const char* key) const { return faction(given_.value(key, 0)); }

    /// Factions and advances are named by their numbers.
    Json written(const Value& value) const {
        if (value.is<Thing>()) {
            return std::stoi(world_.name(value.thing()));
        }
        return value.is<bool>()     ? Json(value.boolean())
               : value.is<double>() ? Json(static_cast<std::int64_t>(value.number()))
                                    : Json(value.name());
    }

    void add_advances() {
        for (const Json& listed : given_.at("factions")) {
            for (const Json& advance : part(listed, "advances")) {
                advances_[advance.get<int>()] = {};
            }
        }
        for (auto& [number, id] : advances_) {
            id = checked(world_.add_knowledge(std::to_string(number)));
        }
    }

    void add_factions() {
        for (const Json& listed : given_.at("factions")) {
            const int id = listed.value("id", 0);
            const Controller controller = id == given_.value("player", 0) ? Controller::human : Controller::engine;
            factions_[id] = checked(world_.add_faction({.name = std::to_string(id), .controller = controller}));
        }
        for (const Json& listed : given_.at("factions")) {
            describe_faction(faction(listed.value("id", 0)), listed);
        }
        if (factions_.contains(given_.value("actor", 0))) {
            describe_actor(role("actor"));
        }
    }

    void describe_faction(FactionId us, const Json& listed) {
        for (const char* field : faction_fields) {
            if (listed.contains(field)) {
                set(us, field, plain_value(listed.at(field)));
            }
        }
        set(us, "gold", listed.value("treasury", 0));
        if (us != role("player")) {
            set({us, role("player")}, "last_audience", listed.value("last_audience", 0));
        }
        for (const Json& advance : part(listed, "advances")) {
            set({us, advances_.at(advance.get<int>())}, "knows", true);
        }
        for (const Json& government : part(listed, "unlocked")) {
            set(us, government.get<std::string>() + "_unlocked", true);
        }
        for (const Json& wonder : part(listed, "wonders")) {
            set(us, wonder.get<std::string>(), true);
        }
    }

    void describe_actor(FactionId actor) {
        set(actor, "troops_over_support", given_.value("troops_over_support", 0));
        set(actor, "republic_margin", given_.value("republic_margin", 0));
        const Json& values = part(given_, "advance_values");
        for (const auto& [number, id] : advances_) {
            if (const auto at = static_cast<std::size_t>(number); at < values.size()) {
                set({actor, id}, "advance_value", plain_value(values.at(at)));
            }
        }
    }

    void add_regions() {
        for (const Json& listed : part(given_, "regions")) {
            const RegionId region = checked(world_.add_region({}));
            for (const auto& [id, presence] : listed.items()) {
                for (const auto& [field, value] : presence.items()) {
                    set({faction(std::stoi(id)), region}, field, plain_value(value));
                }
            }
        }
    }

    void add_relations() {
        for (const auto& [pair, flags] : part(given_, "relations").items()) {
            const Subject subject{faction(std::stoi(pair)), faction(std::stoi(pair.substr(pair.find('>') + 1)))};
            for (const Json& flag : flags) {
                set(subject, flag.get<std::string>(), true);
            }
        }
    }

    void begin(const std::string& kind) {
        const std::string opened_by = given_.value("opened_by", "");
        if (kind == "meeting") {
            checked(world_.report("meeting", {role("actor"), role("other")}));
        } else if (kind == "request" || kind == "upkeep") {
            checked(world_.start("upkeep", {role("actor")}));
        } else if (kind == "ranking") {
            checked(world_.start("rank_nations", {}));
        } else if (kind == "government") {
            checked(world_.start("review_government", {role("actor")}));
        } else if (kind != "audience") {
            throw std::runtime_error("there is no kind of case named '" + kind + "'");
        } else if (opened_by == "player_unit") {
            checked(world_.report("meeting", {role("player"), role("actor")}));
        } else if (opened_by == "actor_unit") {
            checked(world_.report("meeting", {role("actor"), role("player")}));
        } else if (opened_by == "diplomat") {
            checked(world_.start("visit", {role("player"), role("actor")}));
        } else {
            throw std::runtime_error("'opened_by' is player_unit, actor_unit or diplomat, not '" + opened_by + "'");
        }
    }

    void converse(bool reload) {
        for (const Json& answer : part(given_, "answers")) {
            if (reload) {
                World resumed(world_.ruleset());
                checked(resumed.load(world_.save()));
                world_ = std::move(resumed);
            }
            listen();
            const std::vector<Prompt> prompts = world_.prompts();
            if (prompts.empty()) {
                throw std::runtime_error("no prompt is open for the answer " + answer.dump());
            }
            reply(prompts.front(), answer);
        }
        listen();
        if (const std::vector<Prompt> prompts = world_.prompts(); !prompts.empty()) {
            throw std::runtime_error("there is no answer for the prompt " + prompts.front().key);
        }
    }

    void listen() {
        for (const Event& event : world_.events()) {
            if (event.type == "speech") {
                transcript_.push_back(line(event.key, event.args));
            } else if (event.type == "assessed") {
                for (const auto& [name, value] : event.args) {
                    put(assessment_, name, written(value));
                }
            } else if (event.type == "order" && event.key == "withdraw_units") {
                withdraws_ = true;
            } else if (event.type == "warning" || event.type == "refused") {
                throw std::runtime_error(world_.describe(event));
            }
        }
    }

    Json line(const std::string& key, const Args& args) const {
        Json entry{{"say", key}};
        for (const auto& [name, value] : args) {
            if (name == "advance") {
                entry[name] = written(value);
            } else if (std::count(transcript_details.begin(), transcript_details.end(), name) > 0) {
                put(entry, name, written(value));
            }
        }
        return entry;
    }

    void reply(const Prompt& prompt, const Json& answer) {
        Json entry = line(prompt.key, prompt.args);
        Value choice = plain_value(answer);
        Json dimmed = Json::array();
        for (const Option& option : prompt.options) {
            const Value value = option.value.is_none() ? Value(option.key) : option.value;
            const Json spelt = written(value);
            entry["options"].push_back(spelt);
            if (!option.dimmed.empty()) {
                dimmed.push_back(spelt);
            }
            choice = spelt == answer ? value : choice;
        }
        put(entry, "dimmed", dimmed);
        entry["answer"] = answer;
        transcript_.push_back(std::move(entry));
        checked(world_.answer(prompt.to, prompt.id, choice));
    }

    void write_ranking(Json& got) const {
        for (const auto& [id, us] : factions_) {
            if (id != 0) {
                got["ratings"][std::to_string(id)] = evaluate("rank_score", {us});
                got["ranks"][std::to_string(id)] = get(us, "rank");
            }
        }
        put(got, "gang_up", get({}, "ganging_up"));
    }

    /// All that `after` can mention.
    Json snapshot() const {
        Json all{{"factions", Json::object()}, {"relations", Json::object()}};
        for (const auto& [id, us] : factions_) {
            all["factions"][std::to_string(id)] = snapshot_of(us);
            for (const auto& [other, them] : factions_) {
                Json flags = Json::array();
                std::copy_if(relation_flags.begin(), relation_flags.end(), std::back_inserter(flags),
                             [&, pair = Subject(us, them)](const char* flag) { return get(pair, flag) == true; });
                all["relations"][std::to_string(id) + ">" + std::to_string(other)] = std::move(flags);
            }
        }
        return all;
    }

    Json snapshot_of(FactionId us) const {
        Json known = Json::array();
        for (const auto& [number, advance] : advances_) {
            if (get({us, advance}, "knows") == true) {
                known.push_back(number);
            }
        }
        return {{"treasury", get(us, "gold")},
                {"advances", std::move(known)},
                {"government", get(us, "government")},
                {"last_audience", get({us, role("player")}, "last_audience")},
                {"unannounced", get(us, "unannounced")}};
    }

    const Json& given_;
    World world_;
    std::map<int, FactionId> factions_;
    std::map<int, KnowledgeId> advances_;
    Json assessment_ = Json::object();
    Json transcript_ = Json::array();
    bool withdraws_ = false;
};

} // namespace

Json run_case(const Ruleset& ruleset, const std::string& kind, const Json& given, bool reload) {
    return CaseRun(ruleset, given).run(kind, reload);
}

} // namespace entente::cases
