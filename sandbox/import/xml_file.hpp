// An XML file as Vega Strike reads it: the case of tags and attributes does not matter.
#pragma once

#include "scenario/mistakes.hpp"

#include <entente/ruleset.hpp>

#include <pugixml.hpp>

namespace entente::sandbox {

class XmlFile {
public:
    explicit XmlFile(const File& file);

    /// The document's element. Null, with a mistake recorded, if the XML is broken or the element has another tag.
    pugi::xml_node root(std::string_view tag);
    /// The element's `name`. Empty, with a mistake recorded, if it has none that can be used.
    std::string name_of(pugi::xml_node element);

    void error(pugi::xml_node at, std::string message);
    void warning(pugi::xml_node at, std::string message);
    std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates) {
        return mistakes_.did_you_mean(name, candidates);
    }
    std::vector<Diagnostic> diagnostics() const { return mistakes_.sorted(); }

private:
    reading::Place place_at(std::ptrdiff_t offset) const;

    Diagnostics mistakes_;
    int file_;
    pugi::xml_document document_;
    pugi::xml_parse_result parsed_;
};

/// `tags` and `name` are in lower case.
std::vector<pugi::xml_node> children_tagged(pugi::xml_node parent, std::initializer_list<std::string_view> tags);
pugi::xml_attribute attribute_named(pugi::xml_node element, std::string_view name);

} // namespace entente::sandbox
