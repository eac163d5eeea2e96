#include "playthrough.hpp"

#include "recording.hpp"

#include "game/game.hpp"

#include <algorithm>

namespace entente::lab {
namespace {

FactionId faction_called(const World& world, const std::string& name) {
    return world.find(Kind::faction, name).as<Kind::faction>();
}

class SandboxPlaythrough final : public Playthrough {
public:
    SandboxPlaythrough(const sandbox::Setup& setup, std::uint64_t seed)
        : game_(setup, seed), last_tick_(setup.scenario.ticks) {}

    Result<bool> play_turn() override {
        if (is_over()) {
            return false;
        }
        game_.events();
        world().watch(faction_called(world(), watched_));
        game_.play_turn();
        return true;
    }

    bool is_over() const override { return game_.turn() >= last_tick_ || game_.is_over(); }
    bool has_more_by(Tick tick) override { return game_.turn() < tick; }
    World& world() override { return game_.world(); }
    std::vector<Event> events() override { return game_.events(); }
    void watch(const std::string& faction) override { watched_ = faction; }
    std::vector<Deliberation> deliberations() override { return world().deliberations(); }
    std::string describe(const Event& event, std::string_view language) override {
        return game_.describe(event, language);
    }

private:
    sandbox::Game game_;
    Tick last_tick_;
    std::string watched_;
};

class RecordedPlaythrough final : public Playthrough {
public:
    RecordedPlaythrough(const File& file, const std::vector<std::string>& mods) : file_(file) {
        if (mods.empty()) {
            plain_ = *Playback::open(file);
            events_ = world().events();
        } else {
            modded_ = *Shadow::open(file, mods);
            events_ = modded_->events;
        }
    }

    Result<bool> play_turn() override {
        if (is_over_) {
            return false;
        }
        events_.clear();
        weighed_.clear();
        do {
            if (!watched_.empty()) {
                world().watch(faction_called(world(), watched_));
            }
            const Result<bool> more = modded_ ? modded_->next() : plain_->next();
            if (!more) {
                return more.error();
            }
            is_over_ = !*more;
            append(events_, modded_ ? modded_->events : world().events());
            append(weighed_, world().deliberations());
        } while (!is_over_ && playback().replay.command().name != "step");
        return true;
    }

    bool is_over() const override { return is_over_; }

    /// A second playback runs one step ahead, since only what follows tells whether a tick has more steps.
    bool has_more_by(Tick tick) override {
        if (!scout_) {
            scout_ = *Playback::open(file_);
        }
        for (Result<bool> more = true;
             more && *more && (scout_->changes <= playback().changes || scout_->replay.command().name != "step");) {
            more = scout_->next();
            scout_->replay.world().events();
        }
        return !is_over_ && scout_->replay.world().now() <= tick;
    }

    World& world() override { return modded_ ? modded_->world : plain_->replay.world(); }
    std::vector<Event> events() override { return std::exchange(events_, {}); }
    void watch(const std::string& faction) override { watched_ = faction; }
    std::vector<Deliberation> deliberations() override { return std::exchange(weighed_, {}); }
    std::string describe(const Event& event, std::string_view language) override {
        return world().describe(event, language);
    }

    std::vector<Diagnostic> warnings() const override {
        std::vector<Diagnostic> all = playback().warnings();
        if (!playback().drift.empty()) {
            all.push_back({Severity::warning, playback().path, 0, 0, "the replay drifted " + playback().drift});
        }
        return all;
    }

private:
    template <class T> static void append(std::vector<T>& all, const std::vector<T>& more) {
        all.insert(all.end(), more.begin(), more.end());
    }

    const Playback& playback() const { return modded_ ? modded_->playback : *plain_; }

    const File& file_;
    std::optional<Playback> scout_;
    std::optional<Playback> plain_;
    std::optional<Shadow> modded_;
    bool is_over_ = false;
    std::string watched_;
    std::vector<Event> events_;
    std::vector<Deliberation> weighed_;
};

} // namespace

Result<GameSource> GameSource::open(const GameOptions& options, Printer& warnings) {
    const std::vector<std::string> shipped = sandbox::shipped_scenarios();
    const bool is_shipped = std::count(shipped.begin(), shipped.end(), options.scenario) > 0;
    std::optional<File> recording = is_shipped ? std::nullopt : recording_at(options.scenario);
    if (!recording) {
        Result<sandbox::Setup> setup = set_up_game(options, warnings);
        if (!setup) {
            return setup.error();
        }
        return GameSource{setup->scenario.name, setup->ruleset, *setup, {}, options.rules};
    }
    if (options.ticks || options.units) {
        return Error{"usage", "--ticks and --units are for a scenario, and this is a recording"};
    }
    const Result<Shadow> trial = Shadow::open(*recording, options.rules);
    if (const Result<> spoken = trial ? check_language(trial->world.ruleset(), options.language) : trial.error();
        !spoken) {
        return spoken.error();
    }
    if (!options.rules.empty()) {
        warnings.show(trial->world.ruleset().warnings());
    }
    return GameSource{options.scenario, trial->world.ruleset(), {}, *std::move(recording), options.rules};
}

std::unique_ptr<Playthrough> GameSource::begin(std::uint64_t seed) const {
    if (setup) {
        return std::make_unique<SandboxPlaythrough>(*setup, seed);
    }
    return std::make_unique<RecordedPlaythrough>(recording, mods);
}

} // namespace entente::lab
