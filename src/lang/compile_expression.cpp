// Types of expressions: operators, lists and aggregates.
#include "lang/compiler.hpp"
#include "lang/operations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace entente::lang {
namespace {

using Form = syntax::Expr::Form;

// Counted through the rules that an expression calls, since they are compiled as they are met.
constexpr int deepest_expression = 300;

Node folded(Node node) {
    const auto& operands = node.operands;
    if (std::any_of(operands.begin(), operands.end(), [](const Node& each) { return each.op != Op::constant; })) {
        return node;
    }
    return make_constant(node.type, operate(node.op, operands.front().number, operands.back().number, 0) + 0.0,
                         node.place);
}

struct AggregateShape {
    std::string_view word;
    Aggregate::Form form;
    std::string_view needs;  ///< The clause that it cannot do without.
    std::string_view allows; ///< All its clauses.
};

constexpr std::array<AggregateShape, 9> aggregate_shapes{{
    {"sum", Aggregate::Form::sum, "of", "where, of"},
    {"count", Aggregate::Form::count, "", "where"},
    {"any", Aggregate::Form::any, "", "where"},
    {"highest", Aggregate::Form::highest, "of", "where, of"},
    {"lowest", Aggregate::Form::lowest, "of", "where, of"},
    {"best", Aggregate::Form::best, "by", "where, by, above, ties"},
    {"first", Aggregate::Form::first, "", "where"},
    {"last", Aggregate::Form::last, "", "where"},
    {"all", Aggregate::Form::filter, "", "where, of, by"},
}};

const syntax::Expr* clause_of(const syntax::Expr& aggregate, std::string_view label) {
    const auto found = std::find_if(aggregate.operands.begin() + 1, aggregate.operands.end(),
                                    [&](const syntax::Expr& operand) { return operand.label == label; });
    return found == aggregate.operands.end() ? nullptr : &*found;
}

/// What is wrong with an aggregate's clauses, if anything.
std::string clause_mistake(const syntax::Expr& expr, const AggregateShape& shape) {
    for (std::size_t i = 1; i < expr.operands.size(); ++i) {
        if (shape.allows.find(expr.operands[i].label) == std::string_view::npos) {
            return fmt::format("'{}' takes no '{}' (it takes: {})", shape.word, expr.operands[i].label, shape.allows);
        }
    }
    if (!shape.needs.empty() && clause_of(expr, shape.needs) == nullptr) {
        return fmt::format("'{}' needs '{}' and a value, after any 'where'", shape.word, shape.needs);
    }
    if (clause_of(expr, "of") != nullptr && clause_of(expr, "by") != nullptr) {
        return "'all' takes 'of' or 'by', but not both";
    }
    const syntax::Expr* ties = clause_of(expr, "ties");
    if (ties != nullptr && ties->text != "first" && ties->text != "last") {
        return "write 'ties first' or 'ties last'";
    }
    return "";
}

} // namespace

Node Compiler::error(Place place, std::string message) {
    diagnostics_.error(place, std::move(message));
    return make_constant(broken_type, 0, place);
}

Node Compiler::expression(const syntax::Expr& expr, Frame& frame, Type hint) {
    if (depth_ >= deepest_expression) {
        return error(expr.place, "expressions and the rules that they call are nested too deeply here");
    }
    ++depth_;
    Node node;
    switch (expr.form) {
    case Form::broken: break;
    case Form::number: node = make_constant(number_type, expr.number); break;
    case Form::name: node = name(expr, frame, hint); break;
    case Form::call: node = call(expr, frame); break;
    case Form::member: node = member(expr, frame); break;
    case Form::binary: node = binary(expr, frame, hint); break;
    case Form::list: node = list(expr, frame, hint); break;
    case Form::aggregate: node = aggregate(expr, frame); break;
    case Form::unary:
        node = folded(expr.text == "-"
                          ? make_operation(Op::negate, number_type, {}, typed(expr.operands[0], frame, number_type))
                          : make_operation(Op::logical_not, bool_type, {}, condition(expr.operands[0], frame)));
        break;
    case Form::conditional:
        node = make_operation(Op::select, {}, {}, condition(expr.operands[0], frame));
        node.operands.push_back(expression(expr.operands[1], frame, hint));
        node.operands.push_back(
            expression(expr.operands[2], frame, hint == broken_type ? node.operands[1].type : hint));
        node.type = unify(std::span(node.operands).subspan(1));
        break;
    }
    --depth_;
    node.place = expr.place;
    return node;
}

Node Compiler::typed(const syntax::Expr& expr, Frame& frame, Type wanted) {
    return convert(expression(expr, frame, wanted), wanted);
}

Node Compiler::convert(Node node, Type wanted) {
    if (node.type == wanted || node.type.base == broken_type.base || wanted.base == broken_type.base) {
        return node;
    }
    const bool is_empty = node.type == none_type.as_list() && wanted.list;
    if ((node.type == none_type && node.op == Op::constant) || is_empty) {
        node.type = wanted;
        return node;
    }
    if (wanted == node.type.as_list()) {
        const Place place = node.place;
        return make_operation(Op::list, wanted, place, std::move(node));
    }
    if (node.type == none_type) {
        return error(node.place, "this gives no value; a scene that returns one says so with '-> type'");
    }
    const char* advice = node.type == bool_type && wanted == number_type ? "; one_if(...) gives 1 or 0" : "";
    return error(node.place, fmt::format("expected {}, but this is {}{}", program_.name_of(wanted),
                                         program_.name_of(node.type), advice));
}

Node Compiler::condition(const syntax::Expr& expr, Frame& frame) {
    Node node = expression(expr, frame, bool_type);
    if (node.type == number_type) {
        return error(expr.place, "a number is not a condition; compare it, as in '> 0' or '!= none'");
    }
    if (node.type.list) {
        Node size = make_operation(Op::size, number_type, expr.place, std::move(node));
        return make_operation(Op::truth, bool_type, expr.place, std::move(size));
    }
    if (program_.info(node.type).form != TypeInfo::Form::plain) {
        return make_operation(Op::present, bool_type, expr.place, std::move(node));
    }
    return convert(std::move(node), bool_type);
}

Node Compiler::collection(const syntax::Expr& expr, Frame& frame) {
    Node node = expression(expr, frame);
    if (!node.type.list && node.type != broken_type) {
        return error(expr.place, fmt::format("expected a collection, but this is {}", program_.name_of(node.type)));
    }
    return node;
}

Type Compiler::unify(std::span<Node> nodes) {
    Type type = none_type;
    for (const Node& node : nodes) {
        type.base = type.base == none_type.base ? node.type.base : type.base;
        type.list = type.list || node.type.list;
    }
    for (Node& node : nodes) {
        node = convert(std::move(node), type);
    }
    return type;
}

Node Compiler::equality(const syntax::Expr& expr, Frame& frame) {
    Node node =
        make_operation(expr.text == "==" ? Op::equal : Op::unequal, bool_type, {}, expression(expr.operands[0], frame));
    node.operands.push_back(expression(expr.operands[1], frame, node.operands[0].type));
    if (program_.on_heap(unify(node.operands))) {
        return error(expr.place, "collections and items cannot be compared; test one with 'if', 'size' or 'any'");
    }
    return node;
}

Node Compiler::binary(const syntax::Expr& expr, Frame& frame, Type hint) {
    const std::string& sign = expr.text;
    const syntax::Expr& right = expr.operands[1];
    if (sign == "and" || sign == "or") {
        Node left = condition(expr.operands[0], frame);
        return make_operation(sign == "and" ? Op::both : Op::either, bool_type, {}, std::move(left),
                              condition(right, frame));
    }
    if (sign == "==" || sign == "!=") {
        return equality(expr, frame);
    }
    Node left = expression(expr.operands[0], frame, hint);
    const Type type = left.type;
    if (sign == "in") {
        if (program_.on_heap(type)) {
            return error(expr.place, "'in' looks for a number, an enum member or a thing");
        }
        return make_operation(Op::contains, bool_type, {}, std::move(left), typed(right, frame, type.as_list()));
    }
    if (sign == "otherwise" || (sign == "+" && program_.on_heap(type))) {
        Node node = make_operation(sign == "+" ? Op::concatenate : Op::otherwise, {}, {},
                                   sign == "+" ? convert(std::move(left), type.as_list()) : std::move(left),
                                   expression(right, frame, type));
        node.type = unify(node.operands);
        return node;
    }
    if (sign[0] == '<' || sign[0] == '>') {
        const bool ordered = !type.list && program_.info(type).form != TypeInfo::Form::record && type != bool_type;
        Node other = typed(right, frame, ordered ? type : number_type);
        left = convert(std::move(left), ordered ? type : number_type);
        const Op op = sign.size() == 1 ? Op::less : Op::less_equal;
        return sign[0] == '<' ? make_operation(op, bool_type, {}, std::move(left), std::move(other))
                              : make_operation(op, bool_type, {}, std::move(other), std::move(left));
    }
    static const std::map<std::string, Op> arithmetic{{"+", Op::add},    {"-", Op::subtract},  {"*", Op::multiply},
                                                      {"/", Op::divide}, {"//", Op::quotient}, {"%", Op::remainder}};
    if (type.base == broken_type.base) {
        expression(right, frame);
        return left;
    }
    return folded(make_operation(arithmetic.at(sign), number_type, {}, convert(std::move(left), number_type),
                                 typed(right, frame, number_type)));
}

Node Compiler::list(const syntax::Expr& expr, Frame& frame, Type hint) {
    Node node{Op::list};
    for (const syntax::Expr& element : expr.operands) {
        node.operands.push_back(expression(element, frame, hint.element()));
    }
    const Type element = unify(node.operands);
    if (element.list) {
        return error(expr.place, "a list cannot hold lists; join them with '+'");
    }
    node.type = element.as_list();
    return node;
}

Node Compiler::aggregate(const syntax::Expr& expr, Frame& frame) {
    const auto shape = std::find_if(aggregate_shapes.begin(), aggregate_shapes.end(),
                                    [&](const AggregateShape& each) { return each.word == expr.text; });
    if (shape == aggregate_shapes.end()) {
        return error(expr.place, fmt::format("'{}' is not an aggregate; there are sum, count, any, highest, lowest, "
                                             "best, first, last and all",
                                             expr.text));
    }
    if (std::string mistake = clause_mistake(expr, *shape); !mistake.empty()) {
        return error(expr.place, std::move(mistake));
    }
    const auto* filter = clause_of(expr, "where");
    const auto* mapped = clause_of(expr, "of");
    const auto* score = clause_of(expr, "by");
    const auto* threshold = clause_of(expr, "above");
    const auto* ties = clause_of(expr, "ties");

    Aggregate aggregate;
    aggregate.form = shape->form;
    if (aggregate.form == Aggregate::Form::filter && (mapped != nullptr || score != nullptr)) {
        aggregate.form = mapped != nullptr ? Aggregate::Form::map : Aggregate::Form::sort;
    }
    aggregate.last_wins_ties = ties != nullptr && ties->text == "last";
    aggregate.decides = frame.may_act && aggregate.form == Aggregate::Form::best;

    const bool could_act = std::exchange(frame.may_act, false);
    Node node = make_operation(Op::aggregate, {}, {}, collection(expr.operands[0], frame));
    const Type element = node.operands[0].type.element();
    Node bar = threshold != nullptr ? typed(*threshold, frame, number_type) : make_constant(number_type, none);
    aggregate.slot = declare_variable(frame, expr.variable, element, expr.place);
    node.operands.push_back(filter != nullptr ? condition(*filter, frame) : make_constant(bool_type, 1));
    const auto* value = mapped != nullptr ? mapped : score;
    const bool any_type = aggregate.form == Aggregate::Form::map;
    node.operands.push_back(value != nullptr ? typed(*value, frame, any_type ? broken_type : number_type)
                                             : make_constant(number_type, 1));
    node.operands.push_back(std::move(bar));
    frame.visible.pop_back();
    frame.may_act = could_act;

    switch (aggregate.form) {
    case Aggregate::Form::any: node.type = bool_type; break;
    case Aggregate::Form::best:
    case Aggregate::Form::first:
    case Aggregate::Form::last: node.type = element; break;
    case Aggregate::Form::filter:
    case Aggregate::Form::sort: node.type = element.as_list(); break;
    case Aggregate::Form::map: node.type = node.operands[2].type.as_list(); break;
    default: node.type = number_type; break;
    }
    node.index = static_cast<int>(program_.aggregates.size());
    program_.aggregates.push_back(std::move(aggregate));
    return node;
}

} // namespace entente::lang
