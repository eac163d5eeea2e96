#include "sweep/observer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lab {
namespace {

/// A figure's name has `/` between its parts, so a part has none.
std::string name_part(std::string name) {
    std::replace(name.begin(), name.end(), '/', '_');
    return name.empty() ? "default" : name;
}

} // namespace

Observer::Observer(const World& world, const Plan& plan, const std::map<FactionId, std::string>& groups)
    : world_(world), plan_(plan), treaty_types_(world.ruleset().treaty_types()) {
    for (const auto& [faction, group] : groups) {
        const Result<FactionDef> def = world.faction(faction);
        if (!def || def->dormant) {
            continue;
        }
        seats_.push_back({def->name, name_part(group), faction, def->controller == Controller::human});
        record_.add("wars_declared/" + seats_.back().group, 0);
        for (const TreatyType& type : treaty_types_) {
            record_.add(fmt::format("treaties_by/{}/{}", seats_.back().group, name_part(type.name)), 0);
        }
    }
    for (const char* name : {"wars", "peaces", "betrayals", "treaties_ended_by_war", "payments_missed", "deals",
                             "factions_fallen", "warnings"}) {
        record_.add(name, 0);
    }
    for (const TreatyType& type : treaty_types_) {
        record_.add("treaties/" + name_part(type.name), 0);
    }
    for (const Declaration& declared : world.ruleset().declarations()) {
        if (declared.kind == "event") {
            record_.add("events/" + name_part(declared.name), 0);
        }
    }
}

void Observer::hear(const std::vector<Event>& events, bool unprompted) {
    static const std::map<std::string, std::string, std::less<>> tallies{
        {"peace_made", "peaces"}, {"breach", "betrayals"}, {"payment_missed", "payments_missed"},
        {"deal_made", "deals"},   {"warning", "warnings"}, {"faction_fell", "factions_fallen"}};
    for (const Event& event : events) {
        if (const auto tally = tallies.find(event.type); tally != tallies.end()) {
            record_.add(tally->second, 1, 0);
        } else if (const auto own = record_.samples.find("events/" + event.type); own != record_.samples.end()) {
            ++own->second.sum;
        }
        if (event.type == "war_declared") {
            begin_front(event);
        } else if (event.type == "peace_made") {
            end_front(pair_of(event), event.tick);
            const Value& until = event.args["truce_until"];
            truces_[pair_of(event)] = until.is_none() ? event.tick : static_cast<Tick>(until.number());
        } else if (event.type == "faction_fell") {
            for (const auto& [pair, front] : std::map(fronts_)) {
                if (pair.first == event.from || pair.second == event.from) {
                    end_front(pair, event.tick);
                }
            }
        } else if (event.type == "treaty_signed") {
            count_treaty(event);
        } else if (event.type == "treaty_ended") {
            record_.add("treaties_ended_by_war", event.args["cause"].name() == "warred" ? 1 : 0, 0);
            stir(event.tick);
        } else if (event.type == "contact" && !last_stir_) {
            stir(event.tick);
        } else if (event.type == "prompt" && unprompted) {
            count_prompt(event);
        }
    }
}

void Observer::begin_front(const Event& event) {
    stir(event.tick);
    fronts_[pair_of(event)] = {event.id, event.tick};
    record_.add("wars", wars_.try_emplace(event.id, event.tick).second ? 1 : 0, 0);
    const std::string& cause = event.args["cause"].name();
    if (cause == "declared" || cause == "invaded" || cause == "bargained") {
        count_for(event.from, "wars_declared");
    }
    if (const auto truce = truces_.extract(pair_of(event))) {
        record_.add_share("restarts", event.tick <= truce.mapped() + plan_.soon_ticks);
    }
}

void Observer::end_front(Pair pair, Tick tick) {
    const auto front = fronts_.extract(pair);
    if (!front) {
        return;
    }
    stir(tick);
    const std::uint64_t war = front.mapped().war;
    count_length("front", front.mapped().began, tick);
    if (std::none_of(fronts_.begin(), fronts_.end(), [&](const auto& each) { return each.second.war == war; })) {
        count_length("war", wars_.extract(war).mapped(), tick);
    }
}

void Observer::count_length(const std::string& of, Tick began, std::optional<Tick> ended) {
    const Tick length = ended.value_or(world_.now()) - began;
    if (ended) {
        record_.add(of + "_length", static_cast<double>(length));
    }
    record_.add_extreme("longest_" + of, Measure::most, static_cast<double>(length));
    spells_.emplace_back(of, began, ended && length <= plan_.long_ticks);
}

void Observer::count_treaty(const Event& event) {
    stir(event.tick);
    for (const TreatyType& type : treaty_types_) {
        if (type.name == event.args["treaty"].name()) {
            record_.add("treaties/" + name_part(type.name), 1, 0);
            count_for(event.from, "treaties_by", type.name);
            count_for(event.to, "treaties_by", type.matching.empty() ? type.name : type.matching);
            had_alliance_ |= std::count(type.grants.begin(), type.grants.end(), "war_support") > 0;
        }
    }
}

/// The engine dates each request, and so tells it from an urgent prompt, which the budget does not bind.
void Observer::count_prompt(const Event& event) {
    Seat* seat = seat_of(event.to);
    if (seat == nullptr || !seat->is_human) {
        return;
    }
    record_.add("prompts_to_humans", 1, 0);
    const Result<Value> dated = world_.get(event.to, "last_request");
    const Result<Value> gap = world_.get({}, "request_gap");
    const bool is_first_today = seat->requests.empty() || seat->requests.back() != event.tick;
    if (dated && *dated == Value(event.tick) && (is_first_today || (gap && gap->number() <= 0))) {
        seat->requests.push_back(event.tick);
    }
}

void Observer::count_for(FactionId faction, const std::string& name, const std::string& detail) {
    if (const Seat* seat = seat_of(faction); seat != nullptr) {
        record_.add(name + "/" + seat->group + (detail.empty() ? "" : "/" + name_part(detail)), 1, 0);
    }
}

void Observer::end_turn() {
    record_.violations += world_.audit().empty() ? 0 : 1;
    if (count_holdings() && last_stir_) {
        stir(world_.now());
    }
    for (Seat& seat : seats_) {
        watch_for_defeat(seat);
    }
}

/// True if any has changed hands. A game with no holdings may count them in `territory`.
bool Observer::count_holdings() {
    const bool has_map = !world_.things(Kind::holding).empty();
    const auto realm_of = [&](Thing faction) {
        const Result<Verdict> held = world_.evaluate("holdings", {faction});
        const Result<Value> counted = has_map ? Result<Value>(Value()) : world_.get(faction, "territory");
        return has_map ? (held ? held->value : Value()) : (counted ? *counted : Value());
    };
    for (Seat& seat : seats_) {
        seat.holdings = 0;
    }
    std::vector<Value> realms;
    for (const Thing faction : world_.things(Kind::faction)) {
        const Value& realm = realms.emplace_back(realm_of(faction));
        if (Seat* seat = seat_of(faction.as<Kind::faction>())) {
            seat->holdings = has_map ? static_cast<double>(realm.list().size()) : std::max(realm.number(), 0.0);
        }
    }
    return std::exchange(realms_, realms) != realms;
}

void Observer::watch_for_defeat(Seat& seat) {
    const double holdings = seat.holdings;
    const bool at_war = std::any_of(fronts_.begin(), fronts_.end(), [&](const auto& each) {
        return each.first.first == seat.id || each.first.second == seat.id;
    });
    seat.peak_holdings = at_war ? std::max(seat.peak_holdings, holdings) : holdings;
    const bool is_beaten = at_war && seat.peak_holdings > 0 && 2 * holdings <= seat.peak_holdings;
    if (is_beaten && !seat.beaten_since) {
        seat.beaten_since = world_.now();
    } else if (!is_beaten && seat.beaten_since) {
        if (!at_war) {
            record_.add("ticks_beaten", static_cast<double>(world_.now() - *seat.beaten_since));
            record_.add_share("beaten_who_fell", !world_.exists(seat.id));
        }
        seat.beaten_since.reset();
    }
}

void Observer::stir(Tick tick) {
    longest_lull_ = std::max(longest_lull_, tick - last_stir_.value_or(tick));
    last_stir_ = std::max(tick, last_stir_.value_or(tick));
}

GameRecord Observer::finish(std::optional<std::string> winner) {
    const Tick end = world_.now();
    for (const auto& [pair, front] : fronts_) {
        count_length("front", front.began, std::nullopt);
    }
    for (const auto& [war, began] : wars_) {
        count_length("war", began, std::nullopt);
    }
    for (const auto& [of, began, is_over_in_time] : spells_) {
        if (began + plan_.long_ticks <= std::max(plan_.ticks, end)) {
            record_.add_share(of + "s_over_in_time", is_over_in_time);
        }
    }
    for (const auto& [pair, until] : truces_) {
        if (until + plan_.soon_ticks <= end && world_.exists(pair.first) && world_.exists(pair.second)) {
            record_.add_share("restarts", false);
        }
    }
    last_stir_ = last_stir_.value_or(0);
    stir(end);
    record_.add("longest_lull", static_cast<double>(longest_lull_));
    record_.add_share("frozen_worlds", longest_lull_ >= plan_.long_ticks);
    record_.add("game_length", static_cast<double>(end));

    const bool had_war = record_.samples["wars"].sum > 0;
    const bool had_peace = record_.samples["peaces"].sum > 0;
    record_.add_share("games_with_war", had_war);
    record_.add_share("games_with_peace", had_peace);
    record_.add_share("games_with_alliance", had_alliance_);
    record_.add_share("games_with_all_three", had_war && had_peace && had_alliance_);
    finish_seats(std::move(winner));
    const std::vector<StepCount> counts = world_.step_counts();
    for (std::size_t step = 0; step < counts.size(); ++step) {
        if (counts[step].times == 0) {
            record_.idle_steps.push_back(step);
        }
    }
    record_.hash = fmt::format("{:016x}", world_.hash());
    return std::move(record_);
}

void Observer::finish_seats(std::optional<std::string> winner) {
    count_holdings();
    const auto largest = std::max_element(seats_.begin(), seats_.end(),
                                          [](const Seat& a, const Seat& b) { return a.holdings < b.holdings; });
    record_.winner = winner ? *std::move(winner) : (seats_.empty() ? "" : largest->name);
    for (const Seat& seat : seats_) {
        const bool survives = world_.exists(seat.id);
        record_.add_share("wins/" + seat.group, seat.name == record_.winner);
        record_.add_share("survives/" + seat.group, survives);
        record_.add("holdings/" + seat.group, seat.holdings);
        if (seat.beaten_since) {
            record_.add("ticks_beaten", static_cast<double>(world_.now() - *seat.beaten_since));
        }
        if (!seat.is_human) {
            continue;
        }
        const auto requests = static_cast<double>(seat.requests.size());
        record_.add("prompts_to_humans", 0);
        record_.add("requests_per_human", requests);
        record_.add_extreme("fewest_requests", Measure::least, requests);
        if (survives) {
            record_.add_extreme("fewest_requests_to_survivor", Measure::least, requests);
        }
        for (std::size_t next = 1; next < seat.requests.size(); ++next) {
            record_.add_extreme("shortest_request_gap", Measure::least,
                                static_cast<double>(seat.requests[next] - seat.requests[next - 1]));
        }
    }
}

Observer::Seat* Observer::seat_of(FactionId faction) {
    const auto found = std::find_if(seats_.begin(), seats_.end(), [&](const Seat& each) { return each.id == faction; });
    return found == seats_.end() ? nullptr : &*found;
}

} // namespace entente::lab
