#include "ruleset/xml_file.hpp"

#include "ruleset/decoding.hpp"
#include "ruleset/xml_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace entente::rules {
namespace {

constexpr int most_salvage_attempts = 20;
constexpr double largest_xml_integer = 1e9;

bool is_listed(const std::vector<std::string>& names, std::string_view name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::vector<std::string> both_lists(std::vector<std::string> first, const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool is_text_node(pugi::xml_node node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

bool is_schema_attribute(std::string_view name) {
    return name == "xmlns" || name.starts_with("xmlns:") || name.starts_with("xsi:");
}

std::size_t offset_of_node(pugi::xml_node node) {
    return static_cast<std::size_t>(node.offset_debug());
}

/// Where each byte of a text node stands in the file, where a line end or an entity takes several bytes.
void append_text_offsets(pugi::xml_node node, std::string_view source, std::vector<std::size_t>& offsets) {
    std::size_t at = offset_of_node(node);
    for (const char c : std::string_view(node.value())) {
        offsets.push_back(at);
        const std::string_view rest = source.substr(std::min(at, source.size()));
        const bool is_entity =
            node.type() == pugi::node_pcdata && rest.starts_with('&') && (c != '&' || rest.starts_with("&amp;"));
        if (is_entity) {
            at += rest.find(';') + 1;
        } else {
            at += rest.starts_with("\r\n") ? 2U : 1U;
        }
    }
}

std::string_view cause_of_failure(pugi::xml_parse_status status) {
    switch (status) {
    case pugi::status_no_document_element: return "the file holds no XML element";
    case pugi::status_bad_attribute:
        return "malformed XML: write each attribute as name=\"value\", with a space between";
    case pugi::status_bad_start_element: return "malformed XML: a tag is written <Name attribute=\"value\">";
    case pugi::status_bad_end_element: return "malformed XML: an end tag is written </Name>";
    case pugi::status_end_element_mismatch: return "malformed XML: this end tag does not match the open element";
    case pugi::status_out_of_memory: return "the file is too large to read";
    default: return "malformed XML: this is no tag, comment, declaration or CDATA section";
    }
}

/// Overwrites the record that holds `offset` with spaces, so that all else keeps its place.
bool blank_record(std::string& text, const std::vector<XmlSpan>& records, std::size_t offset) {
    for (const XmlSpan& record : records) {
        if (record.begin <= offset && offset < record.end) {
            text.replace(record.begin, record.end - record.begin, record.end - record.begin, ' ');
            return true;
        }
    }
    return false;
}

} // namespace

XmlFile::XmlFile(const std::string& path, std::string_view bytes, base::Diagnostics& diagnostics)
    : diagnostics_(&diagnostics),
      file_(add_decoded_file(path, bytes, "save the file as UTF-8, or as ISO-8859-1 with that encoding declared",
                             diagnostics)) {
    if (const pugi::xml_parse_result result = parse(diagnostics.text(file_)); !result) {
        salvage(result);
    }
    for (pugi::xml_node extra = root().next_sibling(); !extra.empty(); extra = extra.next_sibling()) {
        if (extra.type() == pugi::node_element) {
            diagnostics.error(place(extra), fmt::format("<{}> stands outside the root element; put several treaties "
                                                        "inside <Treaties>, or personalities inside <Personalities>",
                                                        extra.name()));
        }
    }
}

pugi::xml_parse_result XmlFile::parse(std::string_view text) {
    return document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
}

void XmlFile::salvage(pugi::xml_parse_result failure) {
    std::string text = diagnostics_->text(file_);
    const XmlOutline outline = outline_xml(text);
    // The parts of a lone treaty or personality make no sense without each other.
    const std::string_view root_name = root().name();
    bool can_go_on = root_name == "Treaties" || root_name == "Personalities";
    for (const XmlFault& fault : outline.faults) {
        diagnostics_->error(place(fault.offset), fault.cause);
        can_go_on = blank_record(text, outline.records, fault.offset) && can_go_on;
    }
    if (!outline.faults.empty()) {
        if (!can_go_on) {
            document_.reset();
            return;
        }
        failure = parse(text);
    }
    for (int attempt = 0; !failure; ++attempt) {
        const std::size_t offset = std::min(static_cast<std::size_t>(failure.offset), text.size());
        diagnostics_->error(place(offset), std::string(cause_of_failure(failure.status)));
        if (!can_go_on || attempt == most_salvage_attempts || !blank_record(text, outline.records, offset)) {
            document_.reset();
            return;
        }
        failure = parse(text);
    }
}

base::Place XmlFile::place(pugi::xml_node element) const {
    return place(offset_of_node(element) - 1);
}

void XmlFile::check(pugi::xml_node element, const XmlShape& shape) const {
    check_attributes(element, shape);
    check_children(element, shape);
    check_loose_text(element);
}

void XmlFile::check_attributes(pugi::xml_node element, const XmlShape& shape) const {
    for (const XmlValue& attribute : attributes(element)) {
        if (is_listed(shape.attributes, attribute.name)) {
            continue;
        }
        const std::string unknown = fmt::format("unknown attribute '{}' on <{}>", attribute.name, element.name());
        if (is_listed(shape.once, attribute.name) || is_listed(shape.repeated, attribute.name)) {
            diagnostics_->error(attribute.place, fmt::format("{}; write it as <{}>", unknown, attribute.name));
        } else if (const std::string hint = base::did_you_mean(attribute.name, shape.attributes); !hint.empty()) {
            diagnostics_->error(attribute.place, unknown + hint);
        } else {
            diagnostics_->warning(attribute.place, unknown + " is ignored");
        }
    }
}

void XmlFile::check_children(pugi::xml_node element, const XmlShape& shape) const {
    const std::vector<std::string> read = both_lists(shape.once, shape.repeated);
    const std::vector<std::string> known = both_lists(read, shape.ignored);
    std::set<std::string_view> seen;
    for (const pugi::xml_node child : element.children()) {
        const std::string_view name = child.name();
        if (is_listed(shape.once, name) && !seen.insert(name).second) {
            diagnostics_->error(place(child), fmt::format("<{}> is given twice; the first is on line {}", name,
                                                          place(element.child(child.name())).line));
        }
        if (child.type() != pugi::node_element || is_listed(known, name)) {
            continue;
        }
        const std::string unknown = fmt::format("unknown element <{}> in <{}>", name, element.name());
        const std::string hint = base::did_you_mean(name, known);
        if (is_listed(shape.attributes, name)) {
            diagnostics_->error(place(child), fmt::format("{}; write it as an attribute", unknown));
        } else if (!hint.empty() && hint == base::did_you_mean(name, read)) {
            diagnostics_->error(place(child), unknown + hint);
        } else {
            diagnostics_->warning(place(child), fmt::format("{} is ignored{}", unknown, hint));
        }
    }
}

void XmlFile::check_loose_text(pugi::xml_node element) const {
    for (const pugi::xml_node child : element.children()) {
        if (!is_text_node(child)) {
            continue;
        }
        const std::string text = with_plain_spaces(child.value());
        std::size_t at = text.find_first_not_of(" \t\n");
        while (at != std::string_view::npos && text[at] == '#') {
            at = text.find_first_not_of(" \t\n", text.find('\n', at));
        }
        if (at != std::string_view::npos) {
            std::vector<std::size_t> offsets;
            append_text_offsets(child, diagnostics_->text(file_), offsets);
            diagnostics_->warning(
                place(offsets[at]),
                fmt::format("loose text in <{}> is ignored; start a remark with '#'", element.name()));
        }
    }
}

// A numeric entity can name something that is no character, long after the file's bytes were checked.
void XmlFile::check_characters(XmlValue& value) const {
    if (!is_valid_utf8(value.text)) {
        diagnostics_->error(value.place, fmt::format("{} holds an entity that is not a character", value.name));
        value.text.assign(value.text.size(), '?');
    }
}

XmlValue XmlFile::value_of(pugi::xml_node element, pugi::xml_attribute attribute) const {
    // Names are parsed in place, so their distance in memory is their distance in the file.
    const auto distance = static_cast<std::size_t>(attribute.name() - element.name());
    XmlValue value{
        attribute.name(), std::string(trim_space(attribute.value())), place(offset_of_node(element) + distance), {}};
    check_characters(value);
    return value;
}

std::vector<XmlValue> XmlFile::attributes(pugi::xml_node element) const {
    std::vector<XmlValue> values;
    std::set<std::string_view> seen;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        XmlValue value = value_of(element, attribute);
        if (!seen.insert(attribute.name()).second) {
            diagnostics_->error(value.place, fmt::format("the attribute '{}' is given twice", value.name));
        } else if (!is_schema_attribute(value.name)) {
            values.push_back(std::move(value));
        }
    }
    return values;
}

std::optional<XmlValue> XmlFile::attribute(pugi::xml_node element, const char* name) const {
    const pugi::xml_attribute found = element.attribute(name);
    return found.empty() ? std::nullopt : std::optional(value_of(element, found));
}

XmlValue XmlFile::text(pugi::xml_node element, const XmlShape& shape) const {
    check_attributes(element, shape);
    check_children(element, shape);
    std::string whole;
    std::vector<std::size_t> offsets;
    for (const pugi::xml_node child : element.children()) {
        if (is_text_node(child)) {
            whole += child.value();
            append_text_offsets(child, diagnostics_->text(file_), offsets);
        }
    }
    const std::string_view trimmed = trim_space(whole);
    offsets.erase(offsets.begin(), offsets.begin() + (trimmed.data() - whole.data()));
    offsets.resize(trimmed.size());
    XmlValue value{element.name(), std::string(trimmed), place(element), std::move(offsets)};
    check_characters(value);
    return value;
}

std::optional<XmlValue> XmlFile::child(pugi::xml_node element, const char* name) const {
    const pugi::xml_node found = element.child(name);
    return found.empty() ? std::nullopt : std::optional(text(found));
}

std::optional<Named> XmlFile::name(const std::optional<XmlValue>& value) const {
    if (!value) {
        return std::nullopt;
    }
    if (value->text.empty()) {
        diagnostics_->error(value->place, fmt::format("{} must not be empty", value->name));
        return std::nullopt;
    }
    return Named{value->text, value->place};
}

std::optional<double> XmlFile::number(const std::optional<XmlValue>& value) const {
    if (!value) {
        return std::nullopt;
    }
    const std::optional<double> parsed = base::parse_number(value->text);
    if (!parsed) {
        diagnostics_->error(value->place, fmt::format("{} must be a number, not '{}'", value->name, value->text));
    }
    return parsed;
}

std::optional<std::int64_t> XmlFile::integer(const std::optional<XmlValue>& value) const {
    if (!value) {
        return std::nullopt;
    }
    const std::optional<double> parsed = base::parse_number(value->text);
    if (!parsed || *parsed != std::floor(*parsed)) {
        diagnostics_->error(value->place, fmt::format("{} must be a whole number, not '{}'", value->name, value->text));
        return std::nullopt;
    }
    if (std::abs(*parsed) > largest_xml_integer) {
        diagnostics_->error(value->place,
                            fmt::format("{0} must lie between -{1:.0f} and {1:.0f}", value->name, largest_xml_integer));
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*parsed);
}

std::optional<bool> XmlFile::flag(const std::optional<XmlValue>& value) const {
    if (!value) {
        return std::nullopt;
    }
    const bool is_set = value->text == "1" || value->text == "true";
    if (!is_set && value->text != "0" && value->text != "false") {
        diagnostics_->error(value->place,
                            fmt::format("{} must be 1, 0, true or false, not '{}'", value->name, value->text));
        return std::nullopt;
    }
    return is_set;
}

} // namespace entente::rules
