// Takes calls with effects out of expressions, keeping their order and short-circuits. That is what lets a scene be
// suspended in the middle of a condition.
#include "lang/scene_compiler.hpp"

#include <algorithm>

namespace entente::lang {
namespace {

bool has_effects(const Node& node) {
    return node.op >= Op::confirmed ||
           (node.op != Op::supposing && std::any_of(node.operands.begin(), node.operands.end(), has_effects));
}

} // namespace

int SceneCompiler::emit(Instruction instruction) {
    using Form = Instruction::Form;
    const auto at = static_cast<int>(scene_.code.size());
    const Form form = instruction.form;
    if (form == Form::call || form == Form::await || form == Form::sleep || form == Form::wait_until ||
        form == Form::await_orders) {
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

int SceneCompiler::emit_into(Instruction::Form form, Node& node, int slot) {
    Node local = make_local(slot, node.type, node.place);
    return emit({form, std::exchange(node, std::move(local)), slot});
}

Node SceneCompiler::store(Node value) {
    emit_into(Instruction::Form::assign, value, frame_.add("", value.type));
    return value;
}

void SceneCompiler::lower_operands(Node& node) {
    auto& operands = node.operands;
    const auto after_effects = std::find_if(operands.rbegin(), operands.rend(), has_effects).base();
    for (auto it = operands.begin(); it != after_effects; ++it) {
        lower(*it);
        if (it->op != Op::constant && it->op != Op::cell && it + 1 != after_effects) {
            emit_into(Instruction::Form::assign, *it, frame_.add("", it->type));
        }
    }
}

Node SceneCompiler::lowered(Node node) {
    lower(node);
    return node;
}

void SceneCompiler::lower(Node& node) {
    if (!has_effects(node)) {
        return;
    }
    if (node.op == Op::both || node.op == Op::either || node.op == Op::otherwise || node.op == Op::select) {
        lower_choice(node);
    } else if (node.op == Op::confirmed) {
        lower_confirmed(node);
    } else if (node.op == Op::sequence) {
        for (Node& piece : node.operands) {
            lower(piece);
            emit_into(Instruction::Form::assign, piece, node.index);
        }
        node.op = Op::local;
        node.operands.clear();
    } else {
        lower_operands(node);
        if (node.op == Op::verb || node.op == Op::scene) {
            emit_into(node.op == Op::verb ? Instruction::Form::verb : Instruction::Form::call, node,
                      frame_.add("", node.type));
        }
    }
}

/// One slot counts the orders that had failed before the call, and then holds whether any more have.
void SceneCompiler::lower_confirmed(Node& node) {
    const int slot = frame_.add("", number_type);
    Node counter = make_constant(number_type, 0, node.place);
    emit_into(Instruction::Form::expect_orders, counter, slot);
    lower(node.operands[0]);
    emit_into(Instruction::Form::stop_expecting, counter, slot);
    emit_into(Instruction::Form::await_orders, counter, slot);
    if (node.operands[0].type != bool_type) {
        node.operands.clear();
    }
    node.op = node.operands.empty() ? Op::truth : Op::both;
    node.operands.push_back(std::move(counter));
}

int SceneCompiler::emit_unless_settled(Op op, const Node& result) {
    Node undecided = result;
    if (op == Op::otherwise) {
        wrap(undecided, Op::present, bool_type);
    }
    if (op == Op::otherwise || op == Op::either) {
        wrap(undecided, Op::logical_not, bool_type);
    }
    return emit({Instruction::Form::jump_unless, std::move(undecided)});
}

void SceneCompiler::lower_choice(Node& node) {
    const int result = frame_.add("", node.type);
    const auto assign = [&](Node& value) {
        lower(value);
        emit_into(Instruction::Form::assign, value, result);
    };
    node.op == Op::select ? lower(node.operands[0]) : assign(node.operands[0]);
    int skip = emit_unless_settled(node.op, node.operands[0]);
    assign(node.operands[1]);
    if (node.op == Op::select) {
        land(std::exchange(skip, jump(0, node.place)));
        assign(node.operands[2]);
    }
    land(skip);
    const bool is_logical = node.op == Op::both || node.op == Op::either;
    node.op = Op::local;
    node.index = result;
    node.operands.clear();
    if (is_logical) {
        wrap(node, Op::truth, bool_type);
    }
}

} // namespace entente::lang
