// A ruleset's logic with every name resolved: what the evaluators and the scene runner execute.
#pragma once

#include "lang/modules.hpp"
#include "lang/name_table.hpp"
#include "lang/routine.hpp"

#include <atomic>
#include <limits>
#include <map>
#include <memory>

namespace entente::lang {

using base::Place;

/// Every value is a double at run time: a reference or an enum member is its index, a collection or record is its
/// place in the evaluator's heap, and none is NaN, which no arithmetic otherwise gives.
constexpr double none = std::numeric_limits<double>::quiet_NaN();

constexpr bool is_none(double value) {
    return value != value; // NOLINT(misc-redundant-expression): std::isnan is not constexpr.
}

constexpr std::size_t index_of(double value) {
    return static_cast<std::size_t>(static_cast<std::int64_t>(value));
}

struct Type {
    int base = 0; ///< An index into `Program::types`.
    bool list = false;

    Type element() const { return {base, false}; }
    Type as_list() const { return {base, true}; }
    bool operator==(const Type&) const = default;
};

/// Fits anywhere, so that one mistake is reported once.
constexpr Type broken_type{0};
/// The type of `none`, of the elements of `[]`, and of a call that gives nothing.
constexpr Type none_type{1};
constexpr Type number_type{2};
constexpr Type bool_type{3};

struct TypeInfo {
    enum class Form { plain, reference, enumeration, record };

    std::string name;
    Form form = Form::plain;
    std::vector<std::string> members{};
    int presence = -1; ///< For what scenes create and drop: the column that says whether one stands.
    int dropper = -1;  ///< And the native that drops one.
};

struct Variable {
    std::string name;
    Type type;
};

/// Something that the embedding engine does.
struct Native {
    enum class Form {
        function, ///< Pure.
        member,   ///< Pure, and written after a dot.
        verb,
        signal,  ///< Triggers can listen for it, and only the engine or the host raises it.
        emitter, ///< A signal that scenes raise by calling it.
    };

    std::string name;
    Form form = Form::function;
    std::vector<Variable> parameters;
    Type result = none_type;
    bool broken = false;
};

struct Die {
    std::string name;
    double faces = 0; ///< 0 for a fraction from 0 up to 1.
    std::uint64_t key = 0;
};

enum class Op : std::uint8_t {
    // Arithmetic: `arithmetic.inc` defines each for one value and for a block.
    negate,
    absolute,
    floor,
    ceil,
    round,
    square_root,
    logical_not,
    present,
    truth,
    add,
    subtract,
    multiply,
    divide,
    quotient,
    remainder,
    min,
    max,
    equal,
    unequal,
    less,
    less_equal,
    both,
    either,
    otherwise,
    select,
    add_if,
    scale_if,
    // The rest
    constant,
    local,
    shared,
    read,
    native,
    rule,
    roll,
    aggregate,
    supposing,
    list,
    concatenate,
    contains,
    size,
    reversed,
    leading,
    members,
    range,
    having,
    sequence,
    cell,
    eyes,
    // These become a scene's instructions, unless they are only supposed.
    confirmed,
    verb,
    scene,
};

/// About how much stack it takes to evaluate such a node, its operands apart.
constexpr int stack_units(Op op) {
    switch (op) {
    case Op::rule: return 6;
    case Op::aggregate: return 8;
    case Op::native:
    case Op::supposing: return 16;
    case Op::roll: return 2;
    default: return op > Op::supposing ? 2 : 1;
    }
}

struct Node {
    Op op = Op::constant;
    Type type{};
    std::vector<Node> operands{};
    int index = 0;     ///< The slot, column, native, rule, die, aggregate or scene.
    double number = 0; ///< A constant; for a roll in a scene, its ordinal from 1.
    Place place{};

    std::size_t at() const { return static_cast<std::size_t>(index); }
};

/// A fact, a setting or a piece of state, stored by the embedding engine.
struct Column {
    std::string name{};
    std::vector<Type> keys{};
    Type type{};
    double initial = 0;
    std::string read_only{}; ///< Why a scene cannot assign it; empty if it can.
    bool used = false;
    std::optional<Node> formula{}; ///< For a setting that follows others, until the host sets it.
    int marker = -1;               ///< The column that says where the host has set this one, if anything asks.
};

/// One value of a block program, for each element of a block or, if `uniform`, for all of them.
struct BlockValue {
    enum class Form { constant, element, capture, arithmetic, fused, read, roll, native, scalar };

    Form form = Form::constant;
    Op op = Op::constant;
    std::vector<int> inputs{};
    int index = 0; ///< The captured slot, fusion, column, die or native; for `scalar`, the frame's size.
    double number = 0;
    int mask = -1;              ///< For `native` and `scalar`: where the value is needed.
    const Node* node = nullptr; ///< For `scalar`: run once an element, with `inputs` in `slots`.
    std::vector<int> slots{};
    bool uniform = true;
    int reg = -1;
};

/// An aggregate's filter and value, with rules inlined, as straight-line code over blocks of elements.
struct Block {
    std::vector<BlockValue> values;
    int keep = -1;
    int result = -1;
    int registers = 0;
    bool is_mixed = false;  ///< Some value is a built-in, or is run one element at a time.
    bool calls_out = false; ///< It may suppose a change, which can move the columns that it reads.
};

struct Blocks {
    Block block;
    Block sieve; ///< Keeps the elements that get past the value's first vetoes, if that spares costlier work.
};

/// Most rules never meet enough subjects to need blocks, and many never run, so both forms are compiled on first use,
/// by whichever thread.
template <class Code> class Lazy {
public:
    Lazy() = default;
    Lazy(Lazy&& other) noexcept : made_(other.made_.exchange(nullptr)) {}
    Lazy& operator=(Lazy&&) = delete;
    ~Lazy() { delete made_.load(); }

    template <class Make> const Code& get(Make make) const {
        const Code* known = made_.load(std::memory_order_acquire);
        if (known == nullptr) {
            std::unique_ptr<const Code> fresh = make();
            known = made_.compare_exchange_strong(known, fresh.get()) ? fresh.release() : known;
        }
        return *known;
    }

private:
    mutable std::atomic<const Code*> made_ = nullptr;
};

/// Its node's operands are the collection, the filter, the value and the threshold.
struct Aggregate {
    enum class Form { sum, count, any, highest, lowest, best, first, last, least, most, filter, map, sort };

    Form form = Form::sum;
    int slot = 0;
    int frame_size = 0;
    bool last_wins_ties = false;
    bool decides = false; ///< A pick made by a scene: its reasons become those of what the scene does next.
    Lazy<Blocks> blocks;
};

struct NamedNode {
    std::string name;
    Node node;
};

struct Step {
    enum class Form { let, add, include, scale, adjust, veto, give, note };

    Form form = Form::add;
    std::string name;
    Node guard;
    Node amount; ///< For `adjust`, the new score.
    int slot = 0;
    bool requires_guard = false; ///< A veto that gives its guard's reason, if that has one, as its own.
    std::vector<NamedNode> details;
    Place place;
};

struct Rule {
    std::string name;
    std::vector<Variable> parameters; ///< They fill the first slots; the running score is in the next.
    Type result;
    int slots = 0;
    std::optional<Node> value; ///< For a rule with no steps.
    std::vector<Step> steps;
    double fallback = none; ///< The result if no step returns and the rule keeps no score.
    Place place;
    int size = 0;        ///< In nodes.
    Lazy<Blocks> blocks; ///< Over its last parameter.
    Lazy<Routine> routine;

    bool keeps_score() const { return result == number_type; }
    std::size_t work_to_enter() const { return 1 + steps.size() / 4 + static_cast<std::size_t>(slots) / 16; }
};

struct Choice {
    std::string key; ///< For a computed option, its variable's name.
    std::optional<Node> source;
    int slot = 0;
    Node shown;
    std::vector<NamedNode> dims;
    std::optional<Node> score;
    int target = 0;
    Place place;
};

/// A `say` or an `ask`, or the key and arguments of a `because reason`.
struct Speech {
    std::string key;
    Node speaker;
    Node listeners;
    std::vector<NamedNode> arguments;
    std::vector<Choice> choices;
    std::optional<Node> within;
    std::string default_key;
    int answerer_slot = 0;
    bool urgent = false;
    Place place;
};

struct Instruction {
    enum class Form {
        assign,
        assign_shared,
        write,
        jump,
        jump_unless,
        next,
        verb,
        call,
        start,
        give,
        say,
        ask,
        await,
        withdraw,
        sleep,
        wait_until,
        because,
        reason,
        expect_orders,
        stop_expecting,
        await_orders,
    };

    Form form = Form::jump;
    Node node{};
    int slot = -1;  ///< What is assigned; for `next`, the element; for waits, the tick at which they end.
    int index = 0;  ///< The speech; for `next`, the slot of what remains of the collection.
    int target = 0; ///< Where a jump goes, or where a loop or an `ask` ends.
    Place place{};
};

struct Scene {
    std::string name;
    std::size_t parameter_count = 0;
    std::vector<Variable> slots; ///< Parameters first. Names are unique, because saves use them.
    Type result = none_type;
    std::vector<Instruction> code;
    std::vector<Speech> speeches;
    std::vector<Speech> reasons;
    std::vector<int> pauses; ///< Where it can be suspended. A save holds the ordinal, not the address.
    std::uint64_t hash = 0;
    int finally = -1; ///< The scene that runs, with the same arguments, however this one ends.
    Place place;
    bool broken = false;
};

struct Trigger {
    int scene = 0;
    int signal = -1; ///< The native that it listens for, or -1 if it is periodic.
    Node period;
    std::optional<Node> phase;
    bool for_all = false; ///< Also for subjects that the engine does not run.
};

struct SharedVariable {
    std::string name;
    Type type;
    double initial = 0;
};

struct Symbol {
    enum class Form { constant, column, native, rule, scene, shared, die, type };

    Form form = Form::constant;
    int index = 0;
    Type type{};
    Home home{};

    std::size_t at() const { return static_cast<std::size_t>(index); }
};

/// Blocks point into rules and scenes, so a program stays where it was compiled.
struct Program {
    Program() = default;
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    std::vector<TypeInfo> types{{"?"}, {"none"}, {"number"}, {"bool"}};
    std::map<std::string, Type, std::less<>> type_names{{"number", number_type}, {"bool", bool_type}};
    Type actor;    ///< The type of a parameter that states none, and of whoever decides, speaks and listens.
    Type change;   ///< What `supposing` takes.
    Type cell;     ///< A field of one subject, as an argument: a record of its column and two keys.
    int clock = 0; ///< The column that holds the current tick.
    int pace = 0;  ///< And the ticks in a turn.

    std::vector<Column> columns;
    std::vector<Native> natives;
    std::vector<Die> dice;
    std::vector<SharedVariable> shared;
    std::vector<Rule> rules;
    std::vector<Scene> scenes;
    std::vector<Trigger> triggers;
    std::vector<Aggregate> aggregates;
    NameTable<Symbol> symbols;
    std::vector<std::size_t> formulas; ///< The columns that have one, each after those that it reads.
    std::vector<std::string> files;

    const TypeInfo& info(Type type) const { return types[static_cast<std::size_t>(type.base)]; }
    bool on_heap(Type type) const { return type.list || info(type).form == TypeInfo::Form::record; }
    std::string name_of(Type type) const;
    /// The name by which hosts and saves know it. Where a later layer has taken its own, that is `LAYER/NAME`.
    const std::string& name_of(const Symbol& symbol) const;
    /// The index of what a host means by that name, or -1.
    int find(std::string_view name, Symbol::Form form) const;
    /// The index of the bottom layer's, or of what replaces that; or -1.
    int find_built_in(std::string_view name, Symbol::Form form) const;
    std::vector<std::string> names_of(Symbol::Form form) const;
};

/// Whether the node is arithmetic on constants and on columns with no keys that scenes cannot assign.
bool is_formula(const Program& program, const Node& node);

} // namespace entente::lang
