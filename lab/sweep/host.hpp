// A user's own program as the game of a sweep. It is run for each seed, and prints a recording.
#pragma once

#include "sweep/record.hpp"

#include <entente/ruleset.hpp>

#include <filesystem>

namespace entente::lab {

/// `{seed}` in the command becomes the seed, and `{rules}` the paths of the mods, each quoted for the shell.
Result<File> run_host(const std::string& command, std::uint64_t seed, const std::vector<std::string>& mods);

/// A recording that drifts, is cut short or turns its clock back is an error.
Result<GameRecord> measure_recording(const File& recording, const Plan& plan, const Plan::Variant& variant);

/// A folder for the mods that stand for varied settings, removed with this.
class ScratchMods {
public:
    ScratchMods() = default;
    ScratchMods(const ScratchMods&) = delete;
    ScratchMods& operator=(const ScratchMods&) = delete;
    ~ScratchMods();

    /// Gives the file's path.
    Result<std::string> add(const std::string& rules);

private:
    std::filesystem::path folder_;
    int count_ = 0;
};

} // namespace entente::lab
