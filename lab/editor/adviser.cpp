// What a name is, where it is declared, and where it is used.
#include "editor/adviser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lab::editor {
namespace {

/// A comment or a line of wording stays text, whatever marks it holds. Backticks are left to mark code.
std::string as_markdown(std::string_view text) {
    std::string out;
    bool is_code = false;
    const bool has_pairs = std::count(text.begin(), text.end(), '`') % 2 == 0;
    for (const char c : text) {
        is_code = is_code != (c == '`' && has_pairs);
        const bool is_mark = std::string_view("\\*[]<>&").find(c) != std::string_view::npos || (c == '`' && !has_pairs);
        out.append(is_mark && !is_code ? "\\" : "").push_back(c);
    }
    return out;
}

std::string as_code(std::string code) {
    std::replace(code.begin(), code.end(), '`', '\'');
    return "```entente\n" + code + "\n```";
}

} // namespace

Adviser::Adviser(editing::Survey survey, const std::vector<File>& tests, UriOf uri_of)
    : survey_(std::move(survey)), uri_of_(std::move(uri_of)) {
    for (std::size_t name = 0; name < survey_.names.size(); ++name) {
        if (survey_.names[name].kind != "variable") {
            by_text_.emplace(survey_.names[name].text, name);
        }
    }
    for (const File& test : tests) {
        add_test(test);
    }
}

int Adviser::number_of(std::string_view path) const {
    const auto& files = survey_.files;
    const auto found = std::find_if(files.rbegin(), files.rend(), [&](const auto& each) { return each.path == path; });
    return static_cast<int>(files.rend() - found) - 1;
}

const editing::SourceFile* Adviser::file(std::string_view path) const {
    const int number = number_of(path);
    return number < 0 ? nullptr : &file_of({number});
}

std::string Adviser::address_of(Span span) const {
    const editing::SourceFile& file = file_of(span);
    const std::string& layer = survey_.layers[file.layer];
    const std::size_t above = file.path.starts_with(layer) ? layer.rfind('/') + 1 : 0;
    return fmt::format("{}:{}", file.path.substr(above), span.line);
}

const editing::Mention* Adviser::mention_at(std::string_view path, Position position) const {
    const int number = number_of(path);
    if (number < 0 || position.line < 0 || position.line == std::numeric_limits<int>::max()) {
        return nullptr;
    }
    const int line = position.line + 1;
    const int column = static_cast<int>(bytes_before(line_in(file_of({number}).text, line), position.character)) + 1;
    const Mention* found = nullptr;
    for (const Mention& mention : survey_.mentions) {
        const Span& span = mention.span;
        if (span.file == number && span.line == line && span.column <= column && column <= span.column + span.length &&
            (found == nullptr || found->span != span || mention.role == Mention::Role::shorthand)) {
            found = &mention;
        }
    }
    return found;
}

const editing::Name& Adviser::original_of(const Name& name) const {
    const Name* at = &name;
    while ((at->kind == "change" || at->kind == "remove") && at->replaces) {
        at = &survey_.names[*at->replaces];
    }
    return *at;
}

std::string Adviser::heading_of(const Name& name) const {
    return name.heading.empty() && name.parent ? survey_.names[*name.parent].heading : name.heading;
}

std::string Adviser::markdown_for(const Name& name) const {
    std::string text = as_code(heading_of(name));
    const auto add = [&](const std::string& paragraph) { text += paragraph.empty() ? "" : "\n\n" + paragraph; };
    const Name* explained = &name;
    while (explained->comment.empty() && explained->replaces) {
        explained = &survey_.names[*explained->replaces];
    }
    add(as_markdown(explained->comment));
    for (const std::string& key : name.keys) {
        if (const auto line = survey_.english.find(key); line != survey_.english.end() && !line->second.empty()) {
            add("> " + as_markdown(line->second));
            break;
        }
    }
    if (name.kind != "variable" && name.kind != "parameter") {
        add(as_markdown(address_of(name.span)));
    }
    if (name.replaces) {
        const Name& old = survey_.names[*name.replaces];
        add(fmt::format("It replaces {}:\n{}", as_markdown(address_of(old.span)), as_code(heading_of(old))));
    }
    for (const Name& other : survey_.names) {
        if (other.replaces && &survey_.names[*other.replaces] == &name) {
            const char* verb = other.kind == "change" ? "Changed" : other.kind == "remove" ? "Removed" : "Replaced";
            add(fmt::format("{} at {}", verb, as_markdown(address_of(other.span))));
        }
    }
    return text;
}

Json Adviser::hover(std::string_view path, Position position) const {
    const Mention* mention = mention_at(path, position);
    if (mention == nullptr) {
        return nullptr;
    }
    return {{"contents", {{"kind", "markdown"}, {"value", markdown_for(original_of(survey_.names[mention->name]))}}},
            {"range", range_of(mention->span)}};
}

Json Adviser::definition(std::string_view path, Position position) const {
    const Mention* mention = mention_at(path, position);
    if (mention == nullptr) {
        return nullptr;
    }
    const Name& name = survey_.names[mention->name];
    if (mention->role != Mention::Role::declaration) {
        return location_of(name.span);
    }
    // From a declaration there is still somewhere to go: to what it replaces, or else to its wording.
    if (name.replaces) {
        return location_of(survey_.names[*name.replaces].span);
    }
    const auto worded = std::find_if(survey_.mentions.rbegin(), survey_.mentions.rend(), [&](const Mention& each) {
        const std::string_view line = each.role == Mention::Role::wording && survey_.names[each.name].kin == name.kin
                                          ? line_in(file_of(each.span).text, each.span.line)
                                          : "";
        return !name.keys.empty() && line.find('"' + name.keys[0] + '"') != std::string_view::npos &&
               file_of(each.span).path.ends_with("en.json");
    });
    return location_of(worded == survey_.mentions.rend() ? name.span : worded->span);
}

Json Adviser::references(std::string_view path, Position position, bool with_declarations) const {
    const Mention* asked = mention_at(path, position);
    Json found = Json::array();
    Span last;
    for (const Mention& mention : asked == nullptr ? std::vector<Mention>() : survey_.mentions) {
        const Name& name = survey_.names[mention.name];
        const bool is_wanted = with_declarations || mention.role != Mention::Role::declaration || name.replaces;
        if (name.kin == survey_.names[asked->name].kin && is_wanted &&
            std::exchange(last, mention.span) != mention.span) {
            found.push_back(location_of(mention.span));
        }
    }
    return found;
}

} // namespace entente::lab::editor
