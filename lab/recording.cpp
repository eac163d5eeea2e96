#include "recording.hpp"

#include "scenario/files.hpp"
#include "scenario/mistakes.hpp"

#include <algorithm>

namespace entente::lab {
namespace {

/// Numbers and ids count on, so one event more would otherwise make all the rest differ.
std::vector<Event> unmatched(const std::vector<Event>& these, std::vector<Event> others) {
    std::vector<Event> left;
    for (const Event& event : these) {
        const auto twin = std::find_if(others.begin(), others.end(), [&](const Event& each) {
            return each.type == event.type && each.key == event.key && each.from == event.from && each.to == event.to &&
                   each.args == event.args;
        });
        if (twin == others.end()) {
            left.push_back(event);
        } else {
            others.erase(twin);
        }
    }
    return left;
}

} // namespace

std::optional<File> recording_at(const std::string& path) {
    Result<File> file = sandbox::read_file(path);
    const bool is_recording = file && file->bytes.find("\"entente-recording\"") < file->bytes.find('\n');
    return is_recording ? std::optional(*std::move(file)) : std::nullopt;
}

Result<Playback> Playback::open(const File& file) {
    Result<Replay> replay = Replay::open(file.bytes);
    if (!replay) {
        return sandbox::file_error(file.path, replay.error().message);
    }
    return Playback(file.path, *std::move(replay));
}

Result<bool> Playback::next() {
    Result<bool> more = replay.next();
    if (!more && more.error().code != "drifted") {
        return sandbox::file_error(path, more.error().message);
    }
    if (!more && drift.empty()) {
        drift = more.error().message;
    }
    changes += !more || *more ? 1 : 0;
    return !more || *more;
}

std::vector<Diagnostic> Playback::warnings() const {
    std::vector<Diagnostic> all = replay.warnings();
    for (Diagnostic& warning : all) {
        warning.file = path;
    }
    return all;
}

Result<Shadow> Shadow::open(const File& file, const std::vector<std::string>& mods) {
    Result<Playback> playback = Playback::open(file);
    const Result<Ruleset> rules = playback ? playback->replay.rules_with({mods.begin(), mods.end()}) : playback.error();
    if (!rules) {
        return rules.error();
    }
    Shadow shadow(*std::move(playback), *rules, {mods.begin(), mods.end()});
    shadow.events = shadow.playback.replay.world().events();
    const Result<> loaded = shadow.catch_up();
    return loaded ? Result<Shadow>(std::move(shadow)) : loaded.error();
}

Result<> Shadow::catch_up() {
    const Result<std::vector<Diagnostic>> loaded = world.load(playback.replay.world().save());
    world.events();
    return loaded ? Result<>() : sandbox::file_error(playback.path, loaded.error().message);
}

Result<bool> Shadow::next() {
    if (const Result<> loaded = has_parted() ? catch_up() : Result<>(); !loaded) {
        return loaded.error();
    }
    events = missing = instead = {};
    refusal.reset();
    Result<bool> more = playback.next();
    if (!more || !*more) {
        return more;
    }
    const Command& command = playback.replay.command();
    const std::vector<Event> recorded = playback.replay.world().events();
    if (command.name == "reload") {
        const Result<Ruleset> rules = playback.replay.rules_with(mods_);
        if (const auto reloaded = rules ? world.reload(*rules) : rules.error(); !reloaded) {
            return reloaded.error();
        }
    }
    if (command.name == "load" || command.name == "reload") {
        const Result<> loaded = catch_up();
        return loaded ? more : loaded.error();
    }
    // A mod may take a field or a report away, and a host that knew would not send it.
    if (const Result<Value> done = world.apply(command); !done && !done.error().code.starts_with("unknown_")) {
        refusal = done.error();
    }
    events = world.events();
    missing = unmatched(recorded, events);
    instead = unmatched(events, recorded);
    return true;
}

} // namespace entente::lab
