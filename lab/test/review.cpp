#include "test/review.hpp"

#include "test/stage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lab::test {
namespace {

bool begins_things(const Token& word) {
    return word.is("faction") || word.is("region") || word.is("holding") || word.is("unit") || word.is("knowledge");
}

class Reviewer {
public:
    Reviewer(const Vocabulary& vocabulary, std::vector<Mistake>& mistakes)
        : vocabulary_(vocabulary), mistakes_(mistakes) {
        known_.insert(function_names().begin(), function_names().end());
        known_.insert({"_", "n", "faction", "region", "holding", "unit", "knowledge", "good", "treaty"});
        for (const Declaration& declared : vocabulary.declarations()) {
            for (const Arg& parameter : declared.parameters) {
                parameters_.insert(parameter.name);
            }
        }
    }

    void learn_names(const std::vector<Line>& lines) {
        for (const auto& own : own_names(lines)) {
            known_.insert(own.first);
        }
        // A step can give a thing any text as its name.
        for (const Line& line : lines) {
            for (const Token& token : line) {
                known_.insert(token.form == Token::Form::text ? token.text : "");
            }
        }
    }

    void review(const std::vector<Step>& steps) {
        for (const Step& step : steps) {
            try {
                review(step);
            } catch (const Mistake& mistake) {
                mistakes_.push_back(mistake);
            }
            review(step.body);
        }
    }

private:
    void require_known(const std::string& name, Place place) const {
        const std::string group = name.substr(0, name.find_last_not_of("0123456789") + 1);
        if (!known_.contains(name) && !known_.contains(group) && !vocabulary_.knows(name)) {
            std::vector<std::string> names = vocabulary_.all_names();
            names.insert(names.begin(), known_.begin(), known_.end());
            throw Mistake{place, fmt::format("nothing is named '{}'{}", name, sandbox::did_you_mean(name, names))};
        }
    }

    void review(const Step& step) {
        using Form = Step::Form;
        for (const Expression& value : step.values) {
            const bool is_pattern = step.form == Form::expect_events || step.form == Form::expect_open ||
                                    step.form == Form::advance_until || step.form == Form::settle ||
                                    (step.form == Form::answer && &value != step.values.data());
            const bool is_deed = step.form == Form::command || step.form == Form::start || step.form == Form::act;
            if (step.form == Form::add && !value.label.empty()) {
                require_known(value.label, value.place);
            }
            if (is_pattern) {
                event_named(vocabulary_, value);
            } else if (is_deed) {
                require_known(value.text, value.place);
            }
            is_pattern || is_deed ? review(value.operands) : review(value);
        }
        for (const std::optional<Expression>* part : {&step.amount, &step.viewer, &step.condition}) {
            review(part->value_or(Expression()));
        }
        // The bar to a deal may be one of the engine's, which nothing declares.
        for (const WantedReason& reason :
             step.form == Form::expect_deal && step.word == "refuses" ? std::vector<WantedReason>() : step.reasons) {
            require_known(reason.key.text, reason.key.place);
        }
        for (const WantedOptions& wanted : step.options) {
            review(wanted.choices);
        }
        if ((step.form == Form::pin || step.form == Form::expect_veto) && !step.names.empty()) {
            require_known(step.names[0].text, step.names[0].place);
        }
    }

    void review(const std::vector<Expression>& expressions) {
        for (const Expression& expression : expressions) {
            review(expression);
        }
    }

    void review(const Expression& expression) {
        using Form = Expression::Form;
        const Form form = expression.form;
        if (form == Form::tally || form == Form::latest) {
            event_named(vocabulary_, expression.operands[0]);
            review(expression.operands[0].operands);
            return;
        }
        if (form == Form::name || form == Form::call || form == Form::search ||
            (form == Form::member && !parameters_.contains(expression.text))) {
            require_known(expression.text, expression.place);
        }
        const Declaration* rule = form == Form::call ? vocabulary_.find(expression.text, {"rule", "builtin"}) : nullptr;
        if (rule != nullptr && rule->parameters.size() != expression.operands.size()) {
            std::vector<std::string> names;
            for (const Arg& parameter : rule->parameters) {
                names.push_back(parameter.name);
            }
            throw Mistake{expression.place, fmt::format("'{}' takes ({})", rule->name, fmt::join(names, ", "))};
        }
        review(expression.operands);
    }

    const Vocabulary& vocabulary_;
    std::vector<Mistake>& mistakes_;
    std::set<std::string> known_;
    std::set<std::string> parameters_;
};

} // namespace

std::map<std::string, Place, std::less<>> own_names(const std::vector<Line>& lines) {
    std::map<std::string, Place, std::less<>> names;
    for (const Line& line : lines) {
        bool is_listing = false;
        for (std::size_t at = 1; at + 1 < line.size(); ++at) {
            const Token& before = line[at - 1];
            const bool begins_step =
                at == 1 || line[at - 2].is("given") || line[at - 2].is("try") || line[at - 2].is(":");
            is_listing = (begins_step && begins_things(before)) || (is_listing && (before.is(",") || line[at].is(",")));
            const bool is_variable = before.is("let") || (line[at + 1].is("in") && before.form == Token::Form::word &&
                                                          !before.is("expect") && !before.is("and") &&
                                                          !before.is("or") && !before.is("not"));
            if ((is_listing || is_variable) && line[at].form != Token::Form::symbol) {
                names.emplace(line[at].text, line[at].place);
            }
        }
    }
    return names;
}

const std::vector<std::string>& function_names() {
    static const std::vector<std::string> names{"size",   "min",        "max",     "exists",   "may_attack",
                                                "values", "in_eyes_of", "actions", "offerable"};
    return names;
}

std::vector<Mistake> mistakes_in(std::string_view text, const Vocabulary& vocabulary, bool checks_names) {
    std::vector<Mistake> mistakes;
    Script script;
    try {
        script = read_script(text);
    } catch (const Mistake& mistake) {
        return {mistake};
    }
    Reviewer reviewer(vocabulary, mistakes);
    script.cases.insert(script.cases.begin(), {"", {}, script.shared});
    for (const Case& test : script.cases) {
        try {
            const std::vector<Step> steps = parse_steps(test.lines, vocabulary);
            reviewer.learn_names(test.lines);
            reviewer.review(checks_names ? steps : std::vector<Step>());
        } catch (const Mistake& mistake) {
            mistakes.push_back(mistake);
            reviewer.learn_names(test.lines);
        }
    }
    return mistakes;
}

} // namespace entente::lab::test
