// Plays every shipped scenario and prints what must be the same on every platform. `entente_hashes [LAST_TICK]`
#include "game/game.hpp"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>

namespace {

using namespace entente;

/// FNV-1a, which is enough to notice a difference.
class Digest {
public:
    void add(const Event& event, std::string_view words) {
        add_text(event.type);
        add_text(event.key);
        add_text(words);
        add_thing(event.from);
        add_thing(event.to);
        add_args(event.args);
        add_reasons(event.why);
    }

    std::uint64_t value() const { return value_; }

private:
    void add_word(std::uint64_t word) {
        for (int shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<unsigned char>(word >> shift));
        }
    }

    void add_byte(unsigned char byte) { value_ = (value_ ^ byte) * 0x100000001b3U; }
    void add_thing(Thing thing) { add_word(std::uint64_t{thing.index} << 32U | thing.generation); }

    void add_text(std::string_view text) {
        for (const char c : text) {
            add_byte(static_cast<unsigned char>(c));
        }
    }

    void add_number(double number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        add_word(bits);
    }

    void add_value(const Value& value) {
        add_text(value.name());
        value.is<Thing>() ? add_thing(value.thing()) : add_number(value.boolean() ? 1 : value.number());
        for (const Value& element : value.list()) {
            add_value(element);
        }
        for (const Item& item : value.deal()) {
            add_text(item.kind);
            add_thing(item.from);
            add_args(item.args);
        }
    }

    void add_args(const Args& args) {
        for (const Arg& arg : args) {
            add_text(arg.name);
            add_value(arg.value);
        }
    }

    void add_reasons(const std::vector<Reason>& reasons) {
        for (const Reason& reason : reasons) {
            add_text(reason.key);
            add_number(reason.value);
            add_args(reason.args);
            add_reasons(reason.because);
        }
    }

    std::uint64_t value_ = 0xcbf29ce484222325U;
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
            events.add(event, game.describe(event));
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
                        events.value());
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
