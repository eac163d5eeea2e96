#include "engine/recording.hpp"

#include "engine/archive.hpp"
#include "engine/saves.hpp"

#include <fmt/format.h>

#include <utility>

namespace entente::engine {
namespace {

/// Shipped rulesets are held too, since a later release may ship other ones. `core` belongs to the engine.
std::string rules_text(const rules::Rules& rules) {
    archive::Tape out;
    archive::write(out, std::vector(rules.layers.begin() + 1, rules.layers.end()));
    return out.root().text();
}

} // namespace

void Recorder::start(const View& world, Tick hash_every) {
    on_ = false;
    hash_every_ = hash_every;
    lines_ = fmt::format(R"({{"format":"entente-recording","version":{},"ruleset":"{}"}})"
                         "\n"
                         R"({{"rules":{}}})"
                         "\n",
                         recording_version, archive::hex(world.rules.fingerprint), rules_text(world.rules));
    note_load(world);
    on_ = true;
}

void Recorder::stop(const View& world) {
    if (std::exchange(on_, false)) {
        note_hash(world);
        lines_ += "{\"end\":true}\n";
    }
}

std::string Recorder::take() {
    return std::exchange(lines_, {});
}

void Recorder::note(const View& world, const Command& command) {
    const std::string line = archive::command_text(command) + "\n";
    command.name == "step" && world.now() - hashed_at_ >= hash_every_ ? note_hash(world, line) : void(lines_ += line);
}

void Recorder::note_load(const View& world) {
    note_hash(world, "{\"save\":" + save_game(world) + "}\n");
}

void Recorder::note_reload(const View& world) {
    note_hash(world, "{\"rules\":" + rules_text(world.rules) + "}\n");
}

void Recorder::note_hash(const View& world, const std::string& lines) {
    lines_ += fmt::format("{}{{\"hash\":\"{}\",\"tick\":{}}}\n", lines, archive::hex(hash_game(world)), world.now());
    hashed_at_ = world.now();
}

} // namespace entente::engine
