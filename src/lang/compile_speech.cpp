// `say`, `ask` and `because reason`.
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

void SceneCompiler::reason(const syntax::Statement& statement) {
    frame_.may_act = false;
    Speech stated;
    stated.key = statement.name;
    stated.place = statement.place;
    stated.arguments = compiler_.named_arguments(statement.arguments, frame_);
    frame_.may_act = true;
    emit({Instruction::Form::reason, {}, -1, static_cast<int>(scene_.reasons.size()), 0, statement.place});
    scene_.reasons.push_back(std::move(stated));
}

void SceneCompiler::begin_choice(const syntax::Choice& written) {
    frame_.may_act = false;
    Choice choice;
    choice.target = static_cast<int>(scene_.code.size());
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
    scene_.speeches[static_cast<std::size_t>(open_asks_.back())].choices.push_back(std::move(choice));
}

int SceneCompiler::begin_ask(const syntax::Statement& statement) {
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
    const syntax::Expr* proviso = clause(statement, "while");
    Node stands = proviso != nullptr ? compiler_.condition(*proviso, frame_) : make_constant(bool_type, 1);
    frame_.may_act = true;

    if (const syntax::Expr* fallback = clause(statement, "default")) {
        question.default_key = fallback->text;
    }
    const auto index = static_cast<int>(scene_.speeches.size());
    scene_.speeches.push_back(std::move(question));
    open_asks_.push_back(index);
    emit({Instruction::Form::ask, {}, -1, index, 0, statement.place});
    return emit({Instruction::Form::await, std::move(stands), -1, index, 0, statement.place});
}

void SceneCompiler::check_options(const syntax::Statement& statement) {
    std::set<std::string> keys;
    const syntax::Expr* fallback = clause(statement, "default");
    for (const syntax::Choice& written : statement.choices) {
        if (fallback != nullptr && fallback->text == written.name) {
            compiler_.mention(*fallback, written.place);
        }
        if (!keys.insert(written.name).second && !written.name.empty()) {
            compiler_.error(written.place, fmt::format("this prompt already has an option '{}'", written.name));
        }
    }
    if (keys.empty()) {
        compiler_.error(statement.place, "a prompt needs at least one option, such as 'accept:'");
    }
    if (fallback != nullptr && !keys.contains(fallback->text)) {
        const std::string hint =
            compiler_.diagnostics_.did_you_mean(fallback->text, std::vector(keys.begin(), keys.end()));
        compiler_.error(fallback->place,
                        fmt::format("the default '{}' is not one of the options{}", fallback->text, hint));
    }
}

void SceneCompiler::ask(const syntax::Statement& statement) {
    const std::size_t outside = frame_.mark();
    const int await = begin_ask(statement);
    for (const syntax::Choice& written : statement.choices) {
        const std::size_t mark = frame_.mark();
        begin_choice(written);
        block(written.body);
        jump(await, statement.place); // Back for the next answer, in case several were asked.
        frame_.release(mark);
    }
    open_asks_.pop_back();
    land(await);
    frame_.release(outside);
    check_options(statement);
}

} // namespace entente::lang
