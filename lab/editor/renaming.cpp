// Renames something wherever the last layer has it: in rules, treaties, personalities, wording and tests.
#include "editor/adviser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace entente::lab::editor {
namespace {

Error cannot_rename(std::string message) {
    return {"cannot_rename", std::move(message)};
}

bool is_plain_name(std::string_view name) {
    return !name.empty() && std::all_of(name.begin(), name.end(), is_in_word) && (name[0] < '0' || name[0] > '9');
}

bool has_word(std::string_view text, std::string_view word) {
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !is_in_word(text[at - 1])) && (end == text.size() || !is_in_word(text[end]))) {
            return true;
        }
    }
    return false;
}

/// One that `after` has on a line where `before` has fewer.
const Diagnostic* first_new(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after) {
    std::map<std::pair<std::string_view, int>, int> counts;
    for (const Diagnostic& old : before) {
        ++counts[{old.file, old.line}];
    }
    const auto found = std::find_if(after.begin(), after.end(), [&](const Diagnostic& each) {
        return --counts[{each.file, each.line}] < 0;
    });
    return found == after.end() ? nullptr : &*found;
}

} // namespace

Result<Json> Adviser::prepare_rename(std::string_view path, Position position) const {
    const Mention* asked = mention_at(path, position);
    if (asked == nullptr || survey_.names[asked->name].span.length == 0) {
        return cannot_rename("there is no name here");
    }
    const Name& name = survey_.names[asked->name];
    for (const Name& kin : survey_.names) {
        if (kin.kin == name.kin && !is_in_last_layer(kin.span)) {
            return cannot_rename(
                fmt::format("'{}' belongs to the rules beneath, at {}", name.text, address_of(original_of(kin).span)));
        }
    }
    for (const editing::SourceFile& file : survey_.files) {
        if (file.is_left_out && file.layer + 1 == survey_.layers.size() && name.kind != "variable" &&
            has_word(file.text, name.text)) {
            return cannot_rename(
                fmt::format("'{}' may be used in {}, which needs a feature that is off", name.text, file.path));
        }
    }
    if (const auto& found = survey_.diagnostics; std::any_of(
            found.begin(), found.end(), [](const Diagnostic& each) { return each.severity == Severity::error; })) {
        return cannot_rename("mend the mistakes in the rules first: they could hide some of its uses");
    }
    return Json{{"range", range_of(asked->span)}, {"placeholder", name.text}};
}

Result<Json> Adviser::rename(std::vector<Source> layers, std::string_view path, Position position,
                             const std::string& new_name) const {
    if (Result<Json> allowed = prepare_rename(path, position); !allowed) {
        return allowed;
    }
    if (!is_plain_name(new_name)) {
        return cannot_rename("a name has only ASCII letters, digits and _, and begins with no digit");
    }
    const Name& name = survey_.names[mention_at(path, position)->name];
    const auto is_renamed = [&](const Mention& mention) { return survey_.names[mention.name].kin == name.kin; };
    std::map<Span, std::string, std::greater<>> edits;
    for (const Mention& mention : survey_.mentions) {
        const Span span = mention.span;
        if (is_renamed(mention) && is_in_last_layer(span) &&
            line_in(file_of(span).text, span.line)
                .substr(static_cast<std::size_t>(span.column - 1))
                .starts_with(name.text)) {
            edits[span] = new_name;
        }
    }
    // `(amount)` is both a label and a variable, and only one of them changes.
    for (const Mention& mention : survey_.mentions) {
        if (const auto edit = edits.find(mention.span);
            edit != edits.end() && mention.role == Mention::Role::shorthand) {
            edit->second = is_renamed(mention) ? name.text + ": " + new_name : new_name + ": " + name.text;
        }
    }

    Json changes = Json::object();
    std::map<std::string, std::string> texts;
    for (const auto& [span, replacement] : edits) {
        const editing::SourceFile& file = file_of(span);
        changes[uri_of_(file)].push_back({{"range", range_of(span)}, {"newText", replacement}});
        const auto offset =
            static_cast<std::size_t>(line_in(file.text, span.line).data() - file.text.data() + span.column - 1);
        texts.try_emplace(file.path, file.text).first->second.replace(offset, name.text.size(), replacement);
    }
    for (File& file : layers.back().files) {
        if (const auto edited = texts.find(layers.back().name + "/" + file.path); edited != texts.end()) {
            file.bytes = "\xEF\xBB\xBF" + edited->second;
        }
    }
    const Result<editing::Survey> after = editing::survey(layers);
    if (!after) {
        return after.error();
    }
    if (const Diagnostic* fresh = first_new(survey_.diagnostics, after->diagnostics)) {
        return cannot_rename(
            fmt::format("that would make a mistake at {}:{}: {}", fresh->file, fresh->line, fresh->message));
    }
    // With no mistake, the new name could still replace something beneath.
    const auto kin_among = [](const editing::Survey& survey, std::size_t files) {
        std::set<std::size_t> kin;
        for (const Name& each : survey.names) {
            kin.insert(static_cast<std::size_t>(each.span.file) < files ? each.kin : 0);
        }
        return kin.size();
    };
    if (kin_among(*after, after->files.size()) < kin_among(survey_, after->files.size())) {
        return cannot_rename(fmt::format("something else is already named '{}'", new_name));
    }
    return Json{{"changes", std::move(changes)}};
}

} // namespace entente::lab::editor
