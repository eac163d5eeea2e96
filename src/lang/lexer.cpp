#include "lang/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace entente::lang {
namespace {

constexpr std::size_t longest_name = 200;
constexpr std::string_view no_break_space = "\xC2\xA0"; // As in text pasted from a web page.

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_word_part(char c) {
    static constexpr std::array<bool, 256> table = [] {
        std::array<bool, 256> parts{};
        for (std::size_t d = 0; d < parts.size(); ++d) {
            parts[d] = (d >= '0' && d <= '9') || d == '_' || (d >= 'a' && d <= 'z') || (d >= 'A' && d <= 'Z');
        }
        return parts;
    }();
    return table[static_cast<unsigned char>(c)];
}

bool is_beyond_ascii(char c) {
    return static_cast<unsigned char>(c) >= 0x80;
}

/// Whether a token needs something on both sides, so that a line break beside it ends nothing.
bool joins_lines(const Token& token) {
    if (token.form == Token::Form::symbol) {
        return std::string_view("()[]:.").find(token.text[0]) == std::string_view::npos && !token.is("+=") &&
               !token.is("-=") && !token.is("->");
    }
    static constexpr Spellings joiners{"and", "or", "of", "where", "by", "otherwise", "above", "then", "dim", "ties"};
    return joiners.has(token);
}

/// A token whose text is still in the file.
struct Piece {
    Token::Form form;
    std::string_view text{};
    double number = 0;
};

class Lexer {
public:
    Lexer(int file, base::Diagnostics& diagnostics)
        : file_(file), diagnostics_(diagnostics), text_(diagnostics.text(file)) {}

    std::vector<Token> run() {
        tokens_.reserve(std::min<std::size_t>(text_.size() / 4, 10'000));
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (c == ' ' || c == '\t' || c == '\r') {
                ++at_;
            } else if (is_beyond_ascii(c) && text_.substr(at_).starts_with(no_break_space)) {
                at_ += no_break_space.size();
            } else if (c == '#') {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (c == '\n') {
                end_line();
                line_start_ = ++at_;
                ++line_;
            } else {
                const base::Place place = here();
                push(next(place), place);
            }
        }
        end_line();
        tokens_.push_back({Token::Form::end, "", 0, here()});
        return std::move(tokens_);
    }

private:
    base::Place here() const { return {file_, line_, static_cast<int>(at_ - line_start_) + 1}; }

    void end_line() {
        if (!tokens_.empty() && tokens_.back().form != Token::Form::newline && !joins_lines(tokens_.back())) {
            tokens_.push_back({Token::Form::newline, "", 0, here()});
        }
    }

    void push(const Piece& piece, base::Place place) {
        Token& token = tokens_.emplace_back();
        token.form = piece.form;
        token.text.append(piece.text);
        token.number = piece.number;
        token.place = place;
        if (tokens_.size() > 1 && (&token)[-1].form == Token::Form::newline && joins_lines(token)) {
            tokens_.erase(tokens_.end() - 2);
        }
    }

    template <class Test> std::string_view take_while(Test test) {
        const std::size_t from = at_;
        std::size_t to = from;
        while (to < text_.size() && test(text_[to])) {
            ++to;
        }
        at_ = to;
        return {text_.data() + from, to - from};
    }

    Piece invalid(base::Place place, std::string message) {
        diagnostics_.error(place, std::move(message));
        return {Token::Form::invalid};
    }

    Piece name(Token::Form form, std::string_view text, base::Place place) {
        if (text.empty() || text.size() > longest_name) {
            return invalid(place, fmt::format("a name has 1 to {} characters", longest_name));
        }
        return {form, text};
    }

    Piece next(base::Place place) {
        const char c = text_[at_];
        if (is_digit(c) || (c == '.' && at_ + 1 < text_.size() && is_digit(text_[at_ + 1]))) {
            return number(place);
        }
        if (is_word_part(c)) {
            return name(Token::Form::word, take_while([](char d) { return is_word_part(d); }), place);
        }
        if (c == '"') {
            ++at_;
            const std::string_view text = take_while([](char d) { return d != '"' && d != '\n'; });
            if (!text_.substr(at_).starts_with('"')) {
                return invalid(place, "this quotation mark is never closed");
            }
            ++at_;
            return name(Token::Form::quoted, text, place);
        }
        static constexpr std::array<std::string_view, 23> symbols{
            "(",  ")", ",", ":", ".", "==", "!=", "<=", ">=", "+=", "-=", "//",
            "->", "+", "-", "*", "/", "%",  "<",  ">",  "=",  "[",  "]"};
        for (const std::string_view symbol : symbols) {
            if (c == symbol[0] && text_.substr(at_).starts_with(symbol)) {
                at_ += symbol.size();
                return {Token::Form::symbol, symbol};
            }
        }
        return stray(place, c);
    }

    Piece stray(base::Place place, char c) {
        if (is_beyond_ascii(c)) {
            take_while(is_beyond_ascii);
            return invalid(place, "outside comments and \"quoted names\", rules are written in ASCII");
        }
        take_while([c](char d) { return d == c; });
        const char* word = c == '&' ? "and" : c == '|' ? "or" : c == '!' ? "not" : nullptr;
        if (word != nullptr) {
            return invalid(place, fmt::format("'{}' is not an operator; write '{}'", c, word));
        }
        return invalid(place, c < ' ' ? "a control character has no meaning here"
                                      : fmt::format("'{}' has no meaning here", c));
    }

    Piece number(base::Place place) {
        const auto is_part = [](char d) { return is_word_part(d) || d == '.'; };
        std::string_view text = take_while(is_part);
        if (text.ends_with('e') && text_.substr(at_).starts_with('-')) {
            ++at_;
            text = {text.data(), text.size() + 1 + take_while(is_part).size()};
        }
        const auto value = base::parse_number(text);
        if (!value) {
            return invalid(place, fmt::format("'{}' is not a number", text));
        }
        return {Token::Form::number, text, *value};
    }

    int file_;
    base::Diagnostics& diagnostics_;
    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    std::size_t line_start_ = 0;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokenize(int file, base::Diagnostics& diagnostics) {
    return Lexer(file, diagnostics).run();
}

} // namespace entente::lang
