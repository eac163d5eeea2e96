// Turns a rule into a routine: conditions become jumps, aggregates become loops, and small rules are inlined.
#include "base/hash.hpp"
#include "base/stack.hpp"
#include "lang/operations.hpp"

#include <algorithm>
#include <numeric>

namespace entente::lang {
namespace {

using Does = Operation::Code;

// Beyond this many operations, to recall a rule's result costs less than to work it out.
constexpr int most_inlined_operations = 8;
constexpr std::size_t longest_with_inlining = 1000;

bool fits_inline(const Program& program, const Rule& rule, int& room);

bool fits_inline(const Program& program, const Node& node, int& room) {
    if (node.op == Op::constant || node.op == Op::local) {
        return true;
    }
    if (--room < 0 || !(is_arithmetic(node.op) || node.op == Op::read || node.op == Op::rule)) {
        return false;
    }
    return (node.op != Op::rule || fits_inline(program, program.rules[node.at()], room)) &&
           std::all_of(node.operands.begin(), node.operands.end(),
                       [&](const Node& each) { return fits_inline(program, each, room); });
}

bool fits_inline(const Program& program, const Rule& rule, int& room) {
    if (rule.slots > most_inlined_operations) {
        return false;
    }
    return rule.value ? fits_inline(program, *rule.value, room)
                      : std::all_of(rule.steps.begin(), rule.steps.end(), [&](const Step& step) {
                            return --room >= 0 && fits_inline(program, step.guard, room) &&
                                   fits_inline(program, step.amount, room);
                        });
}

bool is_of_collections(Op op) {
    return op >= Op::concatenate && op <= Op::having;
}

Does arithmetic_code(Op op) {
    switch (op) {
    case Op::add: return Does::add;
    case Op::subtract: return Does::subtract;
    case Op::multiply: return Does::multiply;
    case Op::divide: return Does::divide;
    case Op::min: return Does::min;
    case Op::max: return Does::max;
    case Op::negate: return Does::negate;
    default: return Does::arithmetic;
    }
}

class RoutineCompiler {
public:
    RoutineCompiler(const Program& program, Routine& routine) : program_(program), routine_(routine) {}

    void compile(const Rule& rule) {
        Slots slots(static_cast<std::size_t>(rule.slots));
        std::iota(slots.begin(), slots.end(), reserve(rule.slots));
        give(rule.value ? value(*rule.value, slots) : steps(rule, slots, [&](int result) { give(result); }));
        std::reverse(routine_.constants.begin(), routine_.constants.end());
        routine_.registers += routine_.constants.size();
        routine_.parameters = rule.parameters.size();
        routine_.work_to_enter = rule.work_to_enter();
        routine_.leaves_heap = program_.on_heap(rule.result);
    }

private:
    using Slots = std::vector<int>; ///< The register of each.
    using Jumps = std::vector<std::size_t>;

    /// Counts a node's work and stack, and at the end of the scope frees the registers that it took.
    class Within {
    public:
        Within(RoutineCompiler& compiler, const Node& node)
            : compiler_(compiler), free_(compiler.free_), depth_(compiler.depth_) {
            ++compiler.owed_;
            compiler.depth_ += stack_units(node.op);
        }
        Within(const Within&) = delete;
        Within& operator=(const Within&) = delete;
        ~Within() {
            compiler_.free_ = free_;
            compiler_.depth_ = depth_;
        }

    private:
        RoutineCompiler& compiler_;
        int free_;
        int depth_;
    };

    int reserve(int count = 1) {
        free_ += count;
        routine_.registers = std::max(routine_.registers, static_cast<std::size_t>(free_));
        return free_ - count;
    }

    ENTENTE_OUT_OF_LINE int constant(double number) {
        const auto [found, is_new] =
            constants_.emplace(base::canonical_bits(number), -1 - static_cast<int>(constants_.size()));
        if (is_new) {
            routine_.constants.push_back(number);
        }
        return found->second;
    }

    ENTENTE_OUT_OF_LINE Operation& emit(Does code, int out = 0, int a = 0, int b = 0, int c = 0, int index = 0) {
        return routine_.operations.emplace_back(Operation{code, out, a, b, c, index});
    }

    /// For an operation that lets others see the work and the stack.
    void settle(Operation& operation) {
        operation.work = static_cast<std::int16_t>(std::exchange(owed_, 0));
        operation.depth = static_cast<std::int16_t>(depth_);
    }

    void give(int result) { settle(emit(Does::give, 0, result)); }

    ENTENTE_OUT_OF_LINE void jump(Jumps& jumps, Does code = Does::jump, int a = 0, int b = 0) {
        jumps.push_back(routine_.operations.size());
        emit(code, 0, a, b).work = static_cast<std::int16_t>(owed_);
    }

    /// Each jump makes up the difference between what it owed and what is owed here.
    void land(const Jumps& jumps) {
        for (const std::size_t from : jumps) {
            Operation& operation = routine_.operations[from];
            operation.jump = static_cast<std::int32_t>(routine_.operations.size() - from);
            operation.work = static_cast<std::int16_t>(operation.work - owed_);
        }
    }

    int index_for(const Node& node) {
        routine_.nodes.push_back(&node);
        return static_cast<int>(routine_.nodes.size()) - 1;
    }

    bool is_inlined(const Node& node) const {
        int room = most_inlined_operations;
        // Its nodes must not be left to the walker, since its slots are not where that would look.
        const int deepest_inside = depth_ + (most_inlined_operations + 1) * stack_units(Op::rule);
        return node.op == Op::rule && routine_.operations.size() < longest_with_inlining &&
               deepest_inside < Routine::deepest && fits_inline(program_, program_.rules[node.at()], room);
    }

    bool is_walked(const Node& node) const {
        if (node.op == Op::aggregate) {
            const Aggregate::Form form = program_.aggregates[node.at()].form;
            if (form == Aggregate::Form::least || form == Aggregate::Form::most || form == Aggregate::Form::sort) {
                return true;
            }
        }
        return depth_ >= Routine::deepest ||
               !(is_arithmetic(node.op) || node.op == Op::read || node.op == Op::rule || node.op == Op::native ||
                 node.op == Op::aggregate || is_of_collections(node.op));
    }

    int value(const Node& node, const Slots& slots) {
        if (node.op == Op::constant || node.op == Op::local) {
            return node.op == Op::local ? slots[node.at()] : constant(node.number);
        }
        const int out = reserve();
        compute(node, slots, out);
        return out;
    }

    int operand(const Node& node, std::size_t at, const Slots& slots) {
        return at < node.operands.size() ? value(node.operands[at], slots) : constant(0);
    }

    void compute(const Node& node, const Slots& slots, int out) {
        if (node.op == Op::constant || node.op == Op::local) {
            emit(Does::move, out, value(node, slots));
        } else if (is_walked(node)) {
            settle(emit(Does::walk, out, 0, 0, 0, index_for(node)));
        } else if (node.op == Op::both || node.op == Op::either) {
            truth_of(node, slots, out);
        } else if (is_inlined(node)) {
            inline_call(node, slots, out);
        } else if (node.op == Op::rule || node.op == Op::native) {
            call(node, slots, out);
        } else if (node.op == Op::aggregate) {
            loop(node, slots, out);
        } else if (node.op == Op::select || node.op == Op::otherwise) {
            choice(node, slots, out);
        } else {
            const Within within(*this, node);
            const int a = node.op == Op::read && node.operands.empty() ? out : operand(node, 0, slots);
            const int b = node.operands.size() > 1 ? operand(node, 1, slots) : a;
            if (node.op == Op::read) {
                emit(std::array{Does::read, Does::read_one, Does::read_pair}.at(node.operands.size()), out, a, b, 0,
                     node.index);
            } else if (is_of_collections(node.op)) {
                settle(
                    emit(Does::collection, out, a, node.operands.size() > 1 ? b : constant(none), 0, index_for(node)));
            } else {
                emit(arithmetic_code(node.op), out, a, b, 0, static_cast<int>(node.op));
            }
        }
    }

    ENTENTE_OUT_OF_LINE void truth_of(const Node& node, const Slots& slots, int out) {
        Jumps fails;
        Jumps done;
        branch(node, slots, false, fails);
        emit(Does::move, out, constant(1));
        jump(done);
        land(fails);
        emit(Does::move, out, constant(0));
        land(done);
    }

    ENTENTE_OUT_OF_LINE void choice(const Node& node, const Slots& slots, int out) {
        const Within within(*this, node);
        Jumps done;
        if (node.op == Op::otherwise) {
            compute(node.operands[0], slots, out);
            jump(done, Does::jump_if_at_most, out, out);
        } else {
            Jumps fails;
            branch(node.operands[0], slots, false, fails);
            compute(node.operands[1], slots, out);
            jump(done);
            land(fails);
        }
        compute(node.operands.back(), slots, out);
        land(done);
    }

    /// Jumps if whether the node is above 0 is as `when` says.
    void branch(const Node& node, const Slots& slots, bool when, Jumps& jumps) {
        const auto test = [&](Does code, bool holds, int a, int b) {
            jump(jumps, static_cast<Does>(static_cast<int>(code) + (holds ? 0 : 1)), a, b);
        };
        const Op op = depth_ >= Routine::deepest && node.op != Op::constant ? Op::local : node.op;
        if (op == Op::constant) {
            if ((node.number > 0) == when) {
                jump(jumps);
            }
        } else if (op == Op::logical_not || op == Op::truth) {
            const Within within(*this, node);
            branch(node.operands[0], slots, when == (op == Op::truth), jumps);
        } else if (op == Op::both || op == Op::either) {
            const Within within(*this, node);
            const bool settles = op == Op::either;
            Jumps past;
            branch(node.operands[0], slots, settles, settles == when ? jumps : past);
            branch(node.operands[1], slots, when, jumps);
            land(past);
        } else if (op == Op::present || (op >= Op::equal && op <= Op::less_equal)) {
            const Within within(*this, node);
            const int a = operand(node, 0, slots);
            // Only none is not at most itself.
            const int b = op == Op::present ? a : operand(node, 1, slots);
            const bool orders = op == Op::present || op == Op::less_equal;
            const Does code = op == Op::less ? Does::jump_if_less
                              : orders       ? Does::jump_if_at_most
                                             : Does::jump_if_equal;
            test(code, when == (op != Op::unequal), a, b);
        } else if (op == Op::read && node.operands.size() == 2) {
            const Within within(*this, node);
            const int a = operand(node, 0, slots);
            test(Does::jump_if_cell, when, a, operand(node, 1, slots));
            routine_.operations.back().index = node.index;
        } else if (is_inlined(node) && program_.rules[node.at()].value) {
            const Within within(*this, node);
            branch(*program_.rules[node.at()].value, enter(node, slots), when, jumps);
        } else {
            const int free = free_;
            test(Does::jump_if_less, when, constant(0), value(node, slots));
            free_ = free;
        }
    }

    ENTENTE_OUT_OF_LINE void call(const Node& node, const Slots& slots, int out) {
        const Within within(*this, node);
        const auto count = static_cast<int>(node.operands.size());
        std::array<int, 3> given{};
        if (node.operands.size() > given.size()) {
            const int first = reserve(count);
            for (int i = 0; i < count; ++i) {
                compute(node.operands[static_cast<std::size_t>(i)], slots, first + i);
            }
            settle(emit(node.op == Op::rule ? Does::wide_rule : Does::wide_native, out, first, count, 0, node.index));
            return;
        }
        for (std::size_t i = 0; i < given.size(); ++i) {
            given[i] = operand(node, i, slots);
        }
        Operation& made =
            emit(node.op == Op::rule ? Does::rule : Does::native, out, given[0], given[1], given[2], node.index);
        made.jump = count;
        settle(made);
    }

    ENTENTE_OUT_OF_LINE Slots enter(const Node& node, const Slots& slots) {
        const Rule& rule = program_.rules[node.at()];
        Slots inner;
        for (std::size_t slot = 0; slot < static_cast<std::size_t>(rule.slots); ++slot) {
            inner.push_back(slot < node.operands.size() ? value(node.operands[slot], slots) : reserve());
        }
        owed_ += static_cast<int>(rule.work_to_enter());
        return inner;
    }

    ENTENTE_OUT_OF_LINE void inline_call(const Node& node, const Slots& slots, int out) {
        const Within within(*this, node);
        const Rule& rule = program_.rules[node.at()];
        const Slots inner = enter(node, slots);
        if (rule.value) {
            compute(*rule.value, inner, out);
            return;
        }
        Jumps done;
        const auto leave = [&](int result) {
            emit(Does::move, out, result);
            jump(done);
        };
        emit(Does::move, out, steps(rule, inner, leave));
        land(done);
    }

    /// Gives the result if no step calls `leave` with one.
    template <class Leave> int steps(const Rule& rule, const Slots& slots, const Leave& leave) {
        const int score = slots[rule.parameters.size()];
        emit(Does::move, score, constant(0));
        for (const Step& step : rule.steps) {
            const int free = free_;
            Jumps past;
            branch(step.guard, slots, false, past);
            if (step.form == Step::Form::let) {
                compute(step.amount, slots, slots[static_cast<std::size_t>(step.slot)]);
            } else if (const int amount = value(step.amount, slots); step.form == Step::Form::include) {
                emit(Does::add, score, score, amount);
                jump(past, Does::jump_if_at_most, amount, amount);
                leave(score);
            } else if (step.form == Step::Form::add || step.form == Step::Form::scale) {
                emit(step.form == Step::Form::add ? Does::add_present : Does::scale_present, score, score, amount);
            } else if (step.form == Step::Form::adjust) {
                emit(Does::otherwise, score, amount, score);
            } else if (step.form != Step::Form::note) {
                leave(amount);
            }
            land(past);
            free_ = free;
        }
        return rule.keeps_score() ? score : constant(rule.fallback);
    }

    ENTENTE_OUT_OF_LINE void loop(const Node& node, const Slots& slots, int out) {
        const Within within(*this, node);
        const Aggregate& aggregate = program_.aggregates[node.at()];
        const int element = slots[static_cast<std::size_t>(aggregate.slot)];
        const int list = value(node.operands[0], slots);
        const int threshold = value(node.operands[3], slots);
        const int state = reserve(Operation::loop_registers);
        const std::size_t opening = routine_.operations.size();
        Jumps again{opening};
        Jumps done;
        settle(emit(Does::open, out, list, threshold, state, index_for(node)));
        branch(node.operands[1], slots, false, again);
        take(node, {out, element, value(node.operands[2], slots), state}, done);
        land(again);
        const auto back = static_cast<std::int32_t>(routine_.operations.size() - opening - 1);
        Operation& next =
            emit(program_.on_heap(node.operands[2].type) ? Does::next_keeping : Does::next, element, 0, 0, state);
        next.jump = -back;
        settle(next);
        land(done);
    }

    struct LoopRegisters {
        int result;
        int element;
        int value;
        int state;
    };

    ENTENTE_OUT_OF_LINE void take(const Node& node, LoopRegisters at, Jumps& done) {
        const Aggregate& aggregate = program_.aggregates[node.at()];
        switch (aggregate.form) {
        case Aggregate::Form::any:
        case Aggregate::Form::first:
            emit(Does::move, at.result, aggregate.form == Aggregate::Form::any ? at.value : at.element);
            jump(done);
            break;
        case Aggregate::Form::last: emit(Does::move, at.result, at.element); break;
        case Aggregate::Form::highest: emit(Does::keep_highest, at.result, at.value); break;
        case Aggregate::Form::lowest: emit(Does::keep_lowest, at.result, at.value); break;
        case Aggregate::Form::best:
            emit(Does::keep_best, at.result, at.value, at.element, at.state, aggregate.last_wins_ties ? 1 : 0);
            break;
        case Aggregate::Form::filter: emit(Does::append, at.result, at.element); break;
        case Aggregate::Form::map:
            node.operands[2].type.list ? settle(emit(Does::append_all, at.result, at.value))
                                       : void(emit(Does::append, at.result, at.value));
            break;
        default: emit(Does::add_present, at.result, at.result, at.value); break;
        }
    }

    const Program& program_;
    Routine& routine_;
    std::map<std::uint64_t, int> constants_;
    int free_ = 0;  ///< The lowest register that is not in use.
    int owed_ = 0;  ///< Work that the operations so far have not counted.
    int depth_ = 0; ///< In units of stack.
};

} // namespace

std::unique_ptr<const Routine> compile_routine(const Program& program, const Rule& rule) {
    auto routine = std::make_unique<Routine>();
    RoutineCompiler(program, *routine).compile(rule);
    return routine;
}

} // namespace entente::lang
