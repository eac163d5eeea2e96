#include "report/annals.hpp"

#include "reasons.hpp"
#include "report/news_weight.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::report {
namespace {

// Bytes of JSON.
constexpr std::size_t budget_per_event_type = 1'000'000;
constexpr std::size_t budget_for_power = 400'000;
constexpr std::size_t budget_for_first_measure = 2'000'000;
constexpr std::size_t budget_per_other_measure = 500'000;
constexpr std::size_t budget_per_scene_of_weighings = 1'500'000;

/// Pairs grow with the square of this.
constexpr std::size_t most_in_matrix = 64;

/// A line for a decision that the ruleset leaves untold.
std::string plain_wording(const World& world, const Event& event, std::string_view language) {
    const std::string from = world.describe(Value(event.from));
    if (event.type != "answered") {
        const std::string deed = world.describe(Value(event.key.empty() ? event.type : event.key), language);
        return event.to ? fmt::format("{} to {}: {}", from, world.describe(Value(event.to)), deed)
                        : fmt::format("{}: {}", from, deed);
    }
    const Prompt asked{event.id, event.key, event.to, event.from, event.args};
    const Option chosen{event.args["option"].name(), event.args["value"]};
    return fmt::format("{} — {}: {}", world.describe(asked, language), from, world.describe(asked, chosen, language));
}

std::vector<std::string> frames_of(const Reel& reel) {
    std::vector<std::string> frames;
    for (const Reel::Frame& frame : reel.frames()) {
        frames.push_back(frame.json);
    }
    return frames;
}

/// The reel's frames, ending with the world as it is now.
template <class Make> std::string frames_to_now(const Reel& reel, Tick now, Make make) {
    std::vector<std::string> frames;
    for (const Reel::Frame& frame : reel.frames()) {
        if (frame.tick < now) {
            frames.push_back(frame.json);
        }
    }
    frames.push_back(make());
    return json_list(frames);
}

} // namespace

Annals::Annals(std::string language) : phrases_(std::move(language)), power_(budget_for_power) {}

void Annals::choose_what_to_keep(World& world) {
    std::vector<std::string> weighed;
    const Result<Verdict> named = world.evaluate("pair_measures", {});
    for (const Reason& step : named ? named->why : std::vector<Reason>()) {
        measures_.push_back({step.key, step.args["hostile"].boolean(), step.args["weighed"].boolean(),
                             Reel(measures_.empty() ? budget_for_first_measure : budget_per_other_measure)});
        if (measures_.back().is_weighed) {
            weighed.push_back(step.key);
        }
    }
    world.watch_rules(std::move(weighed));
    for (const Declaration& declared : world.ruleset().declarations()) {
        const bool is_quantity =
            declared.kind == "fact" && declared.scope == Scope::faction && declared.type == "number";
        if ((is_quantity || declared.kind == "good") &&
            std::count(power_facts_.begin(), power_facts_.end(), declared.name) == 0) {
            power_facts_.push_back(declared.name);
        }
    }
}

void Annals::tell(const World& world, const Event& event, std::string text) {
    if (event.type == "war_declared") {
        atlas_.note_war(world, event);
    }
    // An untold deal is followed by the events of its items, which have the same reasons.
    if (text.empty() && (event.why.empty() || event.type == "deal_made")) {
        return;
    }
    const std::size_t order = told_++;
    events_.try_emplace(event.type, budget_per_event_type).first->second.offer(event.tick, [&] {
        const int from = atlas_.number_of(world, event.from);
        const int to = atlas_.number_of(world, event.to);
        const auto weight = text.empty() ? lab::NewsWeight::routine : lab::news_weight(world, event);
        const std::string line = text.empty() ? plain_wording(world, event, phrases_.language()) : std::move(text);
        return fmt::format("[{},{},{},{},{},{},{}]", order, event.tick, from, to, json_string(line),
                           phrases_.reasons(world, event.why), static_cast<int>(weight));
    });
}

void Annals::observe(World& world) {
    const Tick now = world.now();
    if (!first_) {
        choose_what_to_keep(world);
    } else if (now < last_) {
        forget_after(now);
    }
    atlas_.observe(world, phrases_.language());
    if (!first_ || now > last_) {
        power_.offer(now, [&] { return power_frame(world); });
        for (Measure& measure : measures_) {
            if (!measure.is_weighed) {
                measure.reel.offer(now, [&] { return pairs_frame(world, measure.rule); });
            }
        }
    }
    const std::vector<Deliberation> weighed = world.deliberations();
    for (Measure& measure : measures_) {
        keep_weighings(world, measure, weighed);
    }
    first_ = std::min(first_.value_or(now), now);
    last_ = now;
}

void Annals::keep_weighings(const World& world, Measure& measure, const std::vector<Deliberation>& all) {
    std::map<std::pair<int, std::string>, std::vector<const Deliberation*>> rounds;
    for (const Deliberation& each : all) {
        if (each.rule == measure.rule && each.arguments.size() == 2 && each.arguments[0].faction() == each.decider) {
            rounds[{atlas_.number_of(world, each.decider), each.scene}].push_back(&each);
        }
    }
    const std::size_t budget = budget_per_scene_of_weighings / std::max<std::size_t>(atlas_.awake().size(), 1);
    for (const auto& round : rounds) {
        const Tick tick = round.second.back()->tick;
        measure.weighings.try_emplace(round.first, budget).first->second.offer(tick, [&] {
            std::vector<std::string> rows;
            for (const Deliberation* each : round.second) {
                const Value& score = each->verdict.value;
                rows.push_back(fmt::format("[{},{},{},{}]", atlas_.number_of(world, each->arguments[1].faction()),
                                           score.is<double>() ? json_number(score.number()) : "null",
                                           phrases_.text(lab::outcome_of(world, *each, all, phrases_.language())),
                                           phrases_.reasons(world, each->verdict.why)));
            }
            return fmt::format("[{},{}]", tick, json_list(rows));
        });
    }
}

void Annals::forget_after(Tick tick) {
    atlas_.forget_after(tick);
    power_.forget_after(tick);
    for (Measure& measure : measures_) {
        measure.reel.forget_after(tick);
        for (auto& entry : measure.weighings) {
            entry.second.forget_after(tick);
        }
    }
    for (auto& entry : events_) {
        entry.second.forget_after(tick);
    }
}

std::string Annals::power_frame(const World& world) {
    std::vector<std::string> rows;
    for (const FactionId faction : atlas_.awake()) {
        std::vector<std::string> row{fmt::format("{}", atlas_.number_of(world, faction))};
        for (const std::string& fact : power_facts_) {
            const Result<Value> value = world.get(faction, fact);
            row.push_back(value && value->is<double>() ? json_number(value->number()) : "null");
        }
        rows.push_back(json_list(row));
    }
    return fmt::format("[{},{}]", world.now(), json_list(rows));
}

std::string Annals::pairs_frame(const World& world, const std::string& rule) {
    const std::span<const FactionId> factions(atlas_.awake().data(), std::min(atlas_.awake().size(), most_in_matrix));
    std::vector<std::string> rows;
    for (const FactionId us : factions) {
        for (const FactionId them : factions) {
            if (us == them || !world.has_met(us, them)) {
                continue;
            }
            const Result<Verdict> verdict = world.evaluate(rule, {us, them});
            if (!verdict) {
                continue;
            }
            const Result<std::string> relation = world.relation(us, them);
            rows.push_back(
                fmt::format("[{},{},{},{},{}]", atlas_.number_of(world, us), atlas_.number_of(world, them),
                            verdict->value.is<double>() ? json_number(verdict->value.number()) : "null",
                            phrases_.text(relation ? world.describe(Value(*relation), phrases_.language()) : ""),
                            phrases_.reasons(world, verdict->why)));
        }
    }
    return fmt::format("[{},{}]", world.now(), json_list(rows));
}

std::string Annals::measure_json(const World& world, const Measure& measure) {
    std::vector<std::string> weighings;
    for (const auto& [by, reel] : measure.weighings) {
        weighings.push_back(fmt::format(R"({{"us":{},"scene":{},"stride":{},"rounds":{}}})", by.first,
                                        json_string(by.second), reel.stride(), json_list(frames_of(reel))));
    }
    const std::string frames =
        measure.is_weighed ? "[]"
                           : frames_to_now(measure.reel, last_, [&] { return pairs_frame(world, measure.rule); });
    return fmt::format(R"({{"rule":{},"hostile":{},"frames":{},"weighings":{}}})", json_string(measure.rule),
                       measure.is_hostile, frames, measure.is_weighed ? json_list(weighings) : "null");
}

std::string Annals::json(World& world, const Heading& heading) {
    observe(world);

    std::vector<std::string> events;
    for (const auto& [type, reel] : events_) {
        const std::vector<std::string> kept = frames_of(reel);
        events.push_back(fmt::format(R"({{"type":{},"total":{},"kept":{}}})", json_string(type),
                                     reel.stride() == 1 ? kept.size() : reel.offered(), json_list(kept)));
    }
    std::vector<std::string> facts(power_facts_.size());
    std::transform(power_facts_.begin(), power_facts_.end(), facts.begin(), json_string);
    const std::string power = frames_to_now(power_, last_, [&] { return power_frame(world); });
    std::vector<std::string> measures;
    measures.reserve(measures_.size());
    for (const Measure& measure : measures_) {
        measures.push_back(measure_json(world, measure));
    }
    return fmt::format(R"({{"title":{},"description":{},"seed":{},"leader":{},"hash":"{:016x}","first":{},"last":{},)"
                       R"("mostInMatrix":{},"events":{},"facts":{},"power":{},"measures":{},{},{}}})",
                       json_string(heading.title), json_string(heading.description), json_string(heading.seed),
                       json_string(heading.leader), world.hash(), first_.value_or(0), last_, most_in_matrix,
                       json_list(events), json_list(facts), power, json_list(measures),
                       atlas_.json(world, heading.positions), phrases_.tables());
}

} // namespace entente::report
