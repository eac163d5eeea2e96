// Runs rules and expressions: for one subject, with or without its reasons, or for a block of subjects at a time.
#pragma once

#include "lang/operations.hpp"

#include <entente/event.hpp>

#include <array>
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

/// What the embedding engine shows to rules. Any argument may be none.
class View {
public:
    View() = default;
    View(const View&) = delete;
    View& operator=(const View&) = delete;
    virtual ~View() = default;

    virtual double read(std::size_t column, double first, double second) = 0;
    /// Gives `count` values: straight from storage if they lie there in order, and otherwise in `scratch`.
    virtual const double* read_block(std::size_t column, Lanes first, Lanes second, std::size_t count,
                                     double* scratch) = 0;
    virtual double call(std::size_t native, std::span<const double> arguments) = 0;
    /// False if the native has no faster way than one call an element.
    virtual bool call_block(std::size_t native, std::span<const Lanes> arguments, std::size_t count, double* out) = 0;
    virtual double roll(std::size_t die, std::uint64_t key) = 0;
    virtual void suppose(double change) = 0;
    virtual void stop_supposing() = 0;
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

    virtual bool wants_the_rejected() const = 0;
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
    double add() {
        if (size_ == lists_.size()) {
            lists_.push_back(std::make_unique<std::vector<double>>());
        }
        lists_[size_]->clear();
        return static_cast<double>(size_++);
    }
    std::vector<double>& edit(double place) { return *lists_[index_of(place)]; }
    /// None reads as empty.
    const std::vector<double>& operator[](double place) const {
        return is_none(place) ? empty_ : *lists_[index_of(place)];
    }
    std::size_t mark() const { return size_; }
    void release(std::size_t mark) { size_ = mark; }

private:
    std::vector<std::unique_ptr<std::vector<double>>> lists_; ///< A list stays in place while others are added.
    std::vector<double> empty_;
    std::size_t size_ = 0;
};

class Evaluator {
public:
    Evaluator(const Program& program, View& view) : program_(program), view_(view) {}

    /// `frame` holds the slots of the rule or scene that `node` belongs to.
    double evaluate(const Node& node, double* frame) {
        return node.op == Op::constant ? node.number : node.op == Op::local ? frame[node.index] : branch(node, frame);
    }
    double call(const Rule& rule, std::span<const double> arguments);
    /// The same, and the reasons, which add up to the result if it is a number.
    double explain(const Node& node, double* frame, std::vector<Reason>& why);
    double explain(const Rule& rule, std::span<const double> arguments, std::vector<Reason>& why);
    /// Calls `rule` for each of `subjects` as its last argument, a block at a time.
    void score(const Rule& rule, std::span<const double> arguments, std::span<const double> subjects, double* out);

    /// Counts work, and throws a `Fault` once there has been more than `work_limit`.
    void spend(std::size_t amount) {
        work += amount;
        if (work > work_limit) {
            fail(place, "this does too much work at once; is there a loop that never ends?");
        }
    }
    Reason reason_at(const std::string& key, Place where) const;

    Heap heap;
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

    // evaluator.cpp
    [[noreturn]] static void fail(Place where, const char* message);
    double branch(const Node& node, double* frame);
    template <Op O> static double node_of(Evaluator& evaluator, const Node& node, double* frame);
    double run(const Rule& rule, double* frame);
    double run_steps(const Rule& rule, double* frame);
    double watch_steps(const Rule& rule, double* frame);
    bool take_step(const Step& step, double* frame, double& score);
    bool trace_step(const Step& step, double* frame, double& score);
    template <Op O> double call_node(const Node& node, double* frame);
    double collection(const Node& node, double* frame);

    // evaluate_aggregate.cpp
    double aggregate(const Node& node, double* frame);
    std::span<const double> sift(const Block& sieve, const double* frame, std::span<const double> elements);
    void reduce_singly(const Node& node, double* frame, std::span<const double> elements, Reduction& reduction);
    void testify(const Node& node, double* frame, std::span<const double> elements, double chosen, double threshold);

    // evaluate_block.cpp
    /// Calls `consume(elements, keep, values)` for each block, until it returns false.
    using Consume = bool (*)(void* context, std::span<const double> elements, Lanes keep, Lanes values);
    void run_block(const Block& block, const double* frame, std::span<const double> elements, Consume consume,
                   void* context);
    const double* compute(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out,
                          const double* ahead);
    double compute_lane(const BlockValue& value, const Lanes* lanes, std::size_t lane);

    const Program& program_;
    View& view_;
    const Kernels& kernels_ = best_kernels();
    std::vector<std::vector<double>> scratch_; ///< Only pointers to the inner vectors' elements stay valid.
    std::vector<std::vector<Lanes>> lanes_;
    std::size_t scratch_used_ = 0;
    int depth_ = 0;
};

/// Working memory for a frame or for registers, kept from one use to the next.
class Evaluator::Scratch {
public:
    Scratch(Evaluator& evaluator, std::size_t size) : evaluator_(evaluator) {
        const std::size_t at = evaluator.scratch_used_;
        if (at == evaluator.scratch_.size() || evaluator.scratch_[at].size() < size) {
            grow(size);
        }
        data_ = evaluator.scratch_[evaluator.scratch_used_++].data();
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

} // namespace entente::lang
