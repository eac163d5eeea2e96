#include "command/history.hpp"

#include <algorithm>

namespace entente::command {
namespace {

using state::History;

/// The sample that held at `tick`, or the first if all are later.
auto sample_at(const History& history, Tick tick) {
    return std::partition_point(history.samples.begin() + 1, history.samples.end(),
                                [&](const History::Sample& each) { return each.tick <= tick; }) -
           1;
}

} // namespace

void observe(Transaction& world, FactionId faction, const std::string& series, double value, Tick keep) {
    const History* old = world.state.histories.find({faction, series});
    History history = old != nullptr ? *old : History{faction, series, value};
    history.peak = std::max(history.peak, value);
    world.evaluator.work += history.samples.size() / 4;

    // Only changes are kept, and only the last of a tick, so a history never outgrows its window.
    std::vector<History::Sample>& samples = history.samples;
    const bool is_news = samples.empty() || samples.back().value != value;
    if (is_news && !samples.empty() && samples.back().tick == world.now()) {
        samples.pop_back();
    }
    if (samples.empty() || samples.back().value != value) {
        samples.push_back({world.now(), value});
    }
    samples.erase(samples.begin(), sample_at(history, world.now() - keep));
    if (is_news || samples.size() != old->samples.size()) {
        world.tables.histories.put({faction, series}, std::move(history));
    }
}

double peak_since(const History& history, Tick since) {
    return std::max_element(sample_at(history, since), history.samples.end(),
                            [](const History::Sample& a, const History::Sample& b) { return a.value < b.value; })
        ->value;
}

double loss_since(const History& history, Tick since) {
    double lost = 0;
    for (auto sample = sample_at(history, since); sample + 1 != history.samples.end(); ++sample) {
        lost = lang::saturate(lost + std::max(sample->value - (sample + 1)->value, 0.0));
    }
    return lost;
}

std::vector<std::string> audit_histories(const View& world) {
    std::vector<std::string> failures;
    for (const auto& entry : world.state.histories.all()) {
        const History& history = *entry.second;
        if (!world.exists(history.faction)) {
            failures.emplace_back("a history of a removed faction");
        }
        const std::vector<History::Sample>& samples = history.samples;
        const auto is_backward = [](const History::Sample& a, const History::Sample& b) { return a.tick >= b.tick; };
        const auto is_under_peak = [&](const History::Sample& each) { return each.value <= history.peak; };
        if (samples.empty() || samples.back().tick > world.now() ||
            std::adjacent_find(samples.begin(), samples.end(), is_backward) != samples.end() ||
            !std::all_of(samples.begin(), samples.end(), is_under_peak)) {
            failures.push_back("the history of '" + history.series + "' does not fit together");
        }
    }
    return failures;
}

} // namespace entente::command
