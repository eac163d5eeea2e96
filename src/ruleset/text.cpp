#include "ruleset/text.hpp"

#include "ruleset/decoding.hpp"
#include "ruleset/text_markup.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {

LinePiece take_piece(std::string_view& text) {
    const auto take = [&](std::size_t length, LinePiece::Kind kind, std::string_view piece) {
        text.remove_prefix(length);
        return LinePiece{kind, piece};
    };
    const auto is_brace = [](char c) { return c == '{' || c == '}'; };
    const auto next = static_cast<std::size_t>(std::find_if(text.begin() + 1, text.end(), is_brace) - text.begin());
    if (text[0] != '{' && text[0] != '}') {
        return take(next, LinePiece::Kind::literal, text.substr(0, next));
    }
    if (text.starts_with("{{") || text.starts_with("}}")) {
        return take(2, LinePiece::Kind::literal, text.substr(0, 1));
    }
    if (text[0] == '}' || next == text.size() || text[next] == '{') {
        return take(1, LinePiece::Kind::stray_brace, text.substr(0, 1));
    }
    return text[1] == '>' ? take(next + 1, LinePiece::Kind::inclusion, trim_space(text.substr(2, next - 2)))
                          : take(next + 1, LinePiece::Kind::placeholder, trim_space(text.substr(1, next - 1)));
}

std::string_view condition_name(std::string_view condition) {
    return trim_space(condition.substr(0, condition.find('=')));
}

namespace {

using reading::JsonNode;

constexpr std::size_t longest_key = 1000;

void check_line_braces(const Line& line, base::Diagnostics& diagnostics) {
    for (std::string_view rest = line.text; !rest.empty();) {
        const LinePiece piece = take_piece(rest);
        if (piece.kind == LinePiece::Kind::stray_brace) {
            diagnostics.error(line.place, piece.text == "{" ? "a '{' is never closed; write '{{' for the brace itself"
                                                            : "a '}' closes nothing; write '}}' for the brace itself");
        } else if (piece.text.empty()) {
            diagnostics.error(line.place, "a pair of braces names nothing; write {placeholder} or {>OTHER_KEY}");
        }
    }
}

Line line_from_json(const JsonNode& node, base::Diagnostics& diagnostics) {
    Line line;
    line.place = node.place;
    if (node.kind == JsonNode::Kind::string) {
        line.text = node.text;
        check_line_braces(line, diagnostics);
    } else if (node.kind == JsonNode::Kind::list) {
        line.form = Line::Form::parts;
    } else if (node.kind == JsonNode::Kind::object) {
        line.form = Line::Form::variants;
    } else {
        diagnostics.error(node.place, fmt::format("a line must be a string, a list or an object of variants, not {}",
                                                  describe(node.kind)));
    }
    bool after_default = false;
    for (const JsonNode& child : node.children) {
        line.lines.push_back(line_from_json(child, diagnostics));
        if (line.form != Line::Form::variants) {
            continue;
        }
        line.conditions.push_back(child.key);
        if (condition_name(child.key).empty()) {
            diagnostics.error(child.key_place, "a variant's key must be 'name', 'name=value' or 'default'");
        } else if (after_default) {
            diagnostics.warning(child.key_place,
                                fmt::format("the variant '{}' is never used; put 'default' last", child.key));
        }
        after_default = after_default || child.key == default_variant;
    }
    return line;
}

/// Keeps its own stack: lines nest 32 deep within each of 16 inclusions, and a host's stack may be small.
class LineRenderer {
public:
    LineRenderer(const Texts& texts, std::string_view language, const std::vector<Filling>& fillings,
                 std::size_t budget)
        : texts_(&texts), language_(language), fillings_(&fillings), budget_(budget) {}

    std::string render(const Line& line) {
        enter(line, 0);
        while (!open_.empty()) {
            Open& top = open_.back();
            if (!top.rest.empty()) {
                add_piece(take_piece(top.rest), top.depth);
                continue;
            }
            // The space that was put before a part goes, if the part came to nothing.
            if (top.space_end == out_.size()) {
                out_.pop_back();
            }
            if (top.line->form != Line::Form::parts || top.next_part == top.line->lines.size()) {
                open_.pop_back();
                continue;
            }
            top.space_end = out_.size() > top.start ? (out_ += ' ').size() : std::string::npos;
            enter(top.line->lines[top.next_part++], top.depth);
        }
        return std::move(out_);
    }

private:
    struct Open {
        const Line* line;
        std::size_t depth; ///< In inclusions.
        std::size_t start; ///< In the output.
        std::string_view rest;
        std::size_t next_part = 0;
        std::size_t space_end = std::string::npos;
    };

    bool spend(std::size_t cost) {
        const bool affordable = cost <= budget_;
        budget_ = affordable ? budget_ - cost : 0;
        return affordable;
    }

    const Filling* filling(std::string_view name) const {
        const auto found =
            std::find_if(fillings_->begin(), fillings_->end(), [&](const Filling& f) { return f.name == name; });
        return found != fillings_->end() ? &*found : nullptr;
    }

    bool holds(std::string_view condition) const {
        if (condition == default_variant) {
            return true;
        }
        const Filling* tested = filling(condition_name(condition));
        const std::string_view raw = tested != nullptr ? std::string_view(tested->raw) : "";
        if (const std::size_t equals = condition.find('='); equals != std::string_view::npos) {
            return raw == trim_space(condition.substr(equals + 1));
        }
        return !raw.empty() && raw != "false" && raw != "0";
    }

    const Line* variant_of(const Line& line) {
        for (std::size_t i = 0; i < line.conditions.size() && spend(line.conditions[i].size()); ++i) {
            if (holds(line.conditions[i])) {
                return &line.lines[i];
            }
        }
        return nullptr;
    }

    void enter(const Line& outer, std::size_t depth) {
        for (const Line* line = &outer; line != nullptr && spend(1 + line->text.size() + line->lines.size());
             line = variant_of(*line)) {
            if (line->form != Line::Form::variants) {
                open_.push_back({line, depth, out_.size(), line->text});
                return;
            }
        }
    }

    void add_piece(const LinePiece& piece, std::size_t depth) {
        if (piece.kind == LinePiece::Kind::placeholder) {
            if (const Filling* found = filling(piece.text); found != nullptr && spend(found->text.size())) {
                out_ += found->text;
            }
        } else if (piece.kind != LinePiece::Kind::inclusion) {
            out_ += piece.text;
        } else if (const Line* other = texts_->find_or_english(language_, piece.text);
                   other != nullptr && depth < deepest_inclusion) {
            enter(*other, depth + 1);
        }
    }

    const Texts* texts_;
    std::string_view language_;
    const std::vector<Filling>* fillings_;
    std::size_t budget_;
    std::vector<Open> open_;
    std::string out_;
};

} // namespace

bool Texts::IgnoringCase::operator()(std::string_view a, std::string_view b) const {
    return a != b && base::lower_case(a) < base::lower_case(b);
}

void Texts::read(const std::string& language, const std::string& path, std::string_view bytes,
                 base::Diagnostics& diagnostics) {
    const std::optional<JsonNode> root = read_json_tree(path, bytes, diagnostics);
    if (!root) {
        return;
    }
    if (root->kind != JsonNode::Kind::object) {
        diagnostics.error(root->place,
                          fmt::format("the file must be an object of keys and lines, not {}", describe(root->kind)));
        return;
    }
    size_ += bytes.size();
    auto& lines = languages_[language];
    for (const JsonNode& member : root->children) {
        if (member.key.size() > longest_key) {
            diagnostics.error(member.key_place, fmt::format("a key can be at most {} bytes", longest_key));
            continue;
        }
        const auto [at, is_new] = lines.insert_or_assign(member.key, line_from_json(member, diagnostics));
        at->second.replaces = !is_new;
    }
}

std::vector<std::string> Texts::languages() const {
    std::vector<std::string> names;
    names.reserve(languages_.size());
    for (const auto& [name, lines] : languages_) {
        names.push_back(name);
    }
    return names;
}

const Texts::Lines& Texts::lines(std::string_view language) const {
    static const Lines no_lines;
    const auto found = languages_.find(language);
    return found != languages_.end() ? found->second : no_lines;
}

std::vector<std::string> Texts::keys(std::string_view language) const {
    std::vector<std::string> names;
    for (const auto& [key, line] : lines(language)) {
        names.push_back(key);
    }
    return names;
}

const Line* Texts::find(std::string_view language, std::string_view key) const {
    const Lines& all = lines(language);
    const auto line = all.find(key);
    return line != all.end() ? &line->second : nullptr;
}

const Line* Texts::find_or_english(std::string_view language, std::string_view key) const {
    const Line* line = find(language, key);
    return line != nullptr ? line : find("en", key);
}

std::optional<std::string> Texts::render(std::string_view language, std::string_view key,
                                         const std::vector<Filling>& fillings) const {
    const Line* line = find_or_english(language, key);
    if (line == nullptr) {
        return std::nullopt;
    }
    return LineRenderer(*this, language, fillings, rendering_budget(key)).render(*line);
}

} // namespace entente::rules
