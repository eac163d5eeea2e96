// A game to go through turn by turn, whether the sandbox plays it or a recording holds it.
#pragma once

#include "game_options.hpp"
#include "scenario/scenario.hpp"

#include <entente/world.hpp>

namespace entente::lab {

class Playthrough {
public:
    Playthrough() = default;
    Playthrough(const Playthrough&) = delete;
    Playthrough& operator=(const Playthrough&) = delete;
    virtual ~Playthrough() = default;

    /// False if nothing was left to play. A recording's turn ends with a step.
    virtual Result<bool> play_turn() = 0;
    virtual bool is_over() const = 0;
    /// Whether more may happen on that tick, or before it.
    virtual bool has_more_by(Tick tick) = 0;
    virtual World& world() = 0;
    Tick turn() { return world().now(); }

    /// Those of the last turn.
    virtual std::vector<Event> events() = 0;
    /// Keeps what the faction of that name weighs, from when it first exists.
    virtual void watch(const std::string& faction) = 0;
    virtual std::vector<Deliberation> deliberations() = 0;
    virtual std::string describe(const Event& event, std::string_view language) = 0;
    virtual std::vector<Diagnostic> warnings() const { return {}; }
};

/// What a command's first argument names: a scenario, or a recording.
struct GameSource {
    static Result<GameSource> open(const GameOptions& options, Printer& warnings);

    /// A recording is the same game whatever the seed. The result must not outlive this.
    std::unique_ptr<Playthrough> begin(std::uint64_t seed) const;

    std::string name;
    Ruleset ruleset; ///< With the mods.
    std::optional<sandbox::Setup> setup{};
    File recording{};
    std::vector<std::string> mods{};
};

} // namespace entente::lab
