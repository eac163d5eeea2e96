#include "ruleset/rules.hpp"

#include "state/door.hpp"

namespace entente {

Result<Ruleset> load_ruleset(const std::vector<Source>& layers) {
    return state::through_door([&] { return Ruleset(state::or_refuse(rules::load(layers))); });
}

std::uint64_t Ruleset::fingerprint() const {
    return rules_->fingerprint;
}

const std::vector<Diagnostic>& Ruleset::warnings() const {
    return rules_->warnings;
}

std::vector<Declaration> Ruleset::declarations() const {
    return state::or_empty(state::through_door([&] { return rules_->declarations; }));
}

std::vector<TreatyType> Ruleset::treaty_types() const {
    return state::or_empty(state::through_door([&] {
        std::vector<TreatyType> types;
        for (const rules::TreatyRule& treaty : rules_->treaties) {
            types.push_back(treaty.type);
        }
        return types;
    }));
}

Result<Field> Ruleset::field(Scope scope, std::string_view name) const {
    return state::through_door([&] {
        const auto has_that_scope = [&](std::span<const lang::Type> keys) {
            std::vector<Kind> kinds;
            for (const lang::Type key : keys) {
                kinds.push_back(rules_->kind_of(key).value_or(Kind::entity));
            }
            return rules::scope_of(kinds) == scope;
        };
        const std::string_view scope_name =
            rules::scope_names.at(std::min(static_cast<std::size_t>(scope), rules::scope_names.size() - 1));
        const auto handle = rules_->handle_of(state::or_refuse(rules_->field(name, scope_name, has_that_scope)));
        if (!handle) {
            throw state::Refusal{{"too_many", "that field has too many members for a handle; set it by its name"}};
        }
        return Field{*handle, rules_->fingerprint};
    });
}

Result<std::string> Ruleset::language(std::string_view code) const {
    return state::through_door([&] { return state::or_refuse(rules_->language(code)); });
}

} // namespace entente
