#include "engine/json.hpp"

#include "base/decimals.hpp"

#include <fmt/format.h>

#include <tuple>

namespace entente::archive {

Json parse(std::string_view text) {
    constexpr auto deepest = static_cast<int>(deepest_json);
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        i += quoted && c == '\\' ? 1 : 0;
        quoted = quoted != (c == '"');
        depth += quoted ? 0 : static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
        if (depth > deepest) {
            throw Malformed{fmt::format("it is nested more than {} deep", deepest)};
        }
    }
    try {
        return Json::parse(base::with_exponents(text));
    } catch (const Json::parse_error&) {
        // The same mistake again, but at its true column.
        std::ignore = Json::parse(base::with_blank_decimals(text));
        throw;
    }
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string cause_of(const Json::exception& failure) {
    const std::string message = failure.what();
    return message.substr(message.find("] ") + 2);
}

} // namespace entente::archive
