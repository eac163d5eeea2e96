// Runs a routine. It is a template so that the host's reading of a cell, which is most of the work, is inlined.
#pragma once

#include "lang/evaluator.hpp"

#include <cstring>

namespace entente::lang {

/// A loop keeps its pointers in registers, which are doubles.
template <class T> ENTENTE_IN_LINE void hold_in(double& place, T value) {
    std::memcpy(&place, &value, sizeof value); // NOLINT(bugprone-sizeof-expression)
}

// A jump of its own after each operation is predicted far better than the one that a switch has.
#if defined(__GNUC__) && !defined(__EMSCRIPTEN__)
#define ENTENTE_JUMPS_TO_LABELS
#define ENTENTE_ON(name)                                                                                               \
    case Operation::Code::name:                                                                                        \
        on_##name
#define ENTENTE_NEXT goto* labels[static_cast<std::size_t>((op = next++)->code)] // NOLINT(bugprone-macro-parentheses)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#else
#define ENTENTE_ON(name) case Operation::Code::name
#define ENTENTE_NEXT break
#endif

template <class FinalHost> double Evaluator::run_routine(FinalHost& host, const Rule& rule, const double* arguments) {
    const Routine& routine = rule.routine.get([&] { return compile_routine(program_, rule); });
    const Scoped running(place, rule.place);
    spend(routine.work_to_enter);
    const Scratch memory(*this, routine.registers);
    double* const frame = std::copy(routine.constants.begin(), routine.constants.end(), memory.data());
    for (std::size_t i = routine.parameters; i-- > 0;) {
        frame[i] = arguments[i];
    }
    const std::size_t mark = heap.mark();
    const int depth = depth_;
    const Scoped deeper(depth_, depth);

    const Operation* op = nullptr;
    const Operation* next = routine.operations.data();
    const auto out = [&]() ENTENTE_LAMBDA_IN_LINE -> double& { return frame[op->out]; };
    const auto a = [&]() ENTENTE_LAMBDA_IN_LINE { return frame[op->a]; };
    const auto b = [&]() ENTENTE_LAMBDA_IN_LINE { return frame[op->b]; };
    const auto loop = [&](Operation::LoopState part)
                          ENTENTE_LAMBDA_IN_LINE -> double& { return (frame + op->c)[part]; };
    const auto index = [&]() ENTENTE_LAMBDA_IN_LINE { return static_cast<std::size_t>(op->index); };
    const auto cell = [&]() ENTENTE_LAMBDA_IN_LINE { return host.template read_unwatched<true>(index(), a(), b()); };
    const auto are_equal = [&]() ENTENTE_LAMBDA_IN_LINE { return a() == b() || (is_none(a()) && is_none(b())); };
    const auto count_work = [&]()
                                ENTENTE_LAMBDA_IN_LINE { work += static_cast<std::uint64_t>(std::int64_t{op->work}); };
    const auto settle = [&]() ENTENTE_LAMBDA_IN_LINE {
        count_work();
        depth_ = depth + op->depth;
    };
    const auto jump_if = [&](bool holds) ENTENTE_LAMBDA_IN_LINE {
        if (holds) {
            count_work();
            next = op + op->jump;
        }
    };
    const auto go_round = [&]() ENTENTE_LAMBDA_IN_LINE {
        count_work();
        if (const auto* at = held_in<const double*>(loop(Operation::cursor));
            at != held_in<const double*>(loop(Operation::end))) {
            spend(1);
            hold_in(loop(Operation::cursor), at + 1);
            out() = *at;
            next = op + op->jump;
        }
    };

    // clang-format off
#ifdef ENTENTE_JUMPS_TO_LABELS
    static const std::array labels{
        &&on_move, &&on_add, &&on_subtract, &&on_multiply, &&on_divide, &&on_min, &&on_max, &&on_negate,
        &&on_otherwise, &&on_add_present, &&on_scale_present, &&on_arithmetic, &&on_read, &&on_read_one,
        &&on_read_pair, &&on_jump, &&on_jump_if_less, &&on_jump_unless_less, &&on_jump_if_at_most,
        &&on_jump_unless_at_most, &&on_jump_if_equal, &&on_jump_unless_equal, &&on_jump_if_cell,
        &&on_jump_unless_cell, &&on_rule, &&on_wide_rule, &&on_native, &&on_wide_native, &&on_collection, &&on_walk,
        &&on_open, &&on_next, &&on_next_keeping, &&on_keep_highest, &&on_keep_lowest, &&on_keep_best, &&on_append,
        &&on_append_all, &&on_give};
    static_assert(labels.size() == static_cast<std::size_t>(Operation::Code::give) + 1);
#endif
    for (;;) {
        switch ((op = next++)->code) {
        ENTENTE_ON(move): out() = a(); ENTENTE_NEXT;
        ENTENTE_ON(add): out() = operate<Op::add>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(subtract): out() = operate<Op::subtract>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(multiply): out() = operate<Op::multiply>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(divide): out() = operate<Op::divide>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(min): out() = operate<Op::min>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(max): out() = operate<Op::max>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(negate): out() = -a(); ENTENTE_NEXT;
        ENTENTE_ON(otherwise): out() = operate<Op::otherwise>(a(), b(), 0.0); ENTENTE_NEXT;
        ENTENTE_ON(add_present): out() = operate<Op::add_if>(1.0, a(), b()); ENTENTE_NEXT;
        ENTENTE_ON(scale_present): out() = operate<Op::scale_if>(1.0, a(), b()); ENTENTE_NEXT;
        ENTENTE_ON(arithmetic): out() = operate(static_cast<Op>(op->index), a(), b(), 0); ENTENTE_NEXT;
        ENTENTE_ON(read): out() = host.template read_unwatched<false>(index(), 0, 0); ENTENTE_NEXT;
        ENTENTE_ON(read_one): out() = host.template read_unwatched<false>(index(), a(), 0); ENTENTE_NEXT;
        ENTENTE_ON(read_pair): out() = cell(); ENTENTE_NEXT;
        ENTENTE_ON(jump): jump_if(true); ENTENTE_NEXT;
        ENTENTE_ON(jump_if_less): jump_if(a() < b()); ENTENTE_NEXT;
        ENTENTE_ON(jump_unless_less): jump_if(!(a() < b())); ENTENTE_NEXT;
        ENTENTE_ON(jump_if_at_most): jump_if(a() <= b()); ENTENTE_NEXT;
        ENTENTE_ON(jump_unless_at_most): jump_if(!(a() <= b())); ENTENTE_NEXT;
        ENTENTE_ON(jump_if_equal): jump_if(are_equal()); ENTENTE_NEXT;
        ENTENTE_ON(jump_unless_equal): jump_if(!are_equal()); ENTENTE_NEXT;
        ENTENTE_ON(jump_if_cell): jump_if(cell() > 0); ENTENTE_NEXT;
        ENTENTE_ON(jump_unless_cell): jump_if(!(cell() > 0)); ENTENTE_NEXT;
        ENTENTE_ON(rule):
            settle();
            out() = run_or_recall(index(), {a(), b(), frame[op->c]});
            ENTENTE_NEXT;
        ENTENTE_ON(wide_rule):
            settle();
            out() = run_unwatched(program_.rules[index()], frame + op->a);
            ENTENTE_NEXT;
        ENTENTE_ON(native): {
            settle();
            const std::array given{a(), b(), frame[op->c]};
            out() = host.call_in_line(index(), {given.data(), static_cast<std::size_t>(op->jump)});
            ENTENTE_NEXT;
        }
        ENTENTE_ON(wide_native):
            settle();
            out() = host.call(index(), {frame + op->a, static_cast<std::size_t>(op->b)});
            ENTENTE_NEXT;
        ENTENTE_ON(collection):
            settle();
            out() = collection_of(*routine.nodes[index()], a(), b());
            ENTENTE_NEXT;
        ENTENTE_ON(walk):
            settle();
            out() = evaluate(*routine.nodes[index()], frame);
            ENTENTE_NEXT;
        ENTENTE_ON(open): {
            settle();
            const Node& node = *routine.nodes[index()];
            const std::span<const double> elements = heap[a()];
            next = op + op->jump;
            if (elements.size() >= fewest_for_a_block && suits_blocks(node, elements.size())) {
                work += static_cast<std::uint64_t>(next++->work);
                out() = reduce(node, frame, elements, b());
                ENTENTE_NEXT;
            }
            out() = result_of_nothing(node);
            hold_in(loop(Operation::cursor), elements.data());
            hold_in(loop(Operation::end), elements.data() + elements.size());
            hold_in(loop(Operation::heap_mark), heap.mark());
            loop(Operation::best_score) = b();
            ENTENTE_NEXT;
        }
        ENTENTE_ON(next): heap.release(held_in<std::size_t>(loop(Operation::heap_mark))); go_round(); ENTENTE_NEXT;
        ENTENTE_ON(next_keeping): go_round(); ENTENTE_NEXT;
        ENTENTE_ON(keep_highest): out() = is_none(a()) || out() >= a() ? out() : a(); ENTENTE_NEXT;
        ENTENTE_ON(keep_lowest): out() = is_none(a()) || out() <= a() ? out() : a(); ENTENTE_NEXT;
        ENTENTE_ON(keep_best):
            if (double& best = loop(Operation::best_score);
                is_better(a(), best, op->index != 0 && !is_none(out()))) {
                best = a();
                out() = b();
            }
            ENTENTE_NEXT;
        ENTENTE_ON(append):
            if (!is_none(a())) {
                heap.edit(out()).push_back(a());
            }
            ENTENTE_NEXT;
        ENTENTE_ON(append_all):
            settle();
            append_all(out(), a());
            ENTENTE_NEXT;
        ENTENTE_ON(give):
            count_work();
            if (!routine.leaves_heap) {
                heap.release(mark);
            }
            return a() + 0.0;
        }
    }
    // clang-format on
}

#ifdef ENTENTE_JUMPS_TO_LABELS
#pragma GCC diagnostic pop
#endif

} // namespace entente::lang
