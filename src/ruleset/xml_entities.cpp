#include "ruleset/xml_entities.hpp"

#include "ruleset/decoding.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace entente::rules {
namespace {

constexpr std::size_t longest_entity = 32;

/// U+00A0 to U+00FF, in order.
constexpr std::string_view latin_entities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
    "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring "
    "AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml "
    "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
    "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash "
    "ugrave uacute ucirc uuml yacute thorn yuml ";

std::map<std::string_view, char32_t> named_entities() {
    // clang-format off
    std::map<std::string_view, char32_t> codes{
        {"lt", 0x3C}, {"gt", 0x3E}, {"amp", 0x26}, {"quot", 0x22}, {"euro", 0x20AC}, {"sbquo", 0x201A},
        {"fnof", 0x192}, {"bdquo", 0x201E}, {"hellip", 0x2026}, {"dagger", 0x2020}, {"Dagger", 0x2021},
        {"circ", 0x2C6}, {"permil", 0x2030}, {"Scaron", 0x160}, {"lsaquo", 0x2039}, {"OElig", 0x152},
        {"lsquo", 0x2018}, {"rsquo", 0x2019}, {"ldquo", 0x201C}, {"rdquo", 0x201D}, {"bull", 0x2022},
        {"ndash", 0x2013}, {"mdash", 0x2014}, {"tilde", 0x2DC}, {"trade", 0x2122}, {"scaron", 0x161},
        {"rsaquo", 0x203A}, {"oelig", 0x153}, {"Yuml", 0x178}, {"ensp", 0x2002}, {"emsp", 0x2003}, {"thinsp", 0x2009},
        {"minus", 0x2212}, {"larr", 0x2190}, {"rarr", 0x2192}, {"le", 0x2264}, {"ge", 0x2265}, {"apos", 0x27},
    };
    // clang-format on
    char32_t code = 0xA0;
    for (std::string_view rest = latin_entities; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
        codes.emplace(rest.substr(0, rest.find(' ')), code++);
    }
    return codes;
}

} // namespace

std::string_view leading_entity(std::string_view text) {
    if (!text.starts_with('&')) {
        return "";
    }
    text = text.substr(0, longest_entity);
    const bool is_hex = text.starts_with("&#x");
    const bool is_number = text.starts_with("&#");
    const std::size_t start = is_hex ? 3 : is_number ? 2 : 1;
    const std::size_t end =
        text.find_first_not_of(is_hex      ? "0123456789abcdefABCDEF"
                               : is_number ? "0123456789"
                                           : "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                               start);
    return end > start && end < text.size() && text[end] == ';' ? text.substr(0, end + 1) : "";
}

std::optional<std::string> character_of(std::string_view entity) {
    const std::string_view name = entity.substr(1, entity.size() - 2);
    if (name.starts_with('#')) {
        const bool is_hex = name.starts_with("#x");
        std::uint32_t code = 0;
        std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code, is_hex ? 16 : 10);
        return utf8_of(code);
    }
    static const std::map<std::string_view, char32_t> codes = named_entities();
    const auto found = codes.find(name);
    return found != codes.end() ? utf8_of(found->second) : std::nullopt;
}

} // namespace entente::rules
