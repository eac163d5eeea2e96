// Types of expressions: operators, conditions and lists.
#include "lang/compiler.hpp"
#include "lang/operations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

using Form = syntax::Expr::Form;

constexpr int deepest_expression = 300;
// A longer run of operators is cut into pieces that pass a variable along, so that its tree stays shallow.
constexpr std::size_t longest_run = 12;

ENTENTE_OUT_OF_LINE void fold(Node& node) {
    const auto& operands = node.operands;
    if (std::all_of(operands.begin(), operands.end(), [](const Node& each) { return each.op == Op::constant; })) {
        node = make_constant(node.type, operate(node.op, operands.front().number, operands.back().number, 0) + 0.0,
                             node.place);
    }
}

/// Ends a piece of a run, and begins the next with its result.
ENTENTE_OUT_OF_LINE void cut_run(Node& piece, Node& pieces) {
    Node so_far = make_local(pieces.index, piece.type, piece.place);
    pieces.operands.push_back(std::exchange(piece, std::move(so_far)));
}

} // namespace

Node Compiler::error(Place place, std::string message) {
    diagnostics_.error(place, std::move(message));
    return make_constant(broken_type, 0, place);
}

Node Compiler::expression(const syntax::Expr& expr, Frame& frame, Type hint) {
    Node node;
    expression(node, expr, frame, hint);
    return node;
}

Node Compiler::typed(const syntax::Expr& expr, Frame& frame, Type wanted) {
    Node node;
    typed(node, expr, frame, wanted);
    return node;
}

Node Compiler::condition(const syntax::Expr& expr, Frame& frame) {
    Node node;
    condition(node, expr, frame);
    return node;
}

Node Compiler::collection(const syntax::Expr& expr, Frame& frame) {
    Node node;
    collection(node, expr, frame);
    return node;
}

void Compiler::expression(Node& into, const syntax::Expr& expr, Frame& frame, Type hint) {
    into.place = expr.place;
    if (depth_ >= deepest_expression) {
        diagnostics_.error(expr.place, "expressions and the rules that they call are nested too deeply here");
        return;
    }
    ++depth_;
    frame.may_suppose = frame.may_suppose && expr.form == Form::call;
    switch (expr.form) {
    case Form::broken: break;
    case Form::number:
        into.type = number_type;
        into.number = expr.number;
        break;
    case Form::pace:
        into.op = Op::read;
        into.type = number_type;
        into.index = program_.pace;
        break;
    case Form::name: name(into, expr, frame, hint); break;
    case Form::call: call(into, expr, frame); break;
    case Form::find: find(into, expr, frame); break;
    case Form::binary: run(into, expr, frame, hint); break;
    case Form::aggregate: aggregate(into, expr, frame); break;
    case Form::member:
        if (!enum_member(into, expr, frame)) {
            expression(into, expr.operands[0], frame, broken_type);
            member(into, expr.text, expr.place);
        }
        break;
    case Form::list:
        for (const syntax::Expr& element : expr.operands) {
            expression(into.operands.emplace_back(), element, frame, hint.element());
        }
        finish_list(into);
        break;
    case Form::unary:
        expr.text == "-" ? typed(into, expr.operands[0], frame, number_type) : condition(into, expr.operands[0], frame);
        wrap(into, expr.text == "-" ? Op::negate : Op::logical_not, expr.text == "-" ? number_type : bool_type);
        fold(into);
        break;
    case Form::conditional:
        into.op = Op::select;
        into.operands.resize(3);
        condition(into.operands[0], expr.operands[0], frame);
        expression(into.operands[1], expr.operands[1], frame, hint);
        expression(into.operands[2], expr.operands[2], frame, hint == broken_type ? into.operands[1].type : hint);
        into.type = unify(std::span(into.operands).subspan(1));
        break;
    }
    --depth_;
    into.place = expr.place;
}

void Compiler::typed(Node& into, const syntax::Expr& expr, Frame& frame, Type wanted) {
    expression(into, expr, frame, wanted);
    convert(into, wanted);
}

void Compiler::condition(Node& into, const syntax::Expr& expr, Frame& frame) {
    expression(into, expr, frame, bool_type);
    make_condition(into);
}

void Compiler::collection(Node& into, const syntax::Expr& expr, Frame& frame) {
    expression(into, expr, frame, broken_type);
    expect_collection(into);
}

void Compiler::convert(Node& node, Type wanted) {
    if (node.type == wanted || node.type.base == broken_type.base || wanted.base == broken_type.base) {
        return;
    }
    const bool is_empty = node.type == none_type.as_list() && wanted.list;
    if (wanted == program_.cell) {
        if (const int presence = program_.info(node.type).presence; presence >= 0 && !node.type.list) {
            wrap(node, Op::read, bool_type);
            node.index = presence;
        }
        if (node.op != Op::read) {
            node = error(node.place, "this must be a fact, a piece of state or an entity, such as 'us.military'");
            return;
        }
        node.op = Op::cell;
        node.type = wanted;
    } else if ((node.type == none_type && node.op == Op::constant) || is_empty) {
        node.type = wanted;
    } else if (wanted == node.type.as_list()) {
        wrap(node, Op::list, wanted);
    } else if (node.type == none_type) {
        node = error(node.place, "this gives no value; a scene that returns one says so with '-> type'");
    } else {
        const char* advice = node.type == bool_type && wanted == number_type ? "; one_if(...) gives 1 or 0" : "";
        node = error(node.place, fmt::format("expected {}, but this is {}{}", program_.name_of(wanted),
                                             program_.name_of(node.type), advice));
    }
}

void Compiler::make_condition(Node& node) {
    if (node.type == number_type) {
        node = error(node.place, "a number is not a condition; compare it, as in '> 0' or '!= none'");
    } else if (node.type.list) {
        wrap(node, Op::size, number_type);
        wrap(node, Op::truth, bool_type);
    } else if (program_.info(node.type).form != TypeInfo::Form::plain) {
        wrap(node, Op::present, bool_type);
    } else {
        convert(node, bool_type);
    }
}

void Compiler::expect_collection(Node& node) {
    if (!node.type.list && node.type != broken_type) {
        node = error(node.place, fmt::format("expected a collection, but this is {}", program_.name_of(node.type)));
    }
}

Type Compiler::unify(std::span<Node> nodes) {
    Type type = none_type;
    for (const Node& node : nodes) {
        type.base = type.base == none_type.base ? node.type.base : type.base;
        type.list = type.list || node.type.list;
    }
    for (Node& node : nodes) {
        convert(node, type);
    }
    return type;
}

void Compiler::run(Node& into, const syntax::Expr& expr, Frame& frame, Type hint) {
    const bool is_logical = expr.text == "and" || expr.text == "or";
    const bool is_equality = expr.text == "==" || expr.text == "!=";
    // What has been joined lies one level deeper with each operator.
    const int levels = static_cast<int>(std::min(expr.operands.size(), 2 * longest_run)) - 2;
    depth_ += levels;
    expression(into, expr.operands[0], frame, is_logical ? bool_type : is_equality ? broken_type : hint);
    Node pieces{Op::sequence};
    for (std::size_t i = 1; i < expr.operands.size(); ++i) {
        if (i % longest_run == 0 && into.op != Op::constant && expr.operands.size() > 2 * longest_run) {
            pieces.index = pieces.operands.empty() ? frame.add("", into.type) : pieces.index;
            cut_run(into, pieces);
        }
        const syntax::Expr& right = expr.operands[i];
        const Type right_hint = prepare_left(into, right.label);
        into.place = expr.place;
        expression(into.operands.emplace_back(), right, frame, right_hint);
        join(into, right.label);
    }
    depth_ -= levels;
    if (!pieces.operands.empty()) {
        pieces.type = into.type;
        pieces.operands.push_back(std::move(into));
        into = std::move(pieces);
    }
}

/// Makes `left` the first operand of an operation that is yet to be named, and gives the hint for the second.
Type Compiler::prepare_left(Node& left, std::string_view sign) {
    const bool is_logical = sign == "and" || sign == "or";
    if (is_logical) {
        make_condition(left);
    }
    const Type type = left.type;
    wrap(left, Op::constant, broken_type);
    return is_logical ? bool_type : sign == "in" ? type.as_list() : type;
}

void Compiler::join(Node& operation, std::string_view sign) {
    Node& left = operation.operands[0];
    Node& right = operation.operands[1];
    const Type type = left.type;
    const auto name_it = [&](Op op, Type result) {
        operation.op = op;
        operation.type = result;
    };
    if (sign == "and" || sign == "or") {
        make_condition(right);
        name_it(sign == "and" ? Op::both : Op::either, bool_type);
    } else if (sign == "==" || sign == "!=") {
        name_it(sign == "==" ? Op::equal : Op::unequal, bool_type);
        if (program_.on_heap(unify(operation.operands))) {
            operation =
                error(operation.place, "collections and items cannot be compared; test one with 'if', 'size' or 'any'");
        }
    } else if (sign == "in" && program_.on_heap(type)) {
        operation = error(operation.place, "'in' looks for a number, an enum member or a thing");
    } else if (sign == "in") {
        convert(right, type.as_list());
        name_it(Op::contains, bool_type);
    } else if (sign == "otherwise" || (sign == "+" && program_.on_heap(type))) {
        convert(left, sign == "+" ? type.as_list() : type);
        name_it(sign == "+" ? Op::concatenate : Op::otherwise, unify(operation.operands));
    } else if (sign[0] == '<' || sign[0] == '>') {
        const bool ordered = !type.list && program_.info(type).form != TypeInfo::Form::record && type != bool_type;
        convert(right, ordered ? type : number_type);
        convert(left, ordered ? type : number_type);
        name_it(sign.size() == 1 ? Op::less : Op::less_equal, bool_type);
        if (sign[0] == '>') {
            std::swap(left, right);
        }
    } else if (type.base == broken_type.base) {
        operation = make_constant(broken_type, 0, operation.place);
    } else {
        static const std::map<std::string_view, Op> arithmetic{{"+", Op::add},       {"-", Op::subtract},
                                                               {"*", Op::multiply},  {"/", Op::divide},
                                                               {"//", Op::quotient}, {"%", Op::remainder}};
        convert(left, number_type);
        convert(right, number_type);
        name_it(arithmetic.at(sign), number_type);
        fold(operation);
    }
}

void Compiler::finish_list(Node& list) {
    const Type element = unify(list.operands);
    list.op = Op::list;
    list.type = element.as_list();
    if (element.list) {
        list = error(list.place, "a list cannot hold lists; join them with '+'");
    }
}

} // namespace entente::lang
