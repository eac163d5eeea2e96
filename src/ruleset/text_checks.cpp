#include "ruleset/text_checks.hpp"

#include "ruleset/text_markup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::rules {
namespace {

// Lines are read again for each line and language that includes them. This keeps that linear in the size of the files.
constexpr std::size_t least_work_on_text = 10'000'000;
constexpr std::size_t work_for_each_byte = 10;
constexpr std::size_t most_arguments_listed = 30;

/// A name that a line uses, as a placeholder, a condition or an inclusion.
struct LineMention {
    std::string_view name;
    base::Place place;
    bool is_inclusion = false;
};

void collect_line_mentions(const Line& line, std::vector<LineMention>& mentions) {
    for (std::string_view rest = line.text; !rest.empty();) {
        const LinePiece piece = take_piece(rest);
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

/// A screen may add `you` to any event, to say which side reads of it.
bool is_the_readers(std::string_view key, std::string_view name) {
    return name == "you" && key.starts_with("event.");
}

std::size_t bytes_in(const Line& line) {
    std::size_t bytes = 1 + line.text.size();
    for (std::size_t i = 0; i < line.lines.size(); ++i) {
        bytes += bytes_in(line.lines[i]) + (i < line.conditions.size() ? line.conditions[i].size() : 0);
    }
    return bytes;
}

} // namespace

TextChecker::TextChecker(const Texts& texts, base::Diagnostics& diagnostics)
    : texts_(&texts), diagnostics_(&diagnostics), work_left_(least_work_on_text + work_for_each_byte * texts.size()) {}

bool TextChecker::can_afford(const Line& line) {
    if (work_left_ == 0) {
        return false;
    }
    work_left_ -= std::min(work_left_, bytes_in(line));
    if (work_left_ == 0) {
        diagnostics_->error(line.place, "lines are included by others too often to be checked, this one among them");
    }
    return work_left_ > 0;
}

void TextChecker::check_inclusions() {
    for (const std::string& language : texts_->languages()) {
        language_ = language;
        extents_.clear();
        for (const auto& [key, line] : texts_->lines(language)) {
            if (visit(key, line).cost > rendering_budget(key)) {
                diagnostics_->warning(line.place, fmt::format("the line '{}', with those that it includes, comes to "
                                                              "more than {} bytes, and is cut short",
                                                              key, rendering_budget(key)));
            }
        }
    }
}

TextChecker::Extent TextChecker::visit(std::string_view key, const Line& line) {
    if (const auto done = extents_.find(key); done != extents_.end()) {
        return done->second;
    }
    if (!can_afford(line)) {
        return {};
    }
    path_.push_back(key);
    Extent extent;
    for (const LineMention& mention : line_mentions(line)) {
        if (mention.is_inclusion) {
            extent.height = std::max(extent.height, follow(mention.name, mention.place));
        }
    }
    path_.pop_back();
    extent.cost = cost_of(line);
    extents_.emplace(key, extent);
    return extent;
}

/// Gives the height of the line that includes `key`, as far as that goes.
std::size_t TextChecker::follow(std::string_view key, base::Place place) {
    included_.insert(key);
    const Line* target = texts_->find_or_english(language_, key);
    if (target == nullptr) {
        const std::string hint = diagnostics_->did_you_mean(key, [&] {
            std::vector<std::string> known = texts_->keys(language_);
            const std::vector<std::string> english = texts_->keys("en");
            known.insert(known.end(), english.begin(), english.end());
            return known;
        });
        diagnostics_->error(place, fmt::format("there is no line '{:.200}' to include{}", key, hint));
        return 0;
    }
    if (const auto again = std::find(path_.begin(), path_.end(), key); again != path_.end()) {
        report_cycle({again, path_.end()});
        return 0;
    }
    const std::size_t below = path_.size() > deepest_inclusion ? 0 : visit(key, *target).height;
    if (path_.size() + below > deepest_inclusion) {
        diagnostics_->error(place, fmt::format("lines include each other more than {} deep", deepest_inclusion));
        return 0;
    }
    return below + 1;
}

std::size_t TextChecker::cost_of(const Line& line) const {
    // Anything past every budget is as good as the true figure, which could overflow.
    const auto capped = [](std::size_t cost) { return std::min(cost, rendering_budget("") + 1); };
    std::size_t inner = 0;
    for (const Line& each : line.lines) {
        inner = capped(line.form == Line::Form::parts ? inner + cost_of(each) : std::max(inner, cost_of(each)));
    }
    for (std::string_view rest = line.text; !rest.empty();) {
        const LinePiece piece = take_piece(rest);
        if (const auto other = piece.kind == LinePiece::Kind::inclusion ? extents_.find(piece.text) : extents_.end();
            other != extents_.end()) {
            inner = capped(inner + other->second.cost);
        }
    }
    return capped(1 + line.text.size() + line.lines.size() + inner);
}

// Told from its first key, a cycle reads the same in every language that meets it, and is listed once.
void TextChecker::report_cycle(std::vector<std::string_view> cycle) const {
    if (diagnostics_->has_room_for(Severity::error)) {
        std::rotate(cycle.begin(), std::min_element(cycle.begin(), cycle.end()), cycle.end());
        diagnostics_->error(texts_->find_or_english(language_, cycle[0])->place,
                            fmt::format("these lines form a cycle: {} -> {}", fmt::join(cycle, " -> "), cycle[0]));
    }
}

void TextChecker::check_names(std::string_view language, std::string_view key, const Names& names) {
    std::vector<std::string_view> queue{key};
    std::set<std::string_view> queued{key};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Line* line = texts_->find_or_english(language, queue[next]);
        if (line == nullptr || !can_afford(*line)) {
            continue;
        }
        for (const LineMention& mention : line_mentions(*line)) {
            if (mention.is_inclusion) {
                if (queued.insert(mention.name).second) {
                    queue.push_back(mention.name);
                }
            } else if (!names.contains(mention.name) && !is_the_readers(key, mention.name) &&
                       diagnostics_->has_room_for(Severity::error)) {
                std::string hint = diagnostics_->did_you_mean(
                    mention.name, [&] { return std::vector<std::string>(names.begin(), names.end()); });
                if (hint.empty() && !names.empty() && names.size() <= most_arguments_listed) {
                    hint = fmt::format("; it has {}", fmt::join(names, ", "));
                }
                diagnostics_->error(mention.place,
                                    fmt::format("the line '{}' has no argument '{:.200}'{}", key, mention.name, hint));
            }
        }
    }
}

} // namespace entente::rules
