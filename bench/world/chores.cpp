// The smaller things that a game does, at their usual size times `scale`.
#include "world/workloads.hpp"

namespace entente::bench {
namespace {

/// `skirmish` has periodic work every few seconds, and a game steps it every frame.
void measure_idle_step(std::size_t scale) {
    World world(*load_ruleset({"skirmish"}), {.auto_confirm = true});
    std::vector<FactionId> players;
    while (players.size() < 8 * scale) {
        const FactionId player = *world.add_faction({});
        for (const FactionId other : players) {
            *world.report("contact", {player, other});
        }
        for (int unit = 0; unit < 200; ++unit) {
            *world.add_unit({.owner = player});
        }
        players.push_back(player);
    }
    *world.step(1);
    world.events();
    constexpr int frames = 1000;
    const std::size_t before = allocations();
    const double time = seconds_of([&] {
        for (int frame = 0; frame < frames; ++frame) {
            *world.step(1);
            world.events();
        }
    });
    const std::size_t made = allocations() - before;
    report("idle_step", time / frames);
    report("idle_step_allocations", static_cast<double>(made) / frames);
}

/// The buyer has so many advances to offer for one that it lacks, and too little gold.
void measure_counter_offer(Continent& continent, std::size_t advances) {
    World& world = continent.world;
    const FactionId seller = *world.add_faction({});
    const FactionId buyer = *world.add_faction({});
    *world.report("contact", {seller, buyer});
    *world.set(buyer, "gold", 50);
    for (std::size_t i = 0; i < advances; ++i) {
        *world.set({buyer, *world.add_knowledge("advance " + std::to_string(i))}, "knows", true);
    }
    const KnowledgeId wanted = *world.add_knowledge("wanted");
    *world.set({seller, wanted}, "knows", true);
    *world.set(wanted, "cost", 300);
    const Deal asked{items::teaching(seller, buyer, wanted)};
    report("counter_offer", median_seconds(21, [&] { *world.what_would_work(seller, buyer, asked); }));
}

/// `standard`, under a mod with so many rules of ten steps.
void measure_ruleset_load(std::size_t rules) {
    std::string text;
    for (std::size_t rule = 0; rule < rules; ++rule) {
        text += "rule extra" + std::to_string(rule) + "(us, them)\n";
        for (int step = 0; step < 10; ++step) {
            text += "  step" + std::to_string(step) + ": add fear(us, them) * 2 if us.military > them.income\n";
        }
        text += "end\n";
    }
    const std::vector<Source> layers{"standard", {"extra", {{"extra.rules", text}}}};
    report("ruleset_load", median_seconds(5, [&] { *load_ruleset(layers); }));
}

} // namespace

void measure_chores(std::size_t scale) {
    measure_idle_step(scale);
    const auto declared = load_ruleset({"standard"})->declarations();
    const auto rules =
        std::count_if(declared.begin(), declared.end(), [](const auto& each) { return each.kind == "rule"; });
    measure_ruleset_load((scale - 1) * static_cast<std::size_t>(rules));

    Continent continent(8 * scale, 8 * scale);
    for (int turn = 0; turn < 100; ++turn) {
        continent.pay_income();
        continent.step();
    }
    std::string save;
    report("save", median_seconds(5, [&] { save = continent.world.save(); }));
    report("save_bytes", static_cast<double>(save.size()));
    report("load", median_seconds(5, [&] { *continent.world.load(save); }));
    measure_counter_offer(continent, 10 * scale);
}

} // namespace entente::bench
