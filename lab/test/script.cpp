// From a file's text to its tests, as lines of tokens.
#include "test/syntax.hpp"

#include "printer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

namespace entente::lab::test {
namespace {

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

/// Takes the token that `rest` begins with.
Token take_token(std::string_view& rest, Place place) {
    const auto at = [&](std::size_t i) { return i < rest.size() ? rest[i] : '\0'; };
    const auto take = [&](Token::Form form, std::size_t from, std::size_t to, std::size_t length) {
        Token token{form, std::string(rest.substr(from, to - from)), place};
        rest.remove_prefix(length);
        return token;
    };
    std::size_t end = 1;
    if (at(0) == '"') {
        end = rest.find('"', 1);
        if (end == std::string_view::npos) {
            throw Mistake{place, "this text has no closing quote"};
        }
        return take(Token::Form::text, 1, end, end + 1);
    }
    if (is_digit(at(0))) {
        while (is_digit(at(end)) || (at(end) == '.' && is_digit(at(end + 1)))) {
            ++end;
        }
        return take(Token::Form::number, 0, end, end);
    }
    if (is_letter(at(0)) || (at(0) == '$' && is_letter(at(1)))) {
        while (is_letter(at(end)) || is_digit(at(end))) {
            ++end;
        }
        return at(0) == '$' ? take(Token::Form::placeholder, 1, end, end) : take(Token::Form::word, 0, end, end);
    }
    if ((at(1) == '=' && std::string_view("=!<>").find(at(0)) != std::string_view::npos) || rest.starts_with("//")) {
        end = 2;
    } else if (std::string_view("()[],:.|=<>+-*/%").find(at(0)) == std::string_view::npos) {
        throw Mistake{place,
                      fmt::format("'{}' means nothing here; put a name or a path that holds it in quotes", at(0))};
    }
    return take(Token::Form::symbol, 0, end, end);
}

bool is_only(const Line& line, std::string_view word) {
    return line.size() == 2 && line[0].is(word);
}

bool opens_block(const Line& line) {
    int depth = 0;
    for (const Token& token : line) {
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        if (depth == 0 && token.is(":")) {
            return false;
        }
    }
    return line[0].is("for") || line[0].is("repeat");
}

std::vector<Line> cells_of(const Line& row) {
    std::vector<Line> cells(1);
    for (const Token& token : row) {
        if (token.is("|")) {
            cells.emplace_back();
        } else if (token.form != Token::Form::end) {
            cells.back().push_back(token);
        }
    }
    return cells;
}

std::string spelling_of(const Line& cell) {
    std::string text;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        const bool touches =
            i == 0 || cell[i].place.column == cell[i - 1].place.column + static_cast<int>(cell[i - 1].text.size());
        text += (touches ? "" : " ") + cell[i].text;
    }
    return text;
}

Case filled_in(const Case& test, const std::vector<Line>& headings, const Line& row) {
    const std::vector<Line> cells = cells_of(row);
    if (cells.size() != headings.size()) {
        throw Mistake{row[0].place, fmt::format("this row has {}, and the table has {}", counted(cells.size(), "cell"),
                                                counted(headings.size(), "column"))};
    }
    std::map<std::string, Line> columns;
    std::vector<std::string> told;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (headings[i].size() != 1 || !columns.emplace(headings[i][0].text, cells[i]).second) {
            throw Mistake{test.place, "each column of this test's cases needs a heading of its own, of one word"};
        }
        told.push_back(fmt::format("{} {}", headings[i][0].text, cells[i].empty() ? "-" : spelling_of(cells[i])));
    }
    Case filled{fmt::format("{} [{}]", test.name, fmt::join(told, ", ")), row[0].place, {}};
    std::set<std::string> used;
    for (const Line& line : test.lines) {
        Line out;
        for (const Token& token : line) {
            const auto column = token.form == Token::Form::placeholder ? columns.find(token.text) : columns.end();
            if (column == columns.end()) {
                out.push_back(token);
            } else {
                out.insert(out.end(), column->second.begin(), column->second.end());
                used.insert(token.text);
            }
        }
        if (out.size() > 1) {
            filled.lines.push_back(std::move(out));
        }
    }
    for (const Line& heading : headings) {
        if (!used.contains(heading[0].text)) {
            throw Mistake{heading[0].place, fmt::format("no step uses ${}", heading[0].text)};
        }
    }
    return filled;
}

/// Reads from a `test` line to its `end`, and leaves `at` there.
void read_test(const std::vector<Line>& lines, std::size_t& at, std::vector<Case>& cases) {
    const Line& head = lines[at];
    if (head.size() != 3 || head[1].form != Token::Form::text) {
        throw Mistake{head[0].place, "a test begins: test \"what it shows\""};
    }
    Case test{head[1].text, head[0].place, {}};
    std::optional<std::vector<Line>> table;
    for (int depth = 0;;) {
        if (++at == lines.size() || lines[at][0].is("test")) {
            throw Mistake{test.place, "this test has no 'end'"};
        }
        const Line& line = lines[at];
        if (is_only(line, "end") && depth-- == 0) {
            break;
        }
        if (table) {
            table->push_back(line);
        } else if (is_only(line, "cases") && depth == 0) {
            table.emplace();
        } else {
            depth += opens_block(line) ? 1 : 0;
            test.lines.push_back(line);
        }
    }
    if (!table) {
        cases.push_back(std::move(test));
        return;
    }
    if (table->size() < 2) {
        throw Mistake{test.place, "a table of cases needs a line of headings and at least one row"};
    }
    for (std::size_t row = 1; row < table->size(); ++row) {
        cases.push_back(filled_in(test, cells_of(table->front()), (*table)[row]));
    }
}

} // namespace

/// A step goes on over the end of a line inside brackets, and after a comma, a `+` or a `then`.
std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    Line line;
    std::vector<Place> brackets;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        std::string_view rest = whole;
        const auto here = [&] { return Place{number, static_cast<int>(whole.size() - rest.size()) + 1}; };
        Place end = here();
        while (true) {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r"), rest.size()));
            if (rest.empty() || rest.front() == '#') {
                break;
            }
            const Token& token = line.emplace_back(take_token(rest, here()));
            end = here();
            if (token.is("(") || token.is("[")) {
                brackets.push_back(token.place);
            } else if ((token.is(")") || token.is("]")) && !brackets.empty()) {
                brackets.pop_back();
            }
        }
        const bool goes_on = !line.empty() && (line.back().is(",") || line.back().is("+") || line.back().is("then"));
        if (!line.empty() && brackets.empty() && (!goes_on || text.empty())) {
            line.push_back({Token::Form::end, "", end});
            lines.push_back(std::exchange(line, {}));
        }
    }
    if (!brackets.empty()) {
        throw Mistake{brackets.front(), "this bracket is never closed"};
    }
    return lines;
}

Script read_script(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        throw Mistake{{1, 1}, "this is not UTF-8 text; save the file as UTF-8"};
    }
    const std::vector<Line> lines = lines_of(text);
    Script script;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at][0].is("test")) {
            read_test(lines, at, script.cases);
        } else if (script.cases.empty()) {
            script.shared.push_back(lines[at]);
        } else {
            throw Mistake{lines[at][0].place, "this is outside any test; what all tests share goes before the first"};
        }
    }
    if (script.cases.empty()) {
        throw Mistake{{1, 1}, "this file has no test"};
    }
    return script;
}

} // namespace entente::lab::test
