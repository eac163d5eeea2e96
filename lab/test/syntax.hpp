// A `.test` file as data. docs/designer-tests.md gives the grammar.
#pragma once

#include "scenario/mistakes.hpp"

#include <entente/ruleset.hpp>

namespace entente::lab::test {

using sandbox::Place;

/// Thrown for a fault in the test itself, as opposed to an expectation that does not hold.
struct Mistake {
    Place place;
    std::string message;
};

struct Token {
    enum class Form : std::uint8_t { end, word, number, text, symbol, placeholder };

    Form form = Form::end;
    std::string text{};
    Place place{};

    bool is(std::string_view spelling) const {
        return (form == Form::word || form == Form::symbol) && text == spelling;
    }
};

/// One step's tokens, closed by an `end` token.
using Line = std::vector<Token>;

/// One test, or one row of its table of cases.
struct Case {
    std::string name;
    Place place;
    std::vector<Line> lines;
};

struct Script {
    std::vector<Line> shared; ///< What stands before the first test.
    std::vector<Case> cases;
};

/// Each step's tokens, whatever test it belongs to.
std::vector<Line> lines_of(std::string_view text);
/// Cuts a file into tests, and fills in each row of their tables.
Script read_script(std::string_view text);

struct Expression {
    enum class Form : std::uint8_t {
        literal,
        name,
        call,      ///< `text(operands)`; also a pattern for events.
        member,    ///< `operands[0].text`
        operation, ///< `text` is the operator, or `if`.
        bound,     ///< A pattern's `> 5`: an operation whose left side is the event's.
        pace,
        list,
        slice,
        aggregate, ///< `text variable in operands[0]`, and then its clauses, each with its label.
        search,    ///< The things or entities of the kind `text` that have the fields in `operands`.
        tally,     ///< How many events match `operands[0]`.
        latest,    ///< The argument `text` of the last event that matches `operands[0]`.
    };

    Form form = Form::literal;
    std::string text{};
    Place place{};
    std::vector<Expression> operands{};
    Value value{};
    std::string label{};    ///< Its name, as a named argument.
    std::string variable{}; ///< Of an aggregate.
};

/// A reason that must, or must not, be among those given.
struct WantedReason {
    Token key;
    bool absent = false;
    std::optional<Expression> bound{};
};

/// What a prompt's menu must be: `options`, `offering`, `without` or `dimming`.
struct WantedOptions {
    std::string clause;
    std::vector<Expression> choices{};
    std::string reason{};
};

struct Step {
    enum class Form : std::uint8_t {
        layers,
        seed,
        manual_orders,
        add,
        link,
        meet,
        assign,
        believe,
        pin,
        let,
        command,
        start,
        act,
        advance,
        advance_until,
        answer,
        settle,
        reload,
        show,
        given,
        attempt,
        loop,
        repeat,
        // The expectations come last.
        expect_outcome,
        expect_events,
        expect_open,
        expect_deal,
        expect_veto,
        expect_true,
    };

    Form form = Form::command;
    Place place{};
    std::string word{}; ///< The keyword or name that sets this step apart from others of its form.
    std::vector<Token> names{};
    std::vector<Expression> values{};
    std::optional<Expression> amount{};
    std::optional<Expression> viewer{};
    std::optional<Expression> condition{};
    std::vector<WantedReason> reasons{};
    std::vector<WantedOptions> options{};
    std::vector<Step> body{};

    bool is_expectation() const { return form >= Form::expect_outcome; }
};

class Vocabulary;

/// Those that a line can begin with.
const std::vector<std::string>& step_words();
/// Reads the `rules` lines alone, since all others need the ruleset that they name.
std::vector<Token> layers_named(const std::vector<Line>& lines);
std::vector<Step> parse_steps(const std::vector<Line>& lines, const Vocabulary& vocabulary);

} // namespace entente::lab::test
