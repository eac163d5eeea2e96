// Rules and their steps.
#include "lang/changes.hpp"
#include "lang/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lang {
namespace {

// How much of the allowed depth of expressions it takes to compile a callee on the way.
constexpr int depth_of_a_rule = 20;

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
        {"require", {Step::Form::veto, 1}},
        {"return", {Step::Form::give, 1}},
    };
    return verbs;
}

int size_of(const Node& node) {
    int size = 1;
    for (const Node& operand : node.operands) {
        size += size_of(operand);
    }
    return size;
}

/// A step that sets the list which a rule is gathering.
Step gathering(const Rule& rule, Node list) {
    Step step;
    step.form = Step::Form::let;
    step.guard = make_constant(bool_type, 1);
    step.amount = std::move(list);
    step.slot = static_cast<int>(rule.parameters.size());
    return step;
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
    const int depth = std::exchange(depth_, depth_ == 0 ? 0 : depth_ + depth_of_a_rule);
    Rule& rule = program_.rules[index];
    Frame frame;
    for (std::size_t i = 0; i < rule.parameters.size(); ++i) {
        // Two of one name have been reported already.
        const auto& [name, type] = rule.parameters[i];
        frame.find(name) >= 0 ? frame.add(name, type)
                              : declare_variable(frame, name, type, declaration.parameters[i].place);
    }
    rule.result = resolve(declaration.type, broken_type);
    if (declaration.value) {
        rule.value = typed(*declaration.value, frame, rule.result);
        rule.result = rule.value->type == none_type ? number_type : rule.value->type;
    } else {
        compile_steps(declaration, rule, frame);
    }
    rule.slots = static_cast<int>(frame.slots.size());
    rule.size = rule.value ? size_of(*rule.value) : 0;
    for (const Step& step : rule.steps) {
        rule.size += size_of(step.guard) + size_of(step.amount);
    }
    close(frame);
    depth_ = depth;
    rule_path_.pop_back();
    rule_progress_[index] = Progress::done;
    return true;
}

/// The value of a one-line rule that has been changed is its first step if it can be added to, and else its last.
std::vector<syntax::Step> Compiler::steps_of(const syntax::Declaration& declaration, Rule& rule, Frame& frame) {
    std::vector<syntax::Step> steps = declaration.steps;
    const auto whole =
        std::find_if(steps.begin(), steps.end(), [](const auto& step) { return step.verb == syntax::whole_value; });
    Frame trial = frame;
    const Type type = typed(whole->amounts[0], trial, rule.result).type;
    rule.result = type == none_type ? number_type : type;
    whole->verb = rule.result.list ? "add" : rule.keeps_score() ? "include" : "return";
    if (whole->verb == "return") {
        std::rotate(whole, whole + 1, steps.end());
    }
    return steps;
}

void Compiler::compile_steps(const syntax::Declaration& declaration, Rule& rule, Frame& frame) {
    if (declaration.steps.size() > most_steps) {
        diagnostics_.error(declaration.place, fmt::format("a rule can have at most {} steps", most_steps));
        return;
    }
    const auto has_verb = [](const std::vector<syntax::Step>& steps, std::string_view verb) {
        return std::any_of(steps.begin(), steps.end(), [&](const syntax::Step& step) { return step.verb == verb; });
    };
    const std::vector<syntax::Step> changed = has_verb(declaration.steps, syntax::whole_value)
                                                  ? steps_of(declaration, rule, frame)
                                                  : std::vector<syntax::Step>{};
    const std::vector<syntax::Step>& steps = changed.empty() ? declaration.steps : changed;
    const bool gathers = rule.result.list && has_verb(steps, "add");
    if (frame.find("score") >= 0) {
        diagnostics_.error(declaration.place, "a rule with steps has its own 'score'; give the parameter another name");
    }
    const Node score = make_local(frame.add("score", gathers ? rule.result : number_type), rule.result);
    if (gathers) {
        rule.steps.push_back(gathering(rule, {Op::list, rule.result}));
    }
    std::set<std::string_view> names;
    for (const syntax::Step& written : steps) {
        if (written.verb != "let" && !names.insert(written.name).second) {
            diagnostics_.error(written.place, fmt::format("this rule already has a step named '{}'", written.name));
        }
        Step step;
        step.name = written.name;
        step.place = written.place;
        step.guard = written.guard ? condition(*written.guard, frame) : make_constant(bool_type, 1);
        step.details = named_arguments(written.details, frame);
        if (gathers && written.verb == "add" && written.amounts.size() == 1) {
            Node choice = make_operation(Op::select, rule.result, written.place, std::move(step.guard),
                                         make_operation(Op::concatenate, rule.result, written.place, score,
                                                        typed(written.amounts[0], frame, rule.result)));
            choice.operands.push_back(score);
            step = gathering(rule, std::move(choice));
        } else {
            compile_step(written, step, rule, frame);
        }
        rule.steps.push_back(std::move(step));
    }
    if (gathers) {
        rule.steps.push_back(gathering(rule, score));
        rule.steps.back().form = Step::Form::give;
        rule.steps.back().name = declaration.name;
        rule.steps.back().place = declaration.place;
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
                           fmt::format("a step cannot '{}'; it can: {}{}", written.verb, fmt::join(names, ", "),
                                       diagnostics_.did_you_mean(written.verb, names)));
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
    if (written.verb == "require") {
        Node fails = make_operation(Op::logical_not, bool_type, written.place, condition(written.amounts[0], frame));
        step.guard = make_operation(Op::both, bool_type, written.place, std::move(step.guard), std::move(fails));
        step.requires_guard = true;
    }
    if (verb.amounts == 0 || step.requires_guard) {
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
