// The names that lines of wording mention: in their keys, their placeholders and their variants.
#include "editing/surveyor.hpp"

#include "ruleset/text_markup.hpp"

#include <algorithm>

namespace entente::editing {
namespace {

std::string plainly(const rules::Line& line) {
    if (line.form == rules::Line::Form::variants) {
        return line.lines.empty() ? "" : plainly(line.lines.back());
    }
    std::string text = line.text;
    for (const rules::Line& part : line.lines) {
        text += (text.empty() ? "" : " ") + plainly(part);
    }
    return text;
}

/// Calls `visit` with each string in it, and its place. A variant's condition is given as a placeholder.
template <class Visit> void each_markup(const reading::JsonNode& node, const Visit& visit) {
    visit(node.text, node.place);
    for (const reading::JsonNode& child : node.children) {
        if (!child.key.empty()) {
            visit("{" + child.key + "}", child.key_place);
        }
        each_markup(child, visit);
    }
}

} // namespace

void Surveyor::read_wording(const rules::Rules& rules) {
    for (const auto& [key, line] : rules.texts.lines("en")) {
        survey_.english.emplace_hint(survey_.english.end(), key, plainly(line));
    }
    std::multimap<std::string_view, std::size_t> by_key;
    for (std::size_t name = 0; name < survey_.names.size(); ++name) {
        for (const std::string& key : survey_.names[name].keys) {
            by_key.emplace(key, name);
        }
    }
    for (std::size_t file = 0; file < survey_.files.size(); ++file) {
        // A shipped translation cannot be renamed, and only repeats the English file's mentions.
        const bool is_shipped = rules::is_shipped(survey_.layers[survey_.files[file].layer]);
        if (base::lower_case(survey_.files[file].path).ends_with(is_shipped ? "/en.json" : ".json")) {
            read_lines(static_cast<int>(file), by_key);
        }
    }
}

void Surveyor::read_lines(int file, const std::multimap<std::string_view, std::size_t>& by_key) {
    const SourceFile& source = survey_.files[static_cast<std::size_t>(file)];
    // The nearest at or beneath the wording's own layer.
    const auto owner_of = [&](std::string_view key) {
        Parent owner;
        for (auto [it, last] = by_key.equal_range(key); it != last; ++it) {
            const std::size_t layer = layer_of(it->second);
            owner = layer <= source.layer && (!owner || layer > layer_of(*owner)) ? it->second : owner;
        }
        return owner;
    };
    base::Diagnostics told_already;
    const reading::JsonNode lines =
        reading::read_json_tree("", source.text, told_already).value_or(reading::JsonNode());
    for (const reading::JsonNode& line : lines.children) {
        const Parent owner = owner_of(line.key);
        read_markup("{>" + line.key + "}", {file, line.key_place.line, line.key_place.column}, owner, owner_of);
        each_markup(line, [&](std::string_view text, base::Place place) {
            read_markup(text, {file, place.line, place.column}, owner, owner_of);
        });
    }
}

/// `owner` is what the line words.
void Surveyor::read_markup(std::string_view text, base::Place place, Parent owner,
                           const std::function<Parent(std::string_view)>& owner_of) {
    const auto mention = [&](Parent name, base::Place from) {
        if (const Span span = name ? span_of(survey_.names[*name].text, from) : Span{}; span.length > 0) {
            survey_.mentions.push_back({span, *name, Mention::Role::wording});
        }
    };
    const std::string_view written = line_at(place.file, place.line);
    for (auto from = static_cast<std::size_t>(place.column); !text.empty();) {
        const rules::LinePiece piece = rules::take_piece(text);
        if (piece.kind == rules::LinePiece::Kind::literal || piece.kind == rules::LinePiece::Kind::stray_brace) {
            from = written.find('{', from);
            continue;
        }
        const std::size_t at = written.find(piece.text, from);
        if (at == std::string_view::npos) {
            return;
        }
        from = at + piece.text.size();
        const auto place_after = [&](std::size_t mark) {
            return base::Place{place.file, place.line, static_cast<int>(at + (mark + 1)) + 1};
        };
        const base::Place start{place.file, place.line, static_cast<int>(at) + 1};
        if (piece.kind == rules::LinePiece::Kind::inclusion) {
            const Parent named = owner_of(piece.text);
            const std::size_t dot = piece.text.find('.');
            const bool is_whole = named && survey_.names[*named].text == piece.text;
            mention(named, is_whole ? start : place_after(dot));
            if (!is_whole && dot != std::string_view::npos) {
                mention(owner_of(piece.text.substr(0, dot)), start); // The prompt of an option.
            }
            continue;
        }
        if (const std::size_t equals = piece.text.find('='); equals != std::string_view::npos) {
            mention(owner_of("name." + std::string(piece.text.substr(equals + 1))), place_after(equals));
        }
        // A rule's or a scene's parameters are no arguments of its reason.
        if (!owner || survey_.names[*owner].keys[0].starts_with("reason.")) {
            continue;
        }
        for (std::size_t next = *owner + 1; next < survey_.names.size() && survey_.names[next].kind == "parameter";
             ++next) {
            if (survey_.names[next].text == rules::condition_name(piece.text)) {
                mention(next, start);
            }
        }
    }
}

} // namespace entente::editing
