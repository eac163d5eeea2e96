#include "game/bridge.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

/// The scenario says what a bonus adds to; failing that, its name does.
std::optional<Yield> yield_of(const std::string& bonus, const Scenario& scenario) {
    for (const Scenario::Bonus& mapped : scenario.bonuses) {
        if (mapped.name == bonus) {
            return mapped.yield;
        }
    }
    const auto mentions = [name = lower_case(bonus)](std::string_view word) {
        return name.find(word) != std::string::npos;
    };
    if (mentions("income") || mentions("gold") || bonus == "TributeToOthers" || bonus == "TributeFromOthers") {
        return Yield::income;
    }
    if (mentions("research")) {
        return Yield::research;
    }
    return mentions("production") ? std::optional(Yield::production) : std::nullopt;
}

bool takes(const std::map<std::string_view, std::size_t>& arity, std::string_view name, std::size_t count) {
    const auto found = arity.find(name);
    return found != arity.end() && found->second == count;
}

} // namespace

Bridge::Bridge(const Setup& setup, std::uint64_t seed)
    : world_(setup.ruleset, {.seed = seed}), declarations_(setup.ruleset.declarations()) {
    for (const Declaration& declared : declarations_) {
        if (declared.kind == "fact" && declared.scope == Scope::other) {
            continue; // Of an entity or an enum, about which the sandbox knows nothing.
        }
        if (declared.kind == "good" || declared.kind == "fact") {
            facts_of_any_type_[{declared.scope, declared.name}] =
                expect(setup.ruleset.field(declared.scope, declared.name));
        }
        if (declared.kind == "good" || (declared.kind == "fact" && declared.type == "number")) {
            const Scope scope = declared.kind == "good" ? Scope::faction : declared.scope;
            facts_[{scope, declared.name}] = expect(setup.ruleset.field(scope, declared.name));
        } else if (declared.kind == "rule") {
            rule_arity_[declared.name] = declared.parameters.size();
        } else if (declared.kind == "report") {
            report_arity_[declared.name] = declared.parameters.size();
        } else if (declared.kind == "bonus") {
            if (const std::optional<Yield> yield = yield_of(declared.name, setup.scenario)) {
                bonuses_.emplace_back(declared.name, *yield);
            }
        }
    }
}

bool Bridge::reads(Scope scope, std::string_view name) const {
    return facts_.contains({scope, name});
}

void Bridge::set_fact(Scope scope, std::string_view name, const std::vector<Subject>& subjects,
                      const std::vector<double>& values) {
    if (const auto fact = facts_.find({scope, name}); fact != facts_.end()) {
        expect(world_.set_column(fact->second, subjects, values));
    }
}

void Bridge::set(Scope scope, std::string_view name, const Subject& subject, const Value& value) {
    if (const auto fact = facts_of_any_type_.find({scope, name}); fact != facts_of_any_type_.end()) {
        expect(world_.set(subject, fact->second, value));
    }
}

void Bridge::report(std::string_view name, const Value::List& arguments) {
    if (takes(report_arity_, name, arguments.size())) {
        expect(world_.report(name, arguments));
    }
}

std::optional<Value> Bridge::ask(std::string_view rule, const Value::List& arguments) const {
    if (!takes(rule_arity_, rule, arguments.size())) {
        return std::nullopt;
    }
    const Result<Verdict> verdict = world_.evaluate(rule, arguments);
    return verdict ? std::optional(verdict->value) : std::nullopt;
}

std::optional<std::vector<double>> Bridge::ask_each(std::string_view rule, FactionId us,
                                                    const std::vector<Thing>& subjects) const {
    if (subjects.empty() || !takes(rule_arity_, rule, 2)) {
        return std::nullopt;
    }
    Result<std::vector<double>> scores = world_.score(rule, {us}, subjects);
    return scores ? std::optional(*std::move(scores)) : std::nullopt;
}

double Bridge::treaty_bonus(FactionId faction, Yield yield) const {
    double total = 0;
    for (const auto& [name, adds_to] : bonuses_) {
        if (adds_to != yield) {
            continue;
        }
        if (const Result<double> bonus = world_.bonus(faction, name)) {
            total += *bonus;
        }
    }
    return total;
}

void Bridge::warn(const std::string& message) {
    if (warned_.insert(message).second) {
        announce({.type = "warning", .args = {{"message", message}}});
    }
}

void Bridge::announce(Event happening) {
    // The world dates what it is told by its own clock, and a conquest must not come after the fall that it causes.
    happening.tick = world_.now();
    happenings_.push_back(std::move(happening));
}

void Bridge::collect_events() {
    for (Event& event : world_.events()) {
        if (listening_) {
            unheard_.push_back(event);
        }
        untold_.push_back(std::move(event));
    }
}

std::vector<Event> Bridge::hear() {
    collect_events();
    return std::exchange(unheard_, {});
}

std::vector<Event> Bridge::take_news() {
    collect_events();
    std::vector<Event> news = std::exchange(untold_, {});
    news.insert(news.begin(), happenings_.begin(), happenings_.end());
    happenings_.clear();
    std::stable_sort(news.begin(), news.end(), [](const Event& a, const Event& b) { return a.tick < b.tick; });
    return news;
}

} // namespace entente::sandbox
