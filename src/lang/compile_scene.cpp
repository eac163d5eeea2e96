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
    if (scene_.finally >= 0) {
        SceneCompiler last(compiler_, static_cast<std::size_t>(scene_.finally));
        last.scene_.slots = scene_.slots;
        last.compile_body(declaration, declaration.finally);
    }
    succeeds_by_default_ = declaration.succeeds_by_default;
    compile_body(declaration, declaration.body);
}

void SceneCompiler::compile_body(const syntax::Declaration& declaration, const std::vector<syntax::Statement>& body) {
    frame_.in_scene = true;
    frame_.may_act = true;
    for (std::size_t i = 0; i < scene_.parameter_count; ++i) {
        compiler_.declare_variable(frame_, scene_.slots[i].name, scene_.slots[i].type, declaration.parameters[i].place);
    }
    block(body);
    finish_with(make_constant(scene_.result, succeeds_by_default_ ? 1 : scene_.result == bool_type ? 0 : none));
    scene_.slots = frame_.slots;
    compiler_.close(frame_);
}

void SceneCompiler::finish_with(Node result) {
    if (scene_.finally >= 0) {
        result = store(std::move(result));
        for (const int ask : open_asks_) {
            emit({Code::withdraw, {}, -1, ask});
        }
        Node last{Op::scene, none_type, {}, scene_.finally};
        for (std::size_t i = 0; i < scene_.parameter_count; ++i) {
            last.operands.push_back(make_local(static_cast<int>(i), frame_.slots[i].type));
        }
        emit({Code::call, std::move(last)});
    }
    emit({Code::give, std::move(result)});
}

void SceneCompiler::listen(const syntax::Declaration& declaration, Trigger& trigger) {
    const syntax::Expr& heard = *declaration.attribute("on");
    const std::vector<const Symbol*> signals = compiler_.visible("on " + heard.text, heard.place);
    trigger.signal = signals.empty() ? -1 : signals[0]->index;
    std::vector<Variable> given;
    if (trigger.signal < 0) {
        const std::string hidden = compiler_.why_hidden("on " + heard.text, heard.place);
        const std::string hint = compiler_.hint_at_signal(heard.text, heard.place);
        compiler_.error(heard.place,
                        hidden.empty() ? fmt::format("unknown event or report '{}'{}", heard.text, hint) : hidden);
    } else {
        compiler_.mention(heard, signals[0]->home.place);
        given = program_.natives[static_cast<std::size_t>(trigger.signal)].parameters;
        if (given.size() < scene_.parameter_count) {
            compiler_.error(heard.place,
                            fmt::format("'{}' has {} argument{}, but this trigger names {}", heard.text, given.size(),
                                        given.size() == 1 ? "" : "s", scene_.parameter_count));
        }
    }
    for (std::size_t i = 0; i < scene_.parameter_count; ++i) {
        const Type type = i < given.size() ? given[i].type : broken_type;
        if (!declaration.parameters[i].type.name.empty()) {
            Node given_as = make_local(0, type, declaration.parameters[i].place);
            compiler_.convert(given_as, scene_.slots[i].type);
        }
        scene_.slots[i].type = type;
    }
}

void SceneCompiler::schedule(const syntax::Declaration& declaration, Trigger& trigger) {
    Compiler::Frame timing;
    trigger.period = compiler_.typed(*declaration.attribute("every"), timing, number_type);
    const Node& period = trigger.period;
    const bool is_field = period.op == Op::read && period.operands.empty();
    const bool is_sound = period.op == Op::constant ? period.number >= 1 : is_field || is_formula(program_, period);
    if (period.type == number_type && !is_sound) {
        compiler_.error(period.place, "a period is a number from 1 up, or arithmetic on settings");
    }
    trigger.for_all = declaration.attribute("all") != nullptr;
    if (const syntax::Expr* phase = declaration.attribute("at")) {
        for (const syntax::Parameter& subject : declaration.parameters) {
            timing.add(subject.name, program_.actor, subject.place);
        }
        trigger.phase = compiler_.typed(*phase, timing, number_type);
        if (timing.slots.size() > scene_.parameter_count) {
            compiler_.error(phase->place, "a phase cannot hold an aggregate; put that in a rule");
        }
    }
}

void SceneCompiler::claim_label(const syntax::Statement& statement) {
    if (!statement.label.empty() && !labels_.insert(statement.label).second) {
        compiler_.error(statement.label_place,
                        fmt::format("this scene already has a statement labelled '{}'", statement.label));
    }
}

void SceneCompiler::block(const std::vector<syntax::Statement>& statements) {
    const std::size_t mark = frame_.mark();
    for (const syntax::Statement& each : statements) {
        claim_label(each);
        switch (each.form) {
        case Written::branch: branch(each); break;
        case Written::loop:
        case Written::repeat: loop(each); break;
        case Written::ask: ask(each); break;
        default: simple_statement(each); break;
        }
    }
    frame_.release(mark);
}

void SceneCompiler::simple_statement(const syntax::Statement& statement) {
    switch (statement.form) {
    case Written::let: let(statement); break;
    case Written::assign: assign(statement); break;
    case Written::call:
    case Written::start: call(statement); break;
    case Written::drop: drop(statement); break;
    case Written::reason: reason(statement); break;
    case Written::leave:
    case Written::skip: leave_loop(statement); break;
    case Written::give: give(statement); break;
    case Written::say: say(statement); break;
    case Written::wait:
    case Written::until: wait(statement); break;
    case Written::because:
        frame_.may_act = false;
        emit({Code::because, compiler_.expression(statement.operands[0], frame_)});
        frame_.may_act = true;
        break;
    default: break;
    }
}

void SceneCompiler::drop(const syntax::Statement& statement) {
    Node dropped = lowered(compiler_.expression(statement.operands[0], frame_));
    if (const int dropper = program_.info(dropped.type).dropper; dropper >= 0 && !dropped.type.list) {
        wrap(dropped, Op::verb, bool_type);
        dropped.index = dropper;
        emit({Code::verb, std::move(dropped)});
    } else if (dropped.type != broken_type) {
        compiler_.error(dropped.place,
                        fmt::format("only an entity can be dropped, and this is {}", program_.name_of(dropped.type)));
    }
}

void SceneCompiler::let(const syntax::Statement& statement) {
    const Type stated = compiler_.resolve(statement.type, broken_type);
    Node value = lowered(compiler_.typed(statement.operands[0], frame_, stated));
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
        Node amount = lowered(compiler_.typed(statement.operands[1], frame_, type));
        value = make_operation(op, type, statement.place, target, std::move(amount));
        compiler_.convert(value.operands[0], type);
    }
    lower(value);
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
    } else if (node.op == Op::confirmed && !starts) {
        lower(node);
    } else if (node.type != broken_type) {
        compiler_.error(statement.place, starts ? "only a scene can be started"
                                                : "this does nothing: a statement calls a verb or a scene, or assigns");
    }
}

int SceneCompiler::test(const syntax::Expr& condition) {
    return emit({Code::jump_unless, lowered(compiler_.condition(condition, frame_))});
}

int SceneCompiler::jump(int target, Place place) {
    return emit({Code::jump, {}, -1, 0, target, place});
}

void SceneCompiler::branch(const syntax::Statement& statement) {
    int skip = test(statement.operands[0]);
    block(statement.body);
    if (!statement.otherwise.empty()) {
        land(std::exchange(skip, jump(0, statement.place)));
        block(statement.otherwise);
    }
    land(skip);
}

void SceneCompiler::begin_loop(const syntax::Statement& statement) {
    Loop loop{static_cast<int>(scene_.code.size()), {}, open_asks_.size()};
    if (statement.form == Written::repeat) {
        loop.exits.push_back(test(statement.operands[0]));
    } else {
        // A reversed copy, taken from its back, stays right when a thing is removed while the scene waits.
        Node source = lowered(compiler_.collection(statement.operands[0], frame_));
        const Type type = source.type;
        const Node rest = store(make_operation(Op::reversed, type, statement.place, std::move(source)));
        const int element = compiler_.declare_variable(frame_, statement.name, type.element(), statement.place);
        loop.start = emit({Code::next, {}, element, rest.index, 0, statement.place});
        loop.exits.push_back(loop.start);
        if (const auto filter = statement.clauses.find("where"); filter != statement.clauses.end()) {
            const auto skip = static_cast<std::size_t>(test(filter->second));
            scene_.code[skip].target = loop.start;
        }
    }
    loops_.push_back(loop);
}

void SceneCompiler::loop(const syntax::Statement& statement) {
    const std::size_t mark = frame_.mark();
    begin_loop(statement);
    block(statement.body);
    jump(loops_.back().start, statement.place);
    for (const int exit : loops_.back().exits) {
        land(exit);
    }
    loops_.pop_back();
    frame_.release(mark);
}

void SceneCompiler::leave_loop(const syntax::Statement& statement) {
    if (loops_.empty()) {
        compiler_.error(statement.place, "there is no loop here to break or continue");
        return;
    }
    for (std::size_t i = loops_.back().open_asks; i < open_asks_.size(); ++i) {
        emit({Code::withdraw, {}, -1, open_asks_[i]});
    }
    const int back = jump(loops_.back().start, statement.place);
    if (statement.form == Written::leave) {
        loops_.back().exits.push_back(back);
    }
}

void SceneCompiler::give(const syntax::Statement& statement) {
    if (statement.operands.empty() && succeeds_by_default_) {
        finish_with(make_constant(bool_type, 1));
    } else if (statement.operands.empty() != (scene_.result == none_type)) {
        compiler_.error(statement.place,
                        statement.operands.empty()
                            ? fmt::format("this scene must return {}", program_.name_of(scene_.result))
                            : "a scene that returns a value says so after its parameters, as in '-> bool'");
    } else if (statement.operands.empty()) {
        finish_with(make_constant(none_type, none));
    } else {
        finish_with(lowered(compiler_.typed(statement.operands[0], frame_, scene_.result)));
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
        Node ticks = lowered(compiler_.typed(*length, frame_, number_type));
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
