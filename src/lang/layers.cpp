#include "lang/layers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

using syntax::Declaration;
using syntax::Step;

/// Facts and state of one scope share their names, so that a mod can turn one into the other.
std::string group_of(const Declaration& declaration) {
    return declaration.scope.empty() ? declaration.keyword : "field of " + declaration.scope;
}

void change_steps(Declaration& rule, const Declaration& change, base::Diagnostics& diagnostics) {
    if (rule.value) {
        diagnostics.error(change.place, fmt::format("the rule '{}' has no steps; declare it again instead", rule.name));
        return;
    }
    if (change.value || !change.parameters.empty()) {
        diagnostics.error(change.place,
                          fmt::format("write 'change rule {}' alone on its line: it keeps its parameters", rule.name));
    }
    auto& steps = rule.steps;
    const auto find = [&](const std::string& name) {
        return std::find_if(steps.begin(), steps.end(), [&](const Step& step) { return step.name == name; });
    };
    const auto missing = [&](const Step& step, const std::string& name) {
        std::vector<std::string> names;
        names.reserve(steps.size());
        for (const Step& other : steps) {
            names.push_back(other.name);
        }
        diagnostics.error(step.place, fmt::format("the rule '{}' has no step '{}'{}", rule.name, name,
                                                  base::did_you_mean(name, names)));
    };
    for (const Step& step : change.steps) {
        const auto old = find(step.name);
        if (old != steps.end() && step.position.empty() && step.verb != "remove") {
            *old = step;
            continue;
        }
        if (old != steps.end()) {
            steps.erase(old);
        } else if (step.verb == "remove") {
            missing(step, step.name);
        }
        if (step.verb == "remove") {
            continue;
        }
        auto at = step.position.empty() ? steps.end() : find(step.anchor);
        if (!step.position.empty() && at == steps.end()) {
            missing(step, step.anchor);
        } else if (step.position == "after") {
            ++at;
        }
        steps.insert(at, step);
    }
}

/// A setting that is given a new value keeps its type, so that a wrong value is blamed and not the rules that read it.
void keep_type(const Declaration& old, Declaration& replacement) {
    if (old.keyword != "setting" || replacement.keyword != "setting" || !replacement.type.name.empty() || !old.value) {
        return;
    }
    const bool is_bool =
        old.value->form == syntax::Expr::Form::name && (old.value->text == "true" || old.value->text == "false");
    const bool is_number = old.value->form == syntax::Expr::Form::number || old.value->text == "-";
    replacement.type.name = !old.type.name.empty() ? old.type.name : is_bool ? "bool" : is_number ? "number" : "";
    replacement.type.place = replacement.place;
}

} // namespace

std::vector<Declaration> merge_layers(std::vector<Declaration> declarations, int sealed_file,
                                      base::Diagnostics& diagnostics) {
    constexpr std::size_t most_declarations = 50'000;
    if (declarations.size() > most_declarations) {
        diagnostics.error(declarations[most_declarations].place,
                          fmt::format("a ruleset and its mods can have at most {} declarations", most_declarations));
        declarations.resize(most_declarations);
    }
    std::vector<Declaration> merged;
    std::map<std::string, std::map<std::string, std::size_t>> positions;
    for (Declaration& declaration : declarations) {
        auto& group = positions[group_of(declaration)];
        const auto found = group.find(declaration.name);
        if (found == group.end()) {
            if (declaration.action == Declaration::Action::add) {
                group[declaration.name] = merged.size();
                merged.push_back(std::move(declaration));
                continue;
            }
            std::vector<std::string> names;
            for (const auto& entry : group) {
                names.push_back(entry.first);
            }
            diagnostics.error(declaration.place,
                              fmt::format("no earlier layer has a {} named '{}'{}", declaration.keyword,
                                          declaration.name, base::did_you_mean(declaration.name, names)));
            continue;
        }
        Declaration& old = merged[found->second];
        if (old.place.file == sealed_file) {
            diagnostics.error(declaration.place,
                              fmt::format("'{}' is built into the engine; choose another name", old.name));
        } else if (declaration.action == Declaration::Action::change) {
            change_steps(old, declaration, diagnostics);
        } else if (declaration.action == Declaration::Action::remove) {
            old.action = Declaration::Action::remove;
            group.erase(found);
        } else if (old.layer == declaration.layer) {
            diagnostics.error(declaration.place, fmt::format("'{}' is declared twice; the first is at {}:{}", old.name,
                                                             diagnostics.path(old.place.file), old.place.line));
        } else {
            declaration.replaces = true;
            keep_type(old, declaration);
            old = std::move(declaration);
        }
    }
    std::erase_if(merged, [](const Declaration& each) { return each.action == Declaration::Action::remove; });
    return merged;
}

} // namespace entente::lang
