#pragma once

#include <entente/event.hpp>

#include <algorithm>

namespace entente::lab {

/// Orders, prompts and the like, which a story leaves out.
inline bool is_routine(const Event& event) {
    constexpr std::string_view routine[] = {"order",     "order_closed",   "prompt",       "refused",
                                            "discovery", "region_settled", "prompt_closed"};
    return std::find(std::begin(routine), std::end(routine), event.type) != std::end(routine);
}

} // namespace entente::lab
