// Triggers, and the statements of scenes.
#include "lang/scene_compiler.hpp"

#include <fmt/format.h>

namespace entente::lang {

using Code = Instruction::Form;
using Written = syntax::Statement::Form;

void SceneCompiler::compile(const syntax::Declaration& declaration) {
    Trigger trigger;
    trigger.scene = static_cast<int>(index_);
    if (declaration.attribute("on") != nullptr) {
        listen(declaration, trigger);
    } else if (declaration.keyword == "trigger") {
        schedule(declaration, trigger);
    }
    if (declaration.keyword == "trigger") {
        program_.triggers.push_back(std::move(trigger));
    }
    frame_.in_scene = true;
    frame_.may_act = true;
    for (std::size_t i = 0; i < scene_.parameter_count; ++i) {
        compiler_.declare_variable(frame_, scene_.slots[i].name, scene_.slots[i].type, declaration.parameters[i].place);
    }
    block(declaration.body);
    emit({Code::give, make_constant(scene_.result, scene_.result == bool_type ? 0 : none)});
    scene_.slots = frame_.slots;
}

void SceneCompiler::listen(const syntax::Declaration& declaration, Trigger& trigger) {
    const syntax::Expr& heard = *declaration.attribute("on");
    std::vector<std::string> signals;
    for (std::size_t i = 0; i < program_.natives.size(); ++i) {
        if (program_.natives[i].form >= Native::Form::signal) {
            signals.push_back(program_.natives[i].name);
            trigger.signal = signals.back() == heard.text ? static_cast<int>(i) : trigger.signal;
        }
    }
    std::vector<Variable> given;
    if (trigger.signal < 0) {
        compiler_.error(heard.place, fmt::format("unknown event or report '{}'{}", heard.text,
                                                 base::did_you_mean(heard.text, signals)));
    } else {
        given = program_.natives[static_cast<std::size_t>(trigger.signal)].parameters;
        if (given.size() < scene_.parameter_count) {
            compiler_.error(heard.place, fmt::format("'{}' has {} arguments, but this trigger names {}", heard.text,
                                                     given.size(), scene_.parameter_count));
        }
    }
    for (std::size_t i = 0; i < scene_.parameter_count; ++i) {
        const Type type = i < given.size() ? given[i].type : broken_type;
        if (!declaration.parameters[i].type.name.empty()) {
            compiler_.convert(make_local(0, type, declaration.parameters[i].place), scene_.slots[i].type);
        }
        scene_.slots[i].type = type;
    }
}

void SceneCompiler::schedule(const syntax::Declaration& declaration, Trigger& trigger) {
    Compiler::Frame timing;
    trigger.period = compiler_.typed(*declaration.attribute("every"), timing, number_type);
    const Node& period = trigger.period;
    const bool is_setting = period.op == Op::read && period.operands.empty();
    if (period.type == number_type && !is_setting && !(period.op == Op::constant && period.number >= 1)) {
        compiler_.error(period.place, "a period is a number from 1 up, or the name of a setting");
    }
    trigger.for_all = declaration.attribute("all") != nullptr;
    if (const syntax::Expr* phase = declaration.attribute("at")) {
        for (const Variable& subject : scene_.slots) {
            timing.add(subject.name, subject.type);
        }
        trigger.phase = compiler_.typed(*phase, timing, number_type);
        if (timing.slots.size() > scene_.parameter_count) {
            compiler_.error(phase->place, "a phase cannot hold an aggregate; put that in a rule");
        }
    }
}

void SceneCompiler::block(const std::vector<syntax::Statement>& statements) {
    const std::size_t visible = frame_.visible.size();
    for (const syntax::Statement& each : statements) {
        statement(each);
    }
    frame_.visible.resize(visible);
}

void SceneCompiler::statement(const syntax::Statement& statement) {
    switch (statement.form) {
    case Written::let: let(statement); break;
    case Written::assign: assign(statement); break;
    case Written::call:
    case Written::start: call(statement); break;
    case Written::branch: branch(statement); break;
    case Written::loop:
    case Written::repeat: loop(statement); break;
    case Written::leave:
    case Written::skip: leave_loop(statement); break;
    case Written::give: give(statement); break;
    case Written::say: say(statement); break;
    case Written::ask: ask(statement); break;
    case Written::wait:
    case Written::until: wait(statement); break;
    case Written::because:
        frame_.may_act = false;
        emit({Code::because, compiler_.expression(statement.operands[0], frame_)});
        frame_.may_act = true;
        break;
    }
}

void SceneCompiler::let(const syntax::Statement& statement) {
    const Type stated = compiler_.resolve(statement.type, broken_type);
    Node value = lower(compiler_.typed(statement.operands[0], frame_, stated));
    if (value.type.base == none_type.base) {
        value = compiler_.error(
            statement.place, fmt::format("say what '{0}' will hold, as in 'let {0}: faction = none'", statement.name));
    }
    const int slot = compiler_.declare_variable(frame_, statement.name, value.type, statement.place);
    emit({Code::assign, std::move(value), slot});
}

void SceneCompiler::assign(const syntax::Statement& statement) {
    Node target = compiler_.expression(statement.operands[0], frame_);
    lower_operands(target);
    Node value;
    if (statement.name == "=") {
        value = compiler_.typed(statement.operands[1], frame_, target.type);
    } else {
        const bool joins = target.type.list && statement.name == "+=";
        const Type type = joins ? target.type : number_type;
        const Op op = joins ? Op::concatenate : statement.name == "+=" ? Op::add : Op::subtract;
        // The right side runs first, since it may wait, and the old value would be stale by then.
        Node amount = lower(compiler_.typed(statement.operands[1], frame_, type));
        value = make_operation(op, type, statement.place, compiler_.convert(target, type), std::move(amount));
    }
    value = lower(std::move(value));
    if (target.op == Op::local || target.op == Op::shared) {
        emit({target.op == Op::local ? Code::assign : Code::assign_shared, std::move(value), target.index});
    } else if (target.op == Op::read) {
        const Column& column = program_.columns[target.at()];
        if (!column.read_only.empty()) {
            compiler_.error(target.place, fmt::format("'{}' cannot be assigned: {}", column.name, column.read_only));
        }
        target.operands.push_back(std::move(value));
        emit({Code::write, std::move(target)});
    } else if (target.type != broken_type) {
        compiler_.error(statement.place, "only a variable or a piece of state can be assigned");
    }
}

void SceneCompiler::call(const syntax::Statement& statement) {
    Node node = compiler_.expression(statement.operands[0], frame_);
    const bool starts = statement.form == Written::start;
    if (node.op == Op::scene || (node.op == Op::verb && !starts)) {
        lower_operands(node);
        emit({starts ? Code::start : node.op == Op::scene ? Code::call : Code::verb, std::move(node)});
    } else if (node.type != broken_type) {
        compiler_.error(statement.place, starts ? "only a scene can be started"
                                                : "this does nothing: a statement calls a verb or a scene, or assigns");
    }
}

void SceneCompiler::branch(const syntax::Statement& statement) {
    int jump = emit({Code::jump_unless, lower(compiler_.condition(statement.operands[0], frame_))});
    block(statement.body);
    if (!statement.otherwise.empty()) {
        const int to_end = emit({Code::jump});
        land(std::exchange(jump, to_end));
        block(statement.otherwise);
    }
    land(jump);
}

void SceneCompiler::loop(const syntax::Statement& statement) {
    const std::size_t visible = frame_.visible.size();
    Loop loop{static_cast<int>(scene_.code.size()), {}, open_asks_.size()};
    if (statement.form == Written::repeat) {
        loop.exits.push_back(emit({Code::jump_unless, lower(compiler_.condition(statement.operands[0], frame_))}));
    } else {
        // A reversed copy, taken from its back, stays right when a thing is removed while the scene waits.
        Node source = lower(compiler_.collection(statement.operands[0], frame_));
        const Type type = source.type;
        const Node rest = store(make_operation(Op::reversed, type, statement.place, std::move(source)));
        const int element = compiler_.declare_variable(frame_, statement.name, type.element(), statement.place);
        loop.start = emit({Code::next, {}, element, rest.index, 0, statement.place});
        loop.exits.push_back(loop.start);
        if (const auto filter = statement.clauses.find("where"); filter != statement.clauses.end()) {
            emit({Code::jump_unless, lower(compiler_.condition(filter->second, frame_)), -1, 0, loop.start});
        }
    }
    loops_.push_back(loop);
    block(statement.body);
    emit({Code::jump, {}, -1, 0, loop.start, statement.place});
    for (const int exit : loops_.back().exits) {
        land(exit);
    }
    loops_.pop_back();
    frame_.visible.resize(visible);
}

void SceneCompiler::leave_loop(const syntax::Statement& statement) {
    if (loops_.empty()) {
        compiler_.error(statement.place, "there is no loop here to break or continue");
        return;
    }
    for (std::size_t i = loops_.back().open_asks; i < open_asks_.size(); ++i) {
        emit({Code::withdraw, {}, -1, open_asks_[i]});
    }
    const int jump = emit({Code::jump, {}, -1, 0, loops_.back().start, statement.place});
    if (statement.form == Written::leave) {
        loops_.back().exits.push_back(jump);
    }
}

void SceneCompiler::give(const syntax::Statement& statement) {
    if (statement.operands.empty() != (scene_.result == none_type)) {
        compiler_.error(statement.place,
                        statement.operands.empty()
                            ? fmt::format("this scene must return {}", program_.name_of(scene_.result))
                            : "a scene that returns a value says so after its parameters, as in '-> bool'");
    } else if (statement.operands.empty()) {
        emit({Code::give, make_constant(none_type, none)});
    } else {
        emit({Code::give, lower(compiler_.typed(statement.operands[0], frame_, scene_.result))});
    }
}

void SceneCompiler::wait(const syntax::Statement& statement) {
    const bool until = statement.form == Written::until;
    const auto within = statement.clauses.find("within");
    const syntax::Expr* length = !until                              ? statement.operands.data()
                                 : within != statement.clauses.end() ? &within->second
                                                                     : nullptr;
    Node ends = make_constant(number_type, none);
    if (length != nullptr) {
        Node ticks = lower(compiler_.typed(*length, frame_, number_type));
        Node now = compiler_.read(program_.clock, {}, statement.place);
        ends = make_operation(Op::add, number_type, statement.place, std::move(now), std::move(ticks));
    }
    const int slot = store(std::move(ends)).index;
    frame_.may_act = false;
    emit({until ? Code::wait_until : Code::sleep, until ? compiler_.condition(statement.operands[0], frame_) : Node{},
          slot, 0, 0, statement.place});
    frame_.may_act = true;
}

} // namespace entente::lang
