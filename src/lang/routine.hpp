// A rule as flat code over registers, with its small callees inlined. It is how one subject is scored while nobody
// watches, and it gives the same bits and counts the same work as a walk of the rule's tree.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace entente::lang {

struct Node;
struct Program;
struct Rule;

/// `out`, `a`, `b` and `c` are registers: the constants lie below 0, then come the rule's slots, then the rest.
struct Operation {
    enum class Code : std::uint8_t {
        move,
        add,
        subtract,
        multiply,
        divide,
        min,
        max,
        negate,
        otherwise,
        add_present,
        scale_present,
        arithmetic, ///< Any other; `index` is its `Op`.
        read,
        read_one,
        read_pair,
        // Each jump that has a condition is followed by its opposite.
        jump,
        jump_if_less,
        jump_unless_less,
        jump_if_at_most,
        jump_unless_at_most,
        jump_if_equal,
        jump_unless_equal,
        jump_if_cell, ///< If the cell of a two-key column is above 0.
        jump_unless_cell,
        // These take up to three arguments; the `wide` take `b` of them from `a` on.
        rule,
        wide_rule,
        native,
        wide_native,
        collection, ///< Of the node at `index`, whose operands are ready.
        walk,       ///< Leaves that node to the tree's walker.
        // A loop keeps its state in the registers from `c` on.
        open,
        next,
        next_keeping, ///< What the body has put on the heap.
        keep_highest,
        keep_lowest,
        keep_best,
        append,
        append_all,
        give,
    };
    enum LoopState : std::uint8_t { cursor, end, heap_mark, best_score, loop_registers };

    Code code = Code::move;
    std::int32_t out = 0;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
    std::int32_t index = 0;
    std::int32_t jump = 0;  ///< In operations from this one. For `native`, how many arguments it has.
    std::int16_t work = 0;  ///< Work is counted only where something may look at it, and by jumps that are taken.
    std::int16_t depth = 0; ///< What the tree's walker would have counted of the stack by here.
};

struct Routine {
    /// A larger rule is walked, so that its work fits an `Operation`, and copying its constants is no hidden cost.
    static constexpr int most_nodes = 2000;
    /// In units of stack. A deeper node is walked, which bounds the compiler's own stack.
    static constexpr int deepest = 100;

    std::vector<Operation> operations;
    std::vector<double> constants; ///< In the order of their registers.
    std::vector<const Node*> nodes;
    std::size_t parameters = 0;
    std::size_t work_to_enter = 0;
    std::size_t registers = 0; ///< With the constants.
    bool leaves_heap = false;  ///< Its result is there.
};

std::unique_ptr<const Routine> compile_routine(const Program& program, const Rule& rule);

} // namespace entente::lang
