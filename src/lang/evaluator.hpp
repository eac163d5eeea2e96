// Runs rules and expressions: for one subject, with or without its reasons, or for a block of subjects at a time.
#pragma once

#include "base/stack.hpp"
#include "lang/memo.hpp"
#include "lang/operations.hpp"

#include <entente/event.hpp>

#include <array>
#include <cstring>
#include <memory>
#include <span>
#include <utility>

namespace entente::lang {

/// Thrown when a rule or scene goes past a limit. The engine catches it, reports it and goes on.
struct Fault {
    Place place;
    std::string message;
};

constexpr std::size_t block_size = 512;
/// Setting a block up costs about as much as this many elements.
constexpr std::size_t fewest_for_a_block = 12;

constexpr bool is_better(double score, double best, bool wins_ties) {
    return !is_none(score) && (!(score <= best) || (wins_ties && score == best));
}

/// Emscripten 3.1 lacks std::bit_cast.
template <class T> ENTENTE_IN_LINE T held_in(const double& place) {
    T value;
    std::memcpy(&value, &place, sizeof value); // NOLINT(bugprone-sizeof-expression)
    return value;
}

/// Through whose knowledge the world is read.
struct Eyes {
    double observer = none; ///< Whose beliefs stand in for the truth.
    bool strict = false;    ///< And nothing is seen that it may not know.
};

/// What the embedding engine shows to rules, as the evaluator's `eyes` see it. Any argument may be none.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Hands itself to the evaluator's `run_routine`, which also calls its `read_unwatched` and `call_in_line`.
    virtual double run_routine(const Rule& rule, const double* arguments) = 0;
    virtual double read(std::size_t column, double first, double second) = 0;
    /// Gives `count` values: straight from storage if they lie there in order, and otherwise in `scratch`.
    virtual Lanes read_block(std::size_t column, const Lanes& first, const Lanes& second, std::size_t count,
                             double* scratch) = 0;
    /// Says that a two-key column will be read from that cell on. Gives where those lie, if in order, or null.
    virtual const double* foresee_row(std::size_t column, double first, double second) = 0;
    virtual double call(std::size_t native, std::span<const double> arguments) = 0;
    /// False if the native has no faster way than one call an element.
    virtual bool call_block(std::size_t native, std::span<const Lanes* const> arguments, std::size_t count,
                            double* out) = 0;
    virtual double roll(std::size_t die, std::uint64_t key) = 0;
    /// Adds to `out` the things whose one-key column holds the value.
    virtual void list_having(std::size_t column, double value, std::vector<double>& out) = 0;
    /// Evaluates the node's second operand as if its first had happened. `arguments` are that call's, or the deal.
    virtual double supposing(const Node& node, std::span<const double> arguments, double* frame) = 0;
    virtual Value to_value(Type type, double value) = 0;
};

/// Hears of the picks that a scene makes.
class Witness {
public:
    struct Weighing {
        const Node* score = nullptr;
        Value candidate;
        Value::List arguments;
        Verdict verdict;
        double threshold = none;
        bool chosen = false;
    };

    Witness() = default;
    Witness(const Witness&) = delete;
    Witness& operator=(const Witness&) = delete;
    virtual ~Witness() = default;

    virtual bool wants_the_rejected(const Node& score) const = 0;
    virtual void weighed(Weighing weighing) = 0;
};

/// Gives a variable a value until the end of the scope.
template <class T> class Scoped {
public:
    Scoped(T& variable, T value) : variable_(variable), old_(std::exchange(variable, std::move(value))) {}
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;
    ~Scoped() { variable_ = std::move(old_); }

private:
    T& variable_;
    T old_;
};

/// Collections and records. They are freed in stack order and keep their memory, so steady work allocates nothing.
class Heap {
public:
    /// Frees, at the end of a scope, all that was added within it.
    class Scope {
    public:
        explicit Scope(Heap& heap) : heap_(heap), mark_(heap.mark()) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { heap_.release(mark_); }

    private:
        Heap& heap_;
        std::size_t mark_;
    };

    /// The place of a new, empty list.
    ENTENTE_IN_LINE double add() {
        if (size_ == lists_.size()) {
            grow();
        }
        lists_[size_]->clear();
        return static_cast<double>(static_cast<std::int64_t>(size_++));
    }
    std::vector<double>& edit(double place) { return *lists_[index_of(place)]; }
    /// None reads as empty.
    const std::vector<double>& operator[](double place) const {
        return is_none(place) ? empty_ : *lists_[index_of(place)];
    }
    std::size_t mark() const { return size_; }
    void release(std::size_t mark) { size_ = mark; }

private:
    ENTENTE_OUT_OF_LINE void grow() { lists_.push_back(std::make_unique<std::vector<double>>()); }

    std::vector<std::unique_ptr<std::vector<double>>> lists_; ///< A list stays in place while others are added.
    std::vector<double> empty_;
    std::size_t size_ = 0;
};

class Evaluator {
public:
    Evaluator(const Program& program, Host& host);

    /// Counts stack until the end of the scope, in units of about what one operation takes. Built-ins call rules in
    /// their turn, so the compiler alone cannot bound it.
    class Deeper {
    public:
        ENTENTE_IN_LINE Deeper(Evaluator& evaluator, int units, const Place& where)
            : depth_(evaluator.depth_), units_(units) {
            if (depth_ + units > deepest_remembered) {
                evaluator.go_very_deep(units, where);
            }
            depth_ += units;
        }
        Deeper(const Deeper&) = delete;
        Deeper& operator=(const Deeper&) = delete;
        ~Deeper() { depth_ -= units_; }

    private:
        int& depth_;
        int units_;
    };

    /// `frame` holds the slots of the rule or scene that `node` belongs to.
    ENTENTE_IN_LINE double evaluate(const Node& node, double* frame) {
        return node.op == Op::constant ? node.number
               : node.op == Op::local  ? frame[node.index]
                                       : handlers_[static_cast<std::size_t>(node.op)](*this, node, frame);
    }
    double call(const Rule& rule, std::span<const double> arguments);
    /// In run_routine.hpp.
    template <class FinalHost> double run_routine(FinalHost& host, const Rule& rule, const double* arguments);
    /// As `evaluate` and `call`, with the reasons, which add up to the result if it is a number.
    double explain(const Node& node, double* frame, std::vector<Reason>& why);
    double explain(const Rule& rule, std::span<const double> arguments, std::vector<Reason>& why);
    /// Calls `rule` for each of `subjects` as its last argument, a block at a time.
    void score(const Rule& rule, std::span<const double> arguments, std::span<const double> subjects, double* out);

    /// Counts work, and throws a `Fault` once there has been more than `work_limit`.
    ENTENTE_IN_LINE void spend(std::size_t amount) {
        work += amount;
        if (work > work_limit) {
            fail(place, "this does too much work at once; is there a loop that never ends?");
        }
    }
    /// Its cost is counted, since reasons take far more memory than what they explain.
    Reason reason_at(const std::string& key, Place where);
    /// Evaluates each, for an event or a reason.
    Args arguments_of(const std::vector<NamedNode>& arguments, double* frame);
    /// What a call to a rule passes, for a watcher. Any other node passes nothing.
    Value::List passed_by(const Node& node, double* frame);
    /// Runs what only a watcher needs, so that it changes nothing: not the work counted, not the dice, and not whether
    /// a limit is met. False if it met one.
    template <class Look> bool aside(Look look) {
        const Scoped uncounted(work, work);
        const Scoped unrolled(rolled, rolled);
        try {
            look();
        } catch (const Fault&) {
            return false;
        }
        return true;
    }

    Heap heap;
    Memo memo;
    bool reads_afresh = false; ///< Someone must hear of every read, so nothing is recalled.
    Eyes eyes;
    std::uint64_t work = 0;
    std::uint64_t work_limit = 0;
    Place place;                                         ///< Roughly what is running, for a fault's message.
    std::vector<Reason>* trace = nullptr;                ///< Where reasons go; null while nobody asks.
    std::vector<std::vector<std::uint64_t>> step_counts; ///< By rule and step; empty while nobody asks.

    // Set while a scene runs
    const double* shared = nullptr;
    std::uint64_t scene_key = 0; ///< Stirred into the dice that the scene rolls itself.
    bool rolled = false;
    Witness* witness = nullptr;

private:
    class Scratch;
    class Reduction;
    struct Shelf {
        std::unique_ptr<double[]> data; // NOLINT(modernize-avoid-c-arrays)
        std::size_t size = 0;
    };
    /// A block has no steps left in it, so what ran in one is run again, `only` to be counted.
    enum class Counting { as_they_run, paused, only };

    /// Whether a rule's results are worth keeping is learnt by running it.
    enum class Recall : std::uint8_t { never, if_costly, always };
    using FewArguments = std::array<double, Memo::most_arguments>; ///< Filled up with zeros.
    using Handler = double (*)(Evaluator& evaluator, const Node& node, double* frame);

    static constexpr int deepest = 1000;
    /// What went no deeper than this is recalled only where running it again would stay within `deepest`.
    static constexpr int deepest_remembered = 600;
    /// A routine does not check its depth, and needs stack to be compiled, so it starts no deeper than this.
    static constexpr int deepest_routine = 300;
    /// A small function for each kind of node costs less to enter than one switch over them all.
    static const std::array<Handler, static_cast<std::size_t>(Op::scene) + 1> handlers_;

    // evaluator.cpp
    [[noreturn]] static void fail(Place where, const char* message);
    ENTENTE_OUT_OF_LINE void go_very_deep(int units, Place where);
    bool is_watched() const { return trace != nullptr || eyes.strict || reads_afresh || !step_counts.empty(); }
    ENTENTE_IN_LINE double call_with_frame(std::size_t index, double* frame);
    ENTENTE_IN_LINE double run_or_recall(std::size_t index, const FewArguments& arguments);
    double learning(std::size_t index, const FewArguments& arguments);
    double remembering(const Memo::Key& key, const FewArguments& arguments);
    double run_unwatched(const Rule& rule, const double* arguments) {
        return depth_ <= deepest_routine && rule.size <= Routine::most_nodes ? host_.run_routine(rule, arguments)
                                                                             : walk(rule, arguments);
    }
    ENTENTE_OUT_OF_LINE double walk(const Rule& rule, const double* arguments);
    template <Op O> static double node_of(Evaluator& evaluator, const Node& node, double* frame);
    double run(const Rule& rule, double* frame);
    double watch_steps(const Rule& rule, double* frame);
    bool take_step(const Step& step, double* frame, double& score);
    bool trace_step(const Step& step, double* frame, double& score);
    ENTENTE_OUT_OF_LINE void tell_step(const Step& step, double* frame, double& score, double before, bool decisive,
                                       std::vector<Reason>& because);
    /// Runs what only counts steps.
    template <class Count> void count_apart(Count count) {
        // A block is charged a sixteenth of the work.
        const Scoped limit(work_limit, work_limit + 16 * (work_limit - std::min(work, work_limit)));
        const Scoped singly(counting_, Counting::only);
        const Scoped<std::vector<Reason>*> quiet(trace, nullptr);
        const Heap::Scope scope(heap);
        aside(count);
    }
    bool counts_steps() const { return !step_counts.empty() && counting_ != Counting::paused; }
    double suppose(const Node& node, double* frame);
    template <Op O> ENTENTE_IN_LINE double call_node(const Node& node, double* frame);
    ENTENTE_IN_LINE void evaluate_operands(const Node& node, double* frame, double* out);
    double evaluate_quietly(const Node& node, double* frame);
    double roll(const Node& node, std::span<const double> subjects);
    double collection(const Node& node, double* frame);
    ENTENTE_OUT_OF_LINE double collection_of(const Node& node, double first, double second);
    double listing(const Node& node, double first, double second);

    // evaluate_aggregate.cpp
    double aggregate(const Node& node, double* frame);
    double bisect(const Node& node, double* frame);
    bool suits_blocks(const Node& node, std::size_t count);
    double reduce(const Node& node, double* frame, std::span<const double> elements, double threshold);
    double result_of_nothing(const Node& node) {
        return node.type.list ? heap.add() : program_.aggregates[node.at()].form <= Aggregate::Form::any ? 0 : none;
    }
    void append_all(double list, double more);
    void reduce_in_blocks(const Node& node, double* frame, std::span<const double> elements, Reduction& reduction);
    std::span<const double> sift(const Block& sieve, const double* frame, std::span<const double> elements);
    void reduce_singly(const Node& node, double* frame, std::span<const double> elements, Reduction& reduction);
    ENTENTE_OUT_OF_LINE void testify(const Node& node, double* frame, std::span<const double> elements, double chosen,
                                     double threshold);

    // evaluate_block.cpp
    /// Calls `consume(elements, keep, values)` for each block, until it returns false.
    using Consume = bool (*)(void* context, std::span<const double> elements, Lanes keep, Lanes values);
    void run_block(const Block& block, const double* frame, std::span<const double> elements, Consume consume,
                   void* context);
    /// Gives the reach of its results.
    double run_kernel(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out,
                      const double* ahead) const;
    Lanes look_up(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out);
    double compute_lane(const BlockValue& value, const Lanes* lanes, std::size_t lane);

    const Program& program_;
    Host& host_;
    const Kernels& kernels_ = best_kernels();
    std::vector<Recall> recall_; ///< By rule.
    std::vector<Shelf> scratch_;
    std::size_t shelves_ = 0; ///< Its size, which is quicker to read.
    std::vector<std::vector<Lanes>> lanes_;
    std::size_t scratch_used_ = 0;
    int depth_ = 0;
    int reason_depth_ = 0;
    Counting counting_ = Counting::as_they_run;
};

/// Working memory for a frame or for registers, kept from one use to the next.
class Evaluator::Scratch {
public:
    ENTENTE_IN_LINE Scratch(Evaluator& evaluator, std::size_t size) : evaluator_(evaluator) {
        const std::size_t at = evaluator.scratch_used_;
        if (at == evaluator.shelves_ || evaluator.scratch_[at].size < size) {
            grow(size);
        }
        data_ = evaluator.scratch_[at].data.get();
        evaluator.scratch_used_ = at + 1;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { --evaluator_.scratch_used_; }

    double* data() const { return data_; }

private:
    void grow(std::size_t size);

    Evaluator& evaluator_;
    double* data_;
};

ENTENTE_IN_LINE double Evaluator::run_or_recall(std::size_t index, const FewArguments& arguments) {
    if (const Recall recall = recall_[index]; recall != Recall::always) {
        return recall == Recall::never ? run_unwatched(program_.rules[index], arguments.data())
                                       : learning(index, arguments);
    }
    const auto bits = [&](std::size_t at) ENTENTE_LAMBDA_IN_LINE { return held_in<std::uint64_t>(arguments[at]); };
    const Memo::Key key{index, {bits(0), bits(1), bits(2)}};
    const Memo::Entry* known = memo.recall(key, eyes.observer);
    if (known == nullptr || work + known->work > work_limit || depth_ > deepest - deepest_remembered) {
        return remembering(key, arguments);
    }
    work += known->work;
    memo.read |= known->read;
    return known->result;
}

} // namespace entente::lang
