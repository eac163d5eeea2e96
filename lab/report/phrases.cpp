#include "report/phrases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace entente::report {

std::string json_string(std::string_view text) {
    std::string out;
    for (const char c : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
        out += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
    }
    return out;
}

std::string json_number(double number) {
    if (!std::isfinite(number)) {
        return "null";
    }
    return std::abs(number) < 1e3 ? fmt::format("{:.5g}", number + 0.0) : fmt::format("{}", std::round(number));
}

std::string json_list(const std::vector<std::string>& elements) {
    return fmt::format("[{}]", fmt::join(elements, ","));
}

std::size_t Phrases::Table::number(const std::string& entry) {
    const auto [found, is_new] = numbers.try_emplace(entry, entries.size());
    if (is_new) {
        entries.push_back(entry);
    }
    return found->second;
}

std::string Phrases::reasons(const World& world, const std::vector<Reason>& why) {
    std::string out = "[";
    for (const Reason& reason : why) {
        const std::size_t step = places_.number(fmt::format("{}\n{}\n{}", reason.key, reason.file, reason.line));
        if (step == steps_.size()) {
            steps_.push_back(fmt::format("[{},{},{}]", json_string(reason.key), json_string(reason.file), reason.line));
        }
        out += fmt::format("{}[{},{},{}", out.size() > 1 ? "," : "", step, text(world.describe(reason, language_)),
                           json_number(reason.value));
        if (reason.decisive || !reason.because.empty()) {
            out += fmt::format(",{:d},{}", reason.decisive, reasons(world, reason.because));
        }
        out += ']';
    }
    return out + ']';
}

std::string Phrases::tables() const {
    std::vector<std::string> texts;
    texts.reserve(texts_.entries.size());
    for (const std::string& line : texts_.entries) {
        texts.push_back(json_string(line));
    }
    return fmt::format(R"("texts":{},"steps":{})", json_list(texts), json_list(steps_));
}

} // namespace entente::report
