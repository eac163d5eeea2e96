// The steps that begin with `expect`.
#include "test/stage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lab::test {
namespace {

constexpr std::size_t near_misses_shown = 5;

bool is_decided_by(const std::vector<Reason>& why, const std::string& key) {
    return !why.empty() && why.back().decisive && (why.back().key == key || is_decided_by(why.back().because, key));
}

Value choice_of(const Option& option) {
    return option.value.is_none() ? Value(option.key) : option.value;
}

} // namespace

void Stage::expect(const Step& step) {
    switch (step.form) {
    case Step::Form::expect_outcome: expect_outcome(step); break;
    case Step::Form::expect_events: expect_events(step); break;
    case Step::Form::expect_open: expect_open(step); break;
    case Step::Form::expect_deal: expect_deal(step); break;
    default: expect_value(step); break;
    }
    ++expectations_;
    // An outcome is a step too, and what it set off has yet to be judged.
    recent_is_judged_ = step.form != Step::Form::expect_outcome;
}

void Stage::expect_outcome(const Step& step) {
    try {
        run(step.body);
    } catch (const Refused& refused) {
        if (step.word == "success" || (!step.names.empty() && step.names[0].text != refused.error.code)) {
            throw;
        }
        return;
    }
    if (step.word == "refusal") {
        throw Failure{step.place, "it was not refused", listing("What happened:", recent_)};
    }
}

bool Stage::count_fits(const Step& step, std::size_t count) {
    return step.amount ? compares({.text = step.word}, count, {count_of(*step.amount)}) : count > 0;
}

void Stage::fail_on_events(const Step& step, const Expression& pattern, const std::vector<Event>& among,
                           std::string message) {
    Failure failure{step.place, std::move(message)};
    const Expression any_of_its_sort{pattern.form, pattern.text, pattern.place};
    const std::vector<Event> alike = matching(among, any_of_its_sort);
    for (std::size_t i = 0; i < std::min(alike.size(), near_misses_shown); ++i) {
        std::string differs = difference(alike[i], pattern);
        differs = differs.empty() ? missing_reason(alike[i].why, step.reasons) : differs;
        failure.details.push_back(differs.empty() ? "Matches: " + spelt(alike[i])
                                                  : fmt::format("Near: {}, but {}", spelt(alike[i]), differs));
        if (failure.why.empty()) {
            failure.why = alike[i].why;
        }
    }
    for (std::string& line : listing(step.form == Step::Form::expect_open ? "Open:" : "What happened:", among)) {
        failure.details.push_back(std::move(line));
    }
    if (alike.empty() && step.form != Step::Form::expect_open) {
        explain_inaction(pattern, failure);
    }
    throw Failure(std::move(failure));
}

void Stage::explain_inaction(const Expression& pattern, Failure& failure) {
    const bool names_decider = !pattern.operands.empty() && pattern.operands[0].form == Expression::Form::name &&
                               (pattern.operands[0].label.empty() || pattern.operands[0].label == "from");
    failure.decider = names_decider ? value_of(pattern.operands[0]).faction() : FactionId();
}

void Stage::expect_events(const Step& step) {
    std::vector<Event> visible;
    const FactionId viewer = step.viewer ? faction_of(*step.viewer) : FactionId();
    for (const Event& event : recent_) {
        if (std::optional<Event> seen = world_.as_seen_by(event, viewer)) {
            visible.push_back(std::move(*seen));
        }
    }
    std::uint64_t after = 0;
    for (const Expression& pattern : step.values) {
        std::vector<Event> found = matching(visible, pattern);
        const bool came_early = !found.empty() && found.back().number <= after;
        const bool is_last = &pattern == &step.values.back();
        if (is_last && found.empty()) {
            check_reason_names(step.reasons);
        }
        std::erase_if(found, [&](const Event& event) {
            return event.number <= after || (is_last && !missing_reason(event.why, step.reasons).empty());
        });
        if (!count_fits(step, found.size())) {
            std::string message = found.empty() ? fmt::format("no '{}' matches", pattern.text)
                                                : fmt::format("{} of '{}' happened", found.size(), pattern.text);
            fail_on_events(step, pattern, visible,
                           came_early ? fmt::format("'{}' came too early", pattern.text) : std::move(message));
        }
        after = found.empty() ? 0 : found.front().number;
        for (const Event& event : found) {
            std::erase(warnings_, event);
        }
    }
}

void Stage::expect_open(const Step& step) {
    const std::vector<Event> open = open_matters();
    const std::vector<Event> found = matching(open, step.values[0]);
    if (!count_fits(step, found.size())) {
        fail_on_events(step, step.values[0], open,
                       found.empty() ? "nothing of the kind is open" : fmt::format("{} open", found.size()));
    }
    if (!step.options.empty()) {
        expect_options(step, found.empty() ? Prompt() : prompt_numbered(found[0].id));
    }
}

void Stage::expect_options(const Step& step, const Prompt& prompt) {
    std::vector<std::string> menu;
    Value::List lit;
    for (const Option& option : prompt.options) {
        menu.push_back(spelt(choice_of(option)) + (option.dimmed.empty() ? "" : " (dimmed by " + option.dimmed + ")"));
        if (option.dimmed.empty()) {
            lit.push_back(choice_of(option));
        }
    }
    const Failure failure{step.place, fmt::format("the options are: {}", fmt::join(menu, ", "))};
    for (const WantedOptions& wanted : step.options) {
        Value::List choices;
        for (const Expression& written : wanted.choices) {
            const Value& choice = choices.emplace_back(choice_for(prompt, written));
            const auto option = std::find_if(prompt.options.begin(), prompt.options.end(),
                                             [&](const Option& each) { return choice_of(each) == choice; });
            const bool shown = option != prompt.options.end();
            const bool is_as_wanted =
                shown && (wanted.clause == "dimming"
                              ? !option->dimmed.empty() && (wanted.reason.empty() || wanted.reason == option->dimmed)
                              : option->dimmed.empty());
            if (wanted.clause == "without" ? shown : !is_as_wanted) {
                throw Failure(failure);
            }
        }
        if (wanted.clause == "options" && choices != lit) {
            throw Failure(failure);
        }
    }
}

void Stage::expect_deal(const Step& step) {
    const FactionId judge = faction_of(step.values[0]);
    const Deal deal = value_of(step.values[1]).deal();
    if (deal.empty()) {
        throw Mistake{step.values[1].place, "expected a deal, such as payment(Rome, Gaul, gold, 50)"};
    }
    const Result<Appraisal> appraisal =
        world_.would_accept(judge, deal[0].from == judge ? deal[0].to : deal[0].from, deal);
    if (!appraisal) {
        // An illegal deal counts as refused only if the test names the bar, so that a slip in the deal cannot pass.
        if (step.word == "accepts" || step.reasons.size() != 1 || step.reasons[0].key.text != appraisal.error().code) {
            throw Failure{step.place, fmt::format("the deal is barred by {}: {}", appraisal.error().code,
                                                  appraisal.error().message)};
        }
        return;
    }
    const Verdict& verdict = appraisal->verdict;
    if (appraisal->accepted != (step.word == "accepts")) {
        const std::string worth = verdict.value.is_none() ? "by a veto" : "at a worth of " + spelt(verdict.value);
        throw Failure{step.place,
                      fmt::format("{} {} it, {}", spelt(judge), appraisal->accepted ? "accepts" : "refuses", worth),
                      {},
                      verdict.why};
    }
    if (std::string missing = missing_reason(verdict.why, step.reasons); !missing.empty()) {
        throw Failure{step.place, std::move(missing), {}, verdict.why};
    }
}

void Stage::expect_value(const Step& step) {
    const Expression& claim = step.values[0];
    std::string fault;
    if (step.form == Step::Form::expect_true) {
        if (!truth_of(claim)) {
            const bool is_comparison = claim.form == Expression::Form::operation && !compared_.empty();
            fault = is_comparison ? "it does not hold, with " + compared_ : "it does not hold";
        }
    } else if (const Value value = value_of(claim); !value.is_none()) {
        fault = fmt::format("it gives {}, with no veto", spelt(value));
    } else if (!why_ || why_->empty() || !why_->back().decisive) {
        fault = "it is none, with no veto";
    } else if (!step.names.empty() && !is_decided_by(*why_, step.names[0].text)) {
        fault = fmt::format("it is vetoed by {}", why_->back().key);
    }
    const std::vector<Reason> why = why_.value_or(std::vector<Reason>());
    fault = fault.empty() ? missing_reason(why, step.reasons) : fault;
    if (!fault.empty()) {
        throw Failure{step.place, std::move(fault), {}, why};
    }
}

} // namespace entente::lab::test
