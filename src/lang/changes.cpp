#include "lang/changes.hpp"

#include "base/hash.hpp"

#include <fmt/format.h>

#include <iterator>

namespace entente::lang {
namespace {

using syntax::Declaration;
using syntax::Statement;
using Where = syntax::Position::Form;

const std::string& handle_of(const syntax::Step& step) {
    return step.name;
}

const std::string& handle_of(const syntax::Choice& choice) {
    return choice.name;
}

const std::string& handle_of(const Statement& statement) {
    return statement.label.empty() && statement.form == Statement::Form::let ? statement.name : statement.label;
}

template <class Part> base::Place place_of(const Part& part) {
    return part.place;
}

base::Place place_of(const Statement& statement) {
    return statement.label.empty() ? statement.place : statement.label_place;
}

/// Calls `visit` with each list of statements, outermost first, until it gives true.
template <class Visit> bool any_block(std::vector<Statement>& block, Visit& visit) {
    return visit(block) || std::any_of(block.begin(), block.end(), [&](Statement& statement) {
               return any_block(statement.body, visit) || any_block(statement.otherwise, visit) ||
                      std::any_of(statement.choices.begin(), statement.choices.end(),
                                  [&](syntax::Choice& choice) { return any_block(choice.body, visit); });
           });
}

class Editor {
public:
    Editor(Declaration& target, base::Diagnostics& diagnostics, Mentions& mentions)
        : target_(target), diagnostics_(diagnostics), mentions_(mentions) {}

    /// `each_list` calls its argument with each list in which a part of this kind can stand, until that gives true.
    template <class Part, class EachList>
    void edit(Part part, std::vector<Part>& top, std::string_view noun, EachList each_list) {
        using Spot = std::pair<std::vector<Part>*, typename std::vector<Part>::iterator>;
        const auto find = [&](const std::string& handle) {
            Spot spot{};
            each_list([&](std::vector<Part>& list) {
                const auto at =
                    std::find_if(list.begin(), list.end(), [&](const Part& each) { return handle_of(each) == handle; });
                spot = at == list.end() || handle.empty() ? Spot{} : Spot{&list, at};
                return spot.first != nullptr;
            });
            return spot;
        };
        const auto missing = [&](const std::string& handle) {
            const std::string hint = diagnostics_.did_you_mean(handle, [&] {
                std::vector<std::string> handles;
                each_list([&](std::vector<Part>& list) {
                    std::transform(list.begin(), list.end(), std::back_inserter(handles),
                                   [](const Part& each) { return handle_of(each); });
                    return false;
                });
                return handles;
            });
            diagnostics_.error(part.place, fmt::format("the {} '{}' has no {} '{}'{}", target_.keyword, target_.name,
                                                       noun, handle, hint));
        };
        const Where where = part.position.form;
        if (const auto [list, old] = find(handle_of(part)); list != nullptr) {
            mentions_.note(handle_of(part), place_of(part), place_of(*old),
                           where == Where::removed ? Mention::Role::removal : Mention::Role::replacement);
            if (where == Where::unstated) {
                *old = std::move(part);
                return;
            }
            list->erase(old);
        } else if (where == Where::removed) {
            missing(handle_of(part));
        }
        if (where == Where::unstated) {
            top.push_back(std::move(part));
        } else if (where == Where::removed) {
            return;
        } else if (const auto [list, anchor] = find(part.position.anchor); list != nullptr) {
            mentions_.note(part.position.anchor, part.position.place, place_of(*anchor));
            list->insert(anchor + (where == Where::after ? 1 : 0), std::move(part));
        } else {
            missing(part.position.anchor);
        }
    }

    template <class Part> void edit_flat(std::vector<Part> parts, std::vector<Part>& list, std::string_view noun) {
        for (Part& part : parts) {
            if (list.size() > most_steps) {
                diagnostics_.error(part.place, fmt::format("there can be at most {} {}s to change", most_steps, noun));
                return;
            }
            edit(std::move(part), list, noun, [&](auto visit) { visit(list); });
        }
    }

    void edit_statement(Statement change) {
        if (change.form != Statement::Form::options) {
            edit(std::move(change), target_.body, "statement labelled",
                 [&](auto visit) { any_block(target_.body, visit); });
            return;
        }
        std::vector<std::string> others;
        auto edit_ask = [&](std::vector<Statement>& block) {
            for (Statement& each : block) {
                if (each.form == Statement::Form::ask && each.name == change.name) {
                    mentions_.note(change.name, change.place, each.place, Mention::Role::change);
                    edit_flat(std::move(change.choices), each.choices, "option");
                    return true;
                }
                if (each.form == Statement::Form::ask) {
                    others.push_back(each.name);
                }
            }
            return false;
        };
        if (!any_block(target_.body, edit_ask)) {
            diagnostics_.error(change.place, fmt::format("the {} '{}' never asks '{}'{}", target_.keyword, target_.name,
                                                         change.name, diagnostics_.did_you_mean(change.name, others)));
        }
    }

private:
    Declaration& target_;
    base::Diagnostics& diagnostics_;
    Mentions& mentions_;
};

/// How deep blocks nest, and how many statements they hold.
std::pair<std::size_t, std::size_t> measure(const std::vector<Statement>& block) {
    std::size_t depth = 0;
    std::size_t count = block.size();
    const auto add = [&](const std::vector<Statement>& inner) {
        const auto [inner_depth, inner_count] = measure(inner);
        depth = std::max(depth, inner_depth + 1);
        count += inner_count;
    };
    for (const Statement& statement : block) {
        add(statement.body);
        add(statement.otherwise);
        for (const syntax::Choice& choice : statement.choices) {
            add(choice.body);
        }
    }
    return {depth, count};
}

} // namespace

void apply_change(Declaration& target, Declaration change, base::Diagnostics& diagnostics, Mentions& mentions) {
    if (change.value || !change.parameters.empty()) {
        diagnostics.error(change.place, fmt::format("write 'change {} {}' alone on its line: it keeps its parameters",
                                                    change.keyword, target.name));
    }
    if (target.value) {
        target.steps.push_back({.name = target.name,
                                .verb = std::string(syntax::whole_value),
                                .amounts = {*std::exchange(target.value, std::nullopt)},
                                .place = target.place});
    }
    Editor editor(target, diagnostics, mentions);
    editor.edit_flat(std::move(change.steps), target.steps, "step");
    for (syntax::Expr& source : change.attributes) {
        std::erase_if(target.attributes, [&](const syntax::Expr& old) { return old.label == source.label; });
        target.attributes.push_back(std::move(source));
    }
    for (Statement& statement : change.body) {
        // Changes could otherwise nest deeper than the parser allows, or take ever longer to place.
        constexpr std::size_t deepest = 100;
        const auto [depth, count] = measure(target.body);
        if (count > most_steps ||
            depth + measure(statement.body).first + measure(statement.otherwise).first > deepest) {
            diagnostics.error(statement.place, fmt::format("'{}' is too long or too deep to change", target.name));
            break;
        }
        editor.edit_statement(std::move(statement));
    }
    std::move(change.finally.begin(), change.finally.end(), std::back_inserter(target.finally));
    target.has_body = target.has_body || change.has_body;
    if (!change.body.empty() || !change.finally.empty()) {
        target.hash = base::stir(target.hash, change.hash);
    }
}

} // namespace entente::lang
