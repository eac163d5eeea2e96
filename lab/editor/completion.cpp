// What could stand at the cursor. The compiler is asked, with a made-up word put there; where it cannot tell, we guess.
#include "editor/adviser.hpp"

#include "test/review.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

namespace entente::lab::editor {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view blank = "qq_word_at_the_cursor";

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

Words words_in(std::string_view text) {
    std::istringstream in{std::string(text)};
    return {std::istream_iterator<std::string>(in), {}};
}

/// The line with the brackets that it leaves open closed, since the compiler reads no further than a mistake.
std::string closed(std::string line) {
    line.erase(std::min(line.find('#', line.find(blank)), line.size()));
    std::string closers;
    for (const char c : line) {
        if (c == '(' || c == '[') {
            closers.insert(closers.begin(), c == '(' ? ')' : ']');
        } else if (closers.starts_with(c)) {
            closers.erase(0, 1);
        }
    }
    const std::size_t last = line.find_last_not_of(" \t");
    return line[last] == ',' ? line : line + closers;
}

/// The words of the language that the compiler has no list of.
Words keywords_after(std::string_view before) {
    const Words words = words_in(before);
    if (before.empty() || before.ends_with('.') || (!words.empty() && words.back().ends_with(':'))) {
        return {};
    }
    if (words.empty()) {
        return {"let", "if",   "else",    "for",     "while", "end",  "return", "start", "say",
                "ask", "wait", "because", "finally", "drop",  "hide", "dim",    "each"};
    }
    return is_among(words.back(), {"on", "rule", "scene", "with", "without", "needs", "remove", "before", "after"})
               ? Words()
               : Words{"if", "unless", "then",  "else", "and", "or",    "not",  "otherwise", "in",     "where", "of",
                       "by", "sum",    "count", "any",  "all", "first", "best", "highest",   "lowest", "turns"};
}

/// The protocol's `CompletionItemKind`.
int item_kind_of(std::string_view kind) {
    return kind.empty()                                                                        ? 6
           : is_among(kind, {"rule", "builtin", "verb", "scene", "action", "item"})            ? 3
           : is_among(kind, {"event", "report", "order", "signal"})                            ? 23
           : is_among(kind, {"member", "treaty", "personality", "modifier", "good", "option"}) ? 20
           : kind == "setting"                                                                 ? 21
                                                                                               : 5;
}

} // namespace

/// The steps, labels and options of what the `change` above that line edits.
Words Adviser::parts_of_changed(std::string_view text, int line) const {
    while (line > 1 && line_in(text, line).find_first_not_of(" \t#") != 0) {
        --line;
    }
    const Words heading = words_in(line_in(text, line));
    Words parts;
    for (const Name& name : heading.size() > 2 && heading[0] == "change" ? survey_.names : std::vector<Name>()) {
        const Name* owner = name.parent ? &survey_.names[*name.parent] : nullptr;
        owner = owner != nullptr && owner->parent ? &survey_.names[*owner->parent] : owner;
        if (owner != nullptr && owner->text == heading[2] &&
            is_among(name.kind, {"step", "label", "option", "speech"})) {
            parts.push_back(name.text);
        }
    }
    return parts;
}

Words Adviser::guesses(const std::string& path, int line, std::string_view before) const {
    Words words;
    if (path.ends_with(".json")) {
        for (const auto& entry : survey_.english) {
            words.push_back(entry.first);
        }
        for (const Name& name : survey_.names) {
            words.insert(words.end(), name.keys.begin(), name.keys.end());
        }
        return words;
    }
    const bool is_test = path.ends_with(".test");
    const bool wants_reason = is_test && (before.find("because ") != std::string_view::npos || before.ends_with("by "));
    const bool wants_field = before.ends_with('.') || (path.ends_with(".xml") && before.ends_with('['));
    const int number = number_of(path);
    for (const Name& name : survey_.names) {
        const Name& owner = name.parent ? survey_.names[*name.parent] : name;
        const bool is_field = is_among(name.kind, {"fact", "state", "kept", "trait", "good"}) ||
                              (name.kind == "member" && !name.parent) ||
                              (name.kind == "parameter" && is_among(owner.kind, {"entity", "item"}));
        const bool is_local = is_among(name.kind, {"variable", "parameter"});
        const bool is_here =
            name.span.file == number && (is_test || (owner.first_line <= line && line <= owner.last_line));
        const bool is_reason = is_among(name.kind, {"step", "reason", "modifier"});
        const bool is_global =
            !is_among(name.kind, {"step", "reason", "label", "change", "remove", "test", "trigger"}) &&
            (is_test || !is_among(name.kind, {"speech", "option"}));
        if (wants_reason ? is_reason : wants_field ? is_field : is_local ? is_here : is_global) {
            words.push_back(name.text);
        }
    }
    if (is_test && !wants_reason && !wants_field) {
        for (const Words& more : {test::Vocabulary({}).names({"command"}),
                                  words_in(before).empty() ? test::step_words() : test::function_names()}) {
            words.insert(words.end(), more.begin(), more.end());
        }
    }
    return words;
}

Json Adviser::completions(std::vector<Source> layers, const std::string& path, std::string_view text,
                          Position position) const {
    const int number = std::clamp(position.line, 0, std::numeric_limits<int>::max() - 1) + 1;
    const std::string_view line = line_in(text, number);
    const std::size_t cursor = bytes_before(line, position.character);
    const bool is_rules = path.ends_with(".rules");
    const bool is_wording = path.ends_with(".json");
    const auto is_part = [&](char c) { return is_in_word(c) || (is_wording && c == '.'); };
    std::size_t start = cursor;
    std::size_t end = cursor;
    for (; start > 0 && is_part(line[start - 1]); --start) {
    }
    for (; end < line.size() && is_part(line[end]); ++end) {
    }
    const std::string_view before = line.substr(0, start);
    const Words said = words_in(before);
    const bool is_key = is_wording && (said == Words{"\""} || before.ends_with("{>"));
    if (is_wording ? !is_key && !before.ends_with('{') : before.find('#') != std::string_view::npos) {
        return Json::array();
    }

    const bool names_a_part =
        is_rules && !before.empty() &&
        (said.empty() || (said.size() == 1 && is_among(said[0], {"remove", "before", "after", "options"})));
    Words words = names_a_part && before[0] <= ' ' ? parts_of_changed(text, number) : Words();
    const bool is_settled = !words.empty();
    if (!is_settled && !is_key && !path.ends_with(".test")) {
        std::string filled = std::string(before).append(blank).append(line.substr(end));
        filled = is_rules ? closed(filled) : filled;
        const auto offset = static_cast<std::size_t>(line.data() - text.data());
        for (Source& layer : layers) {
            for (File& file : layer.files) {
                if (layer.name + "/" + file.path == path) {
                    file.bytes = "\xEF\xBB\xBF" + std::string(text).replace(offset, line.size(), filled);
                }
            }
        }
        const Result<Words> known = editing::names_for_blank(layers, std::string(blank));
        words = known ? *known : words;
    }
    if (words.empty() && (is_key || !is_wording)) {
        words = guesses(path, number, before);
    }

    const Json range = range_in(text, number, static_cast<int>(start) + 1, static_cast<int>(cursor - start));
    Json items = Json::array();
    std::set<std::string> listed;
    const auto list = [&](const std::string& word, Json item) {
        const bool needs_quotes = (is_rules || path.ends_with(".test")) && !before.ends_with('"') &&
                                  !std::all_of(word.begin(), word.end(), is_in_word);
        if (listed.insert(word).second) {
            item["label"] = word;
            item["textEdit"] = {{"range", range}, {"newText", needs_quotes ? '"' + word + '"' : word}};
            items.push_back(std::move(item));
        }
    };
    for (const std::string& word : words) {
        const Name* name = nullptr;
        for (auto [it, last] = by_text_.equal_range(word); it != last; ++it) {
            const Name& each = survey_.names[it->second];
            const bool is_part_of_another = is_among(each.kind, {"step", "reason", "label", "option"});
            name = is_among(each.kind, {"change", "remove", "parameter"}) ||
                           (is_part_of_another != is_settled && name != nullptr)
                       ? name
                       : &each;
        }
        Json item{{"kind", item_kind_of(name == nullptr ? "" : std::string_view(name->kind))}};
        if (const auto english = survey_.english.find(word); is_key && english != survey_.english.end()) {
            item["detail"] = english->second;
        } else if (name != nullptr) {
            const std::string heading = heading_of(*name);
            item["detail"] = heading.substr(0, heading.find('\n'));
            item["documentation"] = name->comment;
        }
        list(word, std::move(item));
    }
    constexpr int keyword = 14;
    for (const std::string& word : !is_rules ? Words()
                                   : is_settled
                                       ? (said.empty() ? Words{"remove", "before", "after", "let", "end"} : Words())
                                       : keywords_after(before)) {
        list(word, {{"kind", keyword}});
    }
    return items;
}

} // namespace entente::lab::editor
