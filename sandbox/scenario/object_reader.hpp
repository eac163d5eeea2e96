// Reads the members of one JSON object strictly: a wrong type, a number out of range or an unknown key is a mistake.
#pragma once

#include "scenario/mistakes.hpp"

#include <span>

namespace entente::sandbox {

/// Reports it if the node is of another type.
bool expect_type(const JsonNode& node, JsonNode::Kind type, Diagnostics& mistakes);
/// The node's number, or nothing after reporting what is wrong with it.
std::optional<double> number_between(const JsonNode& node, double least, double most, Diagnostics& mistakes);
/// Which of `words` the node's text is, or nothing after reporting what is wrong with it.
std::optional<std::size_t> one_of(const JsonNode& node, const std::vector<std::string>& words, Diagnostics& mistakes);

/// Each `read` leaves its target as it was if the key is absent or wrong.
class ObjectReader {
public:
    ObjectReader(const JsonNode& node, Diagnostics& mistakes);

    /// Null if it is absent.
    const JsonNode* find(const std::string& key);
    /// Null if it is absent or of another type.
    const JsonNode* find(const std::string& key, JsonNode::Kind type);
    std::span<const JsonNode> list(const std::string& key);
    std::span<const JsonNode> members(const std::string& key);

    void read(const std::string& key, std::string& target);
    void read(const std::string& key, bool& target);
    void read(const std::string& key, double& target, double least, double most);
    std::optional<std::int64_t> whole_number(const std::string& key, std::int64_t least, std::int64_t most);

    /// Call it last: reports each key that was never asked for.
    void refuse_other_keys();

private:
    const JsonNode& node_;
    Diagnostics& mistakes_;
    std::vector<std::string> known_;
};

} // namespace entente::sandbox
