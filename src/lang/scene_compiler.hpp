// Turns a scene or trigger into instructions, so that it can stop at any of them and be saved.
#pragma once

#include "lang/compiler.hpp"

namespace entente::lang {

class SceneCompiler {
public:
    SceneCompiler(Compiler& compiler, std::size_t index)
        : compiler_(compiler), program_(compiler.program_), index_(index), scene_(program_.scenes[index]) {}

    void compile(const syntax::Declaration& declaration);

private:
    struct Loop {
        int start = 0;
        std::vector<int> exits;
        std::size_t open_asks = 0;
    };

    // compile_scene.cpp
    void listen(const syntax::Declaration& declaration, Trigger& trigger);
    void schedule(const syntax::Declaration& declaration, Trigger& trigger);
    void block(const std::vector<syntax::Statement>& statements);
    void statement(const syntax::Statement& statement);
    void let(const syntax::Statement& statement);
    void assign(const syntax::Statement& statement);
    void call(const syntax::Statement& statement);
    void branch(const syntax::Statement& statement);
    void loop(const syntax::Statement& statement);
    void leave_loop(const syntax::Statement& statement);
    void give(const syntax::Statement& statement);
    void wait(const syntax::Statement& statement);

    // compile_speech.cpp
    Speech speech(const syntax::Statement& statement);
    void say(const syntax::Statement& statement);
    void ask(const syntax::Statement& statement);
    Choice choice(const syntax::Choice& written);

    // compile_effects.cpp
    int emit(Instruction instruction);
    void land(int jump);
    Node store(Node value);
    /// Emits the calls with effects that are in `node`, and gives what is left of it, which is pure.
    Node lower(Node node);
    void lower_operands(Node& node);
    Node lower_choice(Node node);

    Compiler& compiler_;
    Program& program_;
    std::size_t index_;
    Scene& scene_;
    Compiler::Frame frame_;
    std::vector<Loop> loops_;
    std::vector<int> open_asks_;
};

} // namespace entente::lang
