// Reads the world, through the evaluator's eyes.
#pragma once

#include "state/store.hpp"

namespace entente::state {

class View {
public:
    explicit View(Store& viewed)
        : store(viewed), rules(viewed.rules), columns(viewed.rules.columns), state(viewed.state_),
          evaluator(viewed.evaluator) {}

    // view.cpp
    double read(std::size_t column, double first = 0, double second = 0) const {
        return store.read(column, first, second);
    }
    double read(const Cell& cell) const { return read(cell.column, cell.first, cell.second); }
    /// The same for a column of two keys, where the call itself would cost as much as the read.
    ENTENTE_IN_LINE double read_pair(std::size_t column, double first, double second) const {
        return evaluator.eyes.strict || evaluator.reads_afresh ? read(column, first, second)
                                                               : store.read_unwatched<true>(column, first, second);
    }
    /// Whoever is looking.
    ENTENTE_IN_LINE double truth(std::size_t column, double first = 0, double second = 0) const {
        state.watchlist.note(column, first, second);
        return state.cells.read(column, first, second);
    }
    /// A quick way past many reads: true only if all of the column is at its default, whoever is looking.
    ENTENTE_IN_LINE bool is_blank(std::size_t column) const {
        evaluator.memo.read |= state.watchlist.group_of(column);
        return state.cells.is_blank(column) && state.believed[column] == 0 && !evaluator.reads_afresh;
    }
    double amount(const rules::Amount& amount) const {
        return amount.column < 0 ? amount.constant : truth(static_cast<std::size_t>(amount.column));
    }
    Tick now() const { return static_cast<Tick>(truth(columns.tick)); }
    Controller controller(Faction faction) const;
    Faction owner(Holding holding) const { return Faction(read(columns.holding.owner, holding)); }
    Faction owner(Unit unit) const { return Faction(read(columns.unit.owner, unit)); }
    std::span<const Memory> memories(Faction holder) const;
    const std::vector<std::vector<double>>& links() const;

    // Each fills `out` in id order.
    void list_all(Kind kind, std::vector<double>& out) const;
    /// The things whose one-key `column` holds `value`.
    void list_having(std::size_t column, double value, std::vector<double>& out) const;
    /// Each `other` for which the two-key `column` is not at its default. It adds to what is there.
    void list_set(std::size_t column, Faction faction, std::vector<double>& out) const;
    /// The same two, for factions.
    std::vector<Faction> factions() const;
    std::vector<Faction> others(std::size_t column, Faction faction) const;

    /// Until the end of the scope no belief stands in for the truth, except for a viewer who may not know it.
    lang::Scoped<lang::Eyes> truthfully() const {
        return {evaluator.eyes, evaluator.eyes.strict ? evaluator.eyes : lang::Eyes{}};
    }
    /// Calls one of the engine's hooks, truthfully and with no reasons.
    double consult(const lang::Rule& rule, std::span<const double> arguments) const;
    double consult(const lang::Rule& rule, std::initializer_list<double> arguments) const {
        return consult(rule, std::span(arguments.begin(), arguments.size()));
    }
    /// The step that makes a hook veto or say no; nothing if it allows.
    std::optional<Reason> objection(const lang::Rule& rule, std::span<const double> arguments) const;
    std::optional<Reason> objection(const lang::Rule& rule, std::initializer_list<double> arguments) const {
        return objection(rule, std::span(arguments.begin(), arguments.size()));
    }

    // view_values.cpp
    Value to_value(lang::Type type, double value) const;
    /// Throws a `Refusal` for a wrong type, a stale id, an unknown name or a number that is not finite.
    double from_value(lang::Type type, const Value& value) const;
    /// A living thing's index. Refuses none too.
    double index(Kind kind, const Value& value, std::string_view role = "") const;
    template <Kind K> Ref<K> ref(const Value& value, std::string_view role = "") const {
        return Ref<K>(index(K, value, role));
    }
    std::vector<double> arguments_for(std::string_view callee, std::span<const lang::Variable> parameters,
                                      const Value::List& given) const;
    Thing thing(Kind kind, double index) const;
    template <Kind K> Id<K> id(Ref<K> ref) const { return thing(K, ref).template as<K>(); }
    bool exists(Thing thing) const;
    /// Of a thing that exists. An entity's is its own kind.
    lang::Type type_of(Thing thing) const;
    std::string name(Thing thing) const;

    Event event(std::string type, Faction from, Faction to, Args args = {}) const {
        return {.type = std::move(type), .from = id(from), .to = id(to), .args = std::move(args)};
    }
    /// How many of an event's or order's first parameters are its `from` and `to`; the rest are its arguments.
    std::size_t parties_of(const lang::Native& native) const;

    Store& store;
    const rules::Rules& rules;
    const rules::Rules::Columns& columns;
    const State& state;
    lang::Evaluator& evaluator;

private:
    double item_from(const Item& item) const;
};

} // namespace entente::state
