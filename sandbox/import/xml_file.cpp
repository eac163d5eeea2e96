#include "import/xml_file.hpp"

#include "scenario/json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::sandbox {
namespace {

/// pugixml gives offsets into its own UTF-8 copy of the file, so lines must be measured as they are in that copy.
std::vector<std::ptrdiff_t> utf8_line_starts(std::string_view bytes, pugi::xml_encoding encoding) {
    const bool big_endian = encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
    std::size_t width = 1;
    if (encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be) {
        width = 2;
    } else if (encoding == pugi::encoding_utf32_le || encoding == pugi::encoding_utf32_be) {
        width = 4;
    }

    std::vector<std::ptrdiff_t> starts{0};
    std::ptrdiff_t offset = 0;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        std::uint32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i) {
            unit = unit << 8U | static_cast<unsigned char>(bytes[at + (big_endian ? i : width - 1 - i)]);
        }
        const bool is_surrogate = unit >= 0xD800 && unit < 0xE000;
        if (encoding == pugi::encoding_utf8 || unit < 0x80) {
            offset += 1;
        } else if (unit < 0x800 || is_surrogate) {
            offset += 2;
        } else {
            offset += unit < 0x10000 ? 3 : 4;
        }
        if (unit == '\n') {
            starts.push_back(offset);
        }
    }
    return starts;
}

} // namespace

XmlFile::XmlFile(const File& file)
    : parsed_(document_.load_buffer(file.bytes.data(), file.bytes.size())),
      line_starts_(utf8_line_starts(file.bytes, parsed_.encoding)), mistakes_(file.path, "") {}

pugi::xml_node XmlFile::root(std::string_view tag) {
    if (!parsed_) {
        mistakes_.error(place_at(parsed_.offset), "not well-formed XML: " + lower_case(parsed_.description()));
        return {};
    }
    const pugi::xml_node element = document_.document_element();
    if (lower_case(element.name()) != lower_case(tag)) {
        error(element, fmt::format("expected <{}>, but this file holds <{}>", tag, element.name()));
        return {};
    }
    return element;
}

std::string XmlFile::name_of(pugi::xml_node element) {
    std::string name = attribute_named(element, "name").value();
    if (name.empty()) {
        error(element, fmt::format("<{}> needs a name", element.name()));
    } else if (!quote_json(name)) {
        error(element, "this name is not UTF-8: save the file as UTF-8, or declare encoding=\"ISO-8859-1\"");
        name.clear();
    }
    return name;
}

void XmlFile::error(pugi::xml_node at, std::string message) {
    mistakes_.error(place_at(at.offset_debug()), std::move(message));
}

void XmlFile::warning(pugi::xml_node at, std::string message) {
    mistakes_.warning(place_at(at.offset_debug()), std::move(message));
}

Place XmlFile::place_at(std::ptrdiff_t offset) const {
    return {
        static_cast<int>(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset) - line_starts_.begin())};
}

std::vector<pugi::xml_node> children_tagged(pugi::xml_node parent, std::initializer_list<std::string_view> tags) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children()) {
        if (std::find(tags.begin(), tags.end(), lower_case(child.name())) != tags.end()) {
            found.push_back(child);
        }
    }
    return found;
}

pugi::xml_attribute attribute_named(pugi::xml_node element, std::string_view name) {
    return element.find_attribute([&](pugi::xml_attribute attribute) { return lower_case(attribute.name()) == name; });
}

} // namespace entente::sandbox
