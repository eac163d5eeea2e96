// Evaluation for one subject, and the reasons that it leaves behind.
#include "lang/evaluator.hpp"

#include "base/hash.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

constexpr std::size_t work_per_reason = 40;
constexpr std::size_t work_per_list = 4;
constexpr int deepest_reason = 24;
constexpr std::uint64_t least_work_to_remember = 8;

bool adds_up(const std::vector<Reason>& reasons, double total) {
    double sum = 0;
    double size = std::abs(total);
    for (const Reason& reason : reasons) {
        sum += reason.value;
        size += std::abs(reason.value);
    }
    return std::abs(sum - total) <= size * 1e-12;
}

/// Whether reasons from nested rules can stand as the whole story of `result`.
bool accounts_for(const std::vector<Reason>& reasons, Type type, double result) {
    if (type == number_type && !is_none(result)) {
        return adds_up(reasons, result);
    }
    return !reasons.empty() && reasons.back().decisive;
}

/// In `include a * b`, where `b` is a number or a variable, each of the reasons for `a` counts `b` times.
void scale_reasons(const Node& amount, const double* frame, std::vector<Reason>& reasons) {
    const Node* factor = amount.op == Op::multiply ? &amount.operands[1] : nullptr;
    if (factor == nullptr || (factor->op != Op::constant && factor->op != Op::local)) {
        return;
    }
    const double times = factor->op == Op::constant ? factor->number : frame[factor->index];
    for (Reason& reason : reasons) {
        reason.value = is_none(times) ? 0 : operate<Op::multiply>(reason.value, times, 0.0) + 0.0;
    }
}

/// True if the step ends the rule, with its result in `score`.
ENTENTE_IN_LINE bool apply_step(const Step& step, double amount, double* frame, double& score) {
    switch (step.form) {
    case Step::Form::let: frame[step.slot] = amount; return false;
    case Step::Form::add: score = operate<Op::add_if>(1.0, score, amount); return false;
    case Step::Form::scale: score = operate<Op::scale_if>(1.0, score, amount); return false;
    case Step::Form::adjust: score = operate<Op::otherwise>(amount, score, 0.0); return false;
    case Step::Form::include: score = operate<Op::add>(score, amount, 0.0); return is_none(amount);
    case Step::Form::note: return false;
    default: score = amount; return true;
    }
}

} // namespace

Evaluator::Evaluator(const Program& program, Host& host) : program_(program), host_(host) {
    for (const Rule& rule : program.rules) {
        const bool is_plain = !program.on_heap(rule.result) && rule.parameters.size() <= Memo::most_arguments &&
                              std::none_of(rule.parameters.begin(), rule.parameters.end(),
                                           [&](const Variable& each) { return program.on_heap(each.type); });
        recall_.push_back(is_plain ? Recall::if_costly : Recall::never);
    }
}

void Evaluator::go_very_deep(int units, Place where) {
    memo.read |= Memo::untracked;
    if (depth_ + units > deepest) {
        fail(where, "rules call each other too deeply here; does one depend on itself?");
    }
}

void Evaluator::Scratch::grow(std::size_t size) {
    if (evaluator_.scratch_used_ == evaluator_.shelves_) {
        evaluator_.lanes_.resize(evaluator_.shelves_ + 1);
        evaluator_.scratch_.emplace_back();
        ++evaluator_.shelves_;
    }
    evaluator_.scratch_[evaluator_.scratch_used_] = {std::make_unique<double[]>(size),
                                                     size}; // NOLINT(modernize-avoid-c-arrays)
}

void Evaluator::fail(Place where, const char* message) {
    throw Fault{where, message};
}

Args Evaluator::arguments_of(const std::vector<NamedNode>& arguments, double* frame) {
    const Scoped<std::vector<Reason>*> quiet(trace, nullptr);
    Args args;
    for (const NamedNode& argument : arguments) {
        args.push_back({argument.name, host_.to_value(argument.node.type, evaluate(argument.node, frame))});
    }
    return args;
}

Reason Evaluator::reason_at(const std::string& key, Place where) {
    work += work_per_reason;
    Reason reason{key};
    if (where.file >= 0) {
        reason.file = program_.files[static_cast<std::size_t>(where.file)];
        reason.line = where.line;
    }
    return reason;
}

template <Op O> double Evaluator::node_of(Evaluator& evaluator, const Node& node, double* frame) {
    const Deeper deeper(evaluator, stack_units(O), node.place);
    ++evaluator.work;
    [[maybe_unused]] const auto operand = [&](std::size_t i) { return evaluator.evaluate(node.operands[i], frame); };
    if constexpr (O == Op::shared) {
        evaluator.memo.read |= Memo::untracked;
        return evaluator.shared[node.index];
    } else if constexpr (O == Op::both) {
        return operand(0) > 0 && operand(1) > 0 ? 1 : 0;
    } else if constexpr (O == Op::either) {
        return operand(0) > 0 || operand(1) > 0 ? 1 : 0;
    } else if constexpr (O == Op::select) {
        return operand(operand(0) > 0 ? 1 : 2);
    } else if constexpr (O == Op::otherwise) {
        const double first = operand(0);
        return is_none(first) ? operand(1) : first;
    } else if constexpr (O < Op::add) {
        return operate<O>(operand(0), 0.0, 0.0);
    } else if constexpr (is_arithmetic(O)) {
        const double first = operand(0);
        return operate<O>(first, operand(1), 0.0);
    } else if constexpr (O == Op::read) {
        const std::size_t keys = node.operands.size();
        const double first = keys > 0 ? operand(0) : 0;
        return evaluator.host_.read(node.at(), first, keys > 1 ? operand(1) : 0);
    } else if constexpr (O == Op::native || O == Op::rule || O == Op::roll) {
        return evaluator.call_node<O>(node, frame);
    } else if constexpr (O == Op::aggregate) {
        return evaluator.aggregate(node, frame);
    } else if constexpr (O == Op::supposing) {
        return evaluator.suppose(node, frame);
    } else if constexpr (O == Op::eyes) {
        // A viewer cannot know what others believe.
        const double observer = operand(0);
        const Scoped seeing(evaluator.eyes, evaluator.eyes.strict ? evaluator.eyes : Eyes{observer});
        return operand(1);
    } else if constexpr (O == Op::sequence) {
        for (const Node& piece : node.operands) {
            frame[node.index] = evaluator.evaluate(piece, frame);
        }
        return std::exchange(frame[node.index], none);
    } else {
        return evaluator.collection(node, frame);
    }
}

double Evaluator::suppose(const Node& node, double* frame) {
    const Node& deed = node.operands[0];
    const bool is_call = deed.op == Op::verb || deed.op == Op::scene;
    const std::span<const Node> operands = is_call ? std::span(deed.operands) : std::span(&deed, 1);
    const Scratch arguments(*this, operands.size());
    for (std::size_t i = 0; i < operands.size(); ++i) {
        arguments.data()[i] = evaluate(operands[i], frame);
    }
    return host_.supposing(node, {arguments.data(), operands.size()}, frame);
}

ENTENTE_IN_LINE double Evaluator::call_with_frame(std::size_t index, double* frame) {
    const Rule& rule = program_.rules[index];
    if (is_watched()) {
        return run(rule, frame);
    }
    const std::size_t given = rule.parameters.size();
    return given > Memo::most_arguments
               ? run_unwatched(rule, frame)
               : run_or_recall(index, {given > 0 ? frame[0] : 0, given > 1 ? frame[1] : 0, given > 2 ? frame[2] : 0});
}

ENTENTE_IN_LINE void Evaluator::evaluate_operands(const Node& node, double* frame, double* out) {
    for (const Node& operand : node.operands) {
        *out++ = operand.op == Op::local ? frame[operand.index] : evaluate_quietly(operand, frame);
    }
}

double Evaluator::evaluate_quietly(const Node& node, double* frame) {
    const Scoped<std::vector<Reason>*> quiet(trace, nullptr);
    return evaluate(node, frame);
}

template <Op O> ENTENTE_IN_LINE double Evaluator::call_node(const Node& node, double* frame) {
    const std::size_t mark = heap.mark();
    double result = none;
    if constexpr (O == Op::rule) {
        const Scratch callee(*this, static_cast<std::size_t>(program_.rules[node.at()].slots));
        evaluate_operands(node, frame, callee.data());
        result = call_with_frame(node.at(), callee.data());
    } else {
        const Scratch arguments(*this, node.operands.size());
        evaluate_operands(node, frame, arguments.data());
        const std::span<const double> given(arguments.data(), node.operands.size());
        result = O == Op::roll ? roll(node, given) : host_.call(node.at(), given);
    }
    if (heap.mark() != mark && !program_.on_heap(node.type)) {
        heap.release(mark);
    }
    return result;
}

double Evaluator::roll(const Node& node, std::span<const double> subjects) {
    std::uint64_t key = 0;
    if (node.number > 0) {
        key = base::stir(scene_key, index_of(node.number));
        rolled = true;
    }
    for (const double subject : subjects) {
        key = base::stir(key, base::canonical_bits(subject));
    }
    return host_.roll(node.at(), key);
}

constinit const std::array<Evaluator::Handler, static_cast<std::size_t>(Op::scene) + 1> Evaluator::handlers_ =
    []<std::size_t... I>(std::index_sequence<I...>) {
    return std::array<Handler, sizeof...(I)>{&node_of<static_cast<Op>(I)>...};
}
(std::make_index_sequence<static_cast<std::size_t>(Op::scene) + 1>{});

double Evaluator::collection(const Node& node, double* frame) {
    if (node.op == Op::list) {
        spend(node.operands.size() + work_per_list);
        const double list = heap.add();
        for (const Node& operand : node.operands) {
            if (const double element = evaluate(operand, frame); !is_none(element)) {
                heap.edit(list).push_back(element);
            }
        }
        return list;
    }
    const std::size_t mark = heap.mark();
    const double first = node.operands.empty() ? 0 : evaluate(node.operands.front(), frame);
    const double second = node.operands.size() > 1 ? evaluate(node.operands[1], frame) : none;
    const double result = collection_of(node, first, second);
    if (node.op == Op::size || node.op == Op::contains) {
        heap.release(mark);
    }
    return result;
}

double Evaluator::collection_of(const Node& node, double first, double second) {
    if (node.op >= Op::members) {
        return listing(node, first, second);
    }
    const std::vector<double>& other = heap[node.op == Op::leading ? none : second];
    if (node.op == Op::size || node.op == Op::contains) {
        spend(other.size());
        return node.op == Op::size ? static_cast<double>(heap[first].size())
                                   : static_cast<double>(std::find(other.begin(), other.end(), first) != other.end());
    }
    spend(8 * (heap[first].size() + other.size()) + work_per_list);
    const double list = heap.add();
    std::vector<double>& out = heap.edit(list);
    out = heap[first];
    out.insert(out.end(), other.begin(), other.end());
    if (node.op == Op::reversed) {
        std::reverse(out.begin(), out.end());
    } else if (node.op == Op::leading) {
        out.resize(second > 0 ? index_of(std::min(second, static_cast<double>(out.size()))) : 0);
    }
    return list;
}

double Evaluator::listing(const Node& node, double first, double second) {
    const double list = heap.add();
    std::vector<double>& out = heap.edit(list);
    if (node.op == Op::cell) {
        out = {static_cast<double>(node.index), first, node.operands.size() > 1 ? second : 0};
    } else if (node.op == Op::having) {
        host_.list_having(node.at(), first, out);
    } else if (const double from = std::ceil(first), to = node.op == Op::range ? second : node.number - 1; from <= to) {
        const std::size_t count = index_of(std::min(to - from, 1e9)) + 1;
        spend(count);
        for (std::size_t i = 0; i < count; ++i) {
            out.push_back(from + static_cast<double>(i));
        }
    }
    spend(out.size() + work_per_list);
    return list;
}

double Evaluator::call(const Rule& rule, std::span<const double> arguments) {
    const Scratch frame(*this, static_cast<std::size_t>(rule.slots));
    std::copy(arguments.begin(), arguments.end(), frame.data());
    return call_with_frame(static_cast<std::size_t>(&rule - program_.rules.data()), frame.data());
}

double Evaluator::learning(std::size_t index, const FewArguments& arguments) {
    const std::uint64_t before = work;
    const double result = run_unwatched(program_.rules[index], arguments.data());
    if (work - before >= least_work_to_remember) {
        recall_[index] = Recall::always;
    }
    return result;
}

double Evaluator::remembering(const Memo::Key& key, const FewArguments& arguments) {
    const std::uint64_t before = work;
    const Memo::Sources read_before = std::exchange(memo.read, Memo::everything);
    const double result = run_unwatched(program_.rules[key.rule], arguments.data());
    memo.keep(key, eyes.observer, result, work - before);
    memo.read |= read_before;
    return result;
}

double Evaluator::walk(const Rule& rule, const double* arguments) {
    const Scratch frame(*this, static_cast<std::size_t>(rule.slots));
    std::copy_n(arguments, rule.parameters.size(), frame.data());
    return run(rule, frame.data());
}

double Evaluator::run(const Rule& rule, double* frame) {
    const Scoped running(place, rule.place);
    spend(rule.work_to_enter());
    const std::size_t given = rule.parameters.size();
    for (std::size_t slot = given; slot < static_cast<std::size_t>(rule.slots); ++slot) {
        frame[slot] = none;
    }
    if (rule.value) {
        return evaluate(*rule.value, frame) + 0.0;
    }
    double& score = frame[given];
    score = 0;
    if (trace != nullptr || counts_steps()) {
        return watch_steps(rule, frame) + 0.0;
    }
    for (const Step& step : rule.steps) {
        if (evaluate(step.guard, frame) > 0 && apply_step(step, evaluate(step.amount, frame), frame, score)) {
            return score + 0.0;
        }
    }
    return (rule.keeps_score() ? score : rule.fallback) + 0.0;
}

/// Runs the steps while they are traced or counted.
double Evaluator::watch_steps(const Rule& rule, double* frame) {
    double& score = frame[rule.parameters.size()];
    for (const Step& step : rule.steps) {
        const double before = score;
        const bool decisive = trace != nullptr ? trace_step(step, frame, score) : take_step(step, frame, score);
        if (counts_steps()) {
            bool noted = false;
            if (step.form == Step::Form::note) {
                count_apart([&] { noted = evaluate(step.guard, frame) > 0; });
            }
            step_counts[static_cast<std::size_t>(&rule - program_.rules.data())]
                       [static_cast<std::size_t>(&step - rule.steps.data())] +=
                decisive || noted || score != before ? 1 : 0;
        }
        if (decisive) {
            return score;
        }
    }
    if (rule.keeps_score()) {
        return score;
    }
    if (trace != nullptr) {
        trace->push_back(reason_at("no_step_applied", rule.place));
        trace->back().decisive = true;
    }
    return rule.fallback;
}

bool Evaluator::take_step(const Step& step, double* frame, double& score) {
    {
        // A veto's guard is all that explains it; any other guard would only muddle the amount's reasons.
        const Scoped<std::vector<Reason>*> quiet(trace, step.form == Step::Form::veto ? trace : nullptr);
        if (!(evaluate(step.guard, frame) > 0)) {
            return false;
        }
    }
    return apply_step(step, evaluate(step.amount, frame), frame, score);
}

bool Evaluator::trace_step(const Step& step, double* frame, double& score) {
    std::vector<Reason> because;
    const double before = score;
    const bool is_note = step.form == Step::Form::note;
    bool decisive = false;
    {
        const bool is_quiet = step.form == Step::Form::let || is_note || reason_depth_ >= deepest_reason;
        const Scoped<std::vector<Reason>*> nested(trace, is_quiet ? nullptr : &because);
        const Scoped deeper(reason_depth_, reason_depth_ + 1);
        if (is_note && !(evaluate(step.guard, frame) > 0)) {
            return false;
        }
        decisive = !is_note && take_step(step, frame, score);
    }
    if (step.form != Step::Form::let) {
        tell_step(step, frame, score, before, decisive, because);
    }
    return decisive;
}

void Evaluator::tell_step(const Step& step, double* frame, double& score, double before, bool decisive,
                          std::vector<Reason>& because) {
    const bool is_number = step.form != Step::Form::give || step.amount.type == number_type;
    const double change = is_number && !is_none(score) ? operate<Op::subtract>(score, before, 0.0) + 0.0 : 0;
    if (step.form == Step::Form::include) {
        scale_reasons(step.amount, frame, because);
    }
    const bool has_verdict = !because.empty() && because.back().decisive && because.back().key != "no_step_applied";
    if (step.requires_guard && decisive && has_verdict) {
        trace->push_back(std::move(because.back()));
    } else if (step.form == Step::Form::include && !because.empty() &&
               accounts_for(because, number_type, decisive ? none : change)) {
        work += because.size();
        for (Reason& reason : because) {
            // A nested rule's `return` decided only that rule.
            reason.decisive = decisive && &reason == &because.back();
            trace->push_back(std::move(reason));
        }
    } else if (decisive || step.form == Step::Form::note || change != 0) {
        Reason reason = reason_at(step.name, step.place);
        reason.value = change;
        reason.decisive = decisive;
        reason.because = std::move(because);
        const Scoped earlier(score, before);
        const Deeper deeper(*this, stack_units(Op::rule), step.place);
        reason.args = arguments_of(step.details, frame);
        trace->push_back(std::move(reason));
    }
}

double Evaluator::explain(const Node& node, double* frame, std::vector<Reason>& why) {
    why.clear();
    const Scoped<std::vector<Reason>*> tracing(trace, &why);
    const double result = evaluate(node, frame) + 0.0;
    if (!why.empty() && node.type == number_type && !is_none(result) && !adds_up(why, result)) {
        // The expression did more than call a rule, and the difference is a reason too.
        Reason rest = reason_at("adjustment", node.place);
        rest.value = result;
        for (const Reason& reason : why) {
            rest.value = saturate(rest.value - reason.value);
        }
        why.push_back(std::move(rest));
    }
    return result;
}

double Evaluator::explain(const Rule& rule, std::span<const double> arguments, std::vector<Reason>& why) {
    why.clear();
    const Scoped<std::vector<Reason>*> tracing(trace, &why);
    const double result = call(rule, arguments);
    if (rule.value && !(rule.value->op == Op::rule && accounts_for(why, rule.result, result))) {
        Reason whole = reason_at(rule.name, rule.place);
        whole.value = rule.keeps_score() && !is_none(result) ? result : 0;
        whole.decisive = true;
        whole.because = std::move(why);
        why = {std::move(whole)};
    }
    return result;
}

} // namespace entente::lang
