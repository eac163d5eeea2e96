// A scratch folder with a scenario that is quick to play.
#pragma once

#include "cli/shell.hpp"

namespace entente::cli {

using Words = std::vector<std::string>;

inline Words operator+(Words some, const Words& more) {
    some.insert(some.end(), more.begin(), more.end());
    return some;
}

class Lab : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        write("small.json", R"({"ticks": 30, "map": {"regions_per_faction": 3}, "factions": [
            {"name": "Rome", "personality": "conqueror"}, {"name": "Tyre", "personality": "merchant"},
            {"name": "Gaul", "personality": "zealot"}, {"name": "Elis", "personality": "diplomat"}]})");
    }

    /// Runs a line of shell, in which `entente` is the program under test.
    Outcome shell(const std::string& line) const {
        write("line.sh", "PATH=\"$1:$PATH\"\n" + line + "\n");
        return program("/bin/sh", {"line.sh", ENTENTE_BIN_DIR});
    }
};

} // namespace entente::cli
