// Runs a block program: uniform values once, and the rest a block of elements at a time.
#include "base/hash.hpp"
#include "lang/blocks.hpp"
#include "lang/evaluator.hpp"

#include <algorithm>

namespace entente::lang {
namespace {

constexpr double unused_input = 0;
constexpr Lanes zeros{&unused_input, true, false, 0};

constexpr std::size_t fewest_to_fetch = 128;

/// Whether it reads a column of two keys, of which only the second varies, as the element.
bool reads_a_row(const Block& block, const BlockValue& value) {
    const auto input = [&](std::size_t i) -> auto& {
        return block.values[static_cast<std::size_t>(value.inputs[i])];
    };
    return value.form == BlockValue::Form::read && value.inputs.size() == 2 && input(0).uniform &&
           input(1).form == BlockValue::Form::element;
}

std::size_t consecutive_run(std::span<const double> elements, std::size_t most) {
    most = std::min(most, elements.size());
    std::size_t length = std::min(most, std::size_t{1});
    // In strides first, with no branch inside, so that compilers use vectors. Only 0 has no bit set.
    constexpr std::size_t stride = 16;
    for (; length + stride <= most; length += stride) {
        const double* const next = &elements[length];
        std::uint64_t gaps = 0;
        for (std::size_t at = 0; at < stride; ++at) {
            const double gap = next[at] - (*(next + at - 1) + 1);
            std::uint64_t bits = 0;
            std::memcpy(&bits, &gap, sizeof bits);
            gaps |= bits;
        }
        if (gaps != 0) {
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

ENTENTE_IN_LINE KernelInputs inputs_of(const BlockValue& value, const Lanes* lanes) {
    const auto input = [&](std::size_t i) { return i < value.inputs.size() ? lanes + value.inputs[i] : &zeros; };
    return {input(0), input(1), input(2), input(3)};
}

/// Memory that a block is about to read, for its kernels to bring into the cache while they work.
class Fetches {
public:
    void add(const double* start) {
        if (start != nullptr && added_ - taken_ < starts_.size()) {
            starts_[added_++ % starts_.size()] = start;
        }
    }
    const double* take_or(const double* other) { return taken_ < added_ ? starts_[taken_++ % starts_.size()] : other; }

private:
    std::array<const double*, 16> starts_{};
    std::size_t added_ = 0;
    std::size_t taken_ = 0;
};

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
    } output{kernels_.plain[static_cast<std::size_t>(Op::add)].tame, nullptr};
    output.next = out;
    const Consume consume = [](void* context, std::span<const double> block, Lanes /*keep*/, Lanes values) {
        auto& [add, next] = *static_cast<Output*>(context);
        // Adding 0 turns -0 into 0.
        add({&values, &zeros, &zeros, &zeros}, block.size(), next, next);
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
            lanes[id] = Lanes::all(memory.data() + id);
        }
    }
    Fetches fetches;
    for (bool is_first = true; !elements.empty(); is_first = false) {
        const auto [part, consecutive] = next_block(elements);
        elements = elements.subspan(part.size());
        spend(part.size() + part.size() * count / 16);
        for (std::size_t id = 0; is_first && consecutive && part.size() >= fewest_to_fetch && id < count; ++id) {
            if (const BlockValue& value = block.values[id]; reads_a_row(block, value)) {
                fetches.add(
                    host_.foresee_row(static_cast<std::size_t>(value.index), lanes[value.inputs[0]][0], part[0]));
            }
        }
        for (std::size_t id = 0; id < count; ++id) {
            const BlockValue& value = block.values[id];
            Lanes& made = lanes[id];
            if (value.form == BlockValue::Form::element) {
                made = {part.data(), false, consecutive,
                        consecutive ? std::max(reach_of(part.front()), reach_of(part.back())) : unbounded};
            } else if (!value.uniform) {
                double* const out = registers + static_cast<std::size_t>(value.reg) * block_size;
                if (value.form < BlockValue::Form::read) {
                    made = {out, false, false, run_kernel(value, lanes, part.size(), out, fetches.take_or(out))};
                    continue;
                }
                made = look_up(value, lanes, part.size(), out);
                const bool is_in_place = made.values != out && !made.uniform;
                if (is_in_place && block.calls_out) {
                    std::copy_n(std::exchange(made.values, out), part.size(), out);
                } else if (is_in_place && !elements.empty() && value.inputs.size() > 1) {
                    fetches.add(made.values + part.size());
                }
            }
        }
        if (!consume(context, part, lanes[static_cast<std::size_t>(block.keep)],
                     lanes[static_cast<std::size_t>(block.result)])) {
            return;
        }
    }
}

double Evaluator::run_kernel(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out,
                             const double* ahead) const {
    const KernelInputs inputs = inputs_of(value, lanes);
    if (value.form == BlockValue::Form::arithmetic) {
        const Outlook outlook = outlook_of(value.op, inputs[0]->reach, inputs[1]->reach, inputs[2]->reach);
        kernels_.plain[static_cast<std::size_t>(value.op)][outlook.is_tame](inputs, count, out, ahead);
        return outlook.reach;
    }
    const auto fusion = static_cast<std::size_t>(value.index);
    const Outlook inner = outlook_of(fusions[fusion].inner, inputs[0]->reach, inputs[1]->reach, 0);
    const Outlook outer = outlook_of(value.op, inner.reach, inputs[2]->reach, inputs[3]->reach);
    kernels_.fused[fusion][inner.is_tame && outer.is_tame](inputs, count, out, ahead);
    return outer.reach;
}

Lanes Evaluator::look_up(const BlockValue& value, const Lanes* lanes, std::size_t count, double* out) {
    const KernelInputs inputs = inputs_of(value, lanes);
    const auto index = static_cast<std::size_t>(value.index);
    if (value.form == BlockValue::Form::read) {
        return host_.read_block(index, *inputs[0], *inputs[1], count, out);
    }
    if (value.form == BlockValue::Form::native && value.inputs.size() <= inputs.size() &&
        host_.call_block(index, {inputs.data(), value.inputs.size()}, count, out)) {
        return {out};
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        out[lane] = compute_lane(value, lanes, lane);
    }
    return {out};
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
