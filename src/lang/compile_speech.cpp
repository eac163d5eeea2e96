// `say` and `ask`.
#include "lang/scene_compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

const syntax::Expr* clause(const syntax::Statement& statement, const char* name) {
    const auto found = statement.clauses.find(name);
    return found == statement.clauses.end() ? nullptr : &found->second;
}

} // namespace

Speech SceneCompiler::speech(const syntax::Statement& statement) {
    Speech speech;
    speech.key = statement.name;
    speech.place = statement.place;
    speech.listeners = compiler_.typed(statement.operands[0], frame_, program_.actor.as_list());
    speech.speaker = make_constant(program_.actor, none);
    if (const syntax::Expr* speaker = clause(statement, "from")) {
        speech.speaker = compiler_.typed(*speaker, frame_, program_.actor);
    } else {
        for (std::size_t i = scene_.parameter_count; i-- > 0;) {
            if (frame_.slots[i].type == program_.actor) {
                speech.speaker = make_local(static_cast<int>(i), program_.actor);
            }
        }
    }
    return speech;
}

void SceneCompiler::say(const syntax::Statement& statement) {
    frame_.may_act = false;
    Speech line = speech(statement);
    line.arguments = compiler_.named_arguments(statement.arguments, frame_);
    frame_.may_act = true;
    emit({Instruction::Form::say, {}, -1, static_cast<int>(scene_.speeches.size()), 0, statement.place});
    scene_.speeches.push_back(std::move(line));
}

Choice SceneCompiler::choice(const syntax::Choice& written) {
    frame_.may_act = false;
    Choice choice;
    choice.key = written.name;
    choice.place = written.place;
    if (written.source) {
        choice.source = compiler_.collection(*written.source, frame_);
        choice.slot = compiler_.declare_variable(frame_, written.name, choice.source->type.element(), written.place);
    }
    choice.shown = written.shown ? compiler_.condition(*written.shown, frame_) : make_constant(bool_type, 1);
    for (const syntax::Expr& dim : written.dims) {
        choice.dims.push_back({dim.label, compiler_.condition(dim, frame_)});
    }
    if (written.score) {
        choice.score = compiler_.typed(*written.score, frame_, number_type);
    }
    frame_.may_act = true;
    return choice;
}

void SceneCompiler::ask(const syntax::Statement& statement) {
    const std::size_t visible = frame_.visible.size();
    frame_.may_act = false;
    Speech question = speech(statement);
    const syntax::Expr* answerer = clause(statement, "as");
    if (answerer != nullptr && answerer->form != syntax::Expr::Form::name) {
        compiler_.error(answerer->place, "'as' takes a name for whoever answers");
    }
    question.answerer_slot = answerer != nullptr
                                 ? compiler_.declare_variable(frame_, answerer->text, program_.actor, answerer->place)
                                 : frame_.add("", program_.actor);
    question.arguments = compiler_.named_arguments(statement.arguments, frame_);
    if (const syntax::Expr* within = clause(statement, "within")) {
        question.within = compiler_.typed(*within, frame_, number_type);
    }
    question.urgent = clause(statement, "urgent") != nullptr;
    frame_.may_act = true;

    const auto index = static_cast<int>(scene_.speeches.size());
    scene_.speeches.emplace_back();
    emit({Instruction::Form::ask, {}, -1, index, 0, statement.place});
    const int await = emit({Instruction::Form::await, {}, -1, index, 0, statement.place});
    open_asks_.push_back(index);
    std::vector<std::string> keys;
    for (const syntax::Choice& written : statement.choices) {
        if (!written.name.empty() && std::count(keys.begin(), keys.end(), written.name) > 0) {
            compiler_.error(written.place, fmt::format("this prompt already has an option '{}'", written.name));
        }
        keys.push_back(written.name);
        const std::size_t outside = frame_.visible.size();
        question.choices.push_back(choice(written));
        question.choices.back().target = static_cast<int>(scene_.code.size());
        block(written.body);
        // Back for the next answer, in case several were asked.
        emit({Instruction::Form::jump, {}, -1, 0, await, statement.place});
        frame_.visible.resize(outside);
    }
    open_asks_.pop_back();
    land(await);
    frame_.visible.resize(visible);

    if (keys.empty()) {
        compiler_.error(statement.place, "a prompt needs at least one option, such as 'accept:'");
    }
    if (const syntax::Expr* fallback = clause(statement, "default")) {
        question.default_key = fallback->text;
        if (std::count(keys.begin(), keys.end(), fallback->text) == 0) {
            compiler_.error(fallback->place, fmt::format("the default '{}' is not one of the options{}", fallback->text,
                                                         base::did_you_mean(fallback->text, keys)));
        }
    }
    scene_.speeches[static_cast<std::size_t>(index)] = std::move(question);
}

} // namespace entente::lang
