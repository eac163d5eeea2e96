#include "import/xml_file.hpp"

#include "scenario/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::sandbox {

XmlFile::XmlFile(const File& file)
    : file_(reading::add_decoded_file(
          file.path, file.bytes, "save the file as UTF-8, or as Windows-1252 with that encoding declared", mistakes_)),
      parsed_(document_.load_string(mistakes_.text(file_).c_str())) {}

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
    } else if (name.size() > longest_name) {
        error(element, fmt::format("a name can be at most {} bytes", longest_name));
        name.clear();
    } else if (reading::decode(name).invalid_at) {
        error(element, "this name holds an entity that is not a character");
        name.clear();
    }
    return name;
}

void XmlFile::error(pugi::xml_node at, std::string message) {
    mistakes_.error(place_at(at.offset_debug() - 1), std::move(message));
}

void XmlFile::warning(pugi::xml_node at, std::string message) {
    mistakes_.warning(place_at(at.offset_debug() - 1), std::move(message));
}

reading::Place XmlFile::place_at(std::ptrdiff_t offset) const {
    return mistakes_.place_at(file_, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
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
