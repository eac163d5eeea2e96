// Checks names, types and arity, and turns declarations into a `Program`.
// The embedding engine declares its types, columns and natives first, then hands over the logic.
#pragma once

#include "lang/program.hpp"
#include "lang/syntax.hpp"

#include <span>

namespace entente::lang {

class Compiler {
public:
    Compiler(Program& program, base::Diagnostics& diagnostics) : program_(program), diagnostics_(diagnostics) {}

    // compile_declarations.cpp
    Type add_type(const std::string& name, TypeInfo::Form form, Place place);
    /// Gives the member's index.
    int add_member(Type enumeration, const std::string& name, Place place);
    int add_column(Column column, Place place);
    int add_native(Native native, Place place);
    void add_die(const std::string& name, double faces, Place place);

    Type resolve(const syntax::TypeName& name, Type if_left_out);
    std::vector<Variable> resolve(const std::vector<syntax::Parameter>& parameters);
    /// A number, boolean or enum member. `wanted` may be `broken_type` to take any.
    Node constant(const syntax::Expr& expr, Type wanted);
    /// The type and first value of a declared variable: a number unless it says otherwise.
    Node initial_value(const syntax::Declaration& declaration);

    /// Compiles the rules, scenes, triggers and conversation variables among `declarations`.
    void compile(const std::vector<syntax::Declaration>& declarations);

private:
    friend class SceneCompiler;

    /// The variables of the rule or scene being compiled.
    struct Frame {
        struct Visible {
            std::string name;
            int slot;
        };

        std::vector<Variable> slots;
        std::vector<Visible> visible;
        bool in_scene = false;
        bool may_act = false; ///< Verbs and scenes may be called here.
        int rolls = 0;

        int add(const std::string& name, Type type);
        int find(std::string_view name) const;
    };

    enum class Progress { waiting, compiling, done };

    void add_symbol(const std::string& name, Symbol symbol);
    bool is_keyed(const Symbol& symbol) const;
    void declare_logic(const syntax::Declaration& declaration);
    int declare_variable(Frame& frame, const std::string& name, Type type, Place place);

    // compile_expression.cpp
    Node error(Place place, std::string message);
    Node expression(const syntax::Expr& expr, Frame& frame, Type hint = broken_type);
    Node typed(const syntax::Expr& expr, Frame& frame, Type wanted);
    Node convert(Node node, Type wanted);
    Node condition(const syntax::Expr& expr, Frame& frame);
    Node collection(const syntax::Expr& expr, Frame& frame);
    Type unify(std::span<Node> nodes);
    Node binary(const syntax::Expr& expr, Frame& frame, Type hint);
    Node equality(const syntax::Expr& expr, Frame& frame);
    Node list(const syntax::Expr& expr, Frame& frame, Type hint);
    Node aggregate(const syntax::Expr& expr, Frame& frame);

    // compile_names.cpp
    Node name(const syntax::Expr& expr, Frame& frame, Type hint);
    Node member(const syntax::Expr& expr, Frame& frame);
    Node call(const syntax::Expr& expr, Frame& frame);
    std::optional<Node> intrinsic(const syntax::Expr& expr, Frame& frame);
    Node roll(const syntax::Expr& expr, Frame& frame);
    Node invoke(const syntax::Expr& expr, const Symbol& symbol, Frame& frame);
    Node read(int column, std::vector<Node> keys, Place place);
    Node unknown(const syntax::Expr& expr, const Frame& frame);

    // compile_rule.cpp
    /// False if the rule cannot be used: it is broken, or it is being compiled, which means a cycle.
    bool compile_rule(std::size_t index, Place used_at);
    void compile_steps(const syntax::Declaration& declaration, Rule& rule, Frame& frame);
    void compile_step(const syntax::Step& written, Step& step, Rule& rule, Frame& frame);
    std::vector<NamedNode> named_arguments(const std::vector<syntax::Expr>& arguments, Frame& frame);

    Program& program_;
    base::Diagnostics& diagnostics_;
    std::vector<const syntax::Declaration*> rule_sources_;
    std::vector<Progress> rule_progress_;
    std::vector<std::size_t> rule_path_;
    std::vector<const syntax::Declaration*> scene_sources_;
    int depth_ = 0;
};

/// Words that the language itself defines.
const std::vector<std::string>& intrinsic_names();

Node make_constant(Type type, double value, Place place = {});
Node make_local(int slot, Type type, Place place = {});
Node make_operation(Op op, Type type, Place place, Node first);
Node make_operation(Op op, Type type, Place place, Node first, Node second);

/// Gives every aggregate and rule its block program.
void compile_blocks(Program& program);

} // namespace entente::lang
