// The numbers that shape the sandbox's game. A scenario can change any of them under "tuning".
#pragma once

namespace entente::sandbox {

struct Tuning {
    // The start
    double starting_gold = 100;
    double starting_units = 2;             ///< In each faction's first holding.
    double starting_units_per_holding = 1; ///< In every holding.
    double home_worth = 14;                ///< On a generated map.
    double region_worth = 4;               ///< On a generated map, give or take half.

    // Income and spending
    double gold_per_worth = 1;
    double spending_rate = 0.15;  ///< The share of the treasury that is spent each turn.
    double military_share = 0.3;  ///< Of spending, in peace, unless the ruleset has `military_priority`.
    double wartime_share = 0.55;  ///< The same, at war.
    double development_cost = 22; ///< To raise a holding's worth by 1, for each point that it has already.
    double trade_routes = 3;      ///< How many one faction can run.
    double trade_rate = 0.1;      ///< A route's income, as a share of the poorer partner's worth.
    double trade_falloff = 0.1;   ///< How much of that each jump between the partners costs.

    // Research
    double base_research = 3;
    double research_per_worth = 0.2;
    double knowledge_cost = 60;        ///< Of the first tier.
    double knowledge_cost_growth = 55; ///< For each tier after it.
    double knowledge_effect = 0.12;    ///< What one piece of knowledge adds to its field.
    double research_choices = 4;       ///< A faction picks at random among this many of the cheapest.
    double diplomacy_per_knowledge = 0.25;

    // Exploration
    double exploration = 0.7; ///< Regions charted each turn.
    double exploration_per_holding = 0.02;

    // War
    double unit_cost = 30;
    double unit_upkeep = 2;
    double unit_strength = 10;
    double unit_recovery = 0.1;    ///< The share of full strength regained each turn at home.
    double upkeep_tolerance = 1.3; ///< Units disband while upkeep exceeds the troops' budget by this factor.
    double smallest_army = 3;      ///< But never to fewer than this many.
    double garrison_per_worth = 2.5;
    double free_garrison_per_worth = 1.5; ///< In a region that nobody owns.
    double garrison_recovery = 0.1;
    double defender_edge = 1.25;
    double lethality = 0.18;    ///< The losses that one point of strength inflicts in a turn.
    double luck = 0.3;          ///< How far those losses vary either way.
    double plunder = 0.3;       ///< The share of a holding's worth that conquest destroys.
    double attack_odds = 1;     ///< Units attack once they have this many times the defence.
    double muster_odds = 1.8;   ///< How many times the defence is sent against a holding.
    double defence_share = 0.5; ///< The most of an army that is called back to defend.
    double resolve = 2;         ///< How much more a target is wanted once it has been chosen.
    double pledge_weight = 5;   ///< The same, for the target of a joint attack.
    double pledge_turns = 20;

    // The court game
    double monarchy_edge = 0.1;               ///< What monarchy or communism adds to income, as a share.
    double republic_edge = 0.2;               ///< The same, for a republic or a democracy.
    double support_per_worth = 0.4;           ///< The units that a faction can support without despotism.
    double republic_support_per_worth = 0.12; ///< The units that a republic puts up with.
    double embassy_turns = 10;                ///< How long it takes, on average, to open an embassy.
    double nukes_per_turn = 0.05;
};

} // namespace entente::sandbox
