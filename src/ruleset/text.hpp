// The wording of a ruleset, from `text/<language>.json`.
#pragma once

#include "base/diagnostics.hpp"

#include <map>

namespace entente::rules {

/// What fills one placeholder, and what a variant's condition tests.
struct Filling {
    std::string name;
    std::string text; ///< As it is shown.
    std::string raw;  ///< As a condition compares it: an enum member's name, a number, `true`. Empty for none.
};

/// A line is a string with `{placeholders}` and `{>OTHER_KEY}` inclusions, a list of lines to join, or an object of
/// variants. A variant's key is `name`, `name=value` or `default`; the first that holds is used.
struct Line {
    enum class Form { text, parts, variants };

    Form form = Form::text;
    bool replaces = false; ///< An earlier file had a line of this key.
    std::string text;
    std::vector<std::string> conditions; ///< For variants: one for each of `lines`.
    std::vector<Line> lines;
    base::Place place;
};

class Texts {
public:
    using Lines = std::map<std::string, Line, std::less<>>;

    /// Lays one file's lines over those of the same language so far, and reports each mistake in it.
    void read(const std::string& language, const std::string& path, std::string_view bytes,
              base::Diagnostics& diagnostics);

    std::vector<std::string> languages() const;
    const Lines& lines(std::string_view language) const;
    std::vector<std::string> keys(std::string_view language) const;
    /// Null if this very language lacks the line.
    const Line* find(std::string_view language, std::string_view key) const;
    const Line* find_or_english(std::string_view language, std::string_view key) const;
    /// Of all the files read, in bytes.
    std::size_t size() const { return size_; }

    /// Falls back to English; nothing if that lacks the line too. Fillings are never read as markup.
    std::optional<std::string> render(std::string_view language, std::string_view key,
                                      const std::vector<Filling>& fillings) const;

private:
    struct IgnoringCase {
        using is_transparent = void;
        bool operator()(std::string_view a, std::string_view b) const;
    };

    std::map<std::string, Lines, IgnoringCase> languages_;
    std::size_t size_ = 0;
};

} // namespace entente::rules
