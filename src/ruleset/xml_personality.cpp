#include "ruleset/xml_records.hpp"

#include <fmt/format.h>

#include <map>

namespace entente::rules {
namespace {

constexpr int deepest_personality_section = 8;
// Each trait keeps a copy of its section's name.
constexpr std::size_t longest_section_name = 200;

class PersonalityElementReader {
public:
    explicit PersonalityElementReader(const XmlFile& file) : file_(&file) {}

    std::optional<PersonalityDoc> run(pugi::xml_node element) {
        file_->check_attributes(element, {.attributes = {"name", "inherits", "Remove"}});
        personality_.place = file_->place(element);
        personality_.remove = file_->flag(file_->attribute(element, "Remove")).value_or(false);
        for (const char* key : {"name", "inherits"}) {
            if (const std::optional<XmlValue> value = file_->attribute(element, key)) {
                add("", *value);
            }
        }
        read_section(element, "", 0);
        if (!first_lines_.contains({"", "name"})) {
            file_->diagnostics().error(personality_.place, "<factionAI> needs a name: add <var name=\"...\"/>");
        }
        return personality_.name.empty() ? std::nullopt : std::optional(std::move(personality_));
    }

private:
    void read_section(pugi::xml_node element, const std::string& section, int depth) {
        file_->check_loose_text(element);
        for (const pugi::xml_node child : element.children()) {
            if (child.type() != pugi::node_element) {
                continue;
            }
            const std::string name = child.name();
            if (name == "var") {
                read_var(child, section);
            } else if (name == "factionAI") {
                error(child, "a <factionAI> cannot hold another; put them side by side inside <Personalities>");
            } else if (name.size() > longest_section_name) {
                error(child, fmt::format("a section's name can be at most {} bytes", longest_section_name));
            } else if (!file_->attributes(child).empty()) {
                error(child,
                      fmt::format("<{}> cannot have attributes; write each trait as <var key=\"value\"/>", name));
            } else if (depth == deepest_personality_section) {
                error(child, fmt::format("sections are nested more than {} deep", deepest_personality_section));
            } else {
                read_section(child, name, depth + 1);
            }
        }
    }

    void read_var(pugi::xml_node element, const std::string& section) {
        const std::vector<XmlValue> values = file_->attributes(element);
        if (values.empty() || !element.first_child().empty()) {
            error(element, "a <var> holds only attributes; write it as <var key=\"value\"/>");
        }
        for (const XmlValue& value : values) {
            add(section, value);
        }
    }

    void add(const std::string& section, const XmlValue& value) {
        const bool is_trait = value.name != "name" && value.name != "inherits";
        const auto [first, is_new] = first_lines_.insert({{is_trait ? section : "", value.name}, value.place.line});
        if (!is_new) {
            file_->diagnostics().error(
                value.place, fmt::format("'{}' is given twice; the first is on line {}", value.name, first->second));
        } else if (is_trait) {
            personality_.traits.push_back({section, value.name, value.text, value.place});
        } else if (value.name == "inherits") {
            personality_.inherits = file_->name(value);
        } else {
            personality_.name = file_->name(value).value_or(Named{}).name;
        }
    }

    void error(pugi::xml_node element, std::string message) const {
        file_->diagnostics().error(file_->place(element), std::move(message));
    }

    const XmlFile* file_;
    PersonalityDoc personality_;
    std::map<std::pair<std::string, std::string>, int> first_lines_; ///< By section and key.
};

} // namespace

std::optional<PersonalityDoc> read_personality_element(const XmlFile& file, pugi::xml_node element) {
    return PersonalityElementReader(file).run(element);
}

} // namespace entente::rules
