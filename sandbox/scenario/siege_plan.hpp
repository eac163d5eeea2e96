// What the real-time game starts from: a scenario's "siege". Times are in seconds, and lengths in metres.
#pragma once

#include <string>
#include <vector>

namespace entente::sandbox {

struct SiegePlan {
    struct Tuning {
        double population_cap = 50;
        double starting_goods = 300; ///< Of each good.
        double gathering = 0.1;      ///< Of each good, for each worker in a second.
        double recruit_price = 50;   ///< In food.
        double recruit_seconds = 20;
        double building_price = 100; ///< In wood.
        double building_seconds = 90;
        double speed = 4;
        double sight = 70; ///< An armed unit with no orders goes for an enemy this near.
        double weapon_range = 15;
        double lethality = 0.05; ///< Damage in a second, for each point of strength.
        double luck = 0.2;
        double worker_strength = 3; ///< A unit's strength is also its health.
        double soldier_strength = 10;
        double ship_strength = 40;
        double house_health = 60;
        double centre_health = 300;
    };

    struct Water {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
    };

    struct Force {
        std::string owner{};
        double x = 0;
        double y = 0;
        int workers = 0;
        int soldiers = 0;
        int ships = 0;
        double marches_at = -1; ///< When it sets out to conquer; -1 if it stays at home.
    };

    struct Disaster {
        double at = 0;
        std::string faction{};
        int units = 0;
        int houses = 0;
        int centres = 0;
    };

    Tuning tuning{};
    std::vector<Water> water{};
    std::vector<std::vector<std::string>> teams{};
    std::vector<std::vector<std::string>> wars{}; ///< The first of each attacks all the others.
    std::vector<Force> forces{};
    std::vector<Disaster> disasters{};
};

} // namespace entente::sandbox
