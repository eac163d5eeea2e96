// Runs a block program: uniform values once, and the rest a block of elements at a time.
#include "lang/evaluator.hpp"

#include <algorithm>

namespace entente::lang {
namespace {

bool are_consecutive(std::span<const double> elements) {
    if (elements.back() - elements.front() != static_cast<double>(elements.size() - 1)) {
        return false;
    }
    return std::adjacent_find(elements.begin(), elements.end(), [](double a, double b) { return b != a + 1; }) ==
           elements.end();
}

} // namespace

void Evaluator::score(const Rule& rule, std::span<const double> arguments, std::span<const double> subjects,
                      double* out) {
    const Scratch frame(*this, static_cast<std::size_t>(rule.slots));
    std::fill_n(frame.data(), rule.slots, none);
    std::copy(arguments.begin(), arguments.end(), frame.data());
    if (!step_counts.empty()) {
        // A block has no steps left in it to count.
        for (const double subject : subjects) {
            frame.data()[arguments.size()] = subject;
            const Heap::Scope scope(heap);
            *out++ = call(rule, {frame.data(), arguments.size() + 1});
        }
        return;
    }
    const Scoped running(place, rule.place);
    const Consume consume = [](void* context, std::span<const double> block, Lanes /*keep*/, Lanes values) {
        double*& next = *static_cast<double**>(context);
        for (std::size_t lane = 0; lane < block.size(); ++lane) {
            *next++ = values[lane] + 0.0;
        }
        return true;
    };
    run_block(rule.block, frame.data(), subjects, consume, static_cast<void*>(&out));
}

void Evaluator::run_block(const Block& block, const double* frame, std::span<const double> elements, Consume consume,
                          void* context) {
    const std::size_t count = block.values.size();
    const Scratch memory(*this, count + static_cast<std::size_t>(block.registers) * block_size);
    std::vector<Lanes>& lanes = lanes_[scratch_used_ - 1];
    lanes.resize(count);
    double* const registers = memory.data() + count;
    for (std::size_t id = 0; id < count; ++id) {
        const BlockValue& value = block.values[id];
        if (value.uniform) {
            memory.data()[id] = value.form == BlockValue::Form::constant  ? value.number
                                : value.form == BlockValue::Form::capture ? frame[value.index]
                                                                          : compute_lane(value, lanes.data(), 0);
            lanes[id] = {memory.data() + id, true};
        }
    }
    for (std::size_t first = 0; first < elements.size(); first += block_size) {
        const auto part = elements.subspan(first, std::min(block_size, elements.size() - first));
        spend(part.size() + part.size() * count / 16);
        for (std::size_t id = 0; id < count; ++id) {
            const BlockValue& value = block.values[id];
            if (value.form == BlockValue::Form::element) {
                lanes[id] = {part.data(), false, are_consecutive(part)};
            } else if (!value.uniform) {
                lanes[id] = {compute(value, lanes.data(), part.size(),
                                     registers + static_cast<std::size_t>(value.reg) * block_size)};
            }
        }
        if (!consume(context, part, lanes[static_cast<std::size_t>(block.keep)],
                     lanes[static_cast<std::size_t>(block.result)])) {
            return;
        }
    }
}

const double* Evaluator::compute(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out) {
    static constexpr double unused = 0;
    std::array<Lanes, 3> inputs{{{&unused, true}, {&unused, true}, {&unused, true}}};
    const std::size_t given = std::min(value.inputs.size(), inputs.size());
    for (std::size_t i = 0; i < given; ++i) {
        inputs[i] = lanes[value.inputs[i]];
    }
    if (value.form == BlockValue::Form::arithmetic) {
        operate_on_block(value.op, inputs[0], inputs[1], inputs[2], count, out);
        return out;
    }
    const auto index = static_cast<std::size_t>(value.index);
    if (value.form == BlockValue::Form::read) {
        return view_.read_block(index, inputs[0], inputs[1], count, out);
    }
    if (value.form == BlockValue::Form::native && given == value.inputs.size() &&
        view_.call_block(index, {inputs.data(), given}, count, out)) {
        return out;
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        out[lane] = compute_lane(value, lanes, lane);
    }
    return out;
}

double Evaluator::compute_lane(const BlockValue& value, const Lanes* lanes, std::size_t lane) {
    const auto input = [&](std::size_t i) { return i < value.inputs.size() ? lanes[value.inputs[i]][lane] : 0; };
    const auto index = static_cast<std::size_t>(value.index);
    if (value.form == BlockValue::Form::arithmetic) {
        return operate(value.op, input(0), input(1), input(2));
    }
    if (value.form == BlockValue::Form::read) {
        return view_.read(index, input(0), input(1));
    }
    if (!(lanes[value.mask][lane] > 0)) {
        return none;
    }
    spend(1);
    const std::size_t mark = heap.mark();
    const bool is_native = value.form == BlockValue::Form::native;
    const std::size_t size = is_native ? value.inputs.size() : index;
    const Scratch frame(*this, size);
    std::fill_n(frame.data(), size, none);
    for (std::size_t i = 0; i < value.inputs.size(); ++i) {
        frame.data()[is_native ? i : static_cast<std::size_t>(value.slots[i])] = input(i);
    }
    const double result = is_native ? view_.call(index, {frame.data(), size}) : evaluate(*value.node, frame.data());
    if (is_native || !program_.on_heap(value.node->type)) {
        heap.release(mark);
    }
    return result;
}

} // namespace entente::lang
