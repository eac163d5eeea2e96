// JSON in which every key and value knows where it stands.
#include "base/decimals.hpp"
#include "base/float_mode.hpp"

#include <entente/reading.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace entente::reading {
namespace {

constexpr std::size_t deepest_json_value = 32;

/// The parser's message, without its own idea of the place and its echo of the input.
std::string json_failure_cause(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    if (message.starts_with("invalid literal")) {
        return "malformed JSON: this is no number, true, false or null; put text in double quotes";
    }
    return fmt::format("malformed JSON: {}", message.substr(0, message.find("; last read")));
}

/// The parser tells its listener no positions, so this one watches how far the parser has read.
class JsonTreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonTreeBuilder(int file, Diagnostics& diagnostics)
        : file_(file), diagnostics_(&diagnostics), text_(diagnostics.text(file)),
          input_(base::with_blank_decimals(text_)) {}

    std::optional<JsonNode> run() {
        nlohmann::json::sax_parse(input_, this, nlohmann::json::input_format_t::json, /*strict=*/true,
                                  /*ignore_comments=*/true);
        while (!open_.empty()) {
            open_.back().node.is_cut_short = true;
            close();
        }
        return std::move(root_);
    }

    bool null() override { return add(begin(JsonNode::Kind::null)); }
    bool boolean(bool value) override {
        JsonNode node = begin(JsonNode::Kind::boolean);
        node.number = value ? 1 : 0;
        return add(std::move(node));
    }
    bool number_integer(number_integer_t /*value*/) override { return add_number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return add_number(); }
    bool number_float(number_float_t /*value*/, const string_t& /*written*/) override { return add_number(); }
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
        follows_a_value_ = false;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& failure) override {
        const Gap gap = gap_after(read_);
        if (const std::string_view slip = open_.empty() ? "" : common_slip(gap); !slip.empty()) {
            diagnostics_->error(diagnostics_->place_at(file_, is_closer(gap.end) ? gap.comma : gap.end),
                                fmt::format("malformed JSON: {}", slip));
            return false;
        }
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

    /// The space, comments and separators between two tokens.
    struct Gap {
        std::size_t end = 0;
        std::size_t comma = std::string_view::npos;
        int separators = 0;
    };

    Gap gap_after(std::size_t start) const {
        Gap gap{start};
        while ((gap.end = std::min(text_.find_first_not_of(" \t\r\n", gap.end), text_.size())) < text_.size()) {
            const std::string_view rest = text_.substr(gap.end);
            if (rest.starts_with("/*") || rest.starts_with("//")) {
                const std::string_view closer = rest[1] == '*' ? "*/" : "\n";
                gap.end += std::min(rest.find(closer, 2), rest.size()) + closer.size();
            } else if (rest[0] == ',' || rest[0] == ':') {
                gap.comma = rest[0] == ',' ? gap.end : gap.comma;
                ++gap.separators;
                ++gap.end;
            } else {
                break;
            }
        }
        return gap;
    }

    bool is_closer(std::size_t at) const { return at < text_.size() && (text_[at] == ']' || text_[at] == '}'); }

    /// What people who write JSON by hand get wrong, and the parser describes only by what it expected.
    std::string_view common_slip(const Gap& gap) const {
        const std::string_view next = text_.substr(gap.end);
        const auto starts_with_any = [&](std::initializer_list<std::string_view> starts) {
            return std::any_of(starts.begin(), starts.end(), [&](auto start) { return next.starts_with(start); });
        };
        if (is_closer(gap.end)) {
            const bool trails = follows_a_value_ && gap.separators == 1 && gap.comma != std::string_view::npos;
            return trails ? "nothing follows this comma; remove it" : "";
        }
        if (starts_with_any({"'", "“", "”", "„", "‘"})) {
            return "put text in straight double quotes";
        }
        if (starts_with_any({"True", "TRUE", "False", "FALSE", "None", "NULL"})) {
            return "write true, false or null, in lower case";
        }
        if (starts_with_any({"\xC2\xA0"})) {
            return "this is a no-break space; write a plain one";
        }
        if (starts_with_any({"#"})) {
            return "a comment starts with //";
        }
        return follows_a_value_ && gap.separators == 0 && starts_with_any({"\"", "{", "["})
                   ? "a comma is missing before this"
                   : "";
    }

    /// Where the token that was just read began.
    Place token_place() {
        token_start_ = gap_after(read_).end;
        read_ = static_cast<std::size_t>(input_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return diagnostics_->place_at(file_, token_start_);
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

    bool add_number() {
        JsonNode node = begin(JsonNode::Kind::number);
        // The parser has looked one past the number's end, unless the file ends there.
        read_ -= text_[read_ - 1] >= '0' && text_[read_ - 1] <= '9' ? 0 : 1;
        const std::optional<double> number = parse_number(text_.substr(token_start_, read_ - token_start_));
        if (!number) {
            diagnostics_->error(node.place, "malformed JSON: this is no number that can be held");
            return false;
        }
        node.number = *number;
        return add(std::move(node));
    }

    bool add(JsonNode&& node) {
        follows_a_value_ = true;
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
        follows_a_value_ = false;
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
    Diagnostics* diagnostics_;
    std::string_view text_;
    std::istringstream input_;
    std::size_t read_ = 0;
    std::size_t token_start_ = 0;
    bool follows_a_value_ = false;
    std::string key_;
    Place key_place_;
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

std::optional<JsonNode> read_json_tree(const std::string& path, std::string_view bytes, Diagnostics& diagnostics) {
    const base::FloatMode standard;
    return JsonTreeBuilder(add_decoded_file(path, bytes, "save the file as UTF-8", diagnostics), diagnostics).run();
}

} // namespace entente::reading
