#include "test/vocabulary.hpp"

#include <algorithm>

namespace entente::lab::test {
namespace {

Declaration signature(const char* kind, const char* name, std::initializer_list<const char*> parameters) {
    Declaration declared{kind, name};
    for (const char* parameter : parameters) {
        declared.parameters.push_back({parameter, {}});
    }
    return declared;
}

bool is_one_of(const std::string& kind, Vocabulary::Kinds kinds) {
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

const Vocabulary::Kinds event_kinds{"signal", "event", "order", "speech", "envelope"};

} // namespace

Vocabulary::Vocabulary(std::vector<Declaration> declarations) : declarations_(std::move(declarations)) {
    for (const Declaration& declared : declarations_) {
        add(declared);
        for (const Arg& member : declared.kind == "enum" ? declared.parameters : Args()) {
            add({"word", member.name});
        }
    }
    // The types of event that carry something else, which their key names.
    for (const char* type :
         {"speech", "prompt", "answered", "prompt_closed", "order", "order_closed", "refused", "warning"}) {
        add({"envelope", type});
    }
    for (const char* word : {"deal", "instalment", "repayment", "confirmed", "rejected", "deadline", "withdrawn"}) {
        add({"word", word});
    }
    add(signature("command", "remove", {"thing"}));
    add(signature("command", "set_controller", {"faction", "controller"}));
    add(signature("command", "wake", {"faction"}));
    add(signature("command", "remember", {"holder", "other", "modifier", "times"}));
    add(signature("command", "forget", {"holder", "other", "modifier"}));
    add(signature("command", "set_personality", {"faction", "personality"}));
    add(signature("command", "rename", {"thing", "name"}));
    add(signature("command", "dissolve_treaty", {"from", "to", "treaty"}));
    add(signature("command", "enter", {"mover", "owner"}));
    add(signature("command", "step", {"tick", "faction", "budget"}));
    add(signature("command", "propose", {"issuer", "other", "deal"}));
    add(signature("command", "declare_war", {"issuer", "target"}));
    add(signature("command", "cancel_treaty", {"issuer", "other", "treaty"}));
    add(signature("command", "impose_war", {"from", "to"}));
    add(signature("command", "impose_peace", {"from", "to"}));
    add(signature("command", "impose_treaty", {"from", "to", "treaty"}));
    add(signature("command", "impose_team", {"from", "to", "together"}));
    add(signature("command", "lock_relation", {"from", "to", "relation"}));
}

void Vocabulary::add(Declaration declaration) {
    std::string name = declaration.name;
    // A mod's own name comes before the same one of a layer beneath.
    const auto [first, last] = declared_.equal_range(name);
    const bool is_above = first != last && !declaration.source.empty() && first->second.source != declaration.source;
    declared_.emplace_hint(is_above ? first : last, std::move(name), std::move(declaration));
}

const Declaration* Vocabulary::find(std::string_view name, Kinds kinds) const {
    const auto [first, last] = declared_.equal_range(name);
    const auto found = std::find_if(first, last, [&](const auto& each) { return is_one_of(each.second.kind, kinds); });
    return found == last ? nullptr : &found->second;
}

std::vector<std::string> Vocabulary::names(Kinds kinds) const {
    std::vector<std::string> found;
    for (const auto& [name, declared] : declared_) {
        if (is_one_of(declared.kind, kinds)) {
            found.push_back(name);
        }
    }
    return found;
}

std::vector<std::string> Vocabulary::all_names() const {
    std::vector<std::string> found(declared_.size());
    std::transform(declared_.begin(), declared_.end(), found.begin(), [](const auto& each) { return each.first; });
    return found;
}

const Declaration* Vocabulary::event(std::string_view name) const {
    return find(name, event_kinds);
}

std::vector<std::string> Vocabulary::event_names() const {
    return names(event_kinds);
}

const Declaration* Vocabulary::field(std::string_view name, Scope scope) const {
    const auto [first, last] = declared_.equal_range(name);
    const auto found = std::find_if(first, last, [&](const auto& each) {
        return each.second.scope == scope &&
               is_one_of(each.second.kind, {"fact", "state", "setting", "kept", "trait", "good"});
    });
    return found == last ? nullptr : &found->second;
}

} // namespace entente::lab::test
