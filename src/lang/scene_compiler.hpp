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
    void compile_body(const syntax::Declaration& declaration, const std::vector<syntax::Statement>& body);
    ENTENTE_OUT_OF_LINE void claim_label(const syntax::Statement& statement);
    void block(const std::vector<syntax::Statement>& statements);
    ENTENTE_OUT_OF_LINE void simple_statement(const syntax::Statement& statement);
    void let(const syntax::Statement& statement);
    void assign(const syntax::Statement& statement);
    void call(const syntax::Statement& statement);
    void drop(const syntax::Statement& statement);
    /// Gives the jump that is taken if the condition fails.
    ENTENTE_OUT_OF_LINE int test(const syntax::Expr& condition);
    ENTENTE_OUT_OF_LINE int jump(int target, Place place);
    ENTENTE_OUT_OF_LINE void begin_loop(const syntax::Statement& statement);
    void finish_with(Node result);
    void branch(const syntax::Statement& statement);
    void loop(const syntax::Statement& statement);
    void leave_loop(const syntax::Statement& statement);
    void give(const syntax::Statement& statement);
    void wait(const syntax::Statement& statement);

    // compile_speech.cpp
    Speech speech(const syntax::Statement& statement);
    void say(const syntax::Statement& statement);
    void ask(const syntax::Statement& statement);
    /// Gives the `await`.
    ENTENTE_OUT_OF_LINE int begin_ask(const syntax::Statement& statement);
    ENTENTE_OUT_OF_LINE void begin_choice(const syntax::Choice& written);
    ENTENTE_OUT_OF_LINE void check_options(const syntax::Statement& statement);
    void reason(const syntax::Statement& statement);

    // compile_effects.cpp
    int emit(Instruction instruction);
    void land(int jump);
    Node store(Node value);
    /// Emits the calls with effects that are in `node`, and leaves what is left of it, which is pure.
    void lower(Node& node);
    Node lowered(Node node);
    void lower_operands(Node& node);
    void lower_choice(Node& node);
    void lower_confirmed(Node& node);
    /// Emits an instruction that takes `node`, and leaves the slot in its place.
    ENTENTE_OUT_OF_LINE int emit_into(Instruction::Form form, Node& node, int slot);
    ENTENTE_OUT_OF_LINE int emit_unless_settled(Op op, const Node& result);

    Compiler& compiler_;
    Program& program_;
    std::size_t index_;
    Scene& scene_;
    Compiler::Frame frame_;
    bool succeeds_by_default_ = false;
    std::set<std::string_view> labels_;
    std::vector<Loop> loops_;
    std::vector<int> open_asks_;
};

} // namespace entente::lang
