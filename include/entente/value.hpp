/// Ids, and the plain values that pass between a host and a ruleset.
#pragma once

#include <entente/export.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace entente {

/// Game time. The ruleset says what one tick is.
using Tick = std::int64_t;

/// An `entity` is any of the things that a ruleset declares for itself; its name is its kind.
enum class Kind : std::uint8_t { faction, region, holding, unit, knowledge, entity };

/// Names one thing. Null when zeroed, stale once the thing is removed, and valid across a save.
template <Kind K> struct Id {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Id&) const = default; // NOLINT(modernize-use-nullptr)
};

using FactionId = Id<Kind::faction>;
using RegionId = Id<Kind::region>;
using HoldingId = Id<Kind::holding>;
using UnitId = Id<Kind::unit>;
using KnowledgeId = Id<Kind::knowledge>;
using EntityId = Id<Kind::entity>;

/// An id of any kind.
struct Thing {
    Kind kind = Kind::faction;
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    Thing() = default;
    Thing(Kind of, std::uint32_t at, std::uint32_t born) : kind(of), index(at), generation(born) {}
    template <Kind K> Thing(Id<K> id) : kind(K), index(id.index), generation(id.generation) {}

    /// Null if the thing is of another kind.
    template <Kind K> Id<K> as() const { return kind == K ? Id<K>{index, generation} : Id<K>{}; }
    explicit operator bool() const { return generation != 0; }
    auto operator<=>(const Thing&) const = default; // NOLINT(modernize-use-nullptr)
};

class ENTENTE_API Value;
struct Arg;

/// Named values, in order.
class Args : public std::vector<Arg> { // Exported member by member, or MSVC would export its base too.
public:
    using std::vector<Arg>::vector;
    ENTENTE_API Args();
    ENTENTE_API Args(const Args& other);
    ENTENTE_API Args(Args&& other) noexcept;
    ENTENTE_API Args& operator=(const Args& other);
    ENTENTE_API Args& operator=(Args&& other) noexcept;
    ENTENTE_API ~Args();

    /// The value of that name, or none.
    ENTENTE_API const Value& operator[](std::string_view name) const;
};

/// One thing that `from` gives to, or does for, `to`. The ruleset declares the kinds; `items` builds the usual ones.
struct Item {
    std::string kind{};
    FactionId from{};
    FactionId to{};
    Args args{};

    ENTENTE_API bool operator==(const Item& other) const;
};

/// Items that settle together or not at all.
using Deal = std::vector<Item>;

/// None, a boolean, a number, a name (an enum member, a good, a treaty), a thing, a list or a deal.
/// Each accessor gives an empty value if another type is held.
class ENTENTE_API Value {
public:
    using List = std::vector<Value>;

    Value() = default;
    template <class T>
    requires std::is_arithmetic_v<T> Value(T value)
        : held_(static_cast<std::conditional_t<std::same_as<T, bool>, bool, double>>(value)) {}
    Value(const char* name);
    Value(std::string_view name);
    Value(std::string name);
    Value(Thing thing); ///< A null id gives none.
    template <Kind K> Value(Id<K> id) : Value(Thing(id)) {}
    explicit Value(List list);
    Value(Deal deal);
    // Not inline: a variant's copying is long, and would slow the build of every file that uses a value.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    bool is_none() const { return held_.index() == 0; }
    /// `T` is bool, double, std::string, Thing, List or Deal.
    template <class T> bool is() const { return std::holds_alternative<T>(held_); }

    bool boolean() const;
    double number() const;
    const std::string& name() const;
    Thing thing() const;
    FactionId faction() const { return thing().as<Kind::faction>(); }
    const List& list() const;
    const Deal& deal() const;

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, Thing, List, Deal> held_;
};

struct Arg {
    std::string name{};
    Value value{};

    bool operator==(const Arg&) const = default;
};

namespace items {
ENTENTE_API Item payment(FactionId from, FactionId to, std::string_view good, double amount);
/// `amount` at each of the next `times` ticks.
ENTENTE_API Item instalments(FactionId from, FactionId to, std::string_view good, double amount, int times);
ENTENTE_API Item teaching(FactionId from, FactionId to, KnowledgeId knowledge);
ENTENTE_API Item cession(FactionId from, FactionId to, HoldingId holding);
ENTENTE_API Item handover(FactionId from, FactionId to, UnitId unit);
/// `from` is the treaty's `Player_1`.
ENTENTE_API Item pact(FactionId from, FactionId to, std::string_view treaty);
ENTENTE_API Item armistice(FactionId from, FactionId to);
ENTENTE_API Item war_on(FactionId from, FactionId to, FactionId third);
ENTENTE_API Item break_with(FactionId from, FactionId to, FactionId third, std::string_view treaty);
ENTENTE_API Item joint_attack(FactionId from, FactionId to, HoldingId holding);
} // namespace items

/// A change to a world, as a plain value. Every method of `World` that changes it builds one.
struct Command {
    std::string name{};
    Args args{};

    bool operator==(const Command&) const = default;
};

} // namespace entente
