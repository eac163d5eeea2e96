// The numbers by which a strategist plays.
#pragma once

#include <entente/result.hpp>

#include <array>

namespace entente::lab {

/// The defaults are what seems sensible. Each ratio is our strength over theirs.
struct Temper {
    double attack = 1.5;   ///< The ratio at which it attacks a neighbour.
    double caution = 0.5;  ///< How much of the strength of the neighbour's defenders it counts.
    double treachery = 3;  ///< The ratio at which it ends a pact in order to attack.
    double first_war = 30; ///< The turn before which it starts none.
    double retreat = 0.9;  ///< The ratio below which it wants peace.
    double patience = 20;  ///< Turns without a conquest after which it wants peace.
    double fear = 0.8;     ///< The ratio below which it seeks a pact with a neighbour, and allies against it.
    double loyalty = 0.7;  ///< The ratio at which it answers a call to arms.
    double bribes = 0.3;   ///< The share of its purse that it pays for a treaty, a peace or a demand.
    double learning = 0.5; ///< The share of its purse that it pays for knowledge.
    double teaching = 0.5; ///< The least for which it sells knowledge, in gold for a point of its cost.

    struct Dial {
        const char* name;
        double Temper::*number;
        double low;
        double high;
    };
    static const std::array<Dial, 11> dials;

    /// The best that `entente tune` has found against `standard`.
    static Temper tuned();
    /// From `NAME=V,NAME=V`, over `tuned()`.
    static Result<Temper> parse(const std::string& text);
    std::string text() const;
};

} // namespace entente::lab
