#include "engine/recording.hpp"

#include "engine/archive.hpp"
#include "engine/saves.hpp"

#include <fmt/format.h>

#include <utility>

namespace entente::engine {
namespace {

/// Shipped rulesets are held too, since a later release may ship other ones. `core` belongs to the engine.
std::string rules_text(const rules::Rules& rules) {
    return archive::dump(archive::write(std::vector(rules.layers.begin() + 1, rules.layers.end())));
}

} // namespace

void Recorder::start(Game& game, Tick hash_every) {
    on_ = true;
    hash_every_ = hash_every;
    lines_ = fmt::format(R"({{"format":"entente-recording","version":{},"ruleset":"{}"}})"
                         "\n"
                         R"({{"rules":{}}})"
                         "\n",
                         recording_version, archive::hex(game.rules.fingerprint), rules_text(game.rules));
    note_load(game);
}

void Recorder::stop(Game& game) {
    if (std::exchange(on_, false)) {
        note_hash(game);
        lines_ += "{\"end\":true}\n";
    }
}

std::string Recorder::take() {
    return std::exchange(lines_, {});
}

void Recorder::note(Game& game, const Command& command) {
    lines_ += to_json(command) + "\n";
    if (command.name == "step" && game.now() - hashed_at_ >= hash_every_) {
        note_hash(game);
    }
}

void Recorder::note_load(Game& game) {
    lines_ += "{\"save\":" + save_game(game) + "}\n";
    note_hash(game);
}

void Recorder::note_reload(Game& game) {
    lines_ += "{\"rules\":" + rules_text(game.rules) + "}\n";
    note_hash(game);
}

void Recorder::note_hash(Game& game) {
    hashed_at_ = game.now();
    lines_ += fmt::format("{{\"hash\":\"{}\",\"tick\":{}}}\n", archive::hex(hash_game(game)), hashed_at_);
}

} // namespace entente::engine
