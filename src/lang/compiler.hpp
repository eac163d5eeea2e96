// Checks names, types and arity, and turns declarations into a `Program`.
// The embedding engine declares its types, columns and natives first, then hands over the logic.
#pragma once

#include "base/stack.hpp"
#include "lang/mentions.hpp"
#include "lang/program.hpp"
#include "lang/syntax.hpp"

#include <span>
#include <unordered_map>

namespace entente::lang {

class Compiler {
public:
    Compiler(Program& program, const Modules& modules, base::Diagnostics& diagnostics, Mentions& mentions);

    // compile_symbols.cpp
    Type add_type(const std::string& name, TypeInfo::Form form, const Home& home);
    void add_alias(const std::string& name, Type type);
    /// Gives the member's index.
    int add_member(Type enumeration, const std::string& name, const Home& home);
    int add_column(Column column, const Home& home);
    int add_native(Native native, const Home& home);
    /// Makes it another layer's name too.
    void add_native_again(std::size_t native, const Home& home);
    void add_die(const std::string& name, double faces, const Home& home);
    /// The column that says where the host has set this one.
    int marker_of(int column);
    /// What a name can mean at a place, the nearest layer's first.
    std::vector<const Symbol*> visible(std::string_view name, Place use) const;
    /// Why nothing of that name can be seen from there, if something has it or would have.
    std::string why_hidden(std::string_view name, Place use) const;
    /// As they are written, the names that can be seen from there and that pass the test.
    std::vector<std::string> names_seen(Place use,
                                        const std::function<bool(std::string_view, const Symbol&)>& test) const;
    /// `; did you mean` an event or a report.
    std::string hint_at_signal(std::string_view name, Place use);
    void mention(std::string_view name, Place use, const Symbol& symbol);

    // compile_declarations.cpp
    Type resolve(const syntax::TypeName& name, Type if_left_out);
    std::vector<Variable> resolve(const std::vector<syntax::Parameter>& parameters);
    /// A number, boolean or enum member. `wanted` may be `broken_type` to take any.
    Node constant(const syntax::Expr& expr, Type wanted);
    /// The same, or arithmetic on settings.
    Node formula(const syntax::Expr& expr, Type wanted);
    /// Orders the columns' formulas, and works out what each starts as.
    void settle_formulas();
    /// The type and first value of a declared variable: a number unless it says otherwise.
    Node initial_value(const syntax::Declaration& declaration);

    /// Gives the index of a rule, scene, trigger or conversation variable, or -1 for anything else. The declaration
    /// must outlive `compile`.
    int declare_logic(const syntax::Declaration& declaration);
    void compile();

private:
    friend class SceneCompiler;

    /// The variables of the rule or scene being compiled.
    class Frame {
    public:
        int add(const std::string& name, Type type, Place place = {});
        int find(const std::string& name) const;
        std::size_t mark() const { return visible_.size(); }
        /// Ends the scope of the variables added since the mark.
        void release(std::size_t mark);
        const std::vector<std::string>& names() const { return visible_; }

        std::vector<Variable> slots;
        std::vector<Place> places; ///< By slot.
        std::vector<std::size_t> aggregates;
        bool in_scene = false;
        bool may_act = false;     ///< Verbs and scenes may be called here.
        bool may_suppose = false; ///< The next call may be to one, since it is only supposed.
        bool is_formula = false;
        int rolls = 0;

    private:
        std::vector<std::string> visible_;
        std::unordered_map<std::string, std::vector<int>> by_name_; ///< A name stays here once it has been used.
    };

    enum class Progress { waiting, compiling, done };

    // compile_symbols.cpp
    void add_symbol(const std::string& name, Symbol symbol);
    bool compete(const Symbol& one, const Symbol& other) const;
    void qualify(const Symbol& symbol);
    bool is_keyed(const Symbol& symbol) const;
    void mention(const syntax::Expr& name, Place home);

    // compile_declarations.cpp
    int declare_variable(Frame& frame, const std::string& name, Type type, Place place);
    void close(const Frame& frame);
    std::vector<std::size_t> rules_callees_first() const;

    // compile_expression.cpp. What recurses fills in its argument, which keeps its frame small.
    ENTENTE_OUT_OF_LINE Node error(Place place, std::string message);
    Node expression(const syntax::Expr& expr, Frame& frame, Type hint = broken_type);
    Node typed(const syntax::Expr& expr, Frame& frame, Type wanted);
    Node condition(const syntax::Expr& expr, Frame& frame);
    Node collection(const syntax::Expr& expr, Frame& frame);
    void expression(Node& into, const syntax::Expr& expr, Frame& frame, Type hint);
    void typed(Node& into, const syntax::Expr& expr, Frame& frame, Type wanted);
    void condition(Node& into, const syntax::Expr& expr, Frame& frame);
    void collection(Node& into, const syntax::Expr& expr, Frame& frame);
    ENTENTE_OUT_OF_LINE void convert(Node& node, Type wanted);
    ENTENTE_OUT_OF_LINE void make_condition(Node& node);
    ENTENTE_OUT_OF_LINE void expect_collection(Node& node);
    Type unify(std::span<Node> nodes);
    void run(Node& into, const syntax::Expr& expr, Frame& frame, Type hint);
    ENTENTE_OUT_OF_LINE Type prepare_left(Node& left, std::string_view sign);
    ENTENTE_OUT_OF_LINE void join(Node& operation, std::string_view sign);
    ENTENTE_OUT_OF_LINE void finish_list(Node& list);

    // compile_aggregate.cpp
    void aggregate(Node& into, const syntax::Expr& expr, Frame& frame);
    ENTENTE_OUT_OF_LINE bool begin_aggregate(Node& into, const syntax::Expr& expr, Frame& frame);
    ENTENTE_OUT_OF_LINE void finish_aggregate(Node& node, int slot);
    ENTENTE_OUT_OF_LINE void find(Node& into, const syntax::Expr& expr, Frame& frame);
    ENTENTE_OUT_OF_LINE void weigh(Node& into, const syntax::Expr& expr, Frame& frame);

    // compile_names.cpp
    ENTENTE_OUT_OF_LINE void name(Node& into, const syntax::Expr& expr, Frame& frame, Type hint);
    ENTENTE_OUT_OF_LINE bool enum_member(Node& into, const syntax::Expr& expr, const Frame& frame);
    /// Turns its owner into the member.
    ENTENTE_OUT_OF_LINE void member(Node& owner, const std::string& name, Place place);
    void call(Node& into, const syntax::Expr& expr, Frame& frame);
    /// Null if several fields share the name, so that their keys must tell, or if nothing has it.
    ENTENTE_OUT_OF_LINE const Symbol* callee_of(const syntax::Expr& expr) const;
    ENTENTE_OUT_OF_LINE void field_by_keys(Node& keys, const syntax::Expr& expr, const Frame& frame);
    /// Gives the types of the arguments that are still to be compiled; none after a mistake.
    ENTENTE_OUT_OF_LINE std::vector<Type> invoke(Node& into, const syntax::Expr& expr, const Symbol& symbol,
                                                 Frame& frame);
    Node read(int column, std::vector<Node> keys, Place place);
    Node unknown(const syntax::Expr& expr, const Frame& frame);

    // compile_intrinsics.cpp
    /// False if the call is not to a word of the language.
    bool intrinsic(Node& into, const syntax::Expr& expr, Frame& frame);
    ENTENTE_OUT_OF_LINE void roll(Node& into, const syntax::Expr& expr, Frame& frame);
    ENTENTE_OUT_OF_LINE void values(Node& into, const syntax::Expr& expr);
    ENTENTE_OUT_OF_LINE void finish_intrinsic(Node& node, const syntax::Expr& expr, const Frame& frame);

    // compile_rule.cpp
    /// False if the rule cannot be used: it is broken, or it is being compiled, which means a cycle.
    bool compile_rule(std::size_t index, Place used_at);
    std::vector<syntax::Step> steps_of(const syntax::Declaration& declaration, Rule& rule, Frame& frame);
    void compile_steps(const syntax::Declaration& declaration, Rule& rule, Frame& frame);
    void compile_step(const syntax::Step& written, Step& step, Rule& rule, Frame& frame);
    std::vector<NamedNode> named_arguments(const std::vector<syntax::Expr>& arguments, Frame& frame);

    Program& program_;
    const Modules& modules_;
    base::Diagnostics& diagnostics_;
    Mentions& mentions_;
    std::vector<const syntax::Declaration*> rule_sources_;
    std::vector<Progress> rule_progress_;
    std::vector<std::size_t> rule_path_;
    std::vector<const syntax::Declaration*> scene_sources_; ///< Null for a `finally`.
    int depth_ = 0;
};

/// Words that the language defines, and that nothing else can be named.
const std::vector<std::string>& intrinsic_names();

Node make_constant(Type type, double value, Place place = {});
Node make_local(int slot, Type type, Place place = {});
Node make_operation(Op op, Type type, Place place, Node first);
Node make_operation(Op op, Type type, Place place, Node first, Node second);
/// Makes `node` the first operand of a new operation in its place.
ENTENTE_OUT_OF_LINE void wrap(Node& node, Op op, Type type);

} // namespace entente::lang
