// Things as the engine holds them within one call: by index, as rules do, but with a type for each kind.
#pragma once

#include "lang/program.hpp"

#include <entente/value.hpp>

namespace entente::state {

using lang::index_of;
using lang::is_none;
using lang::none;

/// It converts to the number that rules hold, and compares as that does. The way back must be spelt out.
template <Kind K> class Ref {
public:
    constexpr Ref() = default;
    constexpr explicit Ref(double index) : index_(index) {}
    explicit Ref(Id<K> id) : index_(id ? id.index : none) {}

    constexpr operator double() const { return index_; }
    constexpr explicit operator bool() const { return !is_none(index_); }

private:
    double index_ = none;
};

using Faction = Ref<Kind::faction>;
using Region = Ref<Kind::region>;
using Holding = Ref<Kind::holding>;
using Unit = Ref<Kind::unit>;

/// One value of a field. A key that the field lacks is 0.
struct Cell {
    std::size_t column = 0;
    double first = 0;
    double second = 0;
};

} // namespace entente::state
