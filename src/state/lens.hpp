// The world as rules and diplomacy see it: the state, under any overlay, as the decider believes it.
// Diplomacy writes through the same lens, so supposing a change and committing it run the same code.
#pragma once

#include "lang/evaluator.hpp"
#include "state/state.hpp"

namespace entente::state {

using lang::index_of;
using lang::is_none;
using lang::none;

/// Thrown to refuse a call before it has changed anything. It never leaves the library.
struct Refusal {
    Error error;
};

template <class T> T or_refuse(Result<T> result) {
    if (!result) {
        throw Refusal{result.error()};
    }
    return std::move(*result);
}

class Lens : public lang::View {
public:
    explicit Lens(const rules::Rules& loaded);

    /// While one lives, writes go to an overlay, and records and events are left alone.
    class Supposition {
    public:
        explicit Supposition(Lens& lens) : lens_(lens) { lens.marks_.push_back(lens.overlay_.size()); }
        Supposition(const Supposition&) = delete;
        Supposition& operator=(const Supposition&) = delete;
        ~Supposition() { lens_.stop_supposing(); }

    private:
        Lens& lens_;
    };

    // lens.cpp
    double read(std::size_t column, double first = 0, double second = 0) final {
        return is_overlaid(column) || !state.beliefs.empty() ? read_as_seen(column, first, second)
                                                             : state.cells.read(column, first, second);
    }
    const double* read_block(std::size_t column, lang::Lanes first, lang::Lanes second, std::size_t count,
                             double* scratch) final;
    void write(std::size_t column, double first, double second, double value);
    void write_both_ways(std::size_t column, double one, double other, double value);
    double roll(std::size_t die, std::uint64_t key) final;
    void stop_supposing() final;
    bool supposing() const { return !marks_.empty(); }

    Tick now() const { return static_cast<Tick>(state.cells.read(columns.tick)); }
    Controller controller(double faction) const;
    /// Adds to `out` every living thing of a kind, in id order.
    void list_all(Kind kind, std::vector<double>& out) const;
    /// Adds to `out` the things whose one-key `column` holds `value`, in id order.
    void list_having(std::size_t column, double value, std::vector<double>& out);
    /// Adds to `out` each `other` for which the two-key `column` is not at its default, in id order.
    void list_set(std::size_t column, double faction, std::vector<double>& out);

    /// Calls a rule of the engine's own, which sees the truth. While a change is being committed, a rule that fails
    /// is reported and gives none, so that the change is never left half made.
    double consult(const lang::Rule& rule, std::initializer_list<double> arguments);
    /// The step that makes a rule veto or say no, as an error; nothing if it allows.
    std::optional<Error> objection(const lang::Rule& rule, std::initializer_list<double> arguments);

    // lens_values.cpp
    Value to_value(lang::Type type, double value) final;
    /// Throws a `Refusal` for a wrong type, a stale id, an unknown name or a number that is not finite.
    double from_value(lang::Type type, const Value& value);
    Thing thing(Kind kind, double index) const;
    FactionId faction(double index) const { return thing(Kind::faction, index).as<Kind::faction>(); }
    bool exists(Thing thing) const;
    std::string name(Thing thing) const;
    std::string faction_name(double index) const;

    // lens_events.cpp
    /// Numbers the event, keeps it for the host and queues its triggers.
    void emit(Event event);
    /// The same for something that `event.from` chose to do: an AI's carries its reasons.
    void emit_decision(Event event);
    Event event(std::string type, double from, double to, Args args = {}) const;
    /// How many of an event's or order's first parameters are its `from` and `to`; the rest are its arguments.
    std::size_t parties_of(const lang::Native& native) const;
    void queue_triggers(std::string_view type, const Value::List& arguments);
    void warn(const lang::Fault& fault);

    /// Does what a confirmed order means beyond diplomacy.
    virtual void complete(const Order& order) = 0;

    const rules::Rules& rules;
    const rules::Rules::Columns& columns;
    State state;
    lang::Evaluator evaluator;
    double decider = none;                        ///< Whose beliefs are read.
    const std::vector<Motive>* motives = nullptr; ///< Those of the running scene or confirmed order.
    bool committing = false;

protected:
    void begin_supposing() { marks_.push_back(overlay_.size()); }

private:
    struct Change {
        std::size_t column;
        double first;
        double second;
        double value;
    };

    bool is_overlaid(std::size_t column) const { return overlaid_[column] > 0; }
    double read_as_seen(std::size_t column, double first, double second);
    double item_from(const Item& item);

    std::vector<Change> overlay_;
    std::vector<std::size_t> marks_;
    std::vector<int> overlaid_; ///< How many changes each column has.
};

} // namespace entente::state
