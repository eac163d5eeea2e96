// A host's floating-point mode changes no bit of a game, and is as it was after every call.
#include "support/rules.hpp"

#include <entente/reading.hpp>

#include <cfenv>
#include <functional>

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

namespace entente::test {
namespace {

/// Loads, plays, words, saves and loads again, with numbers that round and one that decays to nothing.
std::string all_that_a_game_shows() {
    const Source decay{"decay",
                       {{"decay.rules", "state world ember = 1e-300\nevery 1 ticks\n  ember = ember / 300\nend\n"}}};
    World world(must(load_ruleset({"standard", decay})), {.seed = 1, .auto_confirm = true});
    Lines lines;
    for (const char* command :
         {R"({"command": "add_faction", "name": "A", "personality": "conqueror"})",
          R"({"command": "add_faction", "name": "B"})",
          R"({"command": "set", "subject": {"faction": [0, 1]}, "field": "military", "value": 900.1})",
          R"({"command": "set", "subject": {"faction": [1, 1]}, "field": "military", "value": 70.7})",
          R"({"command": "set", "subject": {"faction": [1, 1]}, "field": "income", "value": 1e-310})"}) {
        must(world.apply(must(command_from_json(command))));
    }
    const std::vector<Thing> both = world.things(Kind::faction);
    must(world.report("contact", {both[0], both[1]}));
    std::string shown;
    for (Tick tick = 1; tick <= 8; ++tick) {
        must(world.step(tick));
        for (const Reason& reason : must(world.evaluate("war_desire", {both[0], both[1]})).why) {
            shown += world.describe(reason) + world.describe(Value(reason.value));
        }
        must(world.load(world.save()));
    }
    reading::Diagnostics diagnostics;
    const double read = reading::read_json_tree("tenth.json", "0.1", diagnostics).value().number;
    return shown + world.save() + to_json({"", {{"tree", read}, {"alone", reading::parse_number("0.1").value()}}});
}

TEST(FloatMode, ChangesNothing) {
    const std::string expected = all_that_a_game_shows();
    const std::function<void()> modes[] {
        [] { std::fesetround(FE_TOWARDZERO); }, [] { std::fesetround(FE_UPWARD); },
#if defined(__GLIBC__)
            [] { feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW); },
#endif
#if defined(__SSE2__)
            [] { _mm_setcsr(_mm_getcsr() | 0x8040U); }, // What linking with -ffast-math does.
#endif
    };
    for (const auto& enter : modes) {
        std::fenv_t usual;
        std::fegetenv(&usual);
        std::feclearexcept(FE_ALL_EXCEPT);
        enter();
        const int rounding = std::fegetround();
        const std::string shown = all_that_a_game_shows();
        EXPECT_EQ(std::fegetround(), rounding);
        std::fesetenv(&usual);
        EXPECT_TRUE(shown == expected) << "mode " << &enter - modes;
    }
}

} // namespace
} // namespace entente::test
