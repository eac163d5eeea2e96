#include "base/decimals.hpp"

#include "base/float_mode.hpp"

#include <entente/reading.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace entente {
namespace {

/// The number, without a sign, that a text starts with.
struct Decimal {
    std::string_view whole;
    std::string_view fraction;
    std::int64_t exponent = 0;
    std::size_t length = 0;

    explicit Decimal(std::string_view text) : whole(digits_at(text, 0)), length(whole.size()) {
        if (text.substr(length).starts_with('.')) {
            fraction = digits_at(text, length + 1);
            length += 1 + fraction.size();
        }
        const std::string_view rest = text.substr(length);
        if (rest.size() < 2 || (rest[0] != 'e' && rest[0] != 'E')) {
            return;
        }
        const std::size_t marks = rest[1] == '-' || rest[1] == '+' ? 2 : 1;
        const std::string_view digits = digits_at(rest, marks);
        for (const char digit : digits) {
            exponent = std::min<std::int64_t>(exponent * 10 + (digit - '0'), 1'000'000'000);
        }
        exponent = rest[1] == '-' ? -exponent : exponent;
        length += digits.empty() ? 0 : marks + digits.size();
    }

    static bool is_digit(char c) { return c >= '0' && c <= '9'; }

    static std::string_view digits_at(std::string_view text, std::size_t at) {
        std::size_t end = at;
        while (end < text.size() && is_digit(text[end])) {
            ++end;
        }
        return text.substr(at, end - at);
    }

    void append_without_point(std::string& out) const {
        const std::size_t start = out.size();
        out.append(whole).append(fraction);
        out.erase(start, std::min(out.find_first_not_of('0', start), out.size() - 1) - start);
        out.append(1, 'e').append(std::to_string(exponent - static_cast<std::int64_t>(fraction.size())));
    }
};

/// How much of `json` its first string or comment takes; or else 1.
std::size_t opaque_length(std::string_view json) {
    std::size_t last = 0;
    if (json[0] == '"') {
        for (last = 1; last < json.size() && json[last] != '"';) {
            last += json[last] == '\\' ? 2 : 1;
        }
    } else if (json.starts_with("//")) {
        last = json.find_first_of("\r\n");
    } else if (json.starts_with("/*")) {
        last = std::min(json.find("*/", 2), json.size()) + 1;
    }
    return std::min(last, json.size() - 1) + 1;
}

template <class Rewrite> std::string with_decimals_rewritten(std::string_view json, Rewrite rewrite) {
    std::string out;
    out.reserve(json.size() + json.size() / 8);
    std::size_t copied = 0;
    for (std::size_t at = 0; at < json.size();) {
        if (const char c = json[at]; !Decimal::is_digit(c) && c != '"' && c != '/') {
            ++at;
            continue;
        }
        // A leading zero is a number of its own to the parser, which then refuses what follows.
        const bool is_leading_zero = json[at] == '0' && at + 1 < json.size() && Decimal::is_digit(json[at + 1]);
        if (!Decimal::is_digit(json[at]) || is_leading_zero) {
            at += opaque_length(json.substr(at));
            continue;
        }
        if (const std::size_t end = at + Decimal::digits_at(json, at).size();
            end < json.size() && (json[end] == ',' || json[end] == ']')) {
            at = end;
            continue;
        }
        const Decimal number(json.substr(at));
        if (!number.fraction.empty()) {
            rewrite(number, out.append(json.substr(copied, at - copied)));
            copied = at + number.length;
        }
        at += number.length;
    }
    out.append(json.substr(copied));
    return out;
}

} // namespace

std::string base::with_exponents(std::string_view json) {
    return with_decimals_rewritten(json,
                                   [](const Decimal& number, std::string& out) { number.append_without_point(out); });
}

std::string base::with_blank_decimals(std::string_view json) {
    return with_decimals_rewritten(
        json, [](const Decimal& number, std::string& out) { out.append("0e").append(number.length - 2, '0'); });
}

std::optional<double> reading::parse_number(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    const bool is_negative = text.starts_with('-');
    text.remove_prefix(is_negative || text.starts_with('+') ? 1 : 0);
    const Decimal number(text);
    if ((number.whole.empty() && number.fraction.empty()) ||
        text.find_first_not_of(space, number.length) != std::string_view::npos) {
        return std::nullopt;
    }
    const base::FloatMode standard;
    std::string digits;
    number.append_without_point(digits);
    const double size = std::strtod(digits.c_str(), nullptr);
    return std::isfinite(size) ? std::optional((is_negative ? -size : size) + 0.0) : std::nullopt;
}

} // namespace entente
