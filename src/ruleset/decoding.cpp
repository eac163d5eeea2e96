// The one place where bytes become text.
#include "ruleset/decoding.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <locale>
#include <utility>

namespace entente {
namespace {

using reading::Decoded;

constexpr std::size_t longest_xml_declaration = 256;

/// The labels that browsers take for Windows-1252, but for ASCII's, which is read as the UTF-8 that it is part of.
constexpr std::array<std::string_view, 14> western_labels{
    "windows-1252",    "cp1252", "x-cp1252", "iso-8859-1", "iso8859-1",   "iso88591", "iso_8859-1",
    "iso_8859-1:1987", "latin1", "l1",       "iso-ir-100", "csisolatin1", "cp819",    "ibm819"};

/// Bytes 0x80 to 0x9F of Windows-1252. Every other byte is its own code point.
constexpr std::u16string_view western_punctuation = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
static_assert(western_punctuation.size() == 32);

// The converter is the standard library's, since no other is on every platform for nothing: Windows, consoles and
// older Androids have no iconv, glibc's needs modules at run time, and ICU or utfcpp would be one more dependency for
// each game. These facets are the same in every locale. They are deprecated, but C++26 has them, and no successor.
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996)
#else
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif
template <class Unit> Decoded from_units(const std::basic_string<Unit>& units) {
    Decoded out{std::string(units.size() * (sizeof(Unit) == 2 ? 3 : 4) + 4, '\0')};
    const auto& converter = std::use_facet<std::codecvt<Unit, char, std::mbstate_t>>(std::locale::classic());
    const Unit* const end = units.data() + units.size();
    char* written = out.text.data();
    for (const Unit* read = units.data(); read != end;) {
        std::mbstate_t state{};
        converter.out(state, read, end, read, written, out.text.data() + out.text.size(), written);
        if (read != end) {
            out.invalid_at = out.invalid_at.value_or(static_cast<std::size_t>(written - out.text.data()));
            ++read;
        }
    }
    out.text.resize(static_cast<std::size_t>(written - out.text.data()));
    return out;
}
#ifdef _MSC_VER
#pragma warning(pop)
#else
#pragma GCC diagnostic pop
#endif

template <class Unit> Decoded from_wide(std::string_view bytes, bool is_big_endian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
    for (std::size_t at = 0; at < units.size() * sizeof(Unit); ++at) {
        const std::size_t shift = 8 * (is_big_endian ? sizeof(Unit) - 1 - at % sizeof(Unit) : at % sizeof(Unit));
        units[at / sizeof(Unit)] |= static_cast<Unit>(char32_t{static_cast<unsigned char>(bytes[at])} << shift);
    }
    Decoded out = from_units(units.starts_with(Unit{0xFEFF}) ? units.substr(1) : units);
    out.encoding = sizeof(Unit) == 2 ? "UTF-16" : "UTF-32";
    out.invalid_at = bytes.size() % sizeof(Unit) == 0 ? out.invalid_at : out.invalid_at.value_or(out.text.size());
    return out;
}

Decoded from_western(std::string_view bytes) {
    std::u16string units;
    for (const char c : bytes) {
        const char16_t byte = static_cast<unsigned char>(c);
        units += byte >= 0x80 && byte < 0xA0 ? western_punctuation[byte - 0x80] : byte;
    }
    Decoded out = from_units(units);
    out.encoding = "Windows-1252";
    return out;
}

/// Valid text is what a save can hold, so the writer of saves is the judge.
std::string valid_part_of(std::string_view text) {
    using Json = nlohmann::json;
    std::string valid = Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::ignore));
    std::erase(valid, '\0');
    return valid;
}

Decoded from_declared(std::string_view bytes) {
    pugi::xml_document head;
    const std::string_view start = bytes.substr(0, longest_xml_declaration);
    const pugi::xml_encoding marked = head.load_buffer(start.data(), start.size(), pugi::parse_declaration).encoding;
    if (marked == pugi::encoding_utf16_le || marked == pugi::encoding_utf16_be) {
        return from_wide<char16_t>(bytes, marked == pugi::encoding_utf16_be);
    }
    if (marked == pugi::encoding_utf32_le || marked == pugi::encoding_utf32_be) {
        return from_wide<char32_t>(bytes, marked == pugi::encoding_utf32_be);
    }
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; bytes.starts_with(mark)) {
        return {std::string(bytes.substr(mark.size())), "UTF-8"};
    }
    const std::string label = reading::lower_case(head.child("xml").attribute("encoding").value());
    if (std::find(western_labels.begin(), western_labels.end(), label) != western_labels.end()) {
        return from_western(bytes);
    }
    return {std::string(bytes), "UTF-8"};
}

} // namespace

Decoded reading::decode(std::string_view bytes) {
    Decoded out = from_declared(bytes);
    if (!rules::is_valid_utf8(out.text)) {
        std::string valid = valid_part_of(out.text);
        out.invalid_at =
            static_cast<std::size_t>(std::mismatch(valid.begin(), valid.end(), out.text.begin()).first - valid.begin());
        out.text = std::move(valid);
    }
    // A lone carriage return ends a line too. Left as it is, one comment would swallow the rest of the file.
    std::string& text = out.text;
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        text[at] = text[at + 1] == '\n' ? '\r' : '\n';
    }
    return out;
}

int reading::add_decoded_file(const std::string& path, std::string_view bytes, std::string_view remedy,
                              Diagnostics& diagnostics) {
    Decoded decoded = decode(bytes);
    const int file = diagnostics.add_file(path, std::move(decoded.text));
    if (decoded.invalid_at) {
        diagnostics.error(diagnostics.place_at(file, *decoded.invalid_at),
                          fmt::format("these bytes are not valid {} text; {}", decoded.encoding, remedy));
    }
    return file;
}

namespace rules {

bool is_valid_utf8(std::string_view text) {
    // No character has an ASCII byte within it, so the runs between those can be judged without them.
    const auto is_ascii = [](unsigned char c) { return c > 0 && c < 0x80; };
    std::string rest;
    for (auto run = text.begin(); (run = std::find_if_not(run, text.end(), is_ascii)) != text.end();) {
        const auto end = std::find_if(run, text.end(), is_ascii);
        rest.append(std::exchange(run, end), end).push_back(' ');
    }
    return rest.empty() || valid_part_of(rest) == rest;
}

std::optional<std::string> utf8_of(char32_t code) {
    Decoded out = from_units(std::u32string(1, code));
    return !out.invalid_at && is_valid_utf8(out.text) ? std::optional(std::move(out.text)) : std::nullopt;
}

std::string with_plain_spaces(std::string text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    for (std::size_t at = text.find(no_break); at != std::string::npos; at = text.find(no_break, at)) {
        text.replace(at, no_break.size(), no_break.size(), ' ');
    }
    return text;
}

std::string_view trim_space(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

} // namespace rules
} // namespace entente
