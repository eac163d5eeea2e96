// What stands between a host and the library: its floating-point mode stays outside, and no exception gets out.
#pragma once

#include "base/float_mode.hpp"
#include "state/store.hpp"

#include <new>

namespace entente::state {

/// Both parts are short enough to need no memory.
inline Error out_of_memory() {
    return {"out_of_memory", "memory ran out"};
}

template <class Work> auto through_door(Work work) -> Result<decltype(work())> {
    const base::FloatMode mode;
    try {
        return work();
    } catch (Refusal& refusal) {
        return std::move(refusal.error);
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    }
}

/// For a call that has no way to give an error.
template <class T> T or_empty(Result<T> result) {
    return result ? *std::move(result) : T{};
}

} // namespace entente::state
