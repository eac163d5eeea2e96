// From lines of tokens to steps.
#include "test/cursor.hpp"
#include "test/vocabulary.hpp"

#include <fmt/format.h>

namespace entente::lab::test {
namespace {

std::vector<Token> names_from(Cursor& in, std::string_view what) {
    std::vector<Token> names{in.name(what)};
    while (in.accept(",")) {
        names.push_back(in.name(what));
    }
    return names;
}

std::vector<Expression> values_from(Cursor& in) {
    std::vector<Expression> values{in.sum()};
    while (in.accept(",")) {
        values.push_back(in.sum());
    }
    return values;
}

/// Whether a word after a number goes on with it, as in `3 turns`.
bool is_part_of_value(const Token& word) {
    return word.is("turn") || word.is("turns") || word.is("per") || word.is("in") || word.is("between");
}

void read_reasons(Cursor& in, Step& step) {
    if (!in.accept("because")) {
        return;
    }
    do {
        const bool absent = in.accept("not");
        step.reasons.push_back({in.name("the name of a reason"), absent, in.bound()});
    } while (in.accept(","));
}

void read_options(Cursor& in, Step& step) {
    while (in.peek().is("options") || in.peek().is("offering") || in.peek().is("without") || in.peek().is("dimming")) {
        WantedOptions wanted{in.next().text, values_from(in)};
        if (wanted.clause == "dimming" && in.accept("by")) {
            wanted.reason = in.name("the reason why it is dimmed").text;
        }
        step.options.push_back(std::move(wanted));
    }
}

class StepParser {
public:
    StepParser(const std::vector<Line>& lines, const Vocabulary& vocabulary) : lines_(lines), vocabulary_(vocabulary) {}

    /// Up to the `end` of the block that was opened at `opening`, or else to the last line.
    std::vector<Step> block(std::optional<Place> opening) {
        std::vector<Step> steps;
        while (next_line_ < lines_.size()) {
            Cursor in(lines_[next_line_++]);
            if (opening && in.accept("end")) {
                return steps;
            }
            steps.push_back(guarded_step(in));
            if (in.peek().form != Token::Form::end) {
                in.expected(in.peek().is("=") ? "'==' to compare" : "the end of the line");
            }
        }
        if (opening) {
            throw Mistake{*opening, "this has no 'end'"};
        }
        return steps;
    }

private:
    using Form = Step::Form;

    Step guarded_step(Cursor& in) {
        Step found = step(in);
        if (in.accept("if")) {
            found.condition = in.expression();
        }
        return found;
    }

    Step step(Cursor& in) {
        Step found{.place = in.peek().place, .word = in.peek().text};
        // A field may share its name with a keyword.
        const bool is_field = in.peek(1).is("=") || in.peek(1).is(".");
        if (is_field || !(read_set_up(in, found) || read_action(in, found) || read_structure(in, found))) {
            read_assignment_or_command(in, found);
        }
        return found;
    }

    static bool begins(Cursor& in, std::string_view keyword, Step& step, Form form) {
        step.form = in.peek().is(keyword) ? form : step.form;
        return in.accept(keyword);
    }

    static void read_assignment(Cursor& in, Step& step) {
        step.values.push_back(in.sum());
        in.require("=");
        step.values.push_back(in.expression());
    }

    static bool read_set_up(Cursor& in, Step& step) {
        for (const char* kind : {"faction", "region", "holding", "unit", "knowledge"}) {
            if (begins(in, kind, step, Form::add)) {
                step.names = names_from(in, "a name");
                if (in.accept("*")) {
                    const Token& count = in.peek();
                    // `n (owner: x)` would read as a call.
                    step.amount = count.form == Token::Form::word
                                      ? Expression{Expression::Form::name, in.next().text, count.place}
                                      : in.sum();
                }
                step.values = in.arguments();
                return true;
            }
        }
        if (begins(in, "rules", step, Form::layers)) {
            names_from(in, "a ruleset");
        } else if (begins(in, "seed", step, Form::seed)) {
            step.amount = in.sum();
        } else if (begins(in, "manual", step, Form::manual_orders)) {
            in.require("orders");
        } else if (begins(in, "link", step, Form::link) || begins(in, "meet", step, Form::meet)) {
            step.values = values_from(in);
        } else if (begins(in, "believe", step, Form::believe)) {
            step.viewer = in.sum();
            in.require(":");
            read_assignment(in, step);
        } else if (begins(in, "pin", step, Form::pin) || begins(in, "let", step, Form::let)) {
            step.names = {in.name("a name")};
            in.require("=");
            step.values = {in.expression()};
        } else {
            return false;
        }
        return true;
    }

    static bool read_action(Cursor& in, Step& step) {
        if (begins(in, "start", step, Form::start)) {
            step.values = {in.call("a scene")};
        } else if (in.peek(1).form == Token::Form::word && begins(in, "act", step, Form::act)) {
            step.values = {in.call("an action")};
        } else if (begins(in, "advance", step, Form::advance)) {
            if (begins(in, "until", step, Form::advance_until)) {
                step.values = {in.call("an event")};
                in.require("within");
            }
            step.amount = in.sum();
        } else if (begins(in, "answer", step, Form::answer)) {
            step.viewer = in.sum();
            in.require(":");
            step.values = {in.sum()};
            if (in.accept("to")) {
                step.values.push_back(in.call("a prompt"));
            }
        } else if (begins(in, "confirm", step, Form::settle) || begins(in, "reject", step, Form::settle)) {
            step.values = {in.call("an order")};
        } else if (begins(in, "show", step, Form::show)) {
            step.values = in.accept("events") ? std::vector<Expression>() : std::vector{in.expression()};
        } else {
            return begins(in, "reload", step, Form::reload);
        }
        return true;
    }

    bool read_structure(Cursor& in, Step& found) {
        if (begins(in, "given", found, Form::given) ||
            (in.peek(1).form == Token::Form::word && begins(in, "try", found, Form::attempt))) {
            found.body = {step(in)};
        } else if (begins(in, "for", found, Form::loop) || begins(in, "repeat", found, Form::repeat)) {
            if (found.form == Form::loop) {
                found.names = {in.name("a name")};
                in.require("in");
            }
            found.amount = in.sum();
            found.body = in.accept(":") ? std::vector{guarded_step(in)} : block(found.place);
        } else if (in.accept("expect")) {
            read_expectation(in, found);
        } else {
            return false;
        }
        return true;
    }

    static void read_assignment_or_command(Cursor& in, Step& step) {
        step.values = {in.sum()};
        if (begins(in, "=", step, Form::assign)) {
            step.values.push_back(in.expression());
        } else if (step.values[0].form != Expression::Form::call) {
            const std::string hint = sandbox::did_you_mean(step.word, step_words());
            throw Mistake{step.place, fmt::format("no step begins with '{}'{}", step.word, hint)};
        }
    }

    /// Reads how many events are wanted into `word`, a comparison, and `amount`.
    static bool read_count(Cursor& in, Step& step) {
        if (in.accept("no")) {
            step.word = "==";
            step.amount = Expression{.value = 0};
        } else if (in.peek().is("at") && (in.peek(1).is("least") || in.peek(1).is("most"))) {
            in.next();
            step.word = in.next().is("least") ? ">=" : "<=";
            step.amount = in.sum();
        } else if (in.peek().form == Token::Form::number && in.peek(1).form == Token::Form::word &&
                   !is_part_of_value(in.peek(1))) {
            step.word = "==";
            step.amount = in.sum();
        }
        return step.amount.has_value();
    }

    void read_expectation(Cursor& in, Step& found) {
        if (in.peek().is("refusal") || in.peek().is("success")) {
            found.form = Form::expect_outcome;
            found.word = in.next().text;
            if (found.word == "refusal" && !in.peek().is(":")) {
                found.names = {in.name("the cause of the refusal")};
            }
            in.require(":");
            found.body = {step(in)};
            return;
        }
        const bool is_counted = read_count(in, found);
        if (begins(in, "open", found, Form::expect_open)) {
            found.values = {in.call("a prompt or an order")};
            read_options(in, found);
            return;
        }
        if (is_counted || (in.peek().form == Token::Form::word && vocabulary_.event(in.peek().text) != nullptr)) {
            found.form = Form::expect_events;
            do {
                found.values.push_back(in.call("an event"));
            } while (!is_counted && in.accept("then"));
            if (in.accept("seen")) {
                in.require("by");
                found.viewer = in.sum();
            }
        } else {
            read_claim(in, found);
        }
        read_reasons(in, found);
    }

    static void read_claim(Cursor& in, Step& step) {
        step.form = Form::expect_true;
        step.values = {in.expression()};
        step.word = in.peek().text;
        if (begins(in, "accepts", step, Form::expect_deal) || begins(in, "refuses", step, Form::expect_deal)) {
            step.values.push_back(in.sum());
        } else if (begins(in, "vetoed", step, Form::expect_veto) && in.accept("by")) {
            step.names = {in.name("the step that vetoes")};
        }
    }

    const std::vector<Line>& lines_;
    const Vocabulary& vocabulary_;
    std::size_t next_line_ = 0;
};

} // namespace

const std::vector<std::string>& step_words() {
    static const std::vector<std::string> words{
        "faction", "region", "holding", "unit",    "knowledge", "rules",   "seed",   "link", "meet",   "believe",
        "pin",     "let",    "start",   "advance", "answer",    "confirm", "reject", "show", "reload", "given",
        "for",     "repeat", "expect",  "test",    "cases",     "act",     "manual", "try"};
    return words;
}

std::vector<Token> layers_named(const std::vector<Line>& lines) {
    std::vector<Token> layers;
    for (const Line& line : lines) {
        if (Cursor in(line); in.accept("rules")) {
            const std::vector<Token> names = names_from(in, "a shipped ruleset, or a path in quotes");
            layers.insert(layers.end(), names.begin(), names.end());
            if (in.peek().form != Token::Form::end) {
                in.expected("the end of the line (a path goes in quotes)");
            }
        }
    }
    return layers;
}

std::vector<Step> parse_steps(const std::vector<Line>& lines, const Vocabulary& vocabulary) {
    return StepParser(lines, vocabulary).block(std::nullopt);
}

} // namespace entente::lab::test
