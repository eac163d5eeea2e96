#include "reasons.hpp"

#include "phrasebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace entente::lab {
namespace {

constexpr std::size_t reasons_in_a_line = 3;

std::string signed_number(double number) {
    return (number > 0 ? "+" : "") + short_number(number);
}

std::string wording_of(const World& world, const Reason& reason, std::string_view language) {
    const std::string text = world.describe(reason, language);
    return text.empty() ? reason.key : text;
}

} // namespace

std::string short_number(double number) {
    number *= 1 + 1e-12; // Halves go away from zero, as on the pages.
    return std::abs(number) >= 10 ? fmt::format("{:.0f}", number) : fmt::format("{:.2g}", number);
}

std::string outcome_of(const World& world, const Deliberation& weighed, const std::vector<Deliberation>& all,
                       std::string_view language) {
    const Value& score = weighed.verdict.value;
    if (score.is_none()) {
        return "was vetoed";
    }
    const std::string scored =
        "scored " + (score.is<double>() ? short_number(score.number()) : world.describe(score, language));
    const std::string threshold = short_number(weighed.threshold.number());
    if (weighed.chosen) {
        return scored + (weighed.threshold.is_none() ? "" : ", above " + threshold) + ", and was chosen";
    }
    if (!weighed.threshold.is_none() && score.number() <= weighed.threshold.number()) {
        return scored + ", and needed more than " + threshold;
    }
    for (const Deliberation& rival : all) {
        if (rival.chosen && rival.decider == weighed.decider && rival.scene == weighed.scene &&
            rival.rule == weighed.rule) {
            const double its_score = rival.verdict.value.number();
            return fmt::format("{}, but {} was {}, with {}", scored, world.describe(rival.candidate, language),
                               its_score < score.number() ? "taken all the same" : "preferred",
                               short_number(its_score));
        }
    }
    return scored + ", and was not chosen";
}

std::string main_reasons(const World& world, const std::vector<Reason>& reasons, std::string_view language) {
    if (!reasons.empty() && reasons.back().decisive) {
        const Reason& last = reasons.back();
        const std::string deeper = main_reasons(world, last.because, language);
        return wording_of(world, last, language) + (deeper.empty() ? "" : ": " + deeper);
    }
    std::vector<const Reason*> weightiest;
    for (const Reason& reason : reasons) {
        if (reason.value != 0) {
            weightiest.push_back(&reason);
        }
    }
    std::stable_sort(weightiest.begin(), weightiest.end(),
                     [](const Reason* a, const Reason* b) { return std::abs(a->value) > std::abs(b->value); });
    const auto is_in_favour = [](auto first, auto last) {
        return std::accumulate(first, last, 0.0, [](double sum, const Reason* each) { return sum + each->value; }) > 0;
    };
    const bool verdict = is_in_favour(weightiest.begin(), weightiest.end());
    const auto carried_it = [&](const Reason* reason) { return (reason->value > 0) == verdict; };
    // What is shown must add up to the side that was taken, so the least objection makes way until it does.
    const auto shown_end = [&] {
        return weightiest.begin() + static_cast<std::ptrdiff_t>(std::min(weightiest.size(), reasons_in_a_line));
    };
    while (is_in_favour(weightiest.begin(), shown_end()) != verdict) {
        const auto objection = std::find_if_not(std::reverse_iterator(shown_end()), weightiest.rend(), carried_it);
        weightiest.erase(std::prev(objection.base()));
    }
    weightiest.erase(shown_end(), weightiest.end());
    std::stable_partition(weightiest.begin(), weightiest.end(), carried_it);

    std::string text;
    for (const Reason* reason : weightiest) {
        text += fmt::format("{}{} ({})", text.empty() ? "" : "; ", wording_of(world, *reason, language),
                            signed_number(reason->value));
    }
    return text;
}

void show_reason_tree(Printer& out, const World& world, const std::vector<Reason>& reasons, std::string_view language,
                      std::size_t depth) {
    for (const Reason& reason : reasons) {
        out.write(std::string(4 * depth - 2, ' '));
        if (reason.decisive) {
            out.write(Phrasebook{world, language}("why.decides"), Style::yellow);
        } else {
            out.write(fmt::format("{:>7}", signed_number(reason.value)), reason.value < 0 ? Style::red : Style::green);
        }
        out.write("  " + wording_of(world, reason, language));
        out.line(reason.file.empty() ? fmt::format("  [{}]", reason.key)
                                     : fmt::format("  [{}, {}:{}]", reason.key, reason.file, reason.line),
                 Style::dim);
        show_reason_tree(out, world, reason.because, language, depth + 1);
    }
}

} // namespace entente::lab
