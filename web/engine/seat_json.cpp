#include "seat_json.hpp"

#include <algorithm>
#include <array>

namespace entente::playground {
namespace {

using lab::Seat;

/// As a command spells it, so that the page can send it back.
Json wire(const Value& value) {
    return Json::parse(to_json(Command{"value", {{"value", value}}})).at("value");
}

Json wire(const Args& args) {
    Json pairs = Json::array();
    for (const Arg& arg : args) {
        pairs.push_back(Json::array({arg.name, wire(arg.value)}));
    }
    return pairs;
}

Json item_json(const Item& item) {
    return wire(Value(Deal{item})).at("deal").at(0);
}

Json reasons_json(const Seat& seat, const std::vector<Reason>& why) {
    Json list = Json::array();
    for (const Reason& reason : why) {
        list.push_back({{"key", reason.key},
                        {"text", seat.words(reason)},
                        {"value", reason.value},
                        {"decisive", reason.decisive},
                        {"file", reason.file},
                        {"line", reason.line},
                        {"because", reasons_json(seat, reason.because)}});
    }
    return list;
}

Json prompt_json(const Seat& seat, const Prompt& asked) {
    Json options = Json::array();
    for (const Option& option : asked.options) {
        options.push_back({{"text", seat.world().describe(asked, option, seat.language)},
                           {"choice", wire(option.value.is_none() ? Value(option.key) : option.value)},
                           {"dimmed", seat.why_not({option.dimmed})}});
    }
    return {{"id", asked.id},
            {"from", seat.words(asked.from)},
            {"text", seat.words(asked)},
            {"deadline", asked.deadline},
            {"options", options}};
}

Json action_json(const Seat& seat, const Action& action) {
    Json needs = Json::array();
    for (const Arg& need : action.needs) {
        const std::string& type = need.value.name();
        Json choices = Json::array();
        for (const Value& choice : type == "deal" || type == "number" ? Value::List() : seat.choices_for(type)) {
            choices.push_back({{"value", wire(choice)}, {"text", seat.words(choice)}});
        }
        needs.push_back({{"name", need.name}, {"text", seat.words(need.name)}, {"type", type}, {"choices", choices}});
    }
    return {{"name", action.name},
            {"title", seat.words(action.name)},
            {"other", wire(Value(action.other))},
            {"args", wire(action.args)},
            {"needs", needs},
            {"text", seat.words(action)},
            {"dimmed", seat.why_not(action.dimmed)}};
}

} // namespace

Json situation_json(const Seat& seat) {
    const bool has_fallen = !seat.world().exists(seat.us);
    Json json{{"fallen", has_fallen},
              {"standing", ""},
              {"prompts", Json::array()},
              {"actions", Json::array()},
              {"rivals", Json::array()}};
    if (has_fallen) {
        return json;
    }
    json["standing"] = seat.standing();
    for (const Prompt& asked : seat.world().prompts(seat.us)) {
        if (asked.to == seat.us) {
            json["prompts"].push_back(prompt_json(seat, asked));
        }
    }
    std::map<FactionId, std::vector<Json>> actions;
    for (const Action& action : seat.actions()) {
        actions[action.other].push_back(action_json(seat, action));
    }
    json["actions"] = actions[FactionId()];
    for (const FactionId them : seat.rivals()) {
        json["rivals"].push_back({{"id", wire(Value(them))},
                                  {"name", seat.words(them)},
                                  {"relation", seat.stance_of(them)},
                                  {"actions", actions[them]}});
    }
    return json;
}

Json wares_json(const Seat& seat, FactionId them) {
    Json list = Json::array();
    for (const std::vector<Ware>& side : {seat.wares(seat.us, them), seat.wares(them, seat.us)}) {
        for (const Ware& ware : side) {
            list.push_back({{"item", item_json(ware.item)},
                            {"most", wire(ware.most)},
                            {"heading", seat.heading_of(ware.item)},
                            {"text", seat.words(ware)},
                            {"ours", ware.item.from == seat.us},
                            {"dimmed", seat.why_not(ware.dimmed)}});
        }
    }
    return list;
}

Json forecast_json(const Seat& seat, FactionId them, const Deal& deal) {
    constexpr std::array outcomes{"barred", "imposed", "unknown", "accepted", "refused"};
    const lab::Forecast forecast = seat.forecast(them, deal);
    Json texts = Json::array();
    for (const Item& item : deal) {
        texts.push_back(seat.words(Value(Deal{item})));
    }
    return {{"outcome", outcomes.at(static_cast<std::size_t>(forecast.outcome))},
            {"bar", forecast.bar},
            {"value", wire(forecast.verdict.value)},
            {"why", reasons_json(seat, forecast.verdict.why)},
            {"texts", texts}};
}

Json working_deal_json(const Seat& seat, FactionId them, const Deal& deal) {
    const Result<Deal> found = seat.world().what_would_work(them, seat.us, deal);
    Json items = Json::array();
    for (const Item& item : found ? *found : Deal{}) {
        items.push_back(item_json(item));
    }
    return {{"bar", found ? "" : seat.words(found.error())}, {"deal", items}};
}

Json news_json(const Seat& seat, const lab::News& news) {
    std::string text = news.text;
    for (const std::string& note : news.notes) {
        text += "\n" + note;
    }
    const Event& event = news.event;
    return {{"tick", event.tick},         {"type", event.type}, {"from", seat.words(event.from)},
            {"to", seat.words(event.to)}, {"text", text},       {"why", reasons_json(seat, event.why)}};
}

} // namespace entente::playground
