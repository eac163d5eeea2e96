#include "lang/layers.hpp"

#include "lang/changes.hpp"
#include "lang/lexer.hpp"

#include <fmt/format.h>

#include <iterator>

namespace entente::lang {
namespace {

using syntax::Declaration;
using syntax::Expr;
using Action = Declaration::Action;

constexpr std::size_t most_members = 1000;

/// Facts and state of one scope share their names, so that a mod can turn one into the other.
std::string group_of(const Declaration& declaration) {
    return declaration.scope.empty() ? declaration.keyword : "field of " + declaration.scope;
}

std::string spelling_of(const syntax::TypeName& type, const char* if_left_out) {
    return type.name == "deal" ? "list of item"
                               : (type.list ? "list of " : "") + (type.name.empty() ? if_left_out : type.name);
}

/// The type of what it holds, or nothing if only the compiler could tell.
std::string stored_type_of(const Declaration& declaration) {
    if (!declaration.type.name.empty() || !declaration.value || declaration.value->form != Expr::Form::name) {
        return spelling_of(declaration.type, declaration.value && declaration.value->is_test() ? "bool" : "number");
    }
    const std::string& word = declaration.value->text;
    return word == "true" || word == "false" ? "bool" : word == "none" ? "number" : "";
}

bool holds_a_value(const Declaration& declaration) {
    return !declaration.scope.empty() || declaration.keyword == "setting" || declaration.keyword == "conversation";
}

/// Whether what uses `old` could use `added` in its place.
bool can_stand_in(const Declaration& old, const Declaration& added) {
    const auto agree = [](const std::string& a, const std::string& b) { return a.empty() || b.empty() || a == b; };
    if (holds_a_value(old)) {
        return agree(stored_type_of(old), stored_type_of(added)) &&
               (old.keyword != "state" || added.keyword == "state");
    }
    const auto same_type = [](const syntax::Parameter& a, const syntax::Parameter& b) {
        return spelling_of(a.type, "faction") == spelling_of(b.type, "faction");
    };
    const char* const unstated = old.keyword == "scene" ? "none" : "";
    return added.broken || old.keyword == "trigger" || old.keyword == "audience" || old.keyword == "action" ||
           (std::equal(old.parameters.begin(), old.parameters.end(), added.parameters.begin(), added.parameters.end(),
                       same_type) &&
            (old.type.name.empty() || agree(spelling_of(old.type, unstated), spelling_of(added.type, unstated))));
}

class Merger {
public:
    Merger(int sealed_file, const Modules& modules, const std::vector<std::vector<int>>& files,
           base::Diagnostics& diagnostics, Mentions& mentions)
        : sealed_file_(sealed_file), modules_(modules), files_(files), diagnostics_(diagnostics), mentions_(mentions) {}

    void lay(Declaration&& declaration) {
        Group& group = positions_[group_of(declaration)];
        const auto found = latest(group, declaration);
        Declaration* const old = found == group.end() ? nullptr : &merged_[found->second];
        if (declaration.action != Action::add) {
            if (old == nullptr) {
                report_missing(declaration, group);
            } else if (edit(*old, std::move(declaration)) && old->action == Action::remove) {
                group.erase(found);
            }
        } else if (old == nullptr || is_its_own(*old, declaration)) {
            group.emplace(declaration.name, merged_.size());
            merged_.push_back(std::move(declaration));
        } else if (old->layer == declaration.layer) {
            diagnostics_.error(declaration.place,
                               fmt::format("'{}' is declared twice; the first is at {}:{}", old->name,
                                           diagnostics_.path(old->place.file), old->place.line));
        } else {
            mentions_.note(old->name, declaration.place, old->place, Mention::Role::replacement);
            inherit(*old, declaration);
            *old = std::move(declaration);
        }
    }

    std::vector<Declaration> finish() {
        std::erase_if(merged_, [](const Declaration& each) { return each.action == Action::remove; });
        return std::move(merged_);
    }

private:
    using Group = std::multimap<std::string, std::size_t>;

    /// The last of that name that is not private to another. More namesakes than are looked at fail to compile anyway.
    Group::iterator latest(Group& group, const Declaration& declaration) const {
        auto [first, at] = group.equal_range(declaration.name);
        for (std::size_t tried = 0; at != first && tried < most_of_one_name; ++tried) {
            const Declaration& old = merged_[(--at)->second];
            if (!old.is("private") || modules_.sees(declaration.place, old.home())) {
                return at;
            }
        }
        return group.end();
    }

    /// How often each stands there.
    std::map<std::string, int> words_in(const std::vector<int>& files) const {
        std::map<std::string, int> counts;
        base::Diagnostics reported_already;
        for (const int file : files) {
            for (const Token& token :
                 tokenize(reported_already.add_file("", diagnostics_.text(file)), reported_already)) {
                if (token.form == Token::Form::word || token.form == Token::Form::quoted) {
                    ++counts[token.text];
                }
            }
        }
        return counts;
    }

    /// Whether the word stands anywhere in those layers but in its own declaration.
    bool is_used(const std::string& word, int from_layer, int to_layer) const {
        int count = 0;
        for (int layer = from_layer; layer < to_layer; ++layer) {
            // Most loads never ask, so a layer's words are counted only now.
            const auto [counts, is_new] = word_counts_.try_emplace(layer);
            if (is_new) {
                counts->second = words_in(files_[static_cast<std::size_t>(layer)]);
            }
            count += counts->second.contains(word) ? counts->second.at(word) : 0;
        }
        return count > 1;
    }

    static std::set<std::string_view> member_names(const Declaration& declaration) {
        std::set<std::string_view> names;
        for (const Declaration& member : declaration.members) {
            names.insert(member.name);
        }
        return names;
    }

    /// A layer may have been written before the one beneath it took the same name for something else.
    bool is_its_own(const Declaration& old, const Declaration& added) {
        if (old.layer == added.layer) {
            return added.is("private") && !modules_.sees(added.place, old.home());
        }
        if (added.is("private")) {
            return true;
        }
        const bool is_hook = old.origin.layer == 0;
        if (old.place.file != sealed_file_) {
            const std::set<std::string_view> members = member_names(added);
            const bool fits =
                old.keyword != "enum"
                    ? can_stand_in(old, added)
                    : is_hook || std::any_of(old.members.begin(), old.members.end(),
                                             [&](const auto& each) { return members.contains(each.name); });
            // A setting that its own layer never reads can only be meant to replace, so its mistake is left to be told.
            const bool is_meant_to =
                fits || (old.keyword == "setting" && !is_used(added.name, added.layer, added.layer + 1));
            if (is_meant_to || !(is_hook || is_used(old.name, 0, added.layer))) {
                return false;
            }
        }
        diagnostics_.warning(
            added.place,
            fmt::format("this does not replace the '{}' at {}:{}, which {}; the layers beneath go on "
                        "using theirs. Write 'private' before it if that is meant",
                        old.name, diagnostics_.path(old.place.file), old.place.line,
                        old.place.file == sealed_file_ ? "is built into the engine" : "has another shape"));
        return true;
    }

    void inherit(const Declaration& old, Declaration& added) const {
        added.replaces = true;
        added.origin = old.origin;
        // A setting keeps its type, so that a wrong value is blamed and not the rules that read it.
        if (old.keyword == "setting" && added.type.name.empty()) {
            added.type = {stored_type_of(old), false, added.place};
        }
        if (added.attribute("from") == nullptr && added.attribute("to") == nullptr && old.keyword != "trigger") {
            std::copy_if(old.attributes.begin(), old.attributes.end(), std::back_inserter(added.attributes),
                         [](const Expr& each) { return each.label == "from" || each.label == "to"; });
        }
        const std::set<std::string_view> members = member_names(added);
        std::vector<Declaration> still_used;
        std::copy_if(old.members.begin(), old.members.end(), std::back_inserter(still_used), [&](const auto& each) {
            return old.keyword == "enum" && !members.contains(each.name) && is_used(each.name, 0, added.layer);
        });
        added.members.insert(added.members.end(), still_used.begin(), still_used.end());
    }

    /// Two layers that add the same member mean the same by it.
    void extend(Declaration& old, Declaration edit) {
        if (old.members.size() + edit.members.size() > most_members) {
            diagnostics_.error(edit.place, fmt::format("an enum can be extended to at most {} members", most_members));
            return;
        }
        std::erase_if(edit.members, [&](const Declaration& added) {
            const auto same = std::find_if(old.members.begin(), old.members.end(), [&](const Declaration& each) {
                return each.name == added.name && modules_.origin_of(each.place).layer != edit.layer;
            });
            if (same != old.members.end()) {
                mentions_.note(added.name, added.place, same->place, Mention::Role::replacement);
            }
            return same != old.members.end();
        });
        std::move(edit.members.begin(), edit.members.end(), std::back_inserter(old.members));
    }

    bool edit(Declaration& old, Declaration edit) {
        if (old.place.file == sealed_file_) {
            diagnostics_.error(edit.place,
                               fmt::format("'{}' is built into the engine, and cannot be changed", old.name));
            return false;
        }
        if (const Home home = old.home(); !modules_.sees(edit.place, home)) {
            diagnostics_.error(edit.place, modules_.why_unseen(old.name, &home));
            return false;
        }
        mentions_.note(old.name, edit.place, old.place,
                       edit.action == Action::remove ? Mention::Role::removal : Mention::Role::change);
        if (edit.action == Action::change) {
            apply_change(old, std::move(edit), diagnostics_, mentions_);
        } else if (edit.action == Action::extend) {
            extend(old, std::move(edit));
        } else {
            old.action = Action::remove;
        }
        return true;
    }

    void report_missing(const Declaration& edit, const Group& group) {
        const auto unseen = group.find(edit.name);
        const Home home = unseen == group.end() ? Home{} : merged_[unseen->second].home();
        if (std::string why = modules_.why_unseen(edit.name, unseen == group.end() ? nullptr : &home); !why.empty()) {
            diagnostics_.error(edit.place, std::move(why));
            return;
        }
        const std::string hint = diagnostics_.did_you_mean(edit.name, [&] {
            std::vector<std::string> names;
            for (const auto& entry : group) {
                names.push_back(entry.first);
            }
            return names;
        });
        diagnostics_.error(edit.place, fmt::format("no earlier layer has {} named '{}'{}",
                                                   syntax::with_article(edit.keyword), edit.name, hint));
    }

    int sealed_file_;
    const Modules& modules_;
    const std::vector<std::vector<int>>& files_;
    mutable std::map<int, std::map<std::string, int>> word_counts_; ///< By layer.
    base::Diagnostics& diagnostics_;
    Mentions& mentions_;
    std::vector<Declaration> merged_;
    std::map<std::string, Group> positions_;
};

} // namespace

std::vector<Declaration> merge_layers(std::vector<Declaration> declarations, int sealed_file, const Modules& modules,
                                      const std::vector<std::vector<int>>& files, base::Diagnostics& diagnostics,
                                      Mentions& mentions) {
    constexpr std::size_t most_declarations = 50'000;
    if (declarations.size() > most_declarations) {
        diagnostics.error(declarations[most_declarations].place,
                          fmt::format("a ruleset and its mods can have at most {} declarations", most_declarations));
        declarations.resize(most_declarations);
    }
    Merger merger(sealed_file, modules, files, diagnostics, mentions);
    for (Declaration& declaration : declarations) {
        merger.lay(std::move(declaration));
    }
    return merger.finish();
}

} // namespace entente::lang
