#include "ruleset/decoding.hpp"
#include "ruleset/formula.hpp"
#include "ruleset/xml_records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace entente::rules {
namespace {

constexpr std::size_t most_calculate_steps = 200;

std::string text_or_empty(const std::optional<XmlValue>& value) {
    return value ? value->text : "";
}

std::optional<Named> read_internal_name(const XmlFile& file, pugi::xml_node element) {
    const std::optional<XmlValue> name = file.attribute(element, "InternalName");
    if (!name) {
        file.diagnostics().error(file.place(element), fmt::format("<{}> needs an InternalName", element.name()));
    }
    return file.name(name);
}

std::optional<Named> read_relation_element(const XmlFile& file, pugi::xml_node treaty, const char* name) {
    std::optional<XmlValue> value = file.child(treaty, name);
    if (value && value->text.starts_with('[') && value->text.ends_with(']')) {
        value->text = std::string(trim_space(std::string_view(value->text).substr(1, value->text.size() - 2)));
    }
    if (value && value->text.find_first_of("[]") != std::string::npos) {
        file.diagnostics().error(value->place,
                                 fmt::format("{} must be one relation in square brackets, or its number", value->name));
        return std::nullopt;
    }
    return file.name(value);
}

bool read_value_owner(const XmlFile& file, pugi::xml_node calculate) {
    const std::optional<XmlValue> owner = file.attribute(calculate, "ValueOwner");
    if (owner && !owner->text.empty() && owner->text != "Player_1" && owner->text != "Player_2") {
        file.diagnostics().error(owner->place,
                                 fmt::format("ValueOwner must be Player_1 or Player_2, not '{}'", owner->text));
    }
    return owner && owner->text == "Player_2";
}

std::optional<Formula> read_expression_element(const XmlFile& file, pugi::xml_node calculate) {
    const std::optional<XmlValue> expression = file.child(calculate, "Expression");
    if (!expression) {
        file.diagnostics().error(file.place(calculate), "<Calculate> needs an <Expression>");
        return std::nullopt;
    }
    if (expression->text.empty()) {
        file.diagnostics().error(expression->place, "Expression must not be empty");
        return std::nullopt;
    }
    const std::vector<std::size_t>& offsets = expression->offsets;
    const auto place_of = [&](std::size_t at) { return file.place(offsets[std::min(at, offsets.size() - 1)]); };
    return parse_formula(with_plain_spaces(expression->text), place_of, file.diagnostics());
}

/// Leaves the name empty if there is none.
CalculateDoc read_calculate_element(const XmlFile& file, pugi::xml_node element) {
    file.check(element, {.attributes = {"InternalName", "ValueOwner", "Worth"}, .once = {"Expression", "Min", "Max"}});
    CalculateDoc step;
    step.name = read_internal_name(file, element).value_or(Named{}).name;
    step.place = file.place(element);
    step.owned_by_other = read_value_owner(file, element);
    step.worth = file.number(file.attribute(element, "Worth"));
    step.min = file.number(file.child(element, "Min"));
    step.max = file.number(file.child(element, "Max"));
    if (step.min && step.max && *step.min > *step.max) {
        file.diagnostics().error(file.place(element.child("Min")),
                                 fmt::format("Min {} is above Max {}", *step.min, *step.max));
    }
    // A step whose expression is wrong stays, as 0, so that those who read it raise no further complaint.
    step.formula = read_expression_element(file, element).value_or(Formula{});
    return step;
}

std::vector<CalculateDoc> read_calculate_elements(const XmlFile& file, pugi::xml_node treaty) {
    std::vector<CalculateDoc> steps;
    std::map<std::string, int> first_lines;
    for (const pugi::xml_node element : treaty.children("Calculate")) {
        if (steps.size() == most_calculate_steps) {
            file.diagnostics().error(file.place(element),
                                     fmt::format("a treaty may have at most {} Calculate steps", most_calculate_steps));
            break;
        }
        CalculateDoc step = read_calculate_element(file, element);
        if (step.name.empty()) {
            continue;
        }
        if (const auto [first, is_new] = first_lines.emplace(step.name, step.place.line); !is_new) {
            file.diagnostics().error(step.place, fmt::format("the step '{}' is defined twice; the first is on line {}",
                                                             step.name, first->second));
        } else {
            steps.push_back(std::move(step));
        }
    }
    link_steps(steps, file.diagnostics());
    return steps;
}

std::optional<Named> read_prereq_element(const XmlFile& file, pugi::xml_node element) {
    file.check(element, {.once = {"Type", "Attribute"}, .ignored = {"Value"}});
    const std::optional<XmlValue> type = file.child(element, "Type");
    const std::optional<XmlValue> attribute = file.child(element, "Attribute");
    if (type && type->text != "Tech") {
        file.diagnostics().warning(type->place,
                                   fmt::format("a Prereq of Type '{}' is ignored, since only Tech is read{}",
                                               type->text, base::did_you_mean(type->text, {"Tech"})));
        return std::nullopt;
    }
    if (!type || !attribute) {
        file.diagnostics().error(file.place(element),
                                 "<Prereq> needs <Type>Tech</Type> and an <Attribute> that names the technology");
        return std::nullopt;
    }
    return file.name(attribute);
}

std::vector<GrantDoc> read_grants_elements(const XmlFile& file, pugi::xml_node treaty) {
    std::vector<GrantDoc> grants;
    for (const pugi::xml_node element : treaty.children("Grants")) {
        const XmlValue permission = file.text(element, {.attributes = {"For"}});
        const std::optional<XmlValue> limit = file.attribute(element, "For");
        const std::optional<std::int64_t> ticks = file.integer(limit);
        if (limit && ticks && *ticks < 1) {
            file.diagnostics().error(limit->place,
                                     "For must be at least 1; leave it out to grant for the whole treaty");
        } else if (!permission.text.empty()) {
            grants.push_back({{permission.text, permission.place}, ticks});
        } else if (limit) {
            file.diagnostics().error(permission.place, "<Grants> has a For, but names no permission");
        }
    }
    return grants;
}

std::vector<Named> read_excludes_elements(const XmlFile& file, pugi::xml_node treaty) {
    std::vector<Named> excludes;
    for (const pugi::xml_node element : treaty.children("Excludes")) {
        if (const XmlValue other = file.text(element); !other.text.empty()) {
            excludes.push_back({other.text, other.place});
        }
    }
    return excludes;
}

} // namespace

std::optional<TreatyDoc> read_treaty_element(const XmlFile& file, pugi::xml_node element) {
    file.check(element, {.attributes = {"InternalName", "Type", "Remove"},
                         .once = {"DisplayName", "Description", "Duration", "BasePerceivedValue", "MinimumRelations",
                                  "MaximumRelations", "RequiredRelations", "SetRelations", "MatchingTreatyType",
                                  "AllowsAdditionalTrading", "Unilateral", "Secret"},
                         .repeated = {"Calculate", "Prereq", "Grants", "Excludes"},
                         .ignored = {"Image", "Units", "OneUnit", "TreatyValueDescription", "AIOfferTopic", "AIData"}});
    TreatyDoc treaty;
    treaty.name = read_internal_name(file, element).value_or(Named{}).name;
    treaty.place = file.place(element);
    treaty.remove = file.flag(file.attribute(element, "Remove")).value_or(false);
    treaty.type = text_or_empty(file.attribute(element, "Type"));
    treaty.display_name = text_or_empty(file.child(element, "DisplayName"));
    treaty.description = text_or_empty(file.child(element, "Description"));
    treaty.duration = file.integer(file.child(element, "Duration")).value_or(treaty.duration);
    treaty.base_value = file.number(file.child(element, "BasePerceivedValue"));
    treaty.minimum_relation = read_relation_element(file, element, "MinimumRelations");
    treaty.maximum_relation = read_relation_element(file, element, "MaximumRelations");
    treaty.required_relation = read_relation_element(file, element, "RequiredRelations");
    treaty.set_relation = read_relation_element(file, element, "SetRelations");
    treaty.matching = file.name(file.child(element, "MatchingTreatyType"));
    treaty.allows_additional_trading = file.flag(file.child(element, "AllowsAdditionalTrading")).value_or(true);
    treaty.secret = file.flag(file.child(element, "Secret"));
    treaty.unilateral = file.flag(file.child(element, "Unilateral"));
    treaty.steps = read_calculate_elements(file, element);
    for (const pugi::xml_node prereq : element.children("Prereq")) {
        if (std::optional<Named> technology = read_prereq_element(file, prereq)) {
            treaty.prerequisites.push_back(std::move(*technology));
        }
    }
    if (!element.child("Grants").empty()) {
        treaty.grants = read_grants_elements(file, element);
    }
    if (!element.child("Excludes").empty()) {
        treaty.excludes = read_excludes_elements(file, element);
    }
    return treaty.name.empty() ? std::nullopt : std::optional(std::move(treaty));
}

} // namespace entente::rules
