#include "ruleset/json_tree.hpp"

#include "ruleset/decoding.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace entente::rules {
namespace {

constexpr std::size_t deepest_json_value = 32;

/// The parser's message, without its own idea of the place and its echo of the input.
std::string json_failure_cause(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return fmt::format("malformed JSON: {}", message.substr(0, message.find("; last read")));
}

/// The parser tells its listener no positions, so this one watches how far the parser has read.
class JsonTreeBuilder final : public nlohmann::json_sax<nlohmann::ordered_json> {
public:
    JsonTreeBuilder(int file, base::Diagnostics& diagnostics)
        : file_(file), diagnostics_(&diagnostics), text_(diagnostics.text(file)), input_(diagnostics.text(file)) {}

    std::optional<JsonNode> run() {
        nlohmann::ordered_json::sax_parse(input_, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                                          /*ignore_comments=*/true);
        while (!open_.empty()) {
            close();
        }
        return std::move(root_);
    }

    bool null() override { return add(begin(JsonNode::Kind::null)); }
    bool boolean(bool value) override { return add_number(JsonNode::Kind::boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override {
        return add_number(JsonNode::Kind::number, static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add_number(JsonNode::Kind::number, static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*written*/) override {
        return add_number(JsonNode::Kind::number, value);
    }
    bool string(string_t& value) override {
        JsonNode node = begin(JsonNode::Kind::string);
        node.text = value;
        return add(std::move(node));
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonNode::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonNode::Kind::list); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& value) override {
        key_ = value;
        key_place_ = token_place();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::ordered_json::exception& failure) override {
        const std::size_t last = text_.find_last_not_of(" \t\r\n", position - 1);
        diagnostics_->error(diagnostics_->place_at(file_, last == std::string_view::npos ? 0 : last),
                            json_failure_cause(failure.what()));
        return false;
    }

private:
    struct Open {
        JsonNode node;
        std::map<std::string, int> first_lines;
    };

    /// Where the token that was just read began.
    base::Place token_place() {
        constexpr std::string_view between = " \t\r\n,:";
        std::size_t start = text_.find_first_not_of(between, read_);
        while (start < text_.size() && text_[start] == '/') {
            const std::string_view end = text_.substr(start).starts_with("/*") ? "*/" : "\n";
            start = text_.find_first_not_of(between, std::min(text_.find(end, start + 2), text_.size()) + end.size());
        }
        read_ = static_cast<std::size_t>(input_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return diagnostics_->place_at(file_, std::min(start, text_.size()));
    }

    JsonNode begin(JsonNode::Kind kind) {
        JsonNode node;
        node.kind = kind;
        node.place = token_place();
        if (!open_.empty() && open_.back().node.kind == JsonNode::Kind::object) {
            node.key = key_;
            node.key_place = key_place_;
        }
        return node;
    }

    bool add_number(JsonNode::Kind kind, double value) {
        JsonNode node = begin(kind);
        node.number = value;
        return add(std::move(node));
    }

    bool add(JsonNode node) {
        if (open_.empty()) {
            root_ = std::move(node);
            return true;
        }
        if (node.key.starts_with("//")) {
            return true;
        }
        Open& parent = open_.back();
        if (parent.node.kind == JsonNode::Kind::object) {
            if (const auto [first, is_new] = parent.first_lines.emplace(node.key, node.key_place.line); !is_new) {
                diagnostics_->error(node.key_place, fmt::format("the key '{}' is given twice; the first is on line {}",
                                                                node.key, first->second));
                return true;
            }
        }
        parent.node.children.push_back(std::move(node));
        return true;
    }

    bool open(JsonNode::Kind kind) {
        JsonNode node = begin(kind);
        if (open_.size() == deepest_json_value) {
            diagnostics_->error(node.place, fmt::format("values are nested more than {} deep", deepest_json_value));
            return false;
        }
        open_.push_back({std::move(node), {}});
        return true;
    }

    bool close() {
        token_place();
        JsonNode node = std::move(open_.back().node);
        open_.pop_back();
        return add(std::move(node));
    }

    int file_;
    base::Diagnostics* diagnostics_;
    std::string_view text_;
    std::istringstream input_;
    std::size_t read_ = 0;
    std::string key_;
    base::Place key_place_;
    std::vector<Open> open_;
    std::optional<JsonNode> root_;
};

} // namespace

std::string_view describe(JsonNode::Kind kind) {
    switch (kind) {
    case JsonNode::Kind::null: return "null";
    case JsonNode::Kind::boolean: return "a boolean";
    case JsonNode::Kind::number: return "a number";
    case JsonNode::Kind::string: return "a string";
    case JsonNode::Kind::list: return "a list";
    default: return "an object";
    }
}

std::optional<JsonNode> read_json_tree(const std::string& path, std::string_view bytes,
                                       base::Diagnostics& diagnostics) {
    return JsonTreeBuilder(add_decoded_file(path, bytes, "save the file as UTF-8", diagnostics), diagnostics).run();
}

} // namespace entente::rules
