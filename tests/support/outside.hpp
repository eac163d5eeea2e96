// Other games' own files, which are not ours to ship. Only tests with `Outside` in their names may read them:
// `./dev outside` runs those, and `./dev test` does not.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace entente::test {

/// Where that file or folder is. Throws, which fails the test, if it is absent.
inline std::string outside_path(const std::string& name) {
    const char* folder = std::getenv("ENTENTE_OUTSIDE");
    if (folder == nullptr) {
        throw std::runtime_error("this test reads files from outside the project: run it by ./dev outside");
    }
    std::string path = std::string(folder) + "/" + name;
    if (!std::filesystem::exists(path)) {
        throw std::runtime_error("there is no " + path);
    }
    return path;
}

} // namespace entente::test
