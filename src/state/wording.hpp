// Puts events, prompts, reasons and values into words.
#pragma once

#include "state/lens.hpp"

namespace entente::state {

class Wording {
public:
    Wording(const Lens& world, std::string_view language) : world_(world), language_(language) {}

    std::string of(const Event& event) const;
    std::string of(const Prompt& prompt) const;
    std::string of(const Prompt& prompt, const Option& option) const;
    std::string of(const Reason& reason) const;
    std::string of(const Value& value) const;

private:
    using Fillings = std::vector<rules::Filling>;

    std::string of(const Item& item) const;
    std::string of_name(const std::string& name) const;
    Fillings fillings(const Args& args, FactionId from = {}, FactionId to = {}) const;
    std::optional<std::string> line(const std::string& key, const Fillings& fillings) const;

    const Lens& world_;
    std::string_view language_;
};

} // namespace entente::state
