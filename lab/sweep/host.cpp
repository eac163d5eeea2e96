#include "sweep/host.hpp"

#include "recording.hpp"
#include "sweep/observer.hpp"

#include "scenario/mistakes.hpp"
#include "scenario/paths.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <fstream>
#include <random>

namespace entente::lab {
namespace {

#ifdef _WIN32
std::FILE* start_program(const std::string& line) {
    return _popen(('"' + line + '"').c_str(), "rb");
}

int wait_for_program(std::FILE* output) {
    return _pclose(output);
}

/// A path holds no quote, and `%` is plain only outside quotes.
std::string shell_word(const std::string& text) {
    std::string word = "\"";
    for (const char c : text) {
        word += c == '%' ? std::string("\"^%\"") : std::string(1, c);
    }
    return word + '"';
}
#else
std::FILE* start_program(const std::string& line) {
    return popen(line.c_str(), "r");
}

int wait_for_program(std::FILE* output) {
    return pclose(output);
}

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}
#endif

/// In one pass, so that nothing in a path is taken for a blank.
std::string filled_in(std::string_view command, std::uint64_t seed, const std::vector<std::string>& mods) {
    constexpr std::string_view seed_blank = "{seed}";
    constexpr std::string_view rules_blank = "{rules}";
    std::string line;
    while (!command.empty()) {
        std::size_t length = 1;
        if (command.starts_with(seed_blank)) {
            line += std::to_string(seed);
            length = seed_blank.size();
        } else if (command.starts_with(rules_blank)) {
            for (const std::string& mod : mods) {
                line += (&mod == mods.data() ? "" : " ") + shell_word(mod);
            }
            length = rules_blank.size();
        } else {
            line += command.front();
        }
        command.remove_prefix(length);
    }
    return line;
}

/// Each faction that is in play, under its personality or under who runs it.
std::map<FactionId, std::string> groups_in(const World& world) {
    std::map<FactionId, std::string> groups;
    for (const Thing thing : world.things(Kind::faction)) {
        const FactionDef def = *world.faction(thing.as<Kind::faction>());
        groups[thing.as<Kind::faction>()] = def.controller == Controller::engine  ? def.personality
                                            : def.controller == Controller::human ? "human"
                                                                                  : "host";
    }
    return groups;
}

} // namespace

Result<File> run_host(const std::string& command, std::uint64_t seed, const std::vector<std::string>& mods) {
    File output{filled_in(command, seed, mods)};
    std::FILE* pipe = start_program(output.path);
    if (pipe == nullptr) {
        return Error{"host_failed", fmt::format("`{}` could not be started", output.path)};
    }
    std::array<char, 1U << 14U> block{};
    for (std::size_t count = 1; count > 0;) {
        count = std::fread(block.data(), 1, block.size(), pipe);
        output.bytes.append(block.data(), count);
    }
    if (wait_for_program(pipe) != 0) {
        return Error{"host_failed", fmt::format("`{}` failed", output.path)};
    }
    output.path = fmt::format("the output of `{}`", output.path);
    return output;
}

Result<GameRecord> measure_recording(const File& recording, const Plan& plan, const Plan::Variant& variant) {
    Result<Playback> playback = Playback::open(recording);
    if (!playback) {
        return playback.error();
    }
    World& world = playback->replay.world();
    if (fmt::format("{:016x}", world.ruleset().fingerprint()) != variant.fingerprint) {
        return sandbox::file_error(recording.path, "this game has other rules than the first seed's");
    }
    if (!variant.steps.empty()) {
        world.count_steps();
    }
    // The seats are those of the first step, so what comes before it is heard only then.
    std::optional<Observer> observer;
    std::vector<Event> unheard;
    for (Result<bool> more = playback->next(); !more || *more; more = playback->next()) {
        if (!more) {
            return more.error();
        }
        const std::string& command = playback->replay.command().name;
        if (command == "load" || command == "reload") {
            return sandbox::file_error(recording.path,
                                       "a game that loads a save or changes its rules cannot be measured");
        }
        for (Event& event : world.events()) {
            unheard.push_back(std::move(event));
        }
        if (!observer && command == "step") {
            observer.emplace(world, plan, groups_in(world));
        }
        if (observer) {
            observer->hear(std::exchange(unheard, {}),
                           command != "answer" && command != "propose" && command != "act" && command != "start");
        }
        if (observer && command == "step") {
            observer->end_turn();
        }
    }
    if (!playback->drift.empty()) {
        return sandbox::file_error(recording.path, "the replay drifted " + playback->drift);
    }
    if (!observer || !playback->warnings().empty()) {
        return sandbox::file_error(
            recording.path, observer ? "the recording has no end; call stop_recording before the last lines are printed"
                                     : "the recording holds no step");
    }
    return observer->finish();
}

ScratchMods::~ScratchMods() {
    if (std::error_code ignored; !folder_.empty()) {
        std::filesystem::remove_all(folder_, ignored);
    }
}

Result<std::string> ScratchMods::add(const std::string& rules) {
    std::error_code failure;
    while (folder_.empty() && !failure) {
        const std::filesystem::path base = std::filesystem::temp_directory_path(failure);
        const std::filesystem::path fresh = base / fmt::format("entente-{:08x}", std::random_device()());
        if (!failure && std::filesystem::create_directory(fresh, failure)) {
            folder_ = fresh;
        }
    }
    const std::filesystem::path path = folder_ / fmt::format("varied{}.rules", ++count_);
    if (failure || !(std::ofstream(path, std::ios::binary) << rules << std::flush)) {
        return Error{"no_room", "a mod for --vary could not be written to the temporary folder"};
    }
    return sandbox::path_text(path);
}

} // namespace entente::lab
