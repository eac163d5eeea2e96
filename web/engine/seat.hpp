// What the playground shows to the faction that the user plays. web/playground/protocol.ts describes the JSON.
#pragma once

#include <entente/world.hpp>

#include <nlohmann/json.hpp>

namespace entente::playground {

using Json = nlohmann::json;

class Seat {
public:
    Seat(const World& world, FactionId us, std::string language)
        : world_(world), us_(us), language_(std::move(language)) {}

    /// Its open questions, and how it stands with each faction that it has met.
    Json situation() const;
    /// All that either side could put in a deal.
    Json table(FactionId them) const;
    Json appraise(FactionId them, const Deal& deal) const;
    Json what_would_work(FactionId them, const Deal& deal) const;
    /// `text` is the event in words.
    Json news(const Event& event, std::string text) const;

private:
    Json reasons(const std::vector<Reason>& why) const;
    Json prompt(const Prompt& asked) const;
    Json rival(FactionId them) const;
    Json term(const Item& item) const;
    Deal all_to_give(FactionId giver, FactionId taker) const;
    Value ask(std::string_view rule, const Value::List& arguments) const;

    const World& world_;
    FactionId us_;
    std::string language_;
};

} // namespace entente::playground
