// A designer's test, for an editor: the names that it gives, those of the rules that it uses, and its mistakes.
#include "editor/adviser.hpp"

#include "editor/fixtures.hpp"
#include "scenario/mistakes.hpp"
#include "test/review.hpp"

#include <algorithm>

namespace entente::lab::editor {
namespace {

/// How well a kind of name suits a word of a test, or 0 if it cannot be meant.
int fitness_of(const editing::Name& name, const test::Line& line, std::size_t at, const editing::Survey& survey) {
    const auto on_line = [&](std::string_view word, std::size_t until) {
        return std::any_of(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(until),
                           [&](const test::Token& token) { return token.is(word); });
    };
    const std::string& kind = name.kind;
    if (kind == "change" || kind == "remove" || kind == "label" || kind == "test" || kind == "audience") {
        return 0;
    }
    if (kind == "parameter") {
        const editing::Name& owner = survey.names[name.parent.value_or(0)];
        const bool is_field = (owner.kind == "entity" || owner.kind == "item") && at > 0 && line[at - 1].is(".");
        return line[at + 1].is(":") && on_line(owner.text, at) ? 4 : is_field ? 1 : 0;
    }
    const bool wants_reason = on_line("because", at) || on_line("vetoed", at) || (at > 0 && line[at - 1].is("refusal"));
    const bool wants_option = on_line("answer", at) || on_line("open", at) || on_line("option", at);
    if (kind == "step" || kind == "reason" || kind == "option") {
        return (kind == "option" ? wants_option : wants_reason) ? 3 : 1;
    }
    const bool is_action = at > 0 && line[at - 1].is("act");
    return kind == "action" ? (is_action ? 3 : 1) : kind == "feature" ? 1 : 2;
}

} // namespace

void Adviser::add_test(const File& test) {
    const auto number = static_cast<int>(survey_.files.size());
    survey_.files.push_back({test.path, reading::decode(test.bytes).text, survey_.layers.size() - 1});
    std::vector<test::Line> lines;
    try {
        lines = test::lines_of(survey_.files.back().text);
    } catch (const test::Mistake&) {
        return; // `mistakes_in_test` tells of it.
    }
    const auto span_of = [&](const test::Token& token) {
        const int quote = token.form == test::Token::Form::text ? 1 : 0;
        return Span{number, token.place.line, token.place.column + quote, static_cast<int>(token.text.size())};
    };
    const auto declare = [&](const test::Token& token, const char* kind) {
        const std::string_view heading = line_in(survey_.files.back().text, token.place.line);
        survey_.names.push_back({token.text, kind, span_of(token), token.place.line, token.place.line,
                                 std::string(heading.substr(heading.find_first_not_of(" \t")))});
        return survey_.names.back().kin = survey_.names.size() - 1;
    };
    const auto own = test::own_names(lines);
    std::map<std::string_view, std::size_t> declared;
    std::optional<std::size_t> open_test;
    for (const test::Line& line : lines) {
        if (line[0].is("test") && line[1].form == test::Token::Form::text && !line[1].text.empty()) {
            open_test = declare(line[1], "test");
            continue;
        }
        if (open_test) {
            survey_.names[*open_test].last_line = line.back().place.line;
        }
        const std::vector<std::string>& keywords = test::step_words();
        const bool has_keyword =
            std::count(keywords.begin(), keywords.end(), line[0].text) > 0 && !line[1].is("=") && !line[1].is(".");
        for (std::size_t at = has_keyword ? 1 : 0; at + 1 < line.size() && !line[0].is("rules"); ++at) {
            const test::Token& token = line[at];
            if (token.form != test::Token::Form::word && token.form != test::Token::Form::text) {
                continue;
            }
            const bool is_the_rules = line[at + 1].is("(") || (at > 0 && line[at - 1].is("."));
            const auto first = own.find(token.text);
            const bool is_first = first != own.end() && first->second.line == token.place.line &&
                                  first->second.column == token.place.column;
            if (is_first) {
                declared[token.text] = declare(token, "variable");
            }
            const auto local = declared.find(token.text);
            if (is_first || (local != declared.end() && !is_the_rules)) {
                survey_.mentions.push_back(
                    {span_of(token), local->second, is_first ? Mention::Role::declaration : Mention::Role::use});
                continue;
            }
            std::pair<int, std::size_t> best; // The last of equals is the highest layer's.
            for (auto [it, last] = by_text_.equal_range(token.text); it != last; ++it) {
                best = std::max(best, {fitness_of(survey_.names[it->second], line, at, survey_), it->second});
            }
            if (best.first > 0) {
                survey_.mentions.push_back({span_of(token), best.second});
            }
        }
    }
}

Json Adviser::mistakes_in_test(std::string_view path) const {
    Json found = Json::array();
    const editing::SourceFile* test = file(path);
    if (test == nullptr) {
        return found;
    }
    // Rules with a mistake may lack any name. And the survey has the fixtures of all the file's tests at once, so what
    // one of them takes away may be there for the other tests.
    const bool checks_names =
        !sandbox::has_errors(survey_.diagnostics) &&
        std::none_of(survey_.files.begin(), survey_.files.end(),
                     [](const editing::SourceFile& each) { return is_fixture_that_takes_away(each.path, each.text); });
    for (const test::Mistake& mistake :
         test::mistakes_in(test->text, test::Vocabulary(survey_.declarations), checks_names)) {
        const Json json = diagnostic_json(
            {.line = mistake.place.line, .column = mistake.place.column, .message = mistake.message}, test->text);
        if (std::find(found.begin(), found.end(), json) == found.end()) {
            found.push_back(json);
        }
    }
    return found;
}

} // namespace entente::lab::editor
