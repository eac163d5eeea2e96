// Runs a block program: uniform values once, and the rest a block of elements at a time.
#include "base/hash.hpp"
#include "lang/blocks.hpp"
#include "lang/evaluator.hpp"

#include <algorithm>

namespace entente::lang {
namespace {

constexpr double unused_input = 0;
constexpr Lanes zeros{&unused_input, true};

std::size_t consecutive_run(std::span<const double> elements, std::size_t most) {
    most = std::min(most, elements.size());
    std::size_t length = std::min(most, std::size_t{1});
    // Four at a time first. For finite numbers a difference is 0 only if they are equal.
    for (; length + 4 <= most; length += 4) {
        const auto gap = [next = &elements[length]](int at) { return std::abs(next[at] - (next[at - 1] + 1)); };
        if (gap(0) + gap(2) + (gap(1) + gap(3)) != 0) {
            break;
        }
    }
    while (length < most && elements[length] == elements[length - 1] + 1) {
        ++length;
    }
    return length;
}

/// The next block, and whether its elements are consecutive. Their columns are then read in place, so a block ends
/// at a gap, such as a faction's own place among its contacts, unless that would leave it and the next one short.
std::pair<std::span<const double>, bool> next_block(std::span<const double> rest) {
    constexpr std::size_t worthwhile = 32;
    const std::size_t run = consecutive_run(rest, block_size);
    if (run >= worthwhile || run == rest.size() || consecutive_run(rest.subspan(run), worthwhile) == worthwhile) {
        return {rest.first(run), true};
    }
    return {rest.first(std::min(block_size, rest.size())), false};
}

} // namespace

void Evaluator::score(const Rule& rule, std::span<const double> arguments, std::span<const double> subjects,
                      double* out) {
    const Scratch frame(*this, static_cast<std::size_t>(rule.slots));
    std::fill_n(frame.data(), rule.slots, none);
    std::copy(arguments.begin(), arguments.end(), frame.data());
    if (counts_steps()) {
        count_apart([&] {
            for (const double subject : subjects) {
                frame.data()[arguments.size()] = subject;
                const Heap::Scope scope(heap);
                call(rule, {frame.data(), arguments.size() + 1});
            }
        });
    }
    const Scoped paused(counting_, Counting::paused);
    const Scoped running(place, rule.place);
    struct Output {
        Kernel add;
        double* next;
    } output{kernels_.plain[static_cast<std::size_t>(Op::add)], nullptr};
    output.next = out;
    const Consume consume = [](void* context, std::span<const double> block, Lanes /*keep*/, Lanes values) {
        auto& [add, next] = *static_cast<Output*>(context);
        // Adding 0 turns -0 into 0.
        add(std::array{values, zeros, zeros, zeros}.data(), block.size(), next, next);
        next += block.size();
        return true;
    };
    run_block(rule.blocks.get([&] { return compile_blocks(program_, rule); }).block, frame.data(), subjects, consume,
              &output);
}

void Evaluator::run_block(const Block& block, const double* frame, std::span<const double> elements, Consume consume,
                          void* context) {
    const std::size_t count = block.values.size();
    spend(count / 2 + static_cast<std::size_t>(block.registers) * 8);
    constexpr std::size_t line = 64;
    std::size_t room = (static_cast<std::size_t>(block.registers) * block_size) * sizeof(double) + line;
    const Scratch memory(*this, count + room / sizeof(double));
    lanes_[scratch_used_ - 1].resize(count);
    Lanes* const lanes = lanes_[scratch_used_ - 1].data();
    void* unaligned = memory.data() + count;
    auto* const registers = static_cast<double*>(std::align(line, room - line, unaligned, room));
    for (std::size_t id = 0; id < count; ++id) {
        const BlockValue& value = block.values[id];
        if (value.uniform) {
            memory.data()[id] = value.form == BlockValue::Form::constant  ? value.number
                                : value.form == BlockValue::Form::capture ? frame[value.index]
                                                                          : compute_lane(value, lanes, 0);
            lanes[id] = {memory.data() + id, true};
        }
    }
    while (!elements.empty()) {
        const auto [part, consecutive] = next_block(elements);
        elements = elements.subspan(part.size());
        spend(part.size() + part.size() * count / 16);
        // Where a column is read in place, a later kernel fetches the next block's share of it.
        std::array<const double*, 8> ahead{};
        std::size_t waiting = 0;
        for (std::size_t id = 0; id < count; ++id) {
            const BlockValue& value = block.values[id];
            if (value.form == BlockValue::Form::element) {
                lanes[id] = {part.data(), false, consecutive};
            } else if (!value.uniform) {
                double* const out = registers + static_cast<std::size_t>(value.reg) * block_size;
                const bool fetches = waiting > 0 && value.form < BlockValue::Form::read;
                lanes[id] = {compute(value, lanes, part.size(), out, fetches ? ahead[--waiting] : out)};
                if (lanes[id].values != out && block.calls_out) {
                    std::copy_n(std::exchange(lanes[id].values, out), part.size(), out);
                } else if (lanes[id].values != out && waiting < ahead.size()) {
                    ahead[waiting++] = lanes[id].values + part.size();
                }
            }
        }
        if (!consume(context, part, lanes[static_cast<std::size_t>(block.keep)],
                     lanes[static_cast<std::size_t>(block.result)])) {
            return;
        }
    }
}

const double* Evaluator::compute(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out,
                                 const double* ahead) {
    std::array<Lanes, most_kernel_inputs> inputs{zeros, zeros, zeros, zeros};
    const std::size_t given = std::min(value.inputs.size(), inputs.size());
    for (std::size_t i = 0; i < given; ++i) {
        inputs[i] = lanes[value.inputs[i]];
    }
    const auto index = static_cast<std::size_t>(value.index);
    if (value.form == BlockValue::Form::arithmetic || value.form == BlockValue::Form::fused) {
        const Kernel kernel = value.form == BlockValue::Form::fused
                                  ? kernels_.fused[index]
                                  : kernels_.plain[static_cast<std::size_t>(value.op)];
        kernel(inputs.data(), count, out, ahead);
        return out;
    }
    if (value.form == BlockValue::Form::read) {
        return host_.read_block(index, inputs[0], inputs[1], count, out);
    }
    if (value.form == BlockValue::Form::native && given == value.inputs.size() &&
        host_.call_block(index, {inputs.data(), given}, count, out)) {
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
        return host_.read(index, input(0), input(1));
    }
    if (value.form == BlockValue::Form::roll) {
        std::uint64_t key = 0;
        for (const int subject : value.inputs) {
            key = base::stir(key, base::canonical_bits(lanes[subject][lane]));
        }
        return host_.roll(index, key);
    }
    if (!(lanes[value.mask][lane] > 0)) {
        return none;
    }
    const std::size_t mark = heap.mark();
    const bool is_native = value.form == BlockValue::Form::native;
    const std::size_t size = is_native ? value.inputs.size() : index;
    spend(1 + size / 16);
    const Deeper deeper(*this, is_native ? 16 : 0, place);
    const Scratch frame(*this, size);
    std::fill_n(frame.data(), size, none);
    for (std::size_t i = 0; i < value.inputs.size(); ++i) {
        frame.data()[is_native ? i : static_cast<std::size_t>(value.slots[i])] = input(i);
    }
    const double result = is_native ? host_.call(index, {frame.data(), size}) : evaluate(*value.node, frame.data());
    if (is_native || !program_.on_heap(value.node->type)) {
        heap.release(mark);
    }
    return result;
}

} // namespace entente::lang
