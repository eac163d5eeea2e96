// Answers an editor's questions about some layers of rules and their tests, in the Language Server Protocol's shapes.
#pragma once

#include "editor/positions.hpp"
#include "test/vocabulary.hpp"

#include <entente/editing.hpp>

#include <functional>

namespace entente::lab::editor {

/// A file is named by the path that diagnostics show for it.
class Adviser {
public:
    /// What the editor calls a file.
    using UriOf = std::function<std::string(const editing::SourceFile&)>;

    Adviser(editing::Survey survey, const std::vector<File>& tests, UriOf uri_of);

    // adviser.cpp
    /// Null if the survey has no such file.
    const editing::SourceFile* file(std::string_view path) const;
    Json hover(std::string_view path, Position position) const;
    Json definition(std::string_view path, Position position) const;
    Json references(std::string_view path, Position position, bool with_declarations) const;

    // overview.cpp
    /// By path, for the last layer's files. A mistake that lies in a layer beneath is shown at the top of `home`.
    std::map<std::string, Json> diagnostics(const std::string& home) const;
    Json outline(std::string_view path) const;
    /// A note above each line that replaces, changes or removes something, and above each that is so treated.
    Json lenses(std::string_view path) const;

    // completion.cpp
    /// `text` and `layers` are as they stand now, and may be newer than the survey.
    Json completions(std::vector<Source> layers, const std::string& path, std::string_view text,
                     Position position) const;

    // renaming.cpp
    Result<Json> prepare_rename(std::string_view path, Position position) const;
    /// It is refused if the rules would then have a mistake that they have not now.
    Result<Json> rename(std::vector<Source> layers, std::string_view path, Position position,
                        const std::string& new_name) const;

    // test_mentions.cpp
    Json mistakes_in_test(std::string_view path) const;

private:
    using Mention = editing::Mention;
    using Name = editing::Name;
    using Span = editing::Span;

    // adviser.cpp
    int number_of(std::string_view path) const;
    const editing::SourceFile& file_of(Span span) const { return survey_.files[static_cast<std::size_t>(span.file)]; }
    bool is_in_last_layer(Span span) const { return file_of(span).layer + 1 == survey_.layers.size(); }
    Json range_of(Span span) const { return range_in(file_of(span).text, span.line, span.column, span.length); }
    Json location_of(Span span) const { return {{"uri", uri_of_(file_of(span))}, {"range", range_of(span)}}; }
    /// Such as `standard/opinion.rules:12`.
    std::string address_of(Span span) const;
    const Mention* mention_at(std::string_view path, Position position) const;
    /// What stands behind any `change` or `remove`.
    const Name& original_of(const Name& name) const;
    std::string heading_of(const Name& name) const;
    std::string markdown_for(const Name& name) const;

    // overview.cpp
    static Json diagnostic_json(const Diagnostic& found, std::string_view text);

    // completion.cpp
    std::vector<std::string> guesses(const std::string& path, int line, std::string_view before) const;
    std::vector<std::string> parts_of_changed(std::string_view text, int line) const;

    // test_mentions.cpp
    void add_test(const File& test);

    editing::Survey survey_;
    UriOf uri_of_;
    std::multimap<std::string, std::size_t, std::less<>> by_text_; ///< The names, but for variables.
};

} // namespace entente::lab::editor
