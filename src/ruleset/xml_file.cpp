#include "ruleset/xml_file.hpp"

#include "ruleset/decoding.hpp"
#include "ruleset/xml_entities.hpp"
#include "ruleset/xml_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace entente::rules {
namespace {

constexpr int most_salvage_attempts = 20;
constexpr double largest_xml_integer = 1e9;
constexpr std::size_t longest_xml_name = 1000;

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

/// A no-break space at either end is a slip of pasting, as a plain one is.
void trim_value(XmlValue& value) {
    const std::string plain = with_plain_spaces(value.text);
    const std::string_view trimmed = trim_space(plain);
    const std::ptrdiff_t start = trimmed.data() - plain.data();
    value.text = value.text.substr(static_cast<std::size_t>(start), trimmed.size());
    value.offsets.erase(value.offsets.begin(), value.offsets.begin() + start);
    value.offsets.resize(trimmed.size());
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
      file_(add_decoded_file(path, bytes, "save the file as UTF-8, or as Windows-1252 with that encoding declared",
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
    // Entities and line ends stay as they are typed, for `append_text`.
    return document_.load_buffer(text.data(), text.size(), pugi::parse_cdata, pugi::encoding_utf8);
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
    std::map<std::string_view, pugi::xml_node> firsts;
    for (const pugi::xml_node child : element.children()) {
        const std::string_view name = child.name();
        if (is_listed(shape.once, name) && !firsts.emplace(name, child).second) {
            diagnostics_->error(place(child), fmt::format("<{}> is given twice; the first is on line {}", name,
                                                          place(firsts[name]).line));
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
        std::size_t at = text.find_first_not_of(" \t\r\n");
        while (at != std::string_view::npos && text[at] == '#') {
            at = text.find_first_not_of(" \t\r\n", text.find('\n', at));
        }
        if (at != std::string_view::npos) {
            diagnostics_->warning(
                place(offset_of_node(child) + at),
                fmt::format("loose text in <{}> is ignored; start a remark with '#'", element.name()));
        }
    }
}

void XmlFile::append_text(std::string_view typed, std::size_t offset, bool has_entities, XmlValue& value) const {
    for (std::size_t at = 0; at < typed.size();) {
        const std::string_view entity = has_entities ? leading_entity(typed.substr(at)) : "";
        const std::optional<std::string> character = entity.empty() ? std::nullopt : character_of(entity);
        if (!character && entity.starts_with("&#")) {
            diagnostics_->error(place(offset + at), fmt::format("{} is not a character", entity));
        } else if (!character && !entity.empty()) {
            diagnostics_->warning(place(offset + at), fmt::format("the unknown entity {} stays as it is typed; write "
                                                                  "the character itself, or '&amp;' for an '&'",
                                                                  entity));
        }
        if (character) {
            value.text += *character;
        } else if (typed[at] != '\r') {
            value.text += typed[at];
        }
        value.offsets.resize(value.text.size(), offset + at);
        at += character ? entity.size() : 1;
    }
}

XmlValue XmlFile::value_of(pugi::xml_node element, pugi::xml_attribute attribute) const {
    // Names and values are parsed in place, so their distance in memory is their distance in the file.
    const auto offset_of = [&](const char* part) {
        return offset_of_node(element) + static_cast<std::size_t>(part - element.name());
    };
    XmlValue value{attribute.name(), "", place(offset_of(attribute.name())), {}};
    std::string typed = attribute.value();
    std::replace_if(
        typed.begin(), typed.end(), [](char c) { return c == '\t' || c == '\n'; }, ' ');
    append_text(typed, offset_of(attribute.value()), true, value);
    trim_value(value);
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
    XmlValue value{element.name(), "", place(element), {}};
    for (const pugi::xml_node child : element.children()) {
        if (is_text_node(child)) {
            append_text(child.value(), offset_of_node(child), child.type() == pugi::node_pcdata, value);
        }
    }
    trim_value(value);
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
    if (value->text.size() > longest_xml_name) {
        diagnostics_->error(value->place, fmt::format("{} can be at most {} bytes", value->name, longest_xml_name));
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
    const std::string word = base::lower_case(value->text);
    const bool is_set = word == "1" || word == "true";
    if (!is_set && word != "0" && word != "false") {
        diagnostics_->error(value->place,
                            fmt::format("{} must be 1, 0, true or false, not '{}'", value->name, value->text));
        return std::nullopt;
    }
    return is_set;
}

} // namespace entente::rules
