// The functions that the language itself defines.
#include "lang/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

/// How an argument is compiled.
enum class Takes { number, condition, collection, anything, actor, deed };

struct Intrinsic {
    Op op = Op::constant;
    std::size_t fewest = 1;
    std::size_t most = 1;
    Takes first = Takes::number;
    Takes rest = Takes::number;
    bool yields = false; ///< A ruleset's own name wins over it.
};

const std::map<std::string, Intrinsic, std::less<>>& intrinsics() {
    static const std::map<std::string, Intrinsic, std::less<>> table{
        {"abs", {Op::absolute}},
        {"floor", {Op::floor}},
        {"ceil", {Op::ceil}},
        {"round", {Op::round}},
        {"sqrt", {Op::square_root}},
        {"min", {Op::min, 2, 16}},
        {"max", {Op::max, 2, 16}},
        {"clamp", {Op::max, 3, 3}},
        {"one_if", {Op::truth, 1, 1, Takes::condition}},
        {"size", {Op::size, 1, 1, Takes::collection}},
        {"reversed", {Op::reversed, 1, 1, Takes::collection}},
        {"leading", {Op::leading, 2, 2, Takes::collection}},
        {"values", {Op::members}},
        {"roll", {Op::roll, 0, 13}},
        {"supposing", {Op::supposing, 2, 2, Takes::deed, Takes::anything}},
        {"range", {Op::range, 2, 2, Takes::number, Takes::number, true}},
        {"is_set", {Op::read, 1, 1, Takes::anything, Takes::anything, true}},
        {"in_eyes_of", {Op::eyes, 2, 2, Takes::actor, Takes::anything, true}},
        {"confirmed", {Op::confirmed, 1, 1, Takes::anything, Takes::anything, true}},
        {"weigh", {Op::aggregate, 2, 2, Takes::number, Takes::number, true}},
    };
    return table;
}

ENTENTE_OUT_OF_LINE void report_count(const syntax::Expr& call, const Intrinsic& word, base::Diagnostics& diagnostics) {
    diagnostics.error(call.place, fmt::format("'{}' takes {}{} argument{}, but is given {}", call.text,
                                              word.fewest == word.most ? "" : fmt::format("{} to ", word.fewest),
                                              word.most, word.most == 1 ? "" : "s", call.operands.size()));
}

} // namespace

const std::vector<std::string>& intrinsic_names() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> words{"true", "false", "none"};
        for (const auto& [name, word] : intrinsics()) {
            if (!word.yields) {
                words.push_back(name);
            }
        }
        return words;
    }();
    return names;
}

bool Compiler::intrinsic(Node& into, const syntax::Expr& expr, Frame& frame) {
    const auto found = intrinsics().find(expr.text);
    if (found == intrinsics().end()) {
        return false;
    }
    const Intrinsic& word = found->second;
    if (const Symbol* own = word.yields ? callee_of(expr) : nullptr;
        own != nullptr && own->home.origin.layer <= modules_.origin_of(expr.place).layer) {
        return false;
    }
    frame.may_suppose = false;
    if (expr.operands.size() < word.fewest || expr.operands.size() > word.most) {
        report_count(expr, word, diagnostics_);
    } else if (word.op == Op::roll) {
        roll(into, expr, frame);
    } else if (word.op == Op::members) {
        values(into, expr);
    } else if (word.op == Op::aggregate) {
        weigh(into, expr, frame);
    } else {
        const bool could_act = frame.may_act;
        frame.may_act = could_act && word.op != Op::supposing && word.op != Op::eyes;
        into.op = word.op;
        for (const syntax::Expr& written : expr.operands) {
            const Takes takes = into.operands.empty() ? word.first : word.rest;
            Node& operand = into.operands.emplace_back();
            frame.may_suppose = takes == Takes::deed;
            takes == Takes::condition    ? condition(operand, written, frame)
            : takes == Takes::collection ? collection(operand, written, frame)
            : takes == Takes::number     ? typed(operand, written, frame, number_type)
            : takes == Takes::actor      ? typed(operand, written, frame, program_.actor)
                                         : expression(operand, written, frame, broken_type);
        }
        frame.may_act = could_act;
        finish_intrinsic(into, expr, frame);
    }
    return true;
}

void Compiler::finish_intrinsic(Node& node, const syntax::Expr& expr, const Frame& frame) {
    Node& first = node.operands[0];
    const bool has_effects = first.op == Op::verb || first.op == Op::scene;
    switch (node.op) {
    case Op::min:
    case Op::max: {
        std::vector<Node> operands = std::move(node.operands);
        const Op op = node.op;
        node = std::move(operands[0]);
        for (std::size_t i = 1; i < operands.size(); ++i) {
            node = make_operation(expr.text == "clamp" && i == 2 ? Op::min : op, number_type, expr.place,
                                  std::move(node), std::move(operands[i]));
        }
        break;
    }
    case Op::reversed:
    case Op::leading: node.type = first.type; break;
    case Op::range: node.type = number_type.as_list(); break;
    case Op::supposing:
        if (!has_effects) {
            convert(first, program_.change);
        }
        [[fallthrough]];
    case Op::eyes: node.type = node.operands[1].type; break;
    case Op::confirmed:
        node.type = bool_type;
        if (!(has_effects && frame.may_act) && first.type != broken_type) {
            node = error(expr.place, "'confirmed' takes a scene's call to a verb, an order or another scene");
        }
        break;
    case Op::read:
        if (first.op == Op::read && !program_.columns[first.at()].read_only.empty()) {
            node = read(marker_of(first.index), std::move(first.operands), expr.place);
        } else {
            node = first.type == broken_type ? Node{} : error(expr.place, "'is_set' takes a fact, a good or a setting");
        }
        break;
    default: node.type = number_type; break;
    }
}

void Compiler::values(Node& into, const syntax::Expr& expr) {
    const syntax::Expr& name = expr.operands[0];
    const Type type = resolve({name.text.empty() ? "?" : name.text, false, name.place}, {});
    const TypeInfo& info = program_.info(type);
    if (info.presence >= 0) {
        into = make_operation(Op::having, type.as_list(), expr.place, make_constant(bool_type, 1));
        into.index = info.presence;
    } else if (info.form == TypeInfo::Form::enumeration || type == broken_type) {
        into = {Op::members, type.as_list(), {}, 0, static_cast<double>(info.members.size())};
    } else {
        into = error(expr.place, "'values' takes the name of an enum or of an entity");
    }
}

void Compiler::roll(Node& into, const syntax::Expr& expr, Frame& frame) {
    if (expr.operands.empty() || expr.operands[0].form != syntax::Expr::Form::name) {
        into = error(expr.place, "'roll' takes the name of a die, and then what it is rolled for");
        return;
    }
    const syntax::Expr& name = expr.operands[0];
    const std::vector<const Symbol*> named = visible(name.text, name.place);
    const auto die =
        std::find_if(named.begin(), named.end(), [](const Symbol* each) { return each->form == Symbol::Form::die; });
    if (die == named.end()) {
        const std::string hidden = why_hidden(name.text, name.place);
        const std::string hint =
            diagnostics_.did_you_mean(name.text, [&] { return program_.names_of(Symbol::Form::die); });
        into = error(name.place, !hidden.empty() ? hidden
                                                 : fmt::format("unknown die '{}'{}", name.text,
                                                               hint.empty() ? "; declare it with 'dice'" : hint));
        return;
    }
    mention(name, (*die)->home.place);
    into = {Op::roll, number_type, {}, (*die)->index, frame.in_scene ? static_cast<double>(++frame.rolls) : 0};
    depth_ += 3;
    for (std::size_t i = 1; i < expr.operands.size(); ++i) {
        expression(into.operands.emplace_back(), expr.operands[i], frame, broken_type);
        if (program_.on_heap(into.operands.back().type)) {
            error(expr.operands[i].place, "a die is rolled for numbers, enum members and things");
        }
    }
    depth_ -= 3;
}

} // namespace entente::lang
