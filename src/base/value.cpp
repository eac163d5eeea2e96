#include <entente/value.hpp>

#include <algorithm>

namespace entente {
namespace {

template <class T, class Variant> const T& held_or_empty(const Variant& variant) {
    static const T empty{};
    const T* held = std::get_if<T>(&variant);
    return held != nullptr ? *held : empty;
}

} // namespace

Args::Args() = default;
Args::Args(const Args& other) = default;
Args::Args(Args&& other) noexcept = default;
Args& Args::operator=(const Args& other) = default;
Args& Args::operator=(Args&& other) noexcept = default;
Args::~Args() = default;

const Value& Args::operator[](std::string_view name) const {
    static const Value nothing;
    for (const Arg& arg : *this) {
        if (arg.name == name) {
            return arg.value;
        }
    }
    return nothing;
}

bool Item::operator==(const Item& other) const {
    // Arguments go by name, and most languages' maps do not keep their order.
    const auto agrees = [](const Args& these, const Args& those) {
        return std::all_of(these.begin(), these.end(), [&](const Arg& arg) { return those[arg.name] == arg.value; });
    };
    return kind == other.kind && from == other.from && to == other.to && agrees(args, other.args) &&
           agrees(other.args, args);
}

Value::Value(const char* name) : held_(std::string(name)) {}
Value::Value(std::string_view name) : held_(std::string(name)) {}
Value::Value(std::string name) : held_(std::move(name)) {}
Value::Value(List list) : held_(std::move(list)) {}
Value::Value(Deal deal) : held_(std::move(deal)) {}
// libstdc++'s own copy of a variant has undefined behaviour if memory runs out.
Value::Value(const Value& other)
    : held_(std::visit([](const auto& each) { return decltype(held_)(each); }, other.held_)) {}
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(Thing thing) {
    if (thing) {
        held_ = thing;
    }
}

bool Value::boolean() const {
    return held_or_empty<bool>(held_);
}

double Value::number() const {
    return held_or_empty<double>(held_);
}

const std::string& Value::name() const {
    return held_or_empty<std::string>(held_);
}

Thing Value::thing() const {
    return held_or_empty<Thing>(held_);
}

const Value::List& Value::list() const {
    return held_or_empty<List>(held_);
}

const Deal& Value::deal() const {
    return held_or_empty<Deal>(held_);
}

bool Value::operator==(const Value& other) const {
    return held_ == other.held_;
}

namespace items {

Item payment(FactionId from, FactionId to, std::string_view good, double amount) {
    return {"payment", from, to, {{"good", good}, {"amount", amount}}};
}

Item instalments(FactionId from, FactionId to, std::string_view good, double amount, int times) {
    return {"instalments", from, to, {{"good", good}, {"amount", amount}, {"times", times}}};
}

Item teaching(FactionId from, FactionId to, KnowledgeId knowledge) {
    return {"teaching", from, to, {{"knowledge", knowledge}}};
}

Item cession(FactionId from, FactionId to, HoldingId holding) {
    return {"cession", from, to, {{"holding", holding}}};
}

Item handover(FactionId from, FactionId to, UnitId unit) {
    return {"handover", from, to, {{"unit", unit}}};
}

Item pact(FactionId from, FactionId to, std::string_view treaty) {
    return {"pact", from, to, {{"treaty", treaty}}};
}

Item armistice(FactionId from, FactionId to) {
    return {"armistice", from, to, {}};
}

Item war_on(FactionId from, FactionId to, FactionId third) {
    return {"war_on", from, to, {{"third", third}}};
}

Item break_with(FactionId from, FactionId to, FactionId third, std::string_view treaty) {
    return {"break_with", from, to, {{"third", third}, {"treaty", treaty}}};
}

Item joint_attack(FactionId from, FactionId to, HoldingId holding) {
    return {"joint_attack", from, to, {{"holding", holding}}};
}

} // namespace items
} // namespace entente
