#include "play/wares.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

namespace entente::cli::play {
namespace {

struct Ware {
    std::string_view heading;
    std::string label;
    Item item;
};

constexpr std::size_t most_wares_in_a_line = 24;
constexpr std::size_t most_instalments = 1'000'000;

/// All that needs no amount, in the order in which it is listed.
std::vector<Ware> wares_of(const Seat& seat, FactionId giver, FactionId taker) {
    std::vector<Ware> wares{{"peace", "peace", items::armistice(giver, taker)}};
    const auto each_of = [&](std::string_view builtin, const Value::List& arguments) {
        return Value::List(seat.value_of(builtin, arguments).list());
    };
    for (const std::string& treaty : seat.names_of("treaty")) {
        wares.push_back({"treaties", seat.words(treaty), items::pact(giver, taker, treaty)});
    }
    for (const Value& piece : each_of("all_knowledge", {})) {
        const KnowledgeId id = piece.thing().as<Kind::knowledge>();
        wares.push_back({"knowledge", seat.words(piece), items::teaching(giver, taker, id)});
    }
    for (const Value& holding : each_of("holdings", {giver})) {
        const HoldingId id = holding.thing().as<Kind::holding>();
        wares.push_back({"holdings", seat.words(holding), items::cession(giver, taker, id)});
    }
    for (const Value& unit : each_of("units", {giver})) {
        wares.push_back({"units", seat.words(unit), items::handover(giver, taker, unit.thing().as<Kind::unit>())});
    }
    for (const FactionId third : seat.rivals()) {
        if (third == giver || third == taker) {
            continue;
        }
        wares.push_back({"wars", "war on " + seat.words(third), items::war_on(giver, taker, third)});
        for (const Value& treaty : each_of("treaties", {giver, third})) {
            wares.push_back({"breaks", fmt::format("end {} with {}", seat.words(treaty), seat.words(third)),
                             items::break_with(giver, taker, third, treaty.name())});
        }
        for (const Value& holding : each_of("holdings", {third})) {
            wares.push_back({"attacks", "attack " + seat.words(holding),
                             items::joint_attack(giver, taker, holding.thing().as<Kind::holding>())});
        }
    }
    return wares;
}

/// In a war most things can only change hands along with a peace.
bool is_available(const Seat& seat, const Item& item) {
    const World& world = seat.world();
    return world.may_sign({item}) ||
           (world.at_war(item.from, item.to) && world.may_sign({items::armistice(item.from, item.to), item}));
}

std::vector<const Declaration*> own_item_kinds(const Seat& seat) {
    std::vector<const Declaration*> kinds;
    for (const Declaration& declared : seat.declarations) {
        if (declared.kind == "item" && declared.source != "core") {
            kinds.push_back(&declared);
        }
    }
    return kinds;
}

/// Such as `map REGION, PRICE`. The first two parameters are the giver and the taker.
std::string usage_of(const Declaration& kind) {
    std::vector<std::string> names;
    for (auto parameter = kind.parameters.begin() + 2; parameter < kind.parameters.end(); ++parameter) {
        names.push_back("<" + parameter->name + ">");
    }
    return std::string(trimmed(fmt::format("{} {}", kind.name, fmt::join(names, ", "))));
}

Value argument_meant(const Seat& seat, const std::string& type, std::string_view typed) {
    if (type == "number") {
        const std::optional<double> number = sandbox::parse_number(typed);
        return number ? *number : throw Objection{fmt::format("'{}' is not a number", typed)};
    }
    Value::List values = type == "bool" ? Value::List{true, false} : Value::List{};
    constexpr std::array<std::string_view, 5> kinds{"faction", "region", "holding", "unit", "knowledge"};
    if (const auto kind = std::find(kinds.begin(), kinds.end(), type); kind != kinds.end()) {
        const std::vector<Thing> things = seat.world().things(static_cast<Kind>(kind - kinds.begin()));
        values.assign(things.begin(), things.end());
    }
    for (const Declaration& declared : seat.declarations) {
        if (values.empty() && declared.kind == "enum" && declared.name == type) {
            for (const Arg& member : declared.parameters) {
                values.emplace_back(member.name);
            }
        }
    }
    if (values.empty()) {
        const std::vector<std::string> names = seat.names_of(type);
        values.assign(names.begin(), names.end());
    }
    std::vector<std::string> labels(values.size());
    std::transform(values.begin(), values.end(), labels.begin(), [&](const Value& each) { return seat.words(each); });
    return values[pick(typed, labels, "a " + type)];
}

Item own_item(const Seat& seat, const Declaration& kind, Item item, std::string_view typed) {
    for (auto parameter = kind.parameters.begin() + 2; parameter < kind.parameters.end(); ++parameter) {
        const std::string_view argument = typed.substr(0, typed.find(','));
        if (trimmed(argument).empty()) {
            throw Objection{"that item is written: " + usage_of(kind)};
        }
        item.args.push_back({parameter->name, argument_meant(seat, parameter->value.name(), trimmed(argument))});
        typed.remove_prefix(std::min(argument.size() + 1, typed.size()));
    }
    return trimmed(typed).empty() ? item : throw Objection{"that item is written: " + usage_of(kind)};
}

/// `rest` is what follows the amount: `gold`, or `gold for 10 turns`. The good can be left out if there is only one.
Item goods_item(const Seat& seat, FactionId giver, FactionId taker, double amount, std::string_view rest) {
    std::istringstream in{sandbox::lower_case(rest)};
    std::string good;
    std::string word;
    while (in >> word && word != "for") {
        good += word + " ";
    }
    const std::vector<std::string> goods = seat.names_of("good");
    good = good.empty() && goods.size() == 1 ? goods[0] : argument_meant(seat, "good", trimmed(good)).name();
    if (!in) {
        return items::payment(giver, taker, good, amount);
    }
    in >> word;
    const std::optional<std::size_t> times = ordinal(word, most_instalments);
    if (!times) {
        throw Objection{fmt::format("instalments are written: 5 {} for 10 turns", seat.words(good))};
    }
    return items::instalments(giver, taker, good, amount, static_cast<int>(*times));
}

} // namespace

Item item_meant(const Seat& seat, FactionId giver, FactionId taker, std::string_view typed) {
    const std::string_view first = typed.substr(0, typed.find(' '));
    const std::string_view rest = trimmed(typed.substr(first.size()));
    const std::vector<Ware> wares = wares_of(seat, giver, taker);
    std::vector<std::string> labels(wares.size());
    std::transform(wares.begin(), wares.end(), labels.begin(), [](const Ware& ware) { return ware.label; });
    std::vector<std::size_t> found = labels_like(typed, labels);

    const bool is_a_name = found.size() == 1 && folded(labels[found[0]]) == folded(typed);
    if (const std::optional<double> amount = sandbox::parse_number(first); amount && !is_a_name) {
        return goods_item(seat, giver, taker, *amount, rest);
    }
    for (const Declaration* kind : own_item_kinds(seat)) {
        if (folded(kind->name) == folded(first)) {
            return own_item(seat, *kind, {kind->name, giver, taker}, rest);
        }
    }
    for (const std::string& good : seat.names_of("good")) {
        if (!is_a_name && folded(seat.words(good)) == folded(first)) {
            throw Objection{fmt::format("put the amount first, as in: 50 {}", seat.words(good))};
        }
    }
    std::erase_if(found, [&](std::size_t index) { return !is_available(seat, wares[index].item); });
    return wares[found.size() == 1 ? found[0] : pick(typed, labels, "anything that `list` shows for that side")].item;
}

void show_wares(const Seat& seat, FactionId giver, FactionId taker) {
    std::vector<std::pair<std::string_view, std::vector<std::string>>> groups;
    const auto add = [&](std::string_view heading, std::string label) {
        const auto group =
            std::find_if(groups.begin(), groups.end(), [&](const auto& each) { return each.first == heading; });
        (group == groups.end() ? groups.emplace_back(heading, 0) : *group).second.push_back(std::move(label));
    };
    for (const std::string& good : seat.names_of("good")) {
        const double stock = std::floor(seat.value_of("available", {giver, good}).number());
        add("goods", fmt::format("up to {:.0f} {}", stock, seat.words(good)));
    }
    for (const Ware& ware : wares_of(seat, giver, taker)) {
        if (is_available(seat, ware.item)) {
            add(ware.heading, ware.label);
        }
    }
    for (const Declaration* kind : own_item_kinds(seat)) {
        add("also", usage_of(*kind));
    }
    for (auto& [heading, labels] : groups) {
        if (const std::size_t count = labels.size(); count > most_wares_in_a_line) {
            labels.resize(most_wares_in_a_line);
            labels.push_back(fmt::format("and {} more", count - most_wares_in_a_line));
        }
        seat.out.say(fmt::format("{}", fmt::join(labels, ", ")), Style::plain, fmt::format("  {:<11}", heading));
    }
}

} // namespace entente::cli::play
