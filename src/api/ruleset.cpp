#include "ruleset/rules.hpp"

namespace entente {

Result<Ruleset> load_ruleset(const std::vector<Source>& layers) {
    auto loaded = rules::load(layers);
    if (!loaded) {
        return loaded.error();
    }
    return Ruleset(std::move(*loaded));
}

std::uint64_t Ruleset::fingerprint() const {
    return rules_->fingerprint;
}

const std::vector<Diagnostic>& Ruleset::warnings() const {
    return rules_->warnings;
}

std::vector<Declaration> Ruleset::declarations() const {
    return rules_->declarations;
}

std::vector<TreatyType> Ruleset::treaty_types() const {
    std::vector<TreatyType> types;
    for (const rules::TreatyRule& treaty : rules_->treaties) {
        types.push_back(treaty.type);
    }
    return types;
}

Result<Field> Ruleset::field(Scope scope, std::string_view name) const {
    const Result<std::size_t> column = rules_->column(scope, name);
    if (!column) {
        return column.error();
    }
    return Field{static_cast<std::uint32_t>(*column), rules_->fingerprint};
}

} // namespace entente
