// Turns the files of all layers into `Rules`.
#pragma once

#include "lang/compiler.hpp"
#include "ruleset/documents.hpp"
#include "ruleset/folders.hpp"
#include "ruleset/rules.hpp"

namespace entente::rules {

/// The declarations that a `.rules` file may hold.
const lang::syntax::Grammar& grammar();

class Builder {
public:
    Builder(Rules& rules, base::Diagnostics& diagnostics)
        : rules_(rules), program_(rules.program), diagnostics_(diagnostics), compiler_(rules.program, diagnostics) {}

    void build(const std::vector<Layer>& layers);

private:
    using Written = lang::syntax::Declaration;

    // build.cpp
    void read(const Layer& layer);
    template <class Doc> void lay_over(std::vector<Doc>& all, std::vector<Doc> added, std::string_view noun);
    /// Notes a declaration for `Ruleset::declarations`.
    Declaration& record(std::string kind, std::string name, base::Place place);
    void record_logic();
    void record_keys();
    std::size_t layer_of(base::Place place) const;
    std::vector<const Written*> written(std::string_view keyword) const;

    // build_vocabulary.cpp
    void declare_types();
    void declare_ladder();
    void declare_modifiers();
    void declare_fields();
    void declare_field(const Written& declaration, FieldInfo info);
    std::size_t add_column(const std::string& name, FieldInfo info, const lang::Node& initial, base::Place place,
                           std::string read_only);
    std::size_t knowledge_column(const std::string& name, base::Place place, bool implied);
    void declare_natives();
    void declare_item_members();
    void check_attributes(const Written& declaration, const std::vector<std::string>& allowed);
    double number_attribute(const Written& declaration, std::string_view label, double if_absent);
    std::optional<std::size_t> member_named(lang::Type type, const Named& name);

    // build_treaties.cpp
    void declare_treaties();
    void declare_treaty(const TreatyDoc& doc, TreatyRule& treaty);
    void declare_calculation(const TreatyDoc& doc, const CalculateDoc& step, TreatyRule& treaty);
    lang::syntax::Expr translate(const Formula& formula, const TreatyDoc& doc, const CalculateDoc& step);
    lang::syntax::Expr translate_name(const Formula& formula, const TreatyDoc& doc, const CalculateDoc& step);
    double rung_named(const std::optional<Named>& name);
    void pair_treaties();
    void bind_calculations();

    // build_personalities.cpp
    void declare_personalities();
    void apply_trait(const TraitDoc& trait, Personality& personality);
    void apply_blend(const TraitDoc& trait, const Written& blend, Personality& personality);

    // build_hooks.cpp
    void bind_columns();
    void bind_hooks();

    // build_warnings.cpp
    void warn_of_unused();
    void warn_of_misspelt_rules();

    // build_wording.cpp
    void check_wording(const std::vector<Layer>& layers);

    Rules& rules_;
    lang::Program& program_;
    base::Diagnostics& diagnostics_;
    lang::Compiler compiler_;
    std::vector<Written> written_;
    std::vector<Written> calculations_; ///< Each treaty's steps, as rules.
    Documents documents_;
    std::vector<std::string> layer_names_;
    std::vector<int> first_files_; ///< Of each layer.
    int engine_file_ = -1;
};

} // namespace entente::rules
