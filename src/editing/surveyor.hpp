// Gathers a `Survey`: the names as each file is parsed, and their uses once all is compiled.
#pragma once

#include "ruleset/builder.hpp"

#include <entente/editing.hpp>

namespace entente::editing {

class Surveyor {
public:
    explicit Surveyor(const base::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    // survey_names.cpp
    void read(const std::vector<lang::syntax::Declaration>& declarations);
    void read(const rules::Documents& documents);

    // survey.cpp
    Survey finish(rules::Rules& rules, const rules::Inspection& inspection);

private:
    using Parent = std::optional<std::size_t>;

    // survey_spans.cpp
    std::string_view line_at(int file, int line);
    /// The compiler's place is that of a name, or a little before it. The span is empty if the name is not there.
    Span span_of(std::string_view name, base::Place place);
    /// Without comments, and with the lines that continue it, if it has no body to mistake for those.
    std::string heading_at(base::Place place, bool has_body);
    std::string comment_at(base::Place place);

    // survey_names.cpp
    std::size_t add(const std::string& text, std::string kind, base::Place place, Parent parent,
                    std::vector<std::string> keys = {}, bool has_body = false);
    void read(const lang::syntax::Declaration& declaration);
    void read(const std::vector<lang::syntax::Statement>& statements, std::size_t parent);
    void read_speech(const lang::syntax::Statement& speech, std::size_t parent);

    // survey.cpp
    Parent name_at(std::string_view text, base::Place place);
    void add_variable(const lang::Mention& variable);
    void link(const lang::Mention& mention);
    void find_kin();

    // survey_wording.cpp
    void read_wording(const rules::Rules& rules);
    void read_lines(int file, const std::multimap<std::string_view, std::size_t>& by_key);
    void read_markup(std::string_view text, base::Place place, Parent owner,
                     const std::function<Parent(std::string_view)>& owner_of);
    std::size_t layer_of(std::size_t name) const {
        return survey_.files[static_cast<std::size_t>(survey_.names[name].span.file)].layer;
    }

    const base::Diagnostics& diagnostics_;
    Survey survey_;
    std::map<Span, std::size_t> by_span_;
    std::map<Span, std::size_t> by_place_; ///< Of no length.
    std::map<int, std::vector<std::string_view>> lines_;
};

} // namespace entente::editing
