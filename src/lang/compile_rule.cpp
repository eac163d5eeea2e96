// Rules and their steps.
#include "lang/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lang {
namespace {

constexpr std::size_t most_steps = 1000;

struct StepVerb {
    Step::Form form;
    std::size_t amounts;
    Op op = Op::constant; ///< How the amount meets the score.
};

const std::map<std::string, StepVerb>& step_verbs() {
    static const std::map<std::string, StepVerb> verbs{
        {"add", {Step::Form::add, 1}},
        {"subtract", {Step::Form::add, 1, Op::negate}},
        {"include", {Step::Form::include, 1}},
        {"scale", {Step::Form::scale, 1}},
        {"divide", {Step::Form::adjust, 1, Op::divide}},
        {"at_least", {Step::Form::adjust, 1, Op::max}},
        {"at_most", {Step::Form::adjust, 1, Op::min}},
        {"clamp", {Step::Form::adjust, 2, Op::max}},
        {"set", {Step::Form::adjust, 1}},
        {"note", {Step::Form::note, 0}},
        {"veto", {Step::Form::veto, 0}},
        {"return", {Step::Form::give, 1}},
    };
    return verbs;
}

} // namespace

bool Compiler::compile_rule(std::size_t index, Place used_at) {
    const syntax::Declaration& declaration = *rule_sources_[index];
    if (declaration.broken) {
        return false;
    }
    if (rule_progress_[index] == Progress::compiling) {
        std::string cycle;
        for (auto it = std::find(rule_path_.begin(), rule_path_.end(), index); it != rule_path_.end(); ++it) {
            cycle += program_.rules[*it].name + " -> ";
        }
        diagnostics_.error(used_at, fmt::format("a rule cannot call itself: {}{}", cycle, declaration.name));
        return false;
    }
    if (rule_progress_[index] == Progress::done) {
        return true;
    }
    rule_progress_[index] = Progress::compiling;
    rule_path_.push_back(index);
    Rule& rule = program_.rules[index];
    Frame frame;
    for (const Variable& parameter : rule.parameters) {
        frame.add(parameter.name, parameter.type);
    }
    rule.result = resolve(declaration.type, broken_type);
    if (declaration.value) {
        rule.value = typed(*declaration.value, frame, rule.result);
        rule.result = rule.value->type == none_type ? number_type : rule.value->type;
    } else {
        compile_steps(declaration, rule, frame);
    }
    rule.slots = static_cast<int>(frame.slots.size());
    rule_path_.pop_back();
    rule_progress_[index] = Progress::done;
    return true;
}

void Compiler::compile_steps(const syntax::Declaration& declaration, Rule& rule, Frame& frame) {
    declare_variable(frame, "score", number_type, declaration.place);
    if (declaration.steps.size() > most_steps) {
        diagnostics_.error(declaration.place, fmt::format("a rule can have at most {} steps", most_steps));
        return;
    }
    for (const syntax::Step& written : declaration.steps) {
        if (written.verb != "let" && std::any_of(rule.steps.begin(), rule.steps.end(), [&](const Step& step) {
                return step.name == written.name && step.form != Step::Form::let;
            })) {
            diagnostics_.error(written.place, fmt::format("this rule already has a step named '{}'", written.name));
        }
        Step step;
        step.name = written.name;
        step.place = written.place;
        step.guard = written.guard ? condition(*written.guard, frame) : make_constant(bool_type, 1);
        step.details = named_arguments(written.details, frame);
        compile_step(written, step, rule, frame);
        rule.steps.push_back(std::move(step));
    }
    if (rule.result == broken_type) {
        rule.result = number_type;
    }
    rule.fallback = rule.result == bool_type ? 0 : none;
    for (const Step& step : rule.steps) {
        if (!rule.keeps_score() && step.form != Step::Form::let && step.form < Step::Form::veto) {
            diagnostics_.error(step.place, fmt::format("this rule returns {}, so it has no score to change",
                                                       program_.name_of(rule.result)));
        }
    }
}

void Compiler::compile_step(const syntax::Step& written, Step& step, Rule& rule, Frame& frame) {
    if (written.verb == "let") {
        step.form = Step::Form::let;
        step.amount = expression(written.amounts[0], frame);
        step.slot = declare_variable(frame, written.name, step.amount.type, written.place);
        return;
    }
    step.form = Step::Form::veto;
    const auto found = step_verbs().find(written.verb);
    if (found == step_verbs().end()) {
        std::vector<std::string> names;
        for (const auto& entry : step_verbs()) {
            names.push_back(entry.first);
        }
        diagnostics_.error(written.place,
                           fmt::format("a step cannot '{}'; it can: {}", written.verb, fmt::join(names, ", ")));
        return;
    }
    const StepVerb& verb = found->second;
    if (written.amounts.size() != verb.amounts) {
        diagnostics_.error(written.place,
                           fmt::format("'{}' takes {} value{}, but is given {}", written.verb, verb.amounts,
                                       verb.amounts == 1 ? "" : "s", written.amounts.size()));
        return;
    }
    step.form = verb.form;
    if (verb.amounts == 0) {
        step.amount = make_constant(none_type, none);
        return;
    }
    if (verb.form == Step::Form::give) {
        step.amount = typed(written.amounts[0], frame, rule.result);
        if (rule.result == broken_type && step.amount.type != none_type) {
            rule.result = step.amount.type;
        }
        return;
    }
    step.amount = typed(written.amounts[0], frame, number_type);
    if (verb.op == Op::negate) {
        step.amount = make_operation(Op::negate, number_type, written.place, std::move(step.amount));
    } else if (verb.op != Op::constant) {
        const Node score = make_local(static_cast<int>(rule.parameters.size()), number_type);
        step.amount = make_operation(verb.op, number_type, written.place, score, std::move(step.amount));
    }
    if (verb.amounts == 2) {
        step.amount = make_operation(Op::min, number_type, written.place, std::move(step.amount),
                                     typed(written.amounts[1], frame, number_type));
    }
}

std::vector<NamedNode> Compiler::named_arguments(const std::vector<syntax::Expr>& arguments, Frame& frame) {
    std::vector<NamedNode> out;
    for (const syntax::Expr& argument : arguments) {
        if (std::any_of(out.begin(), out.end(), [&](const NamedNode& each) { return each.name == argument.label; })) {
            diagnostics_.error(argument.place, fmt::format("two arguments are named '{}'", argument.label));
        }
        out.push_back({argument.label, expression(argument, frame)});
    }
    return out;
}

} // namespace entente::lang
