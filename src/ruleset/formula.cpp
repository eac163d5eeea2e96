#include "ruleset/formula.hpp"

#include "ruleset/decoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace entente::rules {
namespace {

// Together these bound the depth of the tree, which is walked by recursion.
constexpr int deepest_formula_group = 32;
constexpr int most_formula_operands = 200;

struct FormulaOperator {
    char sign;
    int precedence;
    Formula::Op op;
};

constexpr std::array<FormulaOperator, 6> formula_operators{{{'<', 0, Formula::Op::less},
                                                            {'>', 0, Formula::Op::greater},
                                                            {'+', 1, Formula::Op::add},
                                                            {'-', 1, Formula::Op::subtract},
                                                            {'*', 2, Formula::Op::multiply},
                                                            {'/', 2, Formula::Op::divide}}};

bool is_formula_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80U;
}

bool is_formula_digit(char c) {
    return (c >= '0' && c <= '9') || c == '.';
}

/// Square brackets hold either a name or a group. A name may have spaces and hyphens, as a treaty's own name may.
bool is_formula_name(std::string_view text) {
    const auto fits = [](char c) { return is_formula_letter(c) || is_formula_digit(c) || c == ' ' || c == '-'; };
    return std::all_of(text.begin(), text.end(), fits) && std::any_of(text.begin(), text.end(), is_formula_letter) &&
           !text.starts_with('-') && text.find(" -") == std::string_view::npos &&
           text.find("- ") == std::string_view::npos && !base::parse_number(text);
}

class FormulaParser {
public:
    FormulaParser(std::string_view text, const std::function<base::Place(std::size_t)>& place_of,
                  base::Diagnostics& diagnostics)
        : text_(text), place_of_(&place_of), diagnostics_(&diagnostics) {}

    std::optional<Formula> run() {
        std::optional<Formula> formula = chain(0, 0);
        if (formula && peek() != '\0') {
            return fail(at_, peek() == ']' || peek() == ')'
                                 ? fmt::format("this '{}' closes nothing", peek())
                                 : fmt::format("expected one of + - * / < >, but found {}", found()));
        }
        return formula;
    }

private:
    char peek() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    /// The word or number at the cursor, or else its one sign.
    std::string_view token() const {
        std::size_t end = at_;
        for (; end < text_.size(); ++end) {
            const char c = text_[end];
            const bool signs_exponent = (c == '-' || c == '+') && end > at_ && is_formula_digit(text_[at_]) &&
                                        (text_[end - 1] == 'e' || text_[end - 1] == 'E');
            if (!is_formula_letter(c) && !is_formula_digit(c) && !signs_exponent) {
                break;
            }
        }
        return text_.substr(at_, std::max<std::size_t>(end - at_, 1));
    }

    std::string found() const { return at_ < text_.size() ? fmt::format("'{}'", token()) : "the expression's end"; }

    std::optional<Formula> fail(std::size_t at, std::string message) const {
        diagnostics_->error((*place_of_)(at), std::move(message));
        return std::nullopt;
    }

    Formula node(Formula::Op op, std::size_t at) const {
        Formula formula;
        formula.op = op;
        formula.place = (*place_of_)(at);
        return formula;
    }

    std::optional<FormulaOperator> next_operator(int precedence) {
        for (const FormulaOperator& candidate : formula_operators) {
            if (candidate.sign == peek() && candidate.precedence >= precedence) {
                return candidate;
            }
        }
        return std::nullopt;
    }

    std::optional<Formula> chain(int precedence, int depth) {
        std::optional<Formula> left = operand(depth);
        while (left) {
            const std::optional<FormulaOperator> next = next_operator(precedence);
            if (!next) {
                break;
            }
            Formula joined = node(next->op, at_++);
            std::optional<Formula> right = chain(next->precedence + 1, depth);
            if (!right) {
                return std::nullopt;
            }
            joined.operands.push_back(std::move(*left));
            joined.operands.push_back(std::move(*right));
            left = std::move(joined);
        }
        return left;
    }

    std::optional<Formula> operand(int depth) {
        const char first = peek();
        if (depth > deepest_formula_group) {
            return fail(at_, fmt::format("the expression is nested more than {} deep", deepest_formula_group));
        }
        if (++operands_ > most_formula_operands) {
            return fail(at_, fmt::format("the expression has more than {} terms; split it into several steps",
                                         most_formula_operands));
        }
        if (first == '-') {
            return negation(depth);
        }
        if (first == '[' || first == '(') {
            return bracketed(depth);
        }
        if (is_formula_digit(first)) {
            return number();
        }
        if (is_formula_letter(first)) {
            return fail(at_, fmt::format("a name stands alone in square brackets: write [{}]", token()));
        }
        return fail(at_, fmt::format("expected a number or a [Name], but found {}", found()));
    }

    std::optional<Formula> negation(int depth) {
        Formula negated = node(Formula::Op::negate, at_++);
        std::optional<Formula> inner = operand(depth + 1);
        if (!inner) {
            return std::nullopt;
        }
        negated.operands.push_back(std::move(*inner));
        return negated;
    }

    std::optional<Formula> number() {
        const std::optional<double> value = base::parse_number(token());
        if (!value) {
            return fail(at_, fmt::format("{} is not a number", found()));
        }
        Formula formula = node(Formula::Op::number, at_);
        formula.number = *value;
        at_ += token().size();
        return formula;
    }

    std::optional<Formula> bracketed(int depth) {
        const std::size_t start = at_++;
        const char closer = text_[start] == '[' ? ']' : ')';
        const std::string never_closed = fmt::format("this '{}' is never closed; add '{}'", text_[start], closer);
        const std::size_t end = text_.find(closer, at_);
        if (end == std::string_view::npos) {
            return fail(start, never_closed);
        }
        if (const std::string_view name = trim_space(text_.substr(at_, end - at_));
            closer == ']' && is_formula_name(name)) {
            Formula formula = node(Formula::Op::name, start);
            formula.name = name;
            at_ = end + 1;
            return formula;
        }
        std::optional<Formula> inner = chain(0, depth + 1);
        if (inner && peek() == '\0') {
            return fail(start, never_closed);
        }
        if (inner && peek() != closer) {
            return fail(at_, fmt::format("expected an operator or '{}', but found {}", closer, found()));
        }
        ++at_;
        return inner;
    }

    std::string_view text_;
    const std::function<base::Place(std::size_t)>* place_of_;
    base::Diagnostics* diagnostics_;
    std::size_t at_ = 0;
    int operands_ = 0;
};

using StepNumbers = std::map<std::string_view, std::size_t>;
using StepReads = std::vector<std::vector<std::size_t>>;

void collect_steps_read(const Formula& formula, const StepNumbers& numbers, std::vector<std::size_t>& read) {
    if (const auto step = numbers.find(formula.name); formula.op == Formula::Op::name && step != numbers.end()) {
        read.push_back(step->second);
    }
    for (const Formula& operand : formula.operands) {
        collect_steps_read(operand, numbers, read);
    }
}

/// The steps on the shortest way from `start` back to itself, `start` first; empty if there is none.
std::vector<std::size_t> step_cycle_from(std::size_t start, const StepReads& reads) {
    const std::size_t unreached = reads.size();
    std::vector<std::size_t> reader(reads.size(), unreached);
    std::vector<std::size_t> queue{start};
    for (std::size_t next = 0; next < queue.size() && reader[start] == unreached; ++next) {
        for (const std::size_t read : reads[queue[next]]) {
            if (reader[read] == unreached) {
                reader[read] = queue[next];
                queue.push_back(read);
            }
        }
    }
    std::vector<std::size_t> cycle;
    if (reader[start] != unreached) {
        for (std::size_t step = reader[start]; step != start; step = reader[step]) {
            cycle.push_back(step);
        }
        cycle.push_back(start);
        std::reverse(cycle.begin(), cycle.end());
    }
    return cycle;
}

void drop_step_cycles(std::vector<CalculateDoc>& steps, const StepReads& reads, base::Diagnostics& diagnostics) {
    std::vector<bool> in_cycle(steps.size(), false);
    for (std::size_t start = 0; start < steps.size(); ++start) {
        if (in_cycle[start]) {
            continue;
        }
        std::string names;
        for (const std::size_t step : step_cycle_from(start, reads)) {
            in_cycle[step] = true;
            names += steps[step].name + " -> ";
        }
        if (in_cycle[start]) {
            diagnostics.error(steps[start].place,
                              fmt::format("these Calculate steps form a cycle: {}{}", names, steps[start].name));
        }
    }
    std::vector<CalculateDoc> kept;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        if (!in_cycle[step]) {
            kept.push_back(std::move(steps[step]));
        }
    }
    steps = std::move(kept);
}

} // namespace

std::optional<Formula> parse_formula(std::string_view text, const std::function<base::Place(std::size_t)>& place_of,
                                     base::Diagnostics& diagnostics) {
    return FormulaParser(text, place_of, diagnostics).run();
}

void link_steps(std::vector<CalculateDoc>& steps, base::Diagnostics& diagnostics) {
    StepNumbers numbers;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        numbers.emplace(steps[step].name, step);
        steps[step].is_bonus = true;
    }
    StepReads reads(steps.size());
    for (std::size_t step = 0; step < steps.size(); ++step) {
        collect_steps_read(steps[step].formula, numbers, reads[step]);
        // A step's own name is the host's value of it, so it is no dependency.
        steps[step].reads_itself = std::erase(reads[step], step) > 0;
        for (const std::size_t read : reads[step]) {
            steps[read].is_bonus = false;
        }
    }
    drop_step_cycles(steps, reads, diagnostics);
}

} // namespace entente::rules
