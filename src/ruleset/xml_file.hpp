// A parsed XML file that knows where each thing stands, and reads typed values from it.
#pragma once

#include "ruleset/documents.hpp"

#include <pugixml.hpp>

namespace entente::rules {

/// An attribute's value or an element's text, without the white space round it.
struct XmlValue {
    std::string name; ///< Of the attribute or element.
    std::string text;
    base::Place place;
    std::vector<std::size_t> offsets; ///< Where each byte of `text` stands in the file.
};

/// What an element may hold.
struct XmlShape {
    std::vector<std::string> attributes{};
    std::vector<std::string> once{};     ///< Children that may appear once.
    std::vector<std::string> repeated{}; ///< Children that may appear any number of times.
    std::vector<std::string> ignored{};  ///< Children that belong to the format, and mean nothing to the engine.
};

class XmlFile {
public:
    /// Reports why the file is not well-formed, if so, and keeps those children of its root that are.
    XmlFile(const std::string& path, std::string_view bytes, base::Diagnostics& diagnostics);

    /// Null if nothing could be read.
    pugi::xml_node root() const { return document_.document_element(); }
    base::Diagnostics& diagnostics() const { return *diagnostics_; }
    base::Place place(std::size_t offset) const { return diagnostics_->place_at(file_, offset); }
    base::Place place(pugi::xml_node element) const;

    /// Reports attributes, children and loose text that `shape` has no room for.
    void check(pugi::xml_node element, const XmlShape& shape) const;
    void check_attributes(pugi::xml_node element, const XmlShape& shape) const;
    /// Text between elements is a mistake, unless it is a `#` remark.
    void check_loose_text(pugi::xml_node element) const;

    /// Without repeats, which are reported, and without namespace and schema declarations.
    std::vector<XmlValue> attributes(pugi::xml_node element) const;
    std::optional<XmlValue> attribute(pugi::xml_node element, const char* name) const;
    /// The text of an element that holds only text, and no attributes but those of `shape`.
    XmlValue text(pugi::xml_node element, const XmlShape& shape = {}) const;
    std::optional<XmlValue> child(pugi::xml_node element, const char* name) const;

    // Each gives nothing for a value that is absent, or wrong and therefore reported.
    std::optional<Named> name(const std::optional<XmlValue>& value) const;
    std::optional<double> number(const std::optional<XmlValue>& value) const;
    std::optional<std::int64_t> integer(const std::optional<XmlValue>& value) const;
    std::optional<bool> flag(const std::optional<XmlValue>& value) const;

private:
    pugi::xml_parse_result parse(std::string_view text);
    void salvage(pugi::xml_parse_result failure);
    XmlValue value_of(pugi::xml_node element, pugi::xml_attribute attribute) const;
    /// `typed` stands at `offset` in the file.
    void append_text(std::string_view typed, std::size_t offset, bool has_entities, XmlValue& value) const;
    void check_children(pugi::xml_node element, const XmlShape& shape) const;

    base::Diagnostics* diagnostics_;
    int file_;
    pugi::xml_document document_;
};

} // namespace entente::rules
