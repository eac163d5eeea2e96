// What each file in a ruleset's folder is for, going by its path.
#pragma once

#include "ruleset/folders.hpp"

namespace entente::rules {

struct FileRole {
    std::optional<LayerFile::Form> form{}; ///< Set if the file is read.
    std::string language{};                ///< For wording, as it is spelt.
    std::string advice{};                  ///< Set if the file looks meant for us, but is not read.
    bool is_for_tests = false;
};

/// One role for each of `paths`, which are those of all the files in a folder, relative to it and with forward slashes.
std::vector<FileRole> roles_of(const std::vector<std::string>& paths);

} // namespace entente::rules
