// No rule knows a unit.
#include "standard/property.hpp"

namespace entente::test {
namespace {

/// Who did what to whom, with the whole of any deal in the plain unit of money.
std::string deed(const Table& table, const Event& event) {
    return event.type + " " + event.key + " " + table.world.name(event.from) + ">" + table.world.name(event.to) + " " +
           event.args["option"].name() + event.args["treaty"].name() +
           to_json({"", {{"deal", scaled(event.args["deal"].deal(), 1 / table.units.money)}}});
}

/// Twelve turns of battles, losses, conquests, offers and demands, all following from the seed.
Lines history_of(Table table) {
    World& world = table.world;
    table.add_a_past();
    Lines history;
    for (int turn = 0; turn < 12 && table.factions().size() == 5; ++turn) {
        const War::Front front = table.random.pick(table.random.pick(world.wars()).fronts);
        if (front.attacker) {
            table.fight(front.attacker, front.defender);
            if (const Thing unit = table.random.pick(table.list("units", front.defender)).thing()) {
                must(world.remove(unit));
            }
            if (const Thing town = table.random.pick(table.list("holdings", front.defender)).thing();
                town && turn % 3 == 0) {
                table.set(town, "owner", front.attacker);
                must(world.report("conquest", {front.attacker, front.defender, town}));
            }
        }
        const FactionId other = table.other_than(table.proposer);
        const Deal deal = scaled(table.deal(table.proposer, other, 2), table.units.money);
        Table::attempt(table.random.one_in(5) ? world.act(table.proposer, "demand", other, {{"deal", deal}})
                                              : world.propose(table.proposer, other, deal));
        for (const Prompt& prompt : world.prompts()) {
            Table::attempt(world.answer(prompt.to, prompt.id, table.random.pick(prompt.options).key));
        }
        for (const Event& event : table.play_turn()) {
            history.push_back(deed(table, event));
        }
    }
    return history;
}

void decides_alike_in_any_units(Trial& trial) {
    const Lines plain = history_of(trial.table());
    const double factor = trial.seed % 2 == 0 ? 1 << 20 : 1.0 / (1 << 9);
    for (const auto& each : {std::pair("money", Units{.money = factor}),
                             {"strength", {.strength = factor}},
                             {"research", {.research = factor}}}) {
        const Lines other = history_of(trial.table(each.second));
        trial.expect(other == plain, [&] {
            const auto [was, is] = std::ranges::mismatch(plain, other);
            return each.first + (" times " + std::to_string(factor)) + " turns\n" +
                   (was == plain.end() ? "nothing" : *was) + "\ninto\n" + (is == other.end() ? "nothing" : *is);
        });
    }
}

TEST(Promise15, MultiplyingAllMoneyStrengthOrResearchChangesNoDecision) {
    expect_kept({decides_alike_in_any_units, 10, 30, R"(
        change rule deal_value
          not_worth_the_ink: subtract 1
        end)"});
}

} // namespace
} // namespace entente::test
