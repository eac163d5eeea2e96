// Aggregates, and the two forms that are built on them: `find` and `weigh`.
#include "lang/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace entente::lang {
namespace {

using Reduces = Aggregate::Form;

struct AggregateShape {
    std::string_view word;
    Reduces form;
    std::string_view needs;  ///< The clause that it cannot do without.
    std::string_view allows; ///< All its clauses.
};

constexpr std::array<AggregateShape, 11> aggregate_shapes{{
    {"sum", Reduces::sum, "of", "where, of"},
    {"count", Reduces::count, "", "where"},
    {"any", Reduces::any, "", "where"},
    {"highest", Reduces::highest, "of", "where, of"},
    {"lowest", Reduces::lowest, "of", "where, of"},
    {"best", Reduces::best, "by", "where, by, above, ties"},
    {"first", Reduces::first, "", "where"},
    {"last", Reduces::last, "", "where"},
    {"least", Reduces::least, "where", "where"},
    {"most", Reduces::most, "where", "where"},
    {"all", Reduces::filter, "", "where, of, by"},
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
        return fmt::format("'{}' needs '{}' and a value{}", shape.word, shape.needs,
                           shape.needs == "where" ? "" : ", after any 'where'");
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

syntax::Expr labelled(syntax::Expr expr, const char* label) {
    expr.label = label;
    return expr;
}

} // namespace

bool Compiler::begin_aggregate(Node& into, const syntax::Expr& expr, Frame& frame) {
    const auto shape = std::find_if(aggregate_shapes.begin(), aggregate_shapes.end(),
                                    [&](const AggregateShape& each) { return each.word == expr.text; });
    std::string mistake = shape != aggregate_shapes.end()
                              ? clause_mistake(expr, *shape)
                              : fmt::format("'{}' is not an aggregate; there are sum, count, any, highest, lowest, "
                                            "best, first, last, least, most and all",
                                            expr.text);
    if (!mistake.empty()) {
        into = error(expr.place, std::move(mistake));
        return false;
    }
    into.op = Op::aggregate;
    into.index = static_cast<int>(program_.aggregates.size());
    into.operands = {{}, make_constant(bool_type, 1), make_constant(number_type, 1), make_constant(number_type, none)};
    frame.aggregates.push_back(into.at());
    Aggregate& aggregate = program_.aggregates.emplace_back();
    aggregate.form = shape->form != Reduces::filter     ? shape->form
                     : clause_of(expr, "of") != nullptr ? Reduces::map
                     : clause_of(expr, "by") != nullptr ? Reduces::sort
                                                        : Reduces::filter;
    const syntax::Expr* ties = clause_of(expr, "ties");
    aggregate.last_wins_ties = ties != nullptr && ties->text == "last";
    aggregate.decides = frame.may_act && aggregate.form == Reduces::best;
    return true;
}

void Compiler::aggregate(Node& into, const syntax::Expr& expr, Frame& frame) {
    if (!begin_aggregate(into, expr, frame)) {
        return;
    }
    const bool could_act = std::exchange(frame.may_act, false);
    const std::size_t mark = frame.mark();
    collection(into.operands[0], expr.operands[0], frame);
    if (const syntax::Expr* threshold = clause_of(expr, "above")) {
        typed(into.operands[3] = {}, *threshold, frame, number_type);
    }
    const int slot = declare_variable(frame, expr.variable, into.operands[0].type.element(), expr.place);
    if (const syntax::Expr* filter = clause_of(expr, "where")) {
        condition(into.operands[1] = {}, *filter, frame);
    }
    const syntax::Expr* mapped = clause_of(expr, "of");
    if (const syntax::Expr* value = mapped != nullptr ? mapped : clause_of(expr, "by")) {
        const bool any_type = program_.aggregates[into.at()].form == Reduces::map;
        typed(into.operands[2] = {}, *value, frame, any_type ? broken_type : number_type);
    }
    frame.release(mark);
    frame.may_act = could_act;
    finish_aggregate(into, slot);
}

void Compiler::finish_aggregate(Node& node, int slot) {
    Aggregate& aggregate = program_.aggregates[node.at()];
    aggregate.slot = slot;
    const Node& source = node.operands[0];
    switch (aggregate.form) {
    case Reduces::any: node.type = bool_type; break;
    case Reduces::best:
    case Reduces::first:
    case Reduces::last: node.type = source.type.element(); break;
    case Reduces::filter:
    case Reduces::sort: node.type = source.type.as_list(); break;
    case Reduces::map: node.type = node.operands[2].type.as_list(); break;
    default: node.type = number_type; break;
    }
    const bool bisects = aggregate.form == Reduces::least || aggregate.form == Reduces::most;
    if (bisects && source.op != Op::range && source.type != broken_type) {
        node = error(source.place, "'least' and 'most' search a range, as in 'least n in range(1, 100) where ...'");
    }
}

/// `find promise(giver: us, taker: them)` looks one field up in an index, and tests the rest on what that gives.
void Compiler::find(Node& into, const syntax::Expr& expr, Frame& frame) {
    const Type type = resolve({expr.text, false, expr.place}, {});
    if (type != broken_type && program_.info(type).form != TypeInfo::Form::reference) {
        into = error(expr.place, "'find' takes the name of an entity, or of a kind of thing");
    }
    if (program_.info(type).form != TypeInfo::Form::reference) {
        return;
    }
    const bool could_act = std::exchange(frame.may_act, false);
    const int slot = frame.add("", type);
    std::optional<Node> source;
    Node tests = make_constant(bool_type, 1);
    depth_ += 10;
    for (const syntax::Expr& wanted : expr.operands) {
        Node field = make_local(slot, type, wanted.place);
        member(field, wanted.label, wanted.label_place);
        Node value = typed(wanted, frame, field.type);
        if (!source && field.op == Op::read && program_.info(field.type).form != TypeInfo::Form::plain) {
            source = make_operation(Op::having, type.as_list(), expr.place, std::move(value));
            source->index = field.index;
            continue;
        }
        Node test = make_operation(Op::equal, bool_type, wanted.place, std::move(field), std::move(value));
        tests = tests.op == Op::constant
                    ? std::move(test)
                    : make_operation(Op::both, bool_type, wanted.place, std::move(tests), std::move(test));
    }
    depth_ -= 10;
    frame.may_act = could_act;
    if (!source && program_.info(type).presence < 0) {
        into = error(expr.place, "to find things, name a field that holds a thing or an enum member");
        return;
    }
    if (!source) {
        source = make_operation(Op::having, type.as_list(), expr.place, make_constant(bool_type, 1));
        source->index = program_.info(type).presence;
    }
    into = std::move(*source);
    if (tests.op != Op::constant) {
        wrap(into, Op::aggregate, type.as_list());
        into.operands.push_back(std::move(tests));
        into.operands.insert(into.operands.end(), {make_constant(number_type, 1), make_constant(number_type, none)});
        into.index = static_cast<int>(program_.aggregates.size());
        frame.aggregates.push_back(into.at());
        Aggregate& filter = program_.aggregates.emplace_back();
        filter.form = Reduces::filter;
        filter.slot = slot;
    }
}

/// `weigh(rule(..., x), threshold)` is a pick with `x` as its only candidate.
void Compiler::weigh(Node& into, const syntax::Expr& expr, Frame& frame) {
    using Written = syntax::Expr;
    const Written& score = expr.operands[0];
    if (!frame.may_act || score.form != Written::Form::call) {
        into = error(expr.place, "a scene weighs a call to a rule against a threshold: weigh(wish(us, them), 10)");
        return;
    }
    const auto is_plain = [](const Written& each) { return each.form == Written::Form::name; };
    const auto named = std::find_if(score.operands.rbegin(), score.operands.rend(), [&](const Written& each) {
        const int slot = is_plain(each) ? frame.find(each.text) : -1;
        return slot >= 0 && !program_.on_heap(frame.slots[static_cast<std::size_t>(slot)].type);
    });
    const Written candidate = named != score.operands.rend() ? *named : Written{Written::Form::number};
    const Written pick{Written::Form::aggregate,
                       "best",
                       {{Written::Form::list, "", {candidate}, expr.place},
                        labelled(score, "by"),
                        labelled(expr.operands[1], "above")},
                       expr.place,
                       0,
                       "what is weighed"};
    depth_ += 10;
    aggregate(into, pick, frame);
    depth_ -= 10;
    wrap(into, Op::present, bool_type);
}

} // namespace entente::lang
