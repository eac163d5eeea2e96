#include "play/wares.hpp"

#include "play/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace entente::cli::play {
namespace {

constexpr std::size_t most_wares_in_a_line = 24;
constexpr std::size_t most_instalments = 1'000'000;

bool is_of_goods(const Ware& ware) {
    return ware.item.kind == "payment" || ware.item.kind == "instalments";
}

/// The engine's own items are typed without their kind. Empty for any other, and for goods.
std::string short_spelling(const Seat& seat, const Item& item) {
    constexpr std::pair<std::string_view, std::string_view> spellings[] = {{"armistice", "peace"},
                                                                           {"pact", "{0}"},
                                                                           {"teaching", "{0}"},
                                                                           {"cession", "{0}"},
                                                                           {"handover", "{0}"},
                                                                           {"war_on", "war on {0}"},
                                                                           {"joint_attack", "attack {0}"},
                                                                           {"break_with", "end {1} with {0}"}};
    const auto word = [&](std::size_t at) { return at < item.args.size() ? seat.words(item.args.at(at).value) : ""; };
    for (const auto& [kind, spelling] : spellings) {
        if (kind == item.kind) {
            return fmt::format(fmt::runtime(spelling), word(0), word(1));
        }
    }
    return "";
}

Form form_of(const Ware& ware) {
    Form form;
    for (const Arg& arg : ware.item.args) {
        const bool is_open =
            std::any_of(ware.most.begin(), ware.most.end(), [&](const Arg& each) { return each.name == arg.name; });
        form.slots.push_back({arg.name, arg.value, is_open ? "number" : ""});
    }
    return form;
}

/// A ruleset's own item with no arguments, whose kind would be both its heading and its label.
bool is_one_word(const Seat& seat, const Item& item) {
    return item.args.empty() && short_spelling(seat, item).empty();
}

/// Empty for instalments, which the line for the good covers.
std::string label_of(const Seat& seat, const Ware& ware) {
    const Item& item = ware.item;
    if (is_of_goods(ware)) {
        const Value& most = ware.most["amount"];
        return item.kind == "instalments" ? ""
               : most.is_none()
                   ? seat.words(item.args["good"])
                   : seat.phrase("wares.up_to", {{"amount", fmt::format("{:.0f}", std::floor(most.number()))},
                                                 {"good", seat.words(item.args["good"])}});
    }
    if (is_one_word(seat, item)) {
        return fmt::format("{} ({})", item.kind, seat.words(ware));
    }
    const std::string brief = short_spelling(seat, item);
    return brief.empty() ? std::string(trimmed(item.kind + " " + spelling_of(seat, form_of(ware)))) : brief;
}

Item own_item(const Seat& seat, std::vector<Ware> wares, const std::string& kind, std::string_view typed) {
    std::erase_if(wares, [&](const Ware& ware) { return ware.item.kind != kind; });
    std::vector<Form> forms(wares.size());
    std::transform(wares.begin(), wares.end(), forms.begin(), [](const Ware& ware) { return form_of(ware); });
    const FilledForm filled = fill_in(seat, kind, forms, typed);
    Item item = wares[filled.index].item;
    for (Arg& arg : item.args) {
        arg.value = filled.chosen[arg.name].is_none() ? arg.value : filled.chosen[arg.name];
    }
    return item;
}

/// `rest` is what follows the amount: `gold`, or `gold for 10 turns`. The good can be left out if there is only one.
Item goods_item(const Seat& seat, const std::vector<Ware>& wares, double amount, std::string_view rest) {
    std::istringstream in{sandbox::lower_case(rest)};
    std::string good;
    std::string word;
    while (in >> word && word != "for") {
        good += word + " ";
    }
    const bool is_spread = static_cast<bool>(in);
    std::vector<Item> goods;
    std::vector<std::string> labels;
    for (const Ware& ware : wares) {
        if (ware.item.kind == (is_spread ? "instalments" : "payment")) {
            goods.push_back(ware.item);
            labels.push_back(seat.words(ware.item.args["good"]));
        }
    }
    if (goods.empty()) {
        throw Objection{is_spread ? seat.phrase("wares.no_instalments") : seat.phrase("wares.no_goods")};
    }
    const Item& item =
        goods[good.empty() && goods.size() == 1 ? 0 : pick(seat.phrases(), trimmed(good), labels, "good")];
    if (!is_spread) {
        return items::payment(item.from, item.to, item.args["good"].name(), amount);
    }
    in >> word;
    const std::optional<std::size_t> times = ordinal(word, most_instalments);
    if (!times) {
        throw Objection{seat.phrase("wares.instalments", {{"good", seat.words(item.args["good"])}})};
    }
    return items::instalments(item.from, item.to, item.args["good"].name(), amount, static_cast<int>(*times));
}

} // namespace

Item item_meant(const Seat& seat, FactionId giver, FactionId taker, std::string_view typed) {
    const std::string_view first = typed.substr(0, typed.find(' '));
    const std::string_view rest = trimmed(typed.substr(first.size()));
    const std::vector<Ware> wares = seat.wares(giver, taker);
    std::vector<const Ware*> named;
    std::vector<std::string> labels;
    for (const Ware& ware : wares) {
        if (std::string label = short_spelling(seat, ware.item); !label.empty()) {
            named.push_back(&ware);
            labels.push_back(std::move(label));
        }
    }
    std::vector<std::size_t> found = labels_like(typed, labels);

    const bool is_a_name = found.size() == 1 && folded(labels[found[0]]) == folded(typed);
    if (const std::optional<double> amount = sandbox::parse_number(first); amount && !is_a_name) {
        return goods_item(seat, wares, *amount, rest);
    }
    for (const Ware& ware : wares) {
        if (is_of_goods(ware)) {
            if (const std::string good = seat.words(ware.item.args["good"]);
                !is_a_name && folded(good) == folded(first)) {
                throw Objection{seat.phrase("wares.amount_first", {{"good", good}})};
            }
        } else if (folded(ware.item.kind) == folded(first) && short_spelling(seat, ware.item).empty()) {
            return own_item(seat, wares, ware.item.kind, rest);
        }
    }
    std::erase_if(found, [&](std::size_t index) { return !named[index]->dimmed.key.empty(); });
    return named[found.size() == 1 ? found[0] : pick(seat.phrases(), typed, labels, "ware")]->item;
}

void show_wares(const Seat& seat, FactionId giver, FactionId taker) {
    struct Line {
        std::string heading;
        std::string reason;
        std::vector<std::string> labels{};
        bool has_commas = false;
    };
    std::vector<Line> lines;
    for (const Ware& ware : seat.wares(giver, taker)) {
        Line fresh{is_one_word(seat, ware.item) ? seat.phrase("wares.other") : seat.heading_of(ware.item),
                   seat.why_not(ware.dimmed)};
        const auto same = std::find_if(lines.begin(), lines.end(), [&](const Line& each) {
            return each.heading == fresh.heading && each.reason == fresh.reason;
        });
        if (const std::string label = label_of(seat, ware); !label.empty()) {
            Line& line = same == lines.end() ? lines.emplace_back(std::move(fresh)) : *same;
            line.labels.push_back(label);
            line.has_commas = line.has_commas || label.find(',') != std::string::npos;
        }
    }
    std::stable_partition(lines.begin(), lines.end(), [](const Line& line) { return line.reason.empty(); });
    for (auto& [heading, reason, labels, has_commas] : lines) {
        if (const std::size_t count = labels.size(); count > most_wares_in_a_line) {
            labels.resize(most_wares_in_a_line);
            labels.push_back(seat.phrase("wares.more", {{"count", count - most_wares_in_a_line}}));
        }
        seat.out.say(seat.dimmed(fmt::format("{}", fmt::join(labels, has_commas ? "; " : ", ")), reason),
                     reason.empty() ? Style::plain : Style::dim, fmt::format("  {:<10} ", heading));
    }
}

} // namespace entente::cli::play
