// One test's world, and the running of its steps.
#pragma once

#include "printer.hpp"
#include "test/syntax.hpp"
#include "test/vocabulary.hpp"

#include <entente/world.hpp>

namespace entente::lab::test {

/// Thrown when the world does not do what the test expects.
struct Failure {
    Place place;
    std::string message;
    std::vector<std::string> details{};
    std::vector<Reason> why{};
    FactionId decider{}; ///< Who did not act as expected. A second run can watch it, to see what it weighed.
};

/// Thrown when the world refuses a step. It fails the test unless the test expects it.
struct Refused {
    Place place;
    Error error;
};

class Stage {
public:
    Stage(const Ruleset& ruleset, const Vocabulary& vocabulary, Printer& out, const WorldDef& def,
          FactionId watched = {})
        : world_(ruleset, def), vocabulary_(vocabulary), out_(out), watched_(watched) {}

    /// Runs the steps, and then the audit. Throws `Mistake` or `Failure`.
    void play(const std::vector<Step>& shared, const std::vector<Step>& own, Place test);
    const World& world() const { return world_; }
    /// What the watched faction weighed since the last run of expectations.
    const std::vector<Deliberation>& weighed() const { return weighed_; }

private:
    // steps.cpp
    void run(const std::vector<Step>& steps);
    void run(const Step& step);
    void act(const Step& step);
    /// Goes on if the step is refused, or answers a prompt that is not open.
    void attempt(const Step& step);
    void begin_acting();
    Value apply(Place place, const Command& command);
    /// Throws if there is an error, and otherwise takes the events.
    void take_outcome(Place place, const Error* error);
    void add_things(const Step& step);
    Value add_thing(const Step& step, const std::string& name);
    void join_up(const Step& step);
    void assign(const Step& step);
    void give_command(const Expression& call);
    void advance(const Step& step);
    void start(const Expression& call);
    void take_action(const Expression& call);
    Value choice_for(const Prompt& prompt, const Expression& written);
    void answer(const Step& step);
    void settle(const Step& step);
    void reload(Place place);
    void show(const Step& step);

    // values.cpp
    Value value_of(const Expression& expression);
    Value named(const Expression& name);
    Value called(const Expression& call);
    Value evaluated(const Expression& call, const Value::List& arguments);
    /// What a test can call besides the ruleset's own, if that is one.
    std::optional<Value> asked_of_world(const Expression& call);
    Value::List all_of_type(const Expression& type) const;
    Value searched(const Expression& search);
    Value cell_value(const Expression& field, const Value::List& keys) const;
    Value operated(const Expression& operation);
    Value sliced(const Expression& slice);
    Value aggregated(const Expression& aggregate);
    Value thing_named(std::string_view name) const;
    Value::List values_of(const std::vector<Expression>& expressions);
    /// A call's arguments under the names of its parameters, in their order.
    Args arguments_of(const Expression& call, const Args& parameters);
    Value::List all_arguments_of(const Expression& call, const Declaration& declared);
    double number_of(const Expression& expression);
    std::size_t count_of(const Expression& expression);
    bool truth_of(const Expression& expression);
    FactionId faction_of(const Expression& expression);
    /// Whether `left` stands to `right` as the comparison says.
    bool compares(const Expression& comparison, const Value& left, const Value::List& right) const;
    bool satisfies(const Value& value, const Expression& wanted);
    /// As a test would write it.
    std::string spelt(const Value& value) const;

    // patterns.cpp
    Value argument_of(const Event& event, const std::string& name) const;
    /// Empty if the event fits, and otherwise what differs.
    std::string difference(const Event& event, const Expression& pattern);
    std::vector<Event> matching(const std::vector<Event>& events, const Expression& pattern);
    std::string missing_reason(const std::vector<Reason>& why, const std::vector<WantedReason>& wanted);
    void check_reason_names(const std::vector<WantedReason>& wanted) const;
    /// The open prompts and pending orders, each as the event that announced it.
    std::vector<Event> open_matters() const;
    Prompt prompt_numbered(std::uint64_t id) const;
    std::string spelt(const Event& event) const;
    std::vector<std::string> listing(const std::string& heading, const std::vector<Event>& events) const;

    // expectations.cpp
    void expect(const Step& step);
    void expect_outcome(const Step& step);
    void expect_events(const Step& step);
    void expect_open(const Step& step);
    void expect_options(const Step& step, const Prompt& prompt);
    void expect_deal(const Step& step);
    void expect_value(const Step& step);
    bool count_fits(const Step& step, std::size_t count);
    void explain_inaction(const Expression& pattern, Failure& failure);
    [[noreturn]] void fail_on_events(const Step& step, const Expression& pattern, const std::vector<Event>& among,
                                     std::string message);

    World world_;
    const Vocabulary& vocabulary_;
    Printer& out_;
    FactionId watched_;
    FactionId viewer_{}; ///< Inside `in_eyes_of`.
    std::vector<Deliberation> weighed_;
    std::map<std::string, Value, std::less<>> variables_;
    std::vector<Event> recent_;   ///< Since the last run of expectations.
    std::vector<Event> warnings_; ///< Faults in the rules that no expectation has accounted for.
    bool recent_is_judged_ = false;
    std::size_t expectations_ = 0;
    std::optional<std::vector<Reason>> why_; ///< Of the first rule that the current step called.
    std::string compared_;                   ///< The last comparison, with its values filled in.
};

/// Throws unless the pattern names an event, and arguments that it has.
const Declaration& event_named(const Vocabulary& vocabulary, const Expression& pattern);

/// A list's elements, a deal's items, or else the value alone.
Value::List elements_of(const Value& value);

} // namespace entente::lab::test
