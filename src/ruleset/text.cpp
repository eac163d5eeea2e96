#include "ruleset/text.hpp"

#include "ruleset/decoding.hpp"
#include "ruleset/json_tree.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace entente::rules {
namespace {

constexpr std::string_view fallback_language = "en";
constexpr std::string_view default_variant = "default";
constexpr std::size_t deepest_inclusion = 16;
// Counts bytes read as well as written, since lines that include each other can multiply even when they are empty.
constexpr std::size_t rendering_budget = 100'000;

struct LinePiece {
    enum class Kind { literal, placeholder, inclusion, stray_brace };

    Kind kind;
    std::string_view text;
};

std::vector<LinePiece> split_line(std::string_view text) {
    std::vector<LinePiece> pieces;
    while (!text.empty()) {
        std::size_t length = std::min(text.find_first_of("{}"), text.size());
        const std::size_t next = text.find_first_of("{}", 1);
        if (length > 0) {
            pieces.push_back({LinePiece::Kind::literal, text.substr(0, length)});
        } else if (text.starts_with("{{") || text.starts_with("}}")) {
            length = 2;
            pieces.push_back({LinePiece::Kind::literal, text.substr(0, 1)});
        } else if (text[0] == '}' || next == std::string_view::npos || text[next] == '{') {
            length = 1;
            pieces.push_back({LinePiece::Kind::stray_brace, text.substr(0, 1)});
        } else if (text[1] == '>') {
            length = next + 1;
            pieces.push_back({LinePiece::Kind::inclusion, trim_space(text.substr(2, next - 2))});
        } else {
            length = next + 1;
            pieces.push_back({LinePiece::Kind::placeholder, trim_space(text.substr(1, next - 1))});
        }
        text.remove_prefix(length);
    }
    return pieces;
}

std::string_view condition_name(std::string_view condition) {
    return trim_space(condition.substr(0, condition.find('=')));
}

void check_line_braces(const Line& line, base::Diagnostics& diagnostics) {
    for (const LinePiece& piece : split_line(line.text)) {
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

/// A name that a line uses, as a placeholder, a condition or an inclusion.
struct LineMention {
    std::string_view name;
    base::Place place;
    bool is_inclusion = false;
};

void collect_line_mentions(const Line& line, std::vector<LineMention>& mentions) {
    for (const LinePiece& piece : split_line(line.text)) {
        const bool is_inclusion = piece.kind == LinePiece::Kind::inclusion;
        if ((is_inclusion || piece.kind == LinePiece::Kind::placeholder) && !piece.text.empty()) {
            mentions.push_back({piece.text, line.place, is_inclusion});
        }
    }
    for (std::size_t i = 0; i < line.conditions.size(); ++i) {
        if (const std::string_view name = condition_name(line.conditions[i]);
            line.conditions[i] != default_variant && !name.empty()) {
            mentions.push_back({name, line.lines[i].place, false});
        }
    }
    for (const Line& inner : line.lines) {
        collect_line_mentions(inner, mentions);
    }
}

std::vector<LineMention> line_mentions(const Line& line) {
    std::vector<LineMention> mentions;
    collect_line_mentions(line, mentions);
    return mentions;
}

const Line* line_or_fallback(const Texts& texts, std::string_view language, std::string_view key) {
    const Line* line = texts.find(language, key);
    return line != nullptr ? line : texts.find(fallback_language, key);
}

/// Follows inclusions as a reader of one language meets them, through English where it lacks a line.
class InclusionChecker {
public:
    InclusionChecker(const Texts& texts, std::string_view language, base::Diagnostics& diagnostics)
        : texts_(&texts), language_(language), diagnostics_(&diagnostics), known_(texts.keys(language)) {
        const std::vector<std::string> english = texts.keys(fallback_language);
        known_.insert(known_.end(), english.begin(), english.end());
    }

    /// Gives the length of the longest chain of inclusions below the line.
    std::size_t visit(std::string_view key, const Line& line) {
        if (const auto done = heights_.find(key); done != heights_.end()) {
            return done->second;
        }
        path_.push_back(key);
        std::size_t height = 0;
        for (const LineMention& mention : line_mentions(line)) {
            if (mention.is_inclusion) {
                height = std::max(height, follow(mention));
            }
        }
        path_.pop_back();
        heights_.emplace(key, height);
        return height;
    }

private:
    std::size_t follow(const LineMention& inclusion) {
        const Line* target = line_or_fallback(*texts_, language_, inclusion.name);
        if (target == nullptr) {
            diagnostics_->error(inclusion.place, fmt::format("there is no line '{}' to include{}", inclusion.name,
                                                             base::did_you_mean(inclusion.name, known_)));
            return 0;
        }
        if (const auto again = std::find(path_.begin(), path_.end(), inclusion.name); again != path_.end()) {
            report_cycle({again, path_.end()});
            return 0;
        }
        const std::size_t below = path_.size() > deepest_inclusion ? 0 : visit(inclusion.name, *target);
        if (path_.size() + below > deepest_inclusion) {
            diagnostics_->error(inclusion.place,
                                fmt::format("lines include each other more than {} deep", deepest_inclusion));
            return 0;
        }
        return below + 1;
    }

    // Told from its first key, a cycle reads the same in every language that meets it, and is listed once.
    void report_cycle(std::vector<std::string_view> cycle) const {
        std::rotate(cycle.begin(), std::min_element(cycle.begin(), cycle.end()), cycle.end());
        diagnostics_->error(line_or_fallback(*texts_, language_, cycle[0])->place,
                            fmt::format("these lines form a cycle: {} -> {}", fmt::join(cycle, " -> "), cycle[0]));
    }

    const Texts* texts_;
    std::string_view language_;
    base::Diagnostics* diagnostics_;
    std::vector<std::string> known_;
    std::vector<std::string_view> path_;
    std::map<std::string_view, std::size_t> heights_;
};

class LineRenderer {
public:
    LineRenderer(const Texts& texts, std::string_view language, const std::vector<Filling>& fillings)
        : texts_(&texts), language_(language), fillings_(&fillings) {}

    std::string render(const Line& line, std::size_t depth) {
        if (!spend(1 + line.text.size() + line.lines.size())) {
            return "";
        }
        switch (line.form) {
        case Line::Form::parts: return render_parts(line, depth);
        case Line::Form::variants: return render_variant(line, depth);
        default: return render_text(line, depth);
        }
    }

private:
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

    std::string render_variant(const Line& line, std::size_t depth) {
        for (std::size_t i = 0; i < line.conditions.size() && spend(line.conditions[i].size()); ++i) {
            if (holds(line.conditions[i])) {
                return render(line.lines[i], depth);
            }
        }
        return "";
    }

    std::string render_parts(const Line& line, std::size_t depth) {
        std::string out;
        for (const Line& part : line.lines) {
            const std::string text = render(part, depth);
            out += out.empty() || text.empty() ? "" : " ";
            out += text;
        }
        return out;
    }

    std::string render_text(const Line& line, std::size_t depth) {
        std::string out;
        for (const LinePiece& piece : split_line(line.text)) {
            if (piece.kind == LinePiece::Kind::placeholder) {
                if (const Filling* found = filling(piece.text); found != nullptr && spend(found->text.size())) {
                    out += found->text;
                }
            } else if (piece.kind != LinePiece::Kind::inclusion) {
                out += piece.text;
            } else if (const Line* other = line_or_fallback(*texts_, language_, piece.text);
                       other != nullptr && depth < deepest_inclusion) {
                out += render(*other, depth + 1);
            }
        }
        return out;
    }

    const Texts* texts_;
    std::string_view language_;
    const std::vector<Filling>* fillings_;
    std::size_t budget_ = rendering_budget;
};

} // namespace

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
    auto& lines = languages_[language];
    for (const JsonNode& member : root->children) {
        lines.insert_or_assign(member.key, line_from_json(member, diagnostics));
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

std::vector<std::string> Texts::keys(std::string_view language) const {
    std::vector<std::string> names;
    if (const auto lines = languages_.find(language); lines != languages_.end()) {
        for (const auto& [key, line] : lines->second) {
            names.push_back(key);
        }
    }
    return names;
}

const Line* Texts::find(std::string_view language, std::string_view key) const {
    const auto lines = languages_.find(language);
    if (lines == languages_.end()) {
        return nullptr;
    }
    const auto line = lines->second.find(key);
    return line != lines->second.end() ? &line->second : nullptr;
}

void Texts::check_names(std::string_view language, std::string_view key, const std::vector<std::string>& names,
                        base::Diagnostics& diagnostics) const {
    std::vector<std::string_view> queue{key};
    std::set<std::string_view> queued{key};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Line* line = line_or_fallback(*this, language, queue[next]);
        if (line == nullptr) {
            continue;
        }
        for (const LineMention& mention : line_mentions(*line)) {
            if (mention.is_inclusion) {
                if (queued.insert(mention.name).second) {
                    queue.push_back(mention.name);
                }
            } else if (std::find(names.begin(), names.end(), mention.name) == names.end()) {
                std::string hint = base::did_you_mean(mention.name, names);
                if (hint.empty() && !names.empty()) {
                    hint = fmt::format("; it has {}", fmt::join(names, ", "));
                }
                diagnostics.error(mention.place,
                                  fmt::format("the line '{}' has no argument '{}'{}", key, mention.name, hint));
            }
        }
    }
}

void Texts::check_inclusions(base::Diagnostics& diagnostics) const {
    for (const auto& [language, lines] : languages_) {
        InclusionChecker checker(*this, language, diagnostics);
        for (const auto& [key, line] : lines) {
            checker.visit(key, line);
        }
    }
}

std::optional<std::string> Texts::render(std::string_view language, std::string_view key,
                                         const std::vector<Filling>& fillings) const {
    const Line* line = line_or_fallback(*this, language, key);
    if (line == nullptr) {
        return std::nullopt;
    }
    return LineRenderer(*this, language, fillings).render(*line, 0);
}

} // namespace entente::rules
