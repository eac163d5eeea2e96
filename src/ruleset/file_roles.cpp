#include "ruleset/file_roles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {
namespace {

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// `war/Toll.rules.txt` is `war/`, `toll.rules` and `txt`.
struct PathParts {
    std::string folder;
    std::string stem;
    std::string extension;

    explicit PathParts(std::string_view path) : folder(base::lower_case(path.substr(0, path.rfind('/') + 1))) {
        const std::string name = base::lower_case(path.substr(folder.size()));
        const std::size_t dot = std::min(name.rfind('.'), name.size());
        stem = name.substr(0, dot);
        extension = name.substr(std::min(dot + 1, name.size()));
    }

    bool is_under_text() const { return folder.starts_with("text/") || folder.find("/text/") != std::string::npos; }
};

/// As `fr` and `pt-br` are.
bool is_like_a_language(std::string_view stem) {
    const std::string_view code = stem.substr(0, stem.find_first_of("-_"));
    return code.size() == 2 && code.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos &&
           stem.size() <= 7 && !is_any_of(code, {"ai", "ui", "fx"});
}

/// The folders that wrap the whole ruleset, as unzipping leaves them.
std::string wrapping_of(const std::vector<std::string>& paths) {
    std::optional<std::string> shared;
    for (const std::string& path : paths) {
        const PathParts parts(path);
        if (is_any_of(parts.extension, {"rules", "xml"}) || (parts.extension == "json" && parts.is_under_text())) {
            const std::string& so_far = shared ? *shared : parts.folder;
            shared = std::string(
                so_far.begin(),
                std::mismatch(so_far.begin(), so_far.end(), parts.folder.begin(), parts.folder.end()).first);
        }
    }
    const std::string folders = '/' + shared.value_or("");
    return folders.substr(1, std::min({folders.rfind('/'), folders.find("/text/"), folders.find("/tests/")}));
}

std::string advice_for(const PathParts& parts) {
    const PathParts inner(parts.stem);
    const bool is_wording =
        parts.is_under_text() || is_like_a_language(inner.stem) || is_any_of(inner.stem, {"text", "texts", "wording"});
    // Editors add these to the name that was typed. Any other, such as `.bak`, was added to set the file aside.
    if (is_any_of(parts.extension, {"txt", "rtf", "doc", "docx", "odt"}) &&
        (is_any_of(inner.extension, {"rules", "xml"}) || (inner.extension == "json" && is_wording))) {
        return fmt::format("save it as plain text, with a name that ends in .{}", inner.extension);
    }
    if (is_any_of(parts.extension, {"rule", "rules ", "rulez", "ruls"}) ||
        (parts.stem == "rules" && is_any_of(parts.extension, {"", "txt"}))) {
        return "the name of a file of rules ends in .rules";
    }
    if ((is_any_of(parts.extension, {"json", "jsonc", "json5"}) && is_wording) ||
        (parts.folder == "text/" && is_like_a_language(parts.stem) && parts.extension == "txt")) {
        return fmt::format("wording belongs in text/{}.json",
                           is_like_a_language(inner.stem) ? inner.stem : "<language>");
    }
    return "";
}

FileRole role_of(std::string_view path) {
    const PathParts parts(path);
    if (parts.folder.starts_with("tests/")) {
        return {.is_for_tests = true};
    }
    if (is_any_of(parts.extension, {"rules", "xml"})) {
        return {parts.extension == "xml" ? LayerFile::Form::xml : LayerFile::Form::rules};
    }
    if (parts.extension == "json" && ("/" + parts.folder).ends_with("/text/")) {
        return {LayerFile::Form::text, std::string(path.substr(parts.folder.size(), parts.stem.size()))};
    }
    return {.advice = advice_for(parts)};
}

} // namespace

std::vector<FileRole> roles_of(const std::vector<std::string>& paths) {
    const std::string wrapping = wrapping_of(paths);
    std::vector<FileRole> roles;
    roles.reserve(paths.size());
    for (const std::string_view path : paths) {
        roles.push_back(role_of(path.substr(base::lower_case(path).starts_with(wrapping) ? wrapping.size() : 0)));
    }
    return roles;
}

} // namespace entente::rules
