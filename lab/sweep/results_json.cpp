#include "sweep/results_json.hpp"

#include "scenario/mistakes.hpp"
#include "sweep/statistics.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace entente::lab {

NLOHMANN_JSON_SERIALIZE_ENUM(
    Measure, {{Measure::mean, "mean"}, {Measure::share, "share"}, {Measure::least, "least"}, {Measure::most, "most"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plan::Variant, name, fingerprint, steps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plan, version, scenario, seating, is_tournament, first_seed, ticks, long_ticks,
                                   soon_ticks, variants)

namespace {

using SweepJson = nlohmann::json;

std::string dumped(const SweepJson& json) {
    return json.dump(-1, ' ', /*ensure_ascii=*/true, SweepJson::error_handler_t::replace);
}

/// Six decimals are more than any sweep can resolve.
SweepJson rounded(double number) {
    const double near = std::round(number * 1e6) / 1e6;
    return near == std::floor(near) && std::abs(near) < 0x1p53 ? SweepJson(static_cast<std::int64_t>(near))
                                                               : SweepJson(near);
}

SweepJson record_json(const GameRecord& record) {
    SweepJson samples = SweepJson::object();
    for (const auto& [name, sample] : record.samples) {
        samples[name] = {sample.measure, sample.sum, sample.count};
    }
    return {{"game", record.game},     {"variant", record.variant},       {"hash", record.hash},
            {"winner", record.winner}, {"violations", record.violations}, {"idle_steps", record.idle_steps},
            {"samples", samples}};
}

/// False if it is no game of this sweep.
bool add_record(Results& results, const SweepJson& json) {
    GameRecord record{json.at("game"), json.at("variant"), json.at("hash"), json.at("winner"), json.at("violations")};
    json.at("idle_steps").get_to(record.idle_steps);
    for (const auto& [name, parts] : json.at("samples").items()) {
        const Sample sample{parts.at(0), parts.at(1), parts.at(2)};
        if (sample.sum < 0 || sample.count < 0 || sample.count != std::floor(sample.count) ||
            (sample.measure == Measure::share && sample.sum > sample.count)) {
            return false;
        }
        record.samples[name] = sample;
    }
    const auto is_step = [&](std::size_t step) { return step < results.plan.variants[record.variant].steps.size(); };
    if (record.variant >= results.plan.variants.size() ||
        !std::all_of(record.idle_steps.begin(), record.idle_steps.end(), is_step)) {
        return false;
    }
    results.records[{record.variant, record.game}] = record;
    return true;
}

SweepJson summary_json(const VariantSummary& summary) {
    SweepJson json{{"name", summary.name},
                   {"games", summary.games},
                   {"violations", summary.violations},
                   {"seeds_with_violations", summary.seeds_with_violations},
                   {"metrics", SweepJson::object()},
                   {"intervals", SweepJson::object()},
                   {"steps_never_fired", summary.idle_steps}};
    for (const auto& [name, figure] : summary.figures) {
        json["metrics"][name] = rounded(figure.estimate.value);
        if (const auto& interval = figure.estimate.interval) {
            json["intervals"][name] = {rounded(interval->first), rounded(interval->second)};
        }
        if (figure.change) {
            json["changes"][name] = rounded(figure.change->value);
        }
        if (figure.change && figure.change->interval) {
            json["change_intervals"][name] = {rounded(figure.change->interval->first),
                                              rounded(figure.change->interval->second)};
        }
    }
    return json;
}

SweepJson head_json(const Results& results) {
    return {{"plan", results.plan}, {"planned_games", results.games}};
}

} // namespace

std::string results_json(const Results& results, bool is_shard) {
    const std::vector<VariantSummary> summaries = summarise(results);
    SweepJson json = summary_json(summaries.front());
    json.erase("name");
    json["scenario"] = results.plan.scenario;
    json["first_seed"] = results.plan.first_seed;
    json["ticks"] = results.plan.ticks;
    if (summaries.size() > 1) {
        std::uint64_t violations = 0;
        for (const VariantSummary& summary : summaries) {
            json["variants"].push_back(summary_json(summary));
            violations += summary.violations;
        }
        json["violations"] = violations;
    }
    if (is_shard) {
        json.update(head_json(results));
        json["records"] = SweepJson::array();
        for (const auto& [key, record] : results.records) {
            json["records"].push_back(record_json(record));
        }
    }
    return dumped(json);
}

std::string journal_head(const Results& results) {
    return dumped(head_json(results)) + "\n";
}

std::string journal_line(const GameRecord& record) {
    return dumped(record_json(record)) + "\n";
}

Result<Results> read_results(const File& file) {
    const Error foreign = sandbox::file_error(file.path, "this is not a sweep's journal, or the --json of a --shard");
    Results results;
    std::istringstream in(file.bytes);
    try {
        SweepJson head;
        in >> head;
        head.at("plan").get_to(results.plan);
        head.at("planned_games").get_to(results.games);
        for (const SweepJson& record : head.value("records", SweepJson::array())) {
            if (!add_record(results, record)) {
                return foreign;
            }
        }
    } catch (const SweepJson::exception&) {
        return foreign;
    }
    if (results.plan.variants.empty() || results.games == 0) {
        return foreign;
    }
    const auto is_record = [&](const std::string& line) {
        try {
            return add_record(results, SweepJson::parse(line));
        } catch (const SweepJson::exception&) {
            return false;
        }
    };
    std::string line;
    for (int number = 1; std::getline(in, line); ++number) {
        if (line.find_first_not_of(" \t\r") != std::string::npos && !is_record(line) && !in.eof()) {
            return sandbox::file_error(file.path, fmt::format("line {} is not the record of a game", number));
        }
    }
    return results;
}

} // namespace entente::lab
