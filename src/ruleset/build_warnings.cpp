// Warns of what a mod declares and nothing uses, which is most often a misspelt name.
#include "ruleset/builder.hpp"

#include <fmt/format.h>

namespace entente::rules {
namespace {

void mark_called_rules(const lang::Node& node, std::vector<bool>& called) {
    if (node.op == lang::Op::rule) {
        called[node.at()] = true;
    }
    for (const lang::Node& operand : node.operands) {
        mark_called_rules(operand, called);
    }
}

std::vector<bool> called_rules(const lang::Program& program) {
    std::vector<bool> called(program.rules.size());
    for (const lang::Rule& rule : program.rules) {
        if (rule.value) {
            mark_called_rules(*rule.value, called);
        }
        for (const lang::Step& step : rule.steps) {
            mark_called_rules(step.guard, called);
            mark_called_rules(step.amount, called);
        }
    }
    for (const lang::Scene& scene : program.scenes) {
        for (const lang::Instruction& instruction : scene.code) {
            mark_called_rules(instruction.node, called);
        }
        for (const lang::Speech& speech : scene.speeches) {
            for (const lang::Choice& choice : speech.choices) {
                mark_called_rules(choice.shown, called);
                mark_called_rules(choice.score.value_or(lang::Node{}), called);
            }
        }
    }
    return called;
}

} // namespace

/// A host can call any rule, so one that nothing else calls is suspect only if its name nearly replaces another.
void Builder::warn_of_misspelt_rules() {
    const std::vector<bool> called = called_rules(program_);
    const int top = static_cast<int>(modules_.layers.size()) - 1;
    std::vector<std::string> beneath;
    for (const Written* rule : written("rule")) {
        if (rule->layer < top) {
            beneath.push_back(rule->name);
        }
    }
    for (const Written* rule : written("rule")) {
        const int index = indices_[rule];
        if (rule->layer == top && top > 1 && !rule->replaces && !called[static_cast<std::size_t>(index)]) {
            if (const std::string hint = diagnostics_.did_you_mean(rule->name, beneath); !hint.empty()) {
                diagnostics_.warning(rule->place, fmt::format("nothing calls the rule '{}'{}", rule->name, hint));
            }
        }
    }
}

/// A misspelt setting in a mod would otherwise be a new setting, and silently change nothing.
void Builder::warn_of_unused() {
    if (diagnostics_.failed()) {
        return;
    }
    warn_of_misspelt_rules();
    const std::vector<const Written*>& settings = written("setting");
    std::vector<std::string> names;
    names.reserve(settings.size());
    for (const Written* setting : settings) {
        names.push_back(setting->name);
    }
    for (const Written* setting : settings) {
        if (program_.columns[static_cast<std::size_t>(indices_[setting])].used || setting->layer == 0 ||
            setting->replaces) {
            continue;
        }
        // Lower down, it may only be that a mod has replaced the rule that read it.
        const std::string advice = diagnostics_.did_you_mean(setting->name, names);
        if (layer_of(setting->place) + 1 == modules_.layers.size() || !advice.empty()) {
            diagnostics_.warning(setting->place,
                                 fmt::format("nothing reads the setting '{}'{}", setting->name, advice));
        }
    }
}

} // namespace entente::rules
