/// What the compiler knows of a ruleset's files, for an editor. `entente.hpp` leaves this header out.
#pragma once

#include <entente/ruleset.hpp>

#include <compare>
#include <map>

namespace entente::editing {

/// Some bytes of one line. Lines and columns count from 1.
struct Span {
    int file = -1; ///< An index into `Survey::files`.
    int line = 0;
    int column = 0;
    int length = 0;

    auto operator<=>(const Span&) const = default; // NOLINT(modernize-use-nullptr): it misreads the default.
};

struct SourceFile {
    std::string path{};       ///< As diagnostics show it.
    std::string text{};       ///< In UTF-8.
    std::size_t layer = 0;    ///< An index into `Survey::layers`.
    bool is_left_out = false; ///< It needs a feature that is off, so it is not compiled.
};

/// Where something is given a name.
struct Name {
    std::string text{};
    /// A declaration's keyword; `change` or `remove`; or `step`, `label`, `speech`, `option`, `reason`, `member`,
    /// `parameter`, `variable`, `treaty`, `calculation` or `personality`.
    std::string kind{};
    Span span{};
    int first_line = 0;
    int last_line = 0;
    std::string heading{};                 ///< As it is written, without its body. For a variable, its name and type.
    std::string comment{};                 ///< The comment lines just above it, and that at the end of its line.
    std::vector<std::string> keys{};       ///< The lines of wording that go by its name, whether or not they exist.
    std::optional<std::size_t> parent{};   ///< What it stands in. This and the next two are indices of names.
    std::optional<std::size_t> replaces{}; ///< What it replaces, changes or removes.
    std::size_t kin = 0;                   ///< The same for all that would have to be renamed together.
};

struct Mention {
    enum class Role {
        declaration,
        use,
        shorthand, ///< A use that is also an argument's label, as in `(amount)`.
        wording,
    };

    Span span{};
    std::size_t name = 0;
    Role role = Role::use;
};

struct Survey {
    std::vector<std::string> layers; ///< From `core` up.
    std::vector<SourceFile> files;
    std::vector<Name> names; ///< Each comes after its parent.
    std::vector<Mention> mentions;
    std::vector<Diagnostic> diagnostics;
    std::vector<Declaration> declarations;
    std::map<std::string, std::string, std::less<>> english; ///< Each key's line, or the last of its variants.
};

/// Loads as `load_ruleset` does, with the last layer's optional features on, and gives all that could be made out
/// whatever the mistakes.
ENTENTE_API Result<Survey> survey(const std::vector<Source>& layers);

/// One of the layers' files has the made-up word `blank` in it. Gives the names that could stand there.
ENTENTE_API Result<std::vector<std::string>> names_for_blank(const std::vector<Source>& layers,
                                                             const std::string& blank);

} // namespace entente::editing
