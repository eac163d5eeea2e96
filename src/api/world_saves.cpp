// Saving, loading, changing rules and recording.
#include "engine/recording.hpp"
#include "engine/saves.hpp"

namespace entente {

std::string World::save() const {
    return engine::save_game(*game_);
}

Result<std::vector<Diagnostic>> World::restore(const Ruleset& ruleset, std::string_view save) {
    auto loaded = std::make_unique<engine::Game>(*ruleset.rules_, WorldDef{});
    auto warnings = loaded->guarded([&] { return engine::load_game(*loaded, save); });
    if (warnings) {
        loaded->watched = game_->watched;
        game_ = std::move(loaded);
        ruleset_ = ruleset;
    }
    return warnings;
}

Result<std::vector<Diagnostic>> World::load(std::string_view save) {
    auto warnings = restore(ruleset_, save);
    if (warnings && recorder_->is_on()) {
        recorder_->note_load(*game_);
    }
    return warnings;
}

Result<std::vector<Diagnostic>> World::reload(const Ruleset& ruleset) {
    auto warnings = restore(ruleset, save());
    if (warnings && recorder_->is_on()) {
        recorder_->note_reload(*game_);
    }
    return warnings;
}

void World::start_recording(Tick hash_every) {
    recorder_->start(*game_, hash_every);
}

void World::stop_recording() {
    recorder_->stop(*game_);
}

std::string World::recording() {
    return recorder_->take();
}

} // namespace entente
