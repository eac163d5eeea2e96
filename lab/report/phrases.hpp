// The parts of a report's JSON. Wording repeats a great deal, so each line and step is written once and then numbered.
#pragma once

#include <entente/world.hpp>

#include <unordered_map>

namespace entente::report {

/// A JSON string with no `<` in it, so that it can stand inside a page's script element.
std::string json_string(std::string_view text);
/// With a few more digits than a page shows; null if it is not finite.
std::string json_number(double number);
std::string json_list(const std::vector<std::string>& elements);

class Phrases {
public:
    explicit Phrases(std::string language) : language_(std::move(language)) {}

    const std::string& language() const { return language_; }
    std::size_t text(const std::string& line) { return texts_.number(line); }
    /// A list of `[step, text, value, decisive, because]`, without the last two where they are empty.
    std::string reasons(const World& world, const std::vector<Reason>& why);
    /// The members `texts` and `steps` of a JSON object.
    std::string tables() const;

private:
    struct Table {
        std::size_t number(const std::string& entry);

        std::vector<std::string> entries;
        std::unordered_map<std::string, std::size_t> numbers;
    };

    std::string language_;
    Table texts_;
    Table places_; ///< Of steps, as keys into `steps_`.
    std::vector<std::string> steps_;
};

} // namespace entente::report
