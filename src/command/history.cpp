#include "command/history.hpp"

#include <algorithm>

namespace entente::command {
namespace {

using state::History;
using HistoryKey = std::pair<FactionId, std::string_view>;

HistoryKey key_of(const History& history) {
    return {history.faction, history.series};
}

/// Where that history is, or would go.
template <class Histories> auto history_position(Histories& histories, const HistoryKey& key) {
    return std::partition_point(histories.begin(), histories.end(),
                                [&](const History& each) { return key_of(each) < key; });
}

/// The sample that held at `tick`, or the first if all are later.
auto sample_at(const History& history, Tick tick) {
    return std::partition_point(history.samples.begin() + 1, history.samples.end(),
                                [&](const History::Sample& each) { return each.tick <= tick; }) -
           1;
}

} // namespace

void observe(state::Lens& world, FactionId faction, const std::string& series, double value, Tick keep) {
    std::vector<History>& histories = world.state.histories;
    const HistoryKey key{faction, series};
    auto history = history_position(histories, key);
    if (history == histories.end() || key_of(*history) != key) {
        history = histories.insert(history, {faction, series, value});
    }
    history->peak = std::max(history->peak, value);

    // Only changes are kept, and only the last of a tick, so a history never outgrows its window.
    std::vector<History::Sample>& samples = history->samples;
    if (!samples.empty() && samples.back().tick == world.now()) {
        samples.pop_back();
    }
    if (samples.empty() || samples.back().value != value) {
        samples.push_back({world.now(), value});
    }
    samples.erase(samples.begin(), sample_at(*history, world.now() - keep));
}

void clear_history(state::State& state, FactionId faction, std::string_view series) {
    if (find_history(state, faction, series) != nullptr) {
        state.histories.erase(history_position(state.histories, {faction, series}));
    }
}

void remove_histories(state::State& state, FactionId faction) {
    std::erase_if(state.histories, [&](const History& each) { return each.faction == faction; });
}

const History* find_history(const state::State& state, FactionId faction, std::string_view series) {
    const HistoryKey key{faction, series};
    const auto history = history_position(state.histories, key);
    return history != state.histories.end() && key_of(*history) == key ? &*history : nullptr;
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

std::vector<std::string> audit_histories(const state::Lens& world) {
    std::vector<std::string> failures;
    const History* previous = nullptr;
    for (const History& history : world.state.histories) {
        if (!world.exists(history.faction)) {
            failures.emplace_back("a history of a removed faction");
        }
        if (previous != nullptr && !(key_of(*previous) < key_of(history))) {
            failures.emplace_back("histories are out of order");
        }
        previous = &history;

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
