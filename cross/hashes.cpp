// Plays every shipped scenario and prints what must be the same on every platform. `entente_hashes [LAST_TICK]`
#include "game/game.hpp"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace {

using namespace entente;

/// FNV-1a, which is enough to notice a difference.
class Digest {
public:
    void add(std::string_view text) {
        for (const char c : text) {
            value = (value ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
        }
    }

    void add(const std::vector<Reason>& reasons) {
        for (const Reason& reason : reasons) {
            add(to_json({reason.key, {{"value", reason.value}}}));
            add(reason.because);
        }
    }

    std::uint64_t value = 0xcbf29ce484222325U;
};

/// Early ticks are close together, for the slow platforms that stop there.
bool is_checkpoint(Tick tick) {
    return tick % 100 == 0 || (tick < 100 && tick % 20 == 0);
}

bool play(const std::string& name, Tick last_tick) {
    const sandbox::Setup setup = *sandbox::load_setup(name);
    sandbox::Game game(setup, 1);
    Digest events;
    for (; game.turn() <= last_tick; game.play_turn()) {
        for (const Event& event : game.events()) {
            events.add(to_json({event.type, event.args}));
            events.add(game.describe(event));
            events.add(event.why);
        }
        const bool over = game.turn() >= setup.scenario.ticks || game.is_over();
        if (over || is_checkpoint(game.turn())) {
            World loaded(setup.ruleset);
            if (!loaded.load(game.world().save()) || loaded.hash() != game.world().hash()) {
                std::fprintf(stderr, "%s: the save of tick %" PRId64 " does not load as it was\n", name.c_str(),
                             game.turn());
                return false;
            }
            std::printf("%s %" PRId64 " %016" PRIx64 " %016" PRIx64 "\n", name.c_str(), game.turn(), loaded.hash(),
                        events.value);
        }
        if (over) {
            break;
        }
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const Tick last_tick = argc > 1 ? std::strtoll(argv[1], nullptr, 10) : std::numeric_limits<Tick>::max();
    for (const std::string& name : sandbox::shipped_scenarios()) {
        if (!play(name, last_tick)) {
            return 1;
        }
    }
}
