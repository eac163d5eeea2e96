// Turns the body of an aggregate into straight-line code: rules are inlined, guards become selections, common parts
// are shared, and whatever does not depend on the element is set apart to run once.
#include "base/hash.hpp"
#include "base/stack.hpp"
#include "lang/blocks.hpp"
#include "lang/operations.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace entente::lang {
namespace {

// Past these, a call is no longer inlined, so that rules which call each other many times cannot blow a block up.
constexpr int most_inlined_nodes = 3000;
constexpr int most_inlined_in_a_program = 3'000'000;
// A node deeper than this runs an element at a time, which bounds this compiler's own stack.
constexpr int deepest_node = 30;

void collect_locals(const Node& node, std::set<int>& slots) {
    if (node.op == Op::local) {
        slots.insert(node.index);
    }
    for (const Node& operand : node.operands) {
        collect_locals(operand, slots);
    }
}

/// Whether it is all kernels and reads, with nothing that runs an element at a time.
bool is_cheap(const Block& block) {
    return std::none_of(block.values.begin(), block.values.end(),
                        [](const BlockValue& value) { return value.form >= BlockValue::Form::roll; });
}

class BlockCompiler {
public:
    explicit BlockCompiler(const Program& program)
        : program_(program), always_(constant(1)),
          most_visited_(
              std::min(most_inlined_nodes, most_inlined_in_a_program /
                                               static_cast<int>(program.aggregates.size() + program.rules.size()))) {}

    Block of_aggregate(const Node& node, int frame_size) {
        Slots slots = captured(frame_size, program_.aggregates[node.at()].slot);
        const int keep = condition(node.operands[1], slots, always_);
        return finish(keep, value(node.operands[2], slots, keep));
    }

    /// For an aggregate whose value is a rule that begins with so many vetoes.
    Block sieve_of(const Node& node, int frame_size, std::size_t vetoes) {
        const Rule& rule = program_.rules[node.operands[2].at()];
        Slots slots = frame_of(
            rule, operands(node.operands[2], captured(frame_size, program_.aggregates[node.at()].slot), always_));
        slots.values[static_cast<int>(rule.parameters.size())] = constant(0);
        int keep = always_;
        for (std::size_t step = 0; step < vetoes; ++step) {
            keep = where_not(keep, condition(rule.steps[step].guard, slots, keep));
        }
        return finish(keep, always_);
    }

    Block of_rule(const Rule& rule) {
        return finish(always_,
                      inlined(rule, captured(rule.slots, static_cast<int>(rule.parameters.size()) - 1), always_));
    }

private:
    /// The value in each slot of a frame. The others are none, or are captured from the frame that runs the block.
    struct Slots {
        int size = 0;
        bool captures = false;
        std::map<int, int> values{};
    };
    using Form = BlockValue::Form;

    const BlockValue& at(int id) const { return values_[static_cast<std::size_t>(id)]; }

    ENTENTE_OUT_OF_LINE int add(BlockValue value) {
        for (const int input : value.inputs) {
            value.uniform = value.uniform && at(input).uniform;
        }
        if (value.mask >= 0 && value.uniform && !at(value.mask).uniform) {
            value.mask = always_;
        }
        const auto [found, added] = known_.emplace(
            std::tuple(value.form, value.op, value.inputs, value.index, base::canonical_bits(value.number), value.mask),
            static_cast<int>(values_.size()));
        if (!added && value.form != Form::scalar) {
            return found->second;
        }
        values_.push_back(std::move(value));
        return static_cast<int>(values_.size()) - 1;
    }

    int constant(double number) { return add({Form::constant, Op::constant, {}, 0, number}); }

    int compute(Op op, std::vector<int> inputs) {
        if (op == Op::select && inputs[0] == always_) {
            return inputs[1];
        }
        return add({Form::arithmetic, op, std::move(inputs)});
    }

    int where(int mask, int test) {
        return mask == always_ ? test : test == always_ ? mask : compute(Op::both, {mask, test});
    }

    int where_not(int mask, int test) { return where(mask, compute(Op::logical_not, {test})); }

    Slots captured(int frame_size, int element_slot) {
        BlockValue element{Form::element, Op::local, {}, element_slot};
        element.uniform = false;
        return {frame_size, true, {{element_slot, add(std::move(element))}}};
    }

    static Slots frame_of(const Rule& rule, const std::vector<int>& arguments) {
        Slots slots{rule.slots};
        for (const int argument : arguments) {
            slots.values.emplace(static_cast<int>(slots.values.size()), argument);
        }
        return slots;
    }

    ENTENTE_OUT_OF_LINE int value_in(const Slots& slots, int slot) {
        const auto found = slots.values.find(slot);
        return found != slots.values.end() ? found->second
               : slots.captures            ? add({Form::capture, Op::local, {}, slot})
                                           : constant(none);
    }

    int value(const Node& node, const Slots& slots, int mask) {
        ++depth_;
        const int id = depth_ > deepest_node && !node.operands.empty() ? one_at_a_time(node, slots, mask)
                                                                       : translate(node, slots, mask);
        --depth_;
        return id;
    }

    /// `mask` says where the value is needed; elsewhere it may be anything that is safe to look up.
    int translate(const Node& node, const Slots& slots, int mask) {
        ++visited_;
        switch (node.op) {
        case Op::constant: return constant(node.number);
        case Op::local: return value_in(slots, node.index);
        case Op::both:
        case Op::either:
        case Op::otherwise:
        case Op::select: return choice(node, slots, mask);
        case Op::read: return add({Form::read, node.op, operands(node, slots, mask), node.index});
        case Op::roll:
            if (node.number > 0) {
                break; // A scene's own roll is counted.
            }
            return add({Form::roll, node.op, operands(node, slots, mask), node.index});
        case Op::native:
            if (program_.on_heap(node.type)) {
                break;
            }
            return add({Form::native, node.op, operands(node, slots, mask), node.index, 0, mask});
        case Op::rule:
            if (visited_ + program_.rules[node.at()].size > most_visited_ || depth_ >= deepest_node) {
                break;
            }
            return inlined(program_.rules[node.at()], frame_of(program_.rules[node.at()], operands(node, slots, mask)),
                           mask);
        default:
            if (is_arithmetic(node.op)) {
                return compute(node.op, operands(node, slots, mask));
            }
        }
        return one_at_a_time(node, slots, mask);
    }

    /// Any number above 0 serves as true here, so `x > 0` needs no comparison.
    int condition(const Node& node, const Slots& slots, int mask) {
        const int id = value(node, slots, mask);
        const int zero = constant(0);
        const BlockValue& test = at(id);
        return test.form == Form::arithmetic && test.op == Op::less && test.inputs[0] == zero ? test.inputs[1] : id;
    }

    std::vector<int> operands(const Node& node, const Slots& slots, int mask) {
        std::vector<int> out;
        for (const Node& operand : node.operands) {
            out.push_back(value(operand, slots, mask));
        }
        return out;
    }

    int choice(const Node& node, const Slots& slots, int mask) {
        const int first =
            node.op == Op::otherwise ? value(node.operands[0], slots, mask) : condition(node.operands[0], slots, mask);
        const int settled = node.op == Op::otherwise ? compute(Op::present, {first}) : first;
        const bool second_if_true = node.op == Op::both || node.op == Op::select;
        const int needed = second_if_true ? where(mask, settled) : where_not(mask, settled);
        const int second = node.op == Op::both || node.op == Op::either ? condition(node.operands[1], slots, needed)
                                                                        : value(node.operands[1], slots, needed);
        if (node.op != Op::select) {
            return compute(node.op, {first, second});
        }
        return compute(Op::select, {first, second, value(node.operands[2], slots, where_not(mask, first))});
    }

    ENTENTE_OUT_OF_LINE int one_at_a_time(const Node& node, const Slots& slots, int mask) {
        BlockValue value{Form::scalar, node.op, {}, slots.size, 0, mask, &node};
        std::set<int> used;
        collect_locals(node, used);
        for (const int slot : used) {
            value.slots.push_back(slot);
            value.inputs.push_back(value_in(slots, slot));
        }
        return add(std::move(value));
    }

    int inlined(const Rule& rule, Slots slots, int mask) {
        return rule.value ? value(*rule.value, slots, mask) : steps(rule, slots, mask);
    }

    int steps(const Rule& rule, Slots& slots, int mask) {
        int& score = slots.values[static_cast<int>(rule.parameters.size())];
        score = constant(0);
        std::vector<std::pair<int, int>> exits;
        for (const Step& step : rule.steps) {
            const int guard = condition(step.guard, slots, mask);
            const int amount = value(step.amount, slots, where(mask, guard));
            const auto leave = [&](int test, int result) {
                exits.emplace_back(test, result);
                mask = where_not(mask, test);
            };
            switch (step.form) {
            case Step::Form::let: slots.values[step.slot] = amount; break;
            case Step::Form::include:
                leave(where_not(guard, compute(Op::present, {amount})), constant(none));
                [[fallthrough]];
            case Step::Form::add: score = compute(Op::add_if, {guard, score, amount}); break;
            case Step::Form::scale: score = compute(Op::scale_if, {guard, score, amount}); break;
            case Step::Form::adjust:
                score = compute(Op::select, {guard, compute(Op::otherwise, {amount, score}), score});
                break;
            case Step::Form::note: break;
            case Step::Form::veto:
            case Step::Form::give: leave(guard, amount); break;
            }
        }
        int result = rule.keeps_score() ? score : constant(rule.fallback);
        for (auto exit = exits.rbegin(); exit != exits.rend(); ++exit) {
            result = compute(Op::select, {exit->first, exit->second, result});
        }
        return result;
    }

    template <class Visit> static void each_input(BlockValue& value, Visit visit) {
        std::for_each(value.inputs.begin(), value.inputs.end(), visit);
        if (value.mask >= 0) {
            visit(value.mask);
        }
    }

    /// Folds into each operation the one that makes its first input, where nothing else needs that.
    void fuse(int keep, int result) {
        std::vector<int> uses(values_.size(), 0);
        ++uses[static_cast<std::size_t>(keep)];
        ++uses[static_cast<std::size_t>(result)];
        for (std::size_t id = values_.size(); id-- > 0;) {
            if (uses[id] > 0) {
                each_input(values_[id], [&](int input) { ++uses[static_cast<std::size_t>(input)]; });
            }
        }
        for (BlockValue& outer : values_) {
            if (outer.form != Form::arithmetic) {
                continue;
            }
            const BlockValue& inner = at(outer.inputs[0]);
            const auto fusion = std::find_if(fusions.begin(), fusions.end(), [&](Fusion each) {
                return each.inner == inner.op && each.outer == outer.op;
            });
            // A comparison costs less to repeat than to store.
            if (inner.form == Form::arithmetic && !inner.uniform && fusion != fusions.end() &&
                (inner.op == Op::less || uses[static_cast<std::size_t>(outer.inputs[0])] == 1)) {
                outer.form = Form::fused;
                outer.index = static_cast<int>(fusion - fusions.begin());
                outer.inputs[0] = inner.inputs[1];
                outer.inputs.insert(outer.inputs.begin(), inner.inputs[0]);
            }
        }
    }

    /// Puts each read just before what first needs it, which gives its memory time to arrive and spares a register.
    void read_late(int& keep, int& result) {
        std::vector<BlockValue> ordered;
        std::vector<int> moved_to(values_.size(), -1);
        const auto place = [&](int& id) {
            int& to = moved_to[static_cast<std::size_t>(id)];
            if (to < 0) {
                to = static_cast<int>(ordered.size());
                ordered.push_back(std::move(values_[static_cast<std::size_t>(id)]));
            }
            id = to;
        };
        for (std::size_t at = 0; at < values_.size(); ++at) {
            each_input(values_[at], place);
            if (auto id = static_cast<int>(at); values_[at].form != Form::read) {
                place(id);
            }
        }
        place(keep);
        place(result);
        values_ = std::move(ordered);
    }

    /// Drops the values that nothing needs, and lets the rest share as few registers as they can.
    Block finish(int keep, int result) {
        fuse(keep, result);
        read_late(keep, result);
        const std::size_t count = values_.size();
        std::vector<std::size_t> last_use(count, 0);
        last_use[static_cast<std::size_t>(keep)] = last_use[static_cast<std::size_t>(result)] = count;
        for (std::size_t id = count; id-- > 0;) {
            if (last_use[id] > 0) {
                each_input(values_[id], [&](int input) {
                    std::size_t& last = last_use[static_cast<std::size_t>(input)];
                    last = std::max(last, id);
                });
            }
        }
        Block block;
        std::vector<int> renamed(count, -1);
        std::vector<int> free;
        for (std::size_t id = 0; id < count; ++id) {
            if (last_use[id] == 0) {
                continue;
            }
            BlockValue& value = values_[id];
            each_input(value, [&](int& input) {
                const auto old = static_cast<std::size_t>(input);
                if (last_use[old] == id && values_[old].reg >= 0) {
                    free.push_back(std::exchange(values_[old].reg, -1));
                }
                input = renamed[old];
            });
            // Each lane is read before it is written, so a value can take the register of one of its inputs.
            if (!value.uniform && value.form != Form::element) {
                if (free.empty()) {
                    free.push_back(block.registers++);
                }
                value.reg = free.back();
                free.pop_back();
            }
            renamed[id] = static_cast<int>(block.values.size());
            block.values.push_back(value);
            block.calls_out = block.calls_out || value.form >= Form::native;
            block.is_mixed = block.is_mixed || (value.form >= Form::native && !value.uniform);
        }
        block.keep = renamed[static_cast<std::size_t>(keep)];
        block.result = renamed[static_cast<std::size_t>(result)];
        return block;
    }

    const Program& program_;
    std::vector<BlockValue> values_;
    std::map<std::tuple<Form, Op, std::vector<int>, int, std::uint64_t, int>, int> known_;
    int always_;
    int most_visited_;
    int visited_ = 0;
    int depth_ = 0;
};

Block sieve_for(const Program& program, const Node& node, int frame_size, const Block& whole) {
    constexpr std::size_t most_vetoes = 8;
    Block sieve;
    if (node.operands[2].op != Op::rule || is_cheap(whole) ||
        program.rules[node.operands[2].at()].size > most_inlined_nodes) {
        return sieve;
    }
    const std::vector<Step>& steps = program.rules[node.operands[2].at()].steps;
    for (std::size_t step = 0; step < std::min(steps.size(), most_vetoes) && steps[step].form == Step::Form::veto;
         ++step) {
        Block finer = BlockCompiler(program).sieve_of(node, frame_size, step + 1);
        if (!is_cheap(finer)) {
            break;
        }
        sieve = std::move(finer);
    }
    return sieve;
}

} // namespace

std::unique_ptr<const Blocks> compile_blocks(const Program& program, const Node& aggregate) {
    const int frame_size = program.aggregates[aggregate.at()].frame_size;
    auto blocks = std::make_unique<Blocks>();
    blocks->block = BlockCompiler(program).of_aggregate(aggregate, frame_size);
    blocks->sieve = sieve_for(program, aggregate, frame_size, blocks->block);
    return blocks;
}

std::unique_ptr<const Blocks> compile_blocks(const Program& program, const Rule& rule) {
    auto blocks = std::make_unique<Blocks>();
    blocks->block = BlockCompiler(program).of_rule(rule);
    return blocks;
}

} // namespace entente::lang
