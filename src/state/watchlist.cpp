#include "state/watchlist.hpp"

#include <algorithm>

namespace entente::state {
namespace {

constexpr std::int64_t any_key = -1;
constexpr std::size_t most_reads = 64;

std::int64_t watched_key(double key) {
    return is_none(key) ? any_key : static_cast<std::int64_t>(key);
}

/// Such columns change between steps and hardly ever within one, so nothing is gained by telling them apart.
bool is_the_hosts(const rules::Rules& rules, std::size_t column) {
    using Role = rules::FieldInfo::Role;
    const rules::FieldInfo& field = rules.fields[column];
    const bool is_traded =
        column == rules.columns.holding.owner || column == rules.columns.unit.owner || column == rules.columns.knows;
    return field.is_marker || column == rules.columns.tick ||
           (!is_traded && (field.role == Role::fact || field.role == Role::setting || field.role == Role::trait));
}

} // namespace

Watchlist::Watchlist(const rules::Rules& rules, lang::Evaluator& evaluator)
    : evaluator_(evaluator), watchers_(first_column + rules.fields.size()) {
    std::size_t next = 0;
    for (std::size_t source = 0; source < watchers_.size(); ++source) {
        // A first belief changes how its column is read, so every result depends on the beliefs.
        const bool is_common = source < first_column ? source == static_cast<std::size_t>(Topic::beliefs)
                                                     : is_the_hosts(rules, source - first_column);
        groups_.push_back(is_common ? lang::Memo::everything
                                    : lang::Memo::Sources{2} << (next++ % (lang::Memo::groups - 1)));
    }
}

void Watchlist::begin_recording() {
    reads_.clear();
    evaluator_.reads_afresh = true;
}

void Watchlist::add_read(std::size_t source, double first, double second) {
    reads_.emplace_back(source, watched_key(first), watched_key(second));
    if (reads_.size() > 4 * most_reads) {
        condense();
    }
}

/// Too many cells become their whole columns, and too many columns become anything at all.
void Watchlist::condense() {
    const auto fit = [&] {
        std::sort(reads_.begin(), reads_.end());
        reads_.erase(std::unique(reads_.begin(), reads_.end()), reads_.end());
        return reads_.size() <= most_reads;
    };
    if (fit()) {
        return;
    }
    for (Read& read : reads_) {
        read = {std::get<0>(read), any_key, any_key};
    }
    if (!fit()) {
        reads_ = {{0, any_key, any_key}};
    }
}

std::size_t Watchlist::end_recording(Waiter kind, std::uint64_t id) {
    stop_recording();
    condense();
    unlist({kind, id});
    by_waiter_[{kind, id}] = reads_;
    for (const Read& read : reads_) {
        by_read_.emplace(read, Who{kind, id});
        ++watchers_[std::get<0>(read)];
    }
    return reads_.size();
}

void Watchlist::unlist(Who who) {
    if (const auto listed = by_waiter_.extract(who)) {
        for (const Read& read : listed.mapped()) {
            watchers_[std::get<0>(read)] -= by_read_.erase({read, who});
        }
    }
}

void Watchlist::wake(std::size_t source, double first, double second) {
    const std::int64_t one = watched_key(first);
    for (const Read& read : {Read{source, one, watched_key(second)}, Read{source, one, any_key},
                             Read{source, any_key, any_key}, Read{0, any_key, any_key}}) {
        for (auto at = by_read_.lower_bound({read, {}}); at != by_read_.end() && at->first == read;
             at = by_read_.lower_bound({read, {}})) {
            add(at->second.first, at->second.second);
        }
    }
}

void Watchlist::add(Waiter kind, std::uint64_t id) {
    if (trials == 0) {
        unlist({kind, id});
        stale_.emplace(kind, id);
    }
}

void Watchlist::forget(Waiter kind, std::uint64_t id) {
    if (trials == 0) {
        unlist({kind, id});
        stale_.erase({kind, id});
    }
}

std::vector<std::uint64_t> Watchlist::take_stale(Waiter kind) {
    std::vector<std::uint64_t> ids;
    for (auto at = stale_.lower_bound({kind, 0}); at != stale_.end() && at->first == kind; at = stale_.erase(at)) {
        ids.push_back(at->second);
    }
    return ids;
}

} // namespace entente::state
