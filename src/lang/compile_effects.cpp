// Takes calls with effects out of expressions, keeping their order and short-circuits. That is what lets a scene be
// suspended in the middle of a condition.
#include "lang/scene_compiler.hpp"

#include <algorithm>

namespace entente::lang {
namespace {

bool has_effects(const Node& node) {
    return node.op == Op::verb || node.op == Op::scene ||
           std::any_of(node.operands.begin(), node.operands.end(), has_effects);
}

} // namespace

int SceneCompiler::emit(Instruction instruction) {
    using Form = Instruction::Form;
    const auto at = static_cast<int>(scene_.code.size());
    const Form form = instruction.form;
    if (form == Form::call || form == Form::await || form == Form::sleep || form == Form::wait_until) {
        scene_.pauses.push_back(at);
    }
    if (instruction.place.file < 0) {
        instruction.place = instruction.node.place.file < 0 ? scene_.place : instruction.node.place;
    }
    scene_.code.push_back(std::move(instruction));
    return at;
}

void SceneCompiler::land(int jump) {
    scene_.code[static_cast<std::size_t>(jump)].target = static_cast<int>(scene_.code.size());
}

Node SceneCompiler::store(Node value) {
    Node local = make_local(frame_.add("", value.type), value.type, value.place);
    emit({Instruction::Form::assign, std::move(value), local.index});
    return local;
}

void SceneCompiler::lower_operands(Node& node) {
    auto& operands = node.operands;
    for (auto it = operands.begin(); it != operands.end(); ++it) {
        *it = lower(std::move(*it));
        if (it->op != Op::constant && std::any_of(it + 1, operands.end(), has_effects)) {
            *it = store(std::move(*it));
        }
    }
}

Node SceneCompiler::lower(Node node) {
    if (!has_effects(node)) {
        return node;
    }
    if (node.op == Op::both || node.op == Op::either || node.op == Op::otherwise || node.op == Op::select) {
        return lower_choice(std::move(node));
    }
    lower_operands(node);
    if (node.op != Op::verb && node.op != Op::scene) {
        return node;
    }
    Node result = make_local(frame_.add("", node.type), node.type, node.place);
    emit({node.op == Op::verb ? Instruction::Form::verb : Instruction::Form::call, std::move(node), result.index});
    return result;
}

Node SceneCompiler::lower_choice(Node node) {
    Node result = make_local(frame_.add("", node.type), node.type, node.place);
    const auto assign = [&](Node value) {
        Node pure = lower(std::move(value));
        emit({Instruction::Form::assign, std::move(pure), result.index});
    };
    if (node.op == Op::select) {
        const int to_other = emit({Instruction::Form::jump_unless, lower(std::move(node.operands[0]))});
        assign(std::move(node.operands[1]));
        const int to_end = emit({Instruction::Form::jump});
        land(to_other);
        assign(std::move(node.operands[2]));
        land(to_end);
        return result;
    }
    assign(std::move(node.operands[0]));
    Node undecided = node.op == Op::otherwise ? make_operation(Op::present, bool_type, node.place, result) : result;
    if (node.op != Op::both) {
        undecided = make_operation(Op::logical_not, bool_type, node.place, std::move(undecided));
    }
    const int to_end = emit({Instruction::Form::jump_unless, std::move(undecided)});
    assign(std::move(node.operands[1]));
    land(to_end);
    return node.op == Op::otherwise ? result : make_operation(Op::truth, bool_type, node.place, result);
}

} // namespace entente::lang
