// Puts events, prompts, reasons and values into words.
#pragma once

#include "state/view.hpp"

namespace entente::state {

class Wording {
public:
    Wording(const View& world, std::string_view language) : world_(world), language_(language) {}

    std::string of(const Event& event) const;
    std::string of(const Prompt& prompt) const;
    std::string of(const Prompt& prompt, const Option& option) const;
    std::string of(const Reason& reason) const;
    std::string of(const Value& value) const;
    std::string of(const Error& error) const;
    std::string of(FactionId issuer, const Action& action) const;

private:
    using Fillings = std::vector<rules::Filling>;

    std::string of(const Item& item) const;
    std::string of(Thing thing) const;
    std::string of_name(const std::string& name) const;
    Fillings fillings(const Args& args, FactionId from = {}, FactionId to = {}) const;
    std::optional<std::string> line(const std::string& key, const Fillings& fillings) const;

    View world_;
    std::string_view language_;
    mutable bool is_inside_entity_ = false;
};

/// The error with which a call is refused for that reason.
Error error_for(const View& world, Reason reason);

} // namespace entente::state
