// Sums, counts, tests, picks and filters over collections.
#include "lang/blocks.hpp"
#include "lang/evaluator.hpp"

#include <algorithm>
#include <numeric>

namespace entente::lang {
namespace {

// A block that calls out for each element does what its guards would have spared, and recalls less.
constexpr std::size_t fewest_for_a_mixed_block = 64;
// A sum over more elements than this is given as one reason, with no details.
constexpr std::size_t most_traced_elements = 32;

} // namespace

/// Takes the elements that pass the filter, in order. Both evaluators feed the same one.
class Evaluator::Reduction {
public:
    Reduction(Evaluator& evaluator, const Node& node, double threshold)
        : evaluator_(evaluator), aggregate_(evaluator.program_.aggregates[node.at()]), best_(threshold),
          flattens_(node.operands[2].type.list), scores_(evaluator.heap.add()),
          result_(evaluator.result_of_nothing(node)) {}

    /// False once the result is known.
    ENTENTE_IN_LINE bool take(double element, double value) {
        if (is_none(value)) {
            return true;
        }
        switch (aggregate_.form) {
        case Form::sum:
        case Form::count: result_ = operate<Op::add>(result_, value, 0.0); break;
        case Form::any: result_ = 1; return false;
        case Form::first: result_ = element; return false;
        case Form::last: result_ = element; break;
        case Form::highest: result_ = result_ >= value ? result_ : value; break;
        case Form::lowest: result_ = result_ <= value ? result_ : value; break;
        case Form::best:
            if (is_better(value, best_, aggregate_.last_wins_ties && !is_none(result_))) {
                result_ = element;
                best_ = value;
            }
            break;
        case Form::sort: evaluator_.heap.edit(scores_).push_back(value); [[fallthrough]];
        case Form::filter: evaluator_.heap.edit(result_).push_back(element); break;
        case Form::map:
            flattens_ ? evaluator_.append_all(result_, value) : evaluator_.heap.edit(result_).push_back(value);
            break;
        default: break;
        }
        return true;
    }

    ENTENTE_OUT_OF_LINE double finish() {
        if (aggregate_.form == Form::sort) {
            evaluator_.spend(4 * evaluator_.heap[result_].size());
            const std::vector<double>& scores = evaluator_.heap[scores_];
            const std::vector<double> elements = evaluator_.heap[result_];
            std::vector<std::size_t> order(elements.size());
            std::iota(order.begin(), order.end(), std::size_t{0});
            std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return scores[a] > scores[b]; });
            std::transform(order.begin(), order.end(), evaluator_.heap.edit(result_).begin(),
                           [&](std::size_t i) { return elements[i]; });
        }
        return result_;
    }

private:
    using Form = Aggregate::Form;

    Evaluator& evaluator_;
    const Aggregate& aggregate_;
    double best_;
    bool flattens_;
    double scores_;
    double result_;
};

void Evaluator::append_all(double list, double more) {
    spend(8 * heap[more].size());
    heap.edit(list).insert(heap.edit(list).end(), heap[more].begin(), heap[more].end());
}

bool Evaluator::suits_blocks(const Node& node, std::size_t count) {
    const Aggregate& aggregate = program_.aggregates[node.at()];
    // `any` and `first` often stop within a few elements, and a block would throw that away.
    if (count < fewest_for_a_block || aggregate.form == Aggregate::Form::any ||
        aggregate.form == Aggregate::Form::first || counting_ == Counting::only) {
        return false;
    }
    // Compiling a block takes stack of its own.
    const Deeper deeper(*this, 12, node.place);
    return count >= fewest_for_a_mixed_block ||
           !aggregate.blocks.get([&] { return compile_blocks(program_, node); }).block.is_mixed;
}

double Evaluator::reduce(const Node& node, double* frame, std::span<const double> elements, double threshold) {
    Reduction reduction(*this, node, threshold);
    reduce_in_blocks(node, frame, elements, reduction);
    return reduction.finish();
}

double Evaluator::aggregate(const Node& node, double* frame) {
    const Aggregate& aggregate = program_.aggregates[node.at()];
    const std::size_t mark = heap.mark();
    std::vector<Reason>* const reasons = trace;
    const Scoped<std::vector<Reason>*> quiet(trace, nullptr);
    if (aggregate.form == Aggregate::Form::least || aggregate.form == Aggregate::Form::most) {
        return bisect(node, frame);
    }
    const std::span<const double> elements = heap[evaluate(node.operands[0], frame)];
    const double threshold = evaluate(node.operands[3], frame);
    Reduction reduction(*this, node, threshold);
    const bool traced =
        reasons != nullptr && aggregate.form == Aggregate::Form::sum && elements.size() <= most_traced_elements;
    if (traced || !suits_blocks(node, elements.size())) {
        trace = traced ? reasons : nullptr;
        reduce_singly(node, frame, elements, reduction);
        trace = nullptr;
    } else {
        reduce_in_blocks(node, frame, elements, reduction);
    }
    const double result = reduction.finish();
    if (aggregate.decides && witness != nullptr) {
        testify(node, frame, elements, result, threshold);
    }
    frame[aggregate.slot] = none;
    if (!program_.on_heap(node.type)) {
        heap.release(mark);
    }
    return result;
}

/// The condition must hold for every number beyond the one sought.
double Evaluator::bisect(const Node& node, double* frame) {
    const Aggregate& aggregate = program_.aggregates[node.at()];
    const Scoped element(frame[aggregate.slot], none);
    const auto holds = [&](double number) {
        spend(1);
        const Heap::Scope scope(heap);
        frame[aggregate.slot] = number;
        return evaluate(node.operands[1], frame) > 0;
    };
    constexpr double largest = 0x1p52;
    const double low = std::max(std::ceil(evaluate(node.operands[0].operands[0], frame)), -largest);
    const double high = std::min(std::floor(evaluate(node.operands[0].operands[1], frame)), largest);
    const bool is_least = aggregate.form == Aggregate::Form::least;
    double passes = is_least ? high : low;
    double fails = is_least ? low - 1 : high + 1;
    if (!(low <= high) || !holds(passes)) {
        return none;
    }
    while (std::abs(passes - fails) > 1) {
        const double middle = std::floor((passes + fails) / 2);
        (holds(middle) ? passes : fails) = middle;
    }
    return passes;
}

void Evaluator::reduce_in_blocks(const Node& node, double* frame, std::span<const double> elements,
                                 Reduction& reduction) {
    // Setting a block up, and compiling it the first time, take stack of their own.
    const Deeper deeper(*this, 12, node.place);
    const Blocks& blocks = program_.aggregates[node.at()].blocks.get([&] { return compile_blocks(program_, node); });
    if (counts_steps()) {
        count_apart([&] {
            Reduction again(*this, node, none);
            reduce_singly(node, frame, elements, again);
        });
    }
    const Scoped paused(counting_, Counting::paused);
    const auto left = blocks.sieve.keep >= 0 ? sift(blocks.sieve, frame, elements) : elements;
    if (left.size() < fewest_for_a_block) {
        reduce_singly(node, frame, left, reduction);
        return;
    }
    const Consume consume = [](void* context, std::span<const double> block, Lanes keep, Lanes values) {
        for (std::size_t lane = 0; lane < block.size(); ++lane) {
            if (keep[lane] > 0 && !static_cast<Reduction*>(context)->take(block[lane], values[lane])) {
                return false;
            }
        }
        return true;
    };
    run_block(blocks.block, frame, left, consume, &reduction);
}

std::span<const double> Evaluator::sift(const Block& sieve, const double* frame, std::span<const double> elements) {
    std::vector<double>& kept = heap.edit(heap.add());
    const Consume consume = [](void* context, std::span<const double> block, Lanes keep, Lanes /*values*/) {
        for (std::size_t lane = 0; lane < block.size(); ++lane) {
            if (keep[lane] > 0) {
                static_cast<std::vector<double>*>(context)->push_back(block[lane]);
            }
        }
        return true;
    };
    run_block(sieve, frame, elements, consume, &kept);
    return kept;
}

void Evaluator::reduce_singly(const Node& node, double* frame, std::span<const double> elements, Reduction& reduction) {
    const int slot = program_.aggregates[node.at()].slot;
    const bool keeps_values = program_.on_heap(node.operands[2].type);
    std::vector<Reason>* const reasons = std::exchange(trace, nullptr);
    for (const double element : elements) {
        spend(1);
        const std::size_t mark = heap.mark();
        frame[slot] = element;
        if (evaluate(node.operands[1], frame) > 0) {
            const Scoped tracing(trace, reasons);
            const std::size_t before = reasons != nullptr ? reasons->size() : 0;
            const double value = evaluate(node.operands[2], frame);
            if (reasons != nullptr && is_none(value)) {
                reasons->resize(before);
            }
            if (!reduction.take(element, value)) {
                return;
            }
        }
        if (!keeps_values) {
            heap.release(mark);
        }
    }
}

Value::List Evaluator::passed_by(const Node& node, double* frame) {
    Value::List arguments;
    for (std::size_t i = 0; node.op == Op::rule && i < node.operands.size(); ++i) {
        arguments.push_back(host_.to_value(node.operands[i].type, evaluate(node.operands[i], frame)));
    }
    return arguments;
}

void Evaluator::testify(const Node& node, double* frame, std::span<const double> elements, double chosen,
                        double threshold) {
    const Deeper deeper(*this, 12, node.place);
    const Node& score = node.operands[2];
    const auto weigh = [&](double element) {
        Witness::Weighing weighing{&score, host_.to_value(node.type, element), {}, {}, threshold, element == chosen};
        frame[program_.aggregates[node.at()].slot] = element;
        if (evaluate(node.operands[1], frame) > 0) {
            weighing.verdict.value = host_.to_value(number_type, explain(score, frame, weighing.verdict.why));
        } else {
            weighing.verdict.why.push_back(reason_at("not_a_candidate", node.operands[1].place));
            weighing.verdict.why.back().decisive = true;
        }
        weighing.arguments = passed_by(score, frame);
        witness->weighed(std::move(weighing));
    };
    if (!is_none(chosen)) {
        weigh(chosen);
    }
    if (!witness->wants_the_rejected(score)) {
        return;
    }
    for (const double element : elements) {
        if (element != chosen && !aside([&] { weigh(element); })) {
            return;
        }
    }
}

} // namespace entente::lang
