#include "scenario/json.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <set>
#include <sstream>

namespace entente::sandbox {
namespace {

constexpr std::size_t deepest_nesting = 32;

/// The parser reports no positions, but it reads no further than it must, so the stream's position tells.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, std::istream& in, Mistakes& mistakes)
        : text_(text), in_(in), mistakes_(mistakes) {}

    JsonNode take() { return std::move(open_.front().node.children.front()); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add({.type = JsonNode::Type::boolean, .number = value ? 1.0 : 0.0}); }
    bool number_integer(number_integer_t value) override { return add_number(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add_number(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return add_number(value); }
    bool string(string_t& value) override { return add({.type = JsonNode::Type::text, .text = value}); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(JsonNode::Type::object); }
    bool start_array(std::size_t) override { return open(JsonNode::Type::list); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = name;
        key_place_ = last_token();
        if (!open_.back().keys.insert(name).second) {
            mistakes_.error(key_place_, "'" + name + "' is given twice");
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string&, const nlohmann::json::exception& error) override {
        // The library's message starts with its own code and position.
        const std::string message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::size_t cause = dash != std::string::npos ? dash + 3 : message.find("] ") + 2;
        mistakes_.error(mistakes_.place_at(std::min(position - 1, text_.size())),
                        "not valid JSON in UTF-8: " + message.substr(cause, message.find("; last read") - cause));
        return false;
    }

private:
    struct Open {
        JsonNode node{};
        std::set<std::string> keys{};
    };

    /// Where the string or bracket that was just read began. Other values give their end.
    Place last_token() const {
        const std::streamoff read = in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        std::size_t at = static_cast<std::size_t>(read) - 1;
        if (at > 0 && text_[at] == '"') {
            do {
                at = text_.rfind('"', at - 1);
            } while (at != std::string_view::npos && at > 0 && text_[at - 1] == '\\');
        }
        return mistakes_.place_at(std::min(at, text_.size()));
    }

    JsonNode placed(JsonNode node) const {
        const bool is_member = open_.back().node.type == JsonNode::Type::object;
        node.key = is_member ? key_ : "";
        node.place = is_member ? key_place_ : last_token();
        return node;
    }

    bool add(JsonNode node) {
        open_.back().node.children.push_back(placed(std::move(node)));
        return true;
    }

    bool add_number(double value) { return add({.type = JsonNode::Type::number, .number = value}); }

    bool open(JsonNode::Type type) {
        if (open_.size() > deepest_nesting) {
            mistakes_.error(last_token(), "brackets are nested too deeply");
            return false;
        }
        open_.push_back({placed({.type = type})});
        return true;
    }

    bool close() {
        JsonNode node = std::move(open_.back().node);
        open_.pop_back();
        open_.back().node.children.push_back(std::move(node));
        return true;
    }

    std::string_view text_;
    std::istream& in_;
    Mistakes& mistakes_;
    std::vector<Open> open_{Open{}}; ///< The first holds the root.
    std::string key_;
    Place key_place_;
};

} // namespace

std::optional<JsonNode> parse_json(std::string_view text, Mistakes& mistakes) {
    std::istringstream in{std::string(text)};
    TreeBuilder builder(text, in, mistakes);
    if (!nlohmann::json::sax_parse(in, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                                   /*ignore_comments=*/true)) {
        return std::nullopt;
    }
    return builder.take();
}

std::string in_utf8(const std::string& bytes) {
    // To pugixml, which knows the encodings, a file with no tag is one piece of text.
    pugi::xml_document document;
    const pugi::xml_parse_result read = document.load_buffer(bytes.data(), bytes.size(), pugi::parse_fragment);
    return read && read.encoding != pugi::encoding_utf8 ? document.child_value() : bytes;
}

std::optional<std::string> quote_json(const std::string& text) {
    try {
        return nlohmann::json(text).dump();
    } catch (const nlohmann::json::type_error&) {
        return std::nullopt;
    }
}

} // namespace entente::sandbox
