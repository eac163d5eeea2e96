#include "state/row.hpp"

#include "base/prefetch.hpp"

namespace entente::state {

std::size_t Row::position(double other) const {
    // With no branch on the comparison, which no processor could predict.
    std::size_t low = 0;
    for (std::size_t left = others_.size(); left > 1; left -= left / 2) {
        low += others_[low + left / 2 - 1] < other ? left / 2 : 0;
    }
    return low + (!others_.empty() && others_[low] < other ? 1 : 0);
}

double Row::search(double other, double initial) const {
    const std::size_t at = position(other);
    return at < others_.size() && others_[at] == other ? values_[at] : initial;
}

const double* Row::read_block(lang::Lanes others, std::size_t count, double initial, double* scratch) const {
    if (!others.consecutive) {
        for (std::size_t lane = 0; lane < count; ++lane) {
            scratch[lane] = lang::is_none(others[lane]) ? lang::none : read(others[lane], initial);
        }
        return scratch;
    }
    const std::size_t first = lang::index_of(others[0]);
    if (others_.empty() && first + count <= values_.size()) {
        return &values_[first];
    }
    if (initial == 0) {
        std::fill_n(scratch, count, 0.0); // With a constant this is a memset, and several times as fast.
    } else {
        std::fill_n(scratch, count, initial);
    }
    if (others_.empty() && first < values_.size()) {
        std::copy(values_.begin() + static_cast<std::ptrdiff_t>(first), values_.end(), scratch);
    }
    const double last = others[count - 1];
    for (std::size_t at = first == 0 ? 0 : position(others[0]); at < others_.size() && others_[at] <= last; ++at) {
        scratch[lang::index_of(others_[at]) - first] = values_[at];
    }
    return scratch;
}

const double* Row::foresee(double other) const {
    constexpr std::size_t in_a_line = 8;
    constexpr std::size_t most = 256;
    for (std::size_t at = 0; at < std::min(others_.size(), most); at += in_a_line) {
        base::prefetch(&others_[at]);
        base::prefetch(&values_[at]);
    }
    return lang::index_of(other) < by_index_ ? &values_[lang::index_of(other)] : nullptr;
}

void Row::list(double initial, std::vector<double>& out) const {
    if (!others_.empty()) {
        out.insert(out.end(), others_.begin(), others_.end());
        return;
    }
    const std::size_t start = out.size();
    out.resize(start + count_);
    // Each index is written, and kept only if its cell differs.
    const auto gather = [&](auto differs) {
        const double* value = values_.data();
        double other = 0;
        for (double *next = out.data() + start, *const end = next + count_; next != end; ++other) {
            *next = other;
            next += differs(*value++) ? 1 : 0;
        }
    };
    lang::is_none(initial) ? gather([](double value) { return !lang::is_none(value); })
                           : gather([&](double value) { return value != initial; });
}

void Row::write(double other, double value, double initial, std::size_t extent) {
    const double old = read(other, initial);
    if (same(old, value)) {
        return;
    }
    // The two bounds are far apart, so that a row near one does not keep changing its form.
    constexpr std::size_t always_by_index = 32;
    const bool is_by_index = others_.empty() && !values_.empty();
    const bool by_index = extent <= always_by_index || (count_ + 1) * (is_by_index ? 16 : 4) >= extent;
    if (by_index != is_by_index) {
        rearrange(by_index, initial, extent);
    }
    count_ = count_ + (same(old, initial) ? 1 : 0) - (same(value, initial) ? 1 : 0);
    if (by_index) {
        values_.resize(extent, initial);
        by_index_ = extent;
        values_[lang::index_of(other)] = value;
        return;
    }
    const auto at = static_cast<std::ptrdiff_t>(position(other));
    if (same(old, initial)) {
        others_.insert(others_.begin() + at, other);
        values_.insert(values_.begin() + at, value);
    } else if (same(value, initial)) {
        others_.erase(others_.begin() + at);
        values_.erase(values_.begin() + at);
    } else {
        values_[static_cast<std::size_t>(at)] = value;
    }
}

void Row::rearrange(bool for_every_index, double initial, std::size_t extent) {
    std::vector<double> others;
    std::vector<double> values(for_every_index ? extent : 0, initial);
    each(initial, [&](double other, double value) {
        if (for_every_index) {
            values[lang::index_of(other)] = value;
        } else {
            others.push_back(other);
            values.push_back(value);
        }
    });
    others_ = std::move(others);
    values_ = std::move(values);
    by_index_ = for_every_index ? extent : 0;
}

} // namespace entente::state
