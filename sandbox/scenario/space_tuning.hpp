// The numbers that shape the space game. A scenario can change any of them under "space".
#pragma once

namespace entente::sandbox {

constexpr int most_ships = 1'000'000;

/// Prices, upkeep, earnings and a base's strength are for 25 ships a system, and follow the real number.
struct SpaceTuning {
    // The start
    double ships = 0;            ///< In all; 0 for 25 in each system that has a base.
    double settled_share = 0.75; ///< Of a generated galaxy's systems.
    double size_spread = 5;      ///< How many times the smallest faction's room the largest one gets.
    double barren_share = 0.4;   ///< Of its free systems: too poor to be worth a base.
    double merchant_share = 0.25;
    double noncombative_share = 0.1;
    double systems_per_capital_ship = 6;
    double flight_size = 4;
    double stop_at_ending = 0; ///< 1 to stop when the ruleset names an ending.

    // Flight
    double jump_turns = 2;
    double capital_jump_turns = 3;
    double stay_turns = 8; ///< At the end of each leg of a mission, give or take half.

    // Fighting
    double fighter_strength = 10;
    double civilian_strength = 3;
    double capital_strength = 160;
    double base_strength = 70;
    double lethality = 0.07;       ///< The damage that one point of strength does in a turn.
    double luck = 0.4;             ///< How far that varies either way.
    double repair = 0.04;          ///< The share of full strength regained each turn at home.
    double encounter_chance = 0.2; ///< Each turn, that two factions' ships in one system come close enough to fight.
    double feud_turns = 3;         ///< How long both sides go on firing after a first shot.
    double plunder = 0.3;          ///< The share of a base's worth that capture destroys; it grows back.
    double regrowth = 0.01;        ///< Worth a turn.

    // Wealth
    double gold_per_base = 30; ///< At the start.
    double upkeep = 0.008;     ///< Each turn, for each point of a ship's full strength.
    double voyage_gold = 2;    ///< For a merchant's voyage, and twice that abroad.
    double ship_price = 20;
    double capital_price = 400;
    double base_price = 150;
    double base_turns = 15; ///< A base takes one load of supplies for each turn of work.
};

} // namespace entente::sandbox
