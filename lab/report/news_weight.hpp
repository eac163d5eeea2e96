// How much an event matters to a story, as the rule `news_weights` has it.
#pragma once

#include <entente/world.hpp>

namespace entente::lab {

enum class NewsWeight : std::int8_t { routine = -1, plain = 0, turning_point = 1 };

NewsWeight news_weight(const World& world, const Event& event);

inline bool is_routine(const World& world, const Event& event) {
    return news_weight(world, event) == NewsWeight::routine;
}

} // namespace entente::lab
