// What the C API keeps: the worlds and rulesets behind its handles, and each thread's error.
#pragma once

#include "api/c_values.hpp"
#include "api/protocol.hpp"
#include "base/float_mode.hpp"

#include <set>

namespace entente::api {

/// A world, with all that its latest results point to.
struct Hosted {
    Stage stage;
    Arena called{};
    Arena got{};
    Arena events{};
    std::vector<Event> handed_over{};
    std::string events_language{};
    Arena event_record{};
    Arena prompts{};
    Arena warnings{};
    std::string reply{};
    std::string save{};
    std::set<std::string> names{};
};

std::shared_ptr<Hosted> world_behind(entente_world handle);
Ruleset ruleset_behind(entente_ruleset handle);

void clear_error() noexcept;
/// Makes the exception that is being handled this thread's error.
void keep_error() noexcept;

/// Runs `work`. If that throws, keeps the error and gives a zeroed result.
template <class Work> auto shielded(Work work) noexcept -> decltype(work()) {
    const base::FloatMode standard;
    try {
        const auto result = work();
        clear_error(); // Only now, since an argument may point into the last error.
        return result;
    } catch (...) {
        keep_error();
        return {};
    }
}

/// `work` takes the `Hosted`, or only its `World`.
template <class Work> auto with_world(entente_world handle, Work work) noexcept {
    return shielded([&] {
        const std::shared_ptr<Hosted> hosted = world_behind(handle);
        if constexpr (std::is_invocable_v<Work, World&>) {
            return work(hosted->stage.world());
        } else {
            return work(*hosted);
        }
    });
}

} // namespace entente::api
