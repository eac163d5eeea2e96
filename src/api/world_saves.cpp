// Saving, loading, changing rules and recording.
#include "api/world_doors.hpp"
#include "engine/recording.hpp"
#include "engine/saves.hpp"

namespace entente {

std::string World::save() const {
    return api::ask_or_empty(game_, engine::save_game);
}

Result<std::vector<Diagnostic>> World::restore(const Ruleset& ruleset, std::string_view save, bool is_reload) {
    return state::through_door([&] {
        auto loaded = std::make_unique<engine::Game>(*ruleset.rules_);
        recorder_ = recorder_ ? std::move(recorder_) : std::make_unique<engine::Recorder>();
        std::vector<Diagnostic> warnings = state::or_refuse(loaded->change([&](engine::Transaction& world) {
            std::vector<Diagnostic> dropped = engine::load_game(world, save);
            if (recorder_->is_on()) {
                is_reload ? recorder_->note_reload(world) : recorder_->note_load(world);
            }
            return dropped;
        }));
        loaded->watched = game_ ? game_->watched : FactionId{};
        loaded->watched_rules = game_ ? game_->watched_rules : std::vector<std::string>{};
        game_ = std::move(loaded);
        ruleset_ = ruleset;
        return warnings;
    });
}

Result<std::vector<Diagnostic>> World::load(std::string_view save) {
    return restore(ruleset_, save, false);
}

Result<std::vector<Diagnostic>> World::reload(const Ruleset& ruleset) {
    const Result<std::string> saved = api::ask(game_, engine::save_game);
    return saved ? restore(ruleset, *saved, true) : saved.error();
}

void World::start_recording(Tick hash_every) {
    api::ask_or_empty(game_, [&](const engine::View& world) {
        recorder_->start(world, hash_every);
        return true;
    });
}

void World::stop_recording() {
    api::ask_or_empty(game_, [&](const engine::View& world) {
        recorder_->stop(world);
        return true;
    });
}

std::string World::recording() {
    return recorder_ ? recorder_->take() : "";
}

} // namespace entente
