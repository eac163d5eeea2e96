#include "scenario/object_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace entente::sandbox {
namespace {

std::string subject_of(const JsonNode& node) {
    return node.key.empty() ? "this" : "'" + node.key + "'";
}

std::string_view type_name(JsonNode::Kind type) {
    switch (type) {
    case JsonNode::Kind::null: return "null";
    case JsonNode::Kind::boolean: return "true or false";
    case JsonNode::Kind::number: return "a number";
    case JsonNode::Kind::string: return "text in quotes";
    case JsonNode::Kind::list: return "a list, [...]";
    case JsonNode::Kind::object: break;
    }
    return "an object, {...}";
}

} // namespace

bool expect_type(const JsonNode& node, JsonNode::Kind type, Diagnostics& mistakes) {
    if (node.kind != type) {
        mistakes.error(node.place,
                       fmt::format("{} must be {}, not {}", subject_of(node), type_name(type), type_name(node.kind)));
    }
    return node.kind == type;
}

std::optional<double> number_between(const JsonNode& node, double least, double most, Diagnostics& mistakes) {
    if (!expect_type(node, JsonNode::Kind::number, mistakes)) {
        return std::nullopt;
    }
    if (node.number < least || node.number > most) {
        mistakes.error(node.place,
                       fmt::format("{} must be from {} to {}, not {}", subject_of(node), least, most, node.number));
        return std::nullopt;
    }
    return node.number;
}

std::optional<std::size_t> one_of(const JsonNode& node, const std::vector<std::string>& words, Diagnostics& mistakes) {
    if (!expect_type(node, JsonNode::Kind::string, mistakes)) {
        return std::nullopt;
    }
    const auto found = std::find(words.begin(), words.end(), node.text);
    if (found == words.end()) {
        mistakes.error(node.place, fmt::format("{} must be one of {}, not '{}'{}", subject_of(node),
                                               fmt::join(words, ", "), node.text, did_you_mean(node.text, words)));
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - words.begin());
}

ObjectReader::ObjectReader(const JsonNode& node, Diagnostics& mistakes) : node_(node), mistakes_(mistakes) {
    expect_type(node, JsonNode::Kind::object, mistakes);
}

const JsonNode* ObjectReader::find(const std::string& key) {
    known_.push_back(key);
    const auto found = std::find_if(node_.children.begin(), node_.children.end(),
                                    [&](const JsonNode& child) { return child.key == key; });
    return found != node_.children.end() ? &*found : nullptr;
}

const JsonNode* ObjectReader::find(const std::string& key, JsonNode::Kind type) {
    const JsonNode* found = find(key);
    return found != nullptr && expect_type(*found, type, mistakes_) ? found : nullptr;
}

std::span<const JsonNode> ObjectReader::list(const std::string& key) {
    const JsonNode* found = find(key, JsonNode::Kind::list);
    return found ? std::span(found->children) : std::span<const JsonNode>();
}

std::span<const JsonNode> ObjectReader::members(const std::string& key) {
    const JsonNode* found = find(key, JsonNode::Kind::object);
    return found ? std::span(found->children) : std::span<const JsonNode>();
}

void ObjectReader::read(const std::string& key, std::string& target) {
    if (const JsonNode* found = find(key, JsonNode::Kind::string)) {
        target = found->text;
    }
}

void ObjectReader::read(const std::string& key, bool& target) {
    if (const JsonNode* found = find(key, JsonNode::Kind::boolean)) {
        target = found->number != 0;
    }
}

void ObjectReader::read(const std::string& key, double& target, double least, double most) {
    if (const JsonNode* found = find(key)) {
        target = number_between(*found, least, most, mistakes_).value_or(target);
    }
}

std::optional<std::int64_t> ObjectReader::whole_number(const std::string& key, std::int64_t least, std::int64_t most) {
    const JsonNode* found = find(key);
    if (found == nullptr || !number_between(*found, static_cast<double>(least), static_cast<double>(most), mistakes_)) {
        return std::nullopt;
    }
    if (found->number != std::floor(found->number)) {
        mistakes_.error(found->place, fmt::format("'{}' must be a whole number, not {}", key, found->number));
        return std::nullopt;
    }
    return static_cast<std::int64_t>(found->number);
}

void ObjectReader::refuse_other_keys() {
    if (node_.kind != JsonNode::Kind::object) {
        return;
    }
    for (const JsonNode& child : node_.children) {
        if (std::find(known_.begin(), known_.end(), child.key) == known_.end()) {
            mistakes_.error(child.key_place,
                            fmt::format("unknown key '{}'{}", child.key, mistakes_.did_you_mean(child.key, known_)));
        }
    }
}

} // namespace entente::sandbox
