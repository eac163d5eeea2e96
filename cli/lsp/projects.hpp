// Which ruleset or mod a file belongs to, and what its files hold now, saved or not.
#pragma once

#include <entente/ruleset.hpp>

#include <map>

namespace entente::cli::lsp {

/// The tests of a file that have a fixture which takes something away, and so cannot share the others' rules.
struct TestsApart {
    std::vector<std::pair<int, int>> lines; ///< The first and last of each.
    std::vector<std::string> layers;        ///< Those that no other test has.
};

class Projects {
public:
    /// The text of each file that is open in the editor, by path.
    std::map<std::string, std::string> open;
    /// Rulesets and mods that the editor's user wants beneath every other.
    std::vector<std::string> beneath;

    /// The folder of the ruleset or mod that the file belongs to. Empty if it is none of Entente's.
    std::string folder_of(const std::string& path) const;
    /// The names of the layers under which a file is read, lowest first.
    std::vector<std::string> layers_for(const std::string& path) const;
    std::vector<Source> read(const std::vector<std::string>& layers) const;
    std::vector<File> tests_in(const std::string& folder) const;
    TestsApart tests_apart(const std::string& path) const;
    std::string bytes_of(const std::string& path) const;
    /// Each folder is listed only once until this is called.
    void look_again() { listings_.clear(); }

private:
    /// The paths of the files under a folder, open ones included.
    const std::vector<std::string>& files_under(const std::string& folder, bool is_deep) const;
    bool holds_rules(const std::string& folder) const;
    /// The names on the `extends` lines of the folder's own files.
    std::vector<std::string> bases_of(const std::string& folder) const;
    void add_with_bases(const std::string& folder, std::vector<std::string>& layers, int depth) const;

    mutable std::map<std::pair<std::string, bool>, std::vector<std::string>> listings_;
};

bool has_ending(std::string_view path, std::string_view ending);

} // namespace entente::cli::lsp
