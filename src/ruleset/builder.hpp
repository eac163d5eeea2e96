// Turns the files of all layers into `Rules`.
#pragma once

#include "lang/compiler.hpp"
#include "ruleset/documents.hpp"
#include "ruleset/features.hpp"
#include "ruleset/rules.hpp"

#include <deque>

namespace entente::rules {

/// The declarations that a `.rules` file may hold.
const lang::syntax::Grammar& grammar();

/// What an editor asks of a load, and learns from it.
struct Inspection {
    bool with_optional_features = false; ///< Of the last layer.
    lang::Mentions mentions{};
    std::set<std::string> files_left_out{};
    /// Each is called with what one file holds, as it is read.
    std::function<void(const std::vector<lang::syntax::Declaration>&)> on_declarations = [](const auto& /*unheard*/) {};
    std::function<void(const Documents&)> on_documents = [](const auto& /*unheard*/) {};
};

class Builder {
public:
    Builder(Rules& rules, base::Diagnostics& diagnostics, Inspection& inspection)
        : rules_(rules), program_(rules.program), diagnostics_(diagnostics), inspection_(inspection),
          compiler_(rules.program, modules_, diagnostics, inspection.mentions) {}

    void build(const std::vector<Layer>& layers);

private:
    using Written = lang::syntax::Declaration;

    // build_sources.cpp
    /// Leaves in `written_`, `documents_` and the wording what is left of the features that are on.
    void read(const std::vector<Layer>& layers);
    void read_data(const LayerFile& file, const Layer& layer);
    template <class Doc>
    void lay_over(std::vector<Doc>& all, std::map<std::string, std::size_t>& places, std::vector<Doc> added,
                  std::string_view noun);
    /// False if it has done its work by now, or cannot stand where it does.
    bool is_for_merging(const Written& declaration);
    void leave_out(const LayerFile& file, const std::vector<Written>& declarations, const std::string& feature);
    void record_features(const Features& features);

    // build.cpp
    /// Notes a declaration for `Ruleset::declarations`.
    Declaration& record(std::string kind, std::string name, base::Place place);
    void record_parameters(Declaration& noted, std::span<const lang::Variable> parameters) const;
    void compile_logic();
    std::size_t layer_of(base::Place place) const;
    const std::vector<const Written*>& written(std::string_view keyword) const;

    // build_types.cpp
    void declare_types();
    void declare_ladder();
    void declare_modifiers();
    Amount amount_of(const lang::syntax::Expr* expr, const std::string& name, double if_absent);
    void check_form(const Written& declaration);
    void check_attributes(const Written& declaration, const std::vector<std::string>& allowed);
    double number_attribute(const Written& declaration, std::string_view label, double if_absent);
    std::optional<std::size_t> member_named(lang::Type type, const Named& name);

    // build_fields.cpp
    void declare_fields();
    void declare_field(const Written& declaration, FieldInfo::Role role);
    std::vector<lang::Type> keys_of(const Written& declaration);
    bool is_computed(const lang::syntax::Expr& value) const;
    std::size_t add_column(lang::Column column, FieldInfo info, const lang::Home& home);
    void describe_new_columns();
    Declaration& record_field(std::string kind, std::size_t column, base::Place place);
    std::size_t knowledge_column(const std::string& name, base::Place place, bool implied);
    void declare_entity(const Written& declaration, lang::Type type);
    void settle_settings();

    // build_natives.cpp
    void declare_natives();
    std::size_t add_native(lang::Native native, NativeInfo info, const lang::Home& home);
    void declare_item_members();
    void declare_audiences();
    void bind_natives();

    // build_deeds.cpp
    Written& derived_from(const Written& declaration, const char* keyword, const std::string& name);
    Deed declare_deed(const Written& declaration);
    void declare_deeds();
    void declare_upgrade(const Written& declaration);
    void check_upgrades();

    // build_treaties.cpp
    void declare_treaties();
    void declare_treaty(const TreatyDoc& doc, TreatyRule& treaty);
    void declare_calculation(const TreatyDoc& doc, const CalculateDoc& step, TreatyRule& treaty);
    lang::syntax::Expr translate(const Formula& formula, const TreatyDoc& doc, const CalculateDoc& step);
    lang::syntax::Expr translate_name(const Formula& formula, const TreatyDoc& doc, const CalculateDoc& step);
    double rung_named(const std::optional<Named>& name);
    void pair_treaties();

    // build_personalities.cpp
    void declare_personalities();
    const Written* trait_named(const TraitDoc& trait);
    void apply_trait(const TraitDoc& trait, Personality& personality);
    void apply_blend(const TraitDoc& trait, const Written& blend, Personality& personality);

    // build_hooks.cpp
    std::size_t built_in_column(Scope scope, const char* name);
    void bind_columns();
    void bind_hooks();

    // build_keys.cpp
    void record_keys();

    // build_warnings.cpp
    void warn_of_unused();
    void warn_of_misspelt_rules();

    // build_wording.cpp
    void check_wording(const std::vector<Layer>& layers);

    Rules& rules_;
    lang::Program& program_;
    base::Diagnostics& diagnostics_;
    Inspection& inspection_;
    lang::Modules modules_;
    lang::Compiler compiler_;
    std::vector<Written> written_;
    std::map<std::string, std::vector<const Written*>, std::less<>> by_keyword_;
    std::deque<Written> derived_; ///< The rules and scenes that treaties, items, actions and upgrades come to.
    std::map<const Written*, int> indices_; ///< Of each rule or scene; of a trait's column, or a blend's first.
    std::vector<std::pair<const Written*, std::size_t>> numbers_; ///< The fields to be settled, and their columns.
    std::vector<std::pair<std::size_t, int>> audiences_;          ///< An event's native, and its rule.
    std::map<std::string, std::size_t> knowledge_columns_;
    std::map<std::string, const Written*> traits_; ///< In lower case.
    Documents documents_;
    std::map<std::string, std::size_t> treaty_places_;
    std::map<std::string, std::size_t> personality_places_;
    base::Place top_; ///< Where a mistake of no one line is blamed.
    int engine_file_ = -1;
};

} // namespace entente::rules
