#include "seat.hpp"

#include <cmath>

namespace entente::playground {
namespace {

/// As a command spells it, so that the page can send it back.
Json wire(const Value& value) {
    return Json::parse(to_json(Command{"value", {{"value", value}}})).at("value");
}

template <class T> Json bar_of(const Result<T>& result) {
    return result ? Json() : Json(result.error().message);
}

} // namespace

Value Seat::ask(std::string_view rule, const Value::List& arguments) const {
    const Result<Verdict> verdict = world_.evaluate(rule, arguments);
    return verdict ? verdict->value : Value();
}

Json Seat::reasons(const std::vector<Reason>& why) const {
    Json list = Json::array();
    for (const Reason& reason : why) {
        list.push_back({{"key", reason.key},
                        {"text", world_.describe(reason, language_)},
                        {"value", reason.value},
                        {"decisive", reason.decisive},
                        {"file", reason.file},
                        {"line", reason.line},
                        {"because", reasons(reason.because)}});
    }
    return list;
}

Json Seat::news(const Event& event, std::string text) const {
    if (event.type == "speech" && event.key == "DOSSIER") {
        const Result<Verdict> dossier = world_.evaluate("dossier", {us_, event.from});
        for (const Reason& line : dossier ? dossier->why : std::vector<Reason>{}) {
            text += "\n" + world_.describe(line, language_);
        }
    }
    return {{"tick", event.tick},          {"type", event.type}, {"from", world_.name(event.from)},
            {"to", world_.name(event.to)}, {"text", text},       {"why", reasons(event.why)}};
}

Json Seat::prompt(const Prompt& asked) const {
    Json options = Json::array();
    for (const Option& option : asked.options) {
        options.push_back({{"text", world_.describe(asked, option, language_)},
                           {"choice", wire(option.value.is_none() ? Value(option.key) : option.value)},
                           {"dimmed", option.dimmed.empty() ? "" : world_.describe(Reason{option.dimmed}, language_)}});
    }
    return {{"id", asked.id},
            {"from", world_.name(asked.from)},
            {"text", world_.describe(asked, language_)},
            {"deadline", asked.deadline},
            {"options", options}};
}

Json Seat::rival(FactionId them) const {
    Json treaties = Json::array();
    const Value held = ask("treaties", {us_, them});
    for (const Value& treaty : held.list()) {
        treaties.push_back({{"name", treaty.name()}, {"text", world_.describe(treaty, language_)}});
    }
    const Result<std::string> relation = world_.relation(them, us_);
    return {{"id", wire(them)},
            {"name", world_.name(them)},
            {"relation", relation ? world_.describe(Value(*relation), language_) : ""},
            {"atWar", world_.at_war(us_, them)},
            {"warBarred", bar_of(world_.preview_war(us_, them))},
            {"treaties", treaties}};
}

Json Seat::situation() const {
    Json prompts = Json::array();
    Json rivals = Json::array();
    if (world_.exists(us_)) {
        for (const Prompt& asked : world_.prompts(us_)) {
            prompts.push_back(prompt(asked));
        }
        const Value contacts = ask("contacts", {us_});
        for (const Value& them : contacts.list()) {
            rivals.push_back(rival(them.faction()));
        }
    }
    return {{"id", wire(us_)}, {"fallen", !world_.exists(us_)}, {"prompts", prompts}, {"rivals", rivals}};
}

/// An amount is the most that the giver has.
Deal Seat::all_to_give(FactionId giver, FactionId taker) const {
    Deal all;
    for (const Declaration& declared : world_.ruleset().declarations()) {
        if (declared.kind == "good") {
            const double amount = std::floor(ask("available", {giver, declared.name}).number());
            all.push_back(items::payment(giver, taker, declared.name, amount));
            all.push_back(items::instalments(giver, taker, declared.name, 1, 1));
        }
    }
    if (giver == us_ && world_.at_war(giver, taker)) {
        all.push_back(items::armistice(giver, taker));
    }
    for (const TreatyType& treaty : world_.ruleset().treaty_types()) {
        if (giver == us_) {
            all.push_back(items::pact(giver, taker, treaty.name));
        }
    }
    const Value known = ask("known", {giver});
    for (const Value& piece : known.list()) {
        if (const Result<Value> knows = world_.get({taker, piece.thing()}, "knows"); knows && !knows->boolean()) {
            all.push_back(items::teaching(giver, taker, piece.thing().as<Kind::knowledge>()));
        }
    }
    const Value holdings = ask("holdings", {giver});
    for (const Value& holding : holdings.list()) {
        all.push_back(items::cession(giver, taker, holding.thing().as<Kind::holding>()));
    }
    const Value contacts = ask("contacts", {giver});
    for (const Value& third : contacts.list()) {
        if (third.faction() == taker) {
            continue;
        }
        if (!world_.at_war(giver, third.faction())) {
            all.push_back(items::war_on(giver, taker, third.faction()));
        }
        const Value treaties = ask("treaties", {giver, third});
        for (const Value& treaty : treaties.list()) {
            all.push_back(items::break_with(giver, taker, third.faction(), treaty.name()));
        }
    }
    return all;
}

Json Seat::term(const Item& item) const {
    return {{"item", wire(Deal{item}).at("deal").at(0)},
            {"text", world_.describe(Value(Deal{item}), language_)},
            {"ours", item.from == us_}};
}

Json Seat::table(FactionId them) const {
    Json terms = Json::array();
    for (const Deal& side : {all_to_give(us_, them), all_to_give(them, us_)}) {
        for (const Item& item : side) {
            terms.push_back(term(item));
            terms.back()["barredAlone"] = bar_of(world_.may_sign({item}));
        }
    }
    return terms;
}

Json Seat::appraise(FactionId them, const Deal& deal) const {
    const Result<> legal = world_.may_sign(deal);
    const Result<Appraisal> appraisal = legal ? world_.would_accept(them, us_, deal) : legal.error();
    const Appraisal found = appraisal ? *appraisal : Appraisal{};
    Json texts = Json::array();
    for (const Item& item : deal) {
        texts.push_back(term(item).at("text"));
    }
    return {{"barred", bar_of(appraisal)},
            {"accepted", found.accepted},
            {"value", wire(found.verdict.value)},
            {"why", reasons(found.verdict.why)},
            {"texts", texts}};
}

Json Seat::what_would_work(FactionId them, const Deal& deal) const {
    const Result<Deal> found = world_.what_would_work(them, us_, deal);
    Json terms = Json::array();
    for (const Item& item : found ? *found : Deal{}) {
        terms.push_back(term(item));
    }
    return {{"barred", bar_of(found)}, {"terms", terms}};
}

} // namespace entente::playground
