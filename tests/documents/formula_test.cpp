#include "documents/reading.hpp"

namespace entente::rules::testing_documents {
namespace {

std::string bracketed(const Formula& formula) {
    std::ostringstream out;
    if (formula.op == Formula::Op::number) {
        out << formula.number;
    } else if (formula.op == Formula::Op::name) {
        out << formula.name;
    } else if (formula.op == Formula::Op::negate) {
        out << "-" << bracketed(formula.operands.at(0));
    } else {
        const char sign = std::string_view("???+-*/<>").at(static_cast<std::size_t>(formula.op));
        out << "(" << bracketed(formula.operands.at(0)) << sign << bracketed(formula.operands.at(1)) << ")";
    }
    return out.str();
}

TEST(Formula, Parses) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {".5", "0.5"},
        {"1e-2-1", "(0.01-1)"},
        {"[A]*-2", "(A*-2)"},
        {"1 - 2 - 3", "((1-2)-3)"},
        {"8/4/2", "((8/4)/2)"},
        {"1+2*3<4-5", "((1+(2*3))<(4-5))"},
        {"[A] > -[B] * 2", "(A>(-B*2))"},
        {"[A] + [[B] * 3]", "(A+(B*3))"},
        {"[[A] + [B]] * 3", "((A+B)*3)"},
        {"[1-2]*-(3+[[C]])", "((1-2)*-(3+C))"},
        {"[ Non-Aggression Bonus ]/[2nd_step]", "(Non-Aggression Bonus/2nd_step)"},
        {"\n1\xC2\xA0+\r\n\t2\n", "(1+2)"},
    };
    for (const auto& [text, tree] : cases) {
        const Reading read(in_treaty(calculate("S", text)));
        expect_report(read.diagnostics, {});
        EXPECT_EQ(bracketed(read.treaties.at(0).steps.at(0).formula), tree) << text;
    }
}

TEST(Formula, NamesKeepTheirPlacesAcrossEntitiesLineEndsAndCdata) {
    const Reading read(in_treaty("<Calculate InternalName='S' ValueOwner=''><Expression>\r\n"
                                 "1 &lt; [A]\r\n  <![CDATA[> [B]]]>\r\n</Expression></Calculate>"));
    expect_report(read.diagnostics, {});
    const Formula& formula = read.treaties.at(0).steps.at(0).formula;
    EXPECT_EQ(bracketed(formula), "((1<A)>B)");
    const base::Place a = formula.operands.at(0).operands.at(1).place;
    const base::Place b = formula.operands.at(1).place;
    EXPECT_EQ(std::tuple(a.line, a.column, b.line, b.column), std::tuple(3, 8, 4, 14));
}

TEST(Formula, ReportsEachMistakeAtItsLine) {
    const std::vector<Mistake> mistakes{
        {" ", "2: error: Expression must not be empty"},
        {"1 +", "2: error: expected a number or a [Name], but found the expression's end"},
        {"1 +\n* 2", "3: error: expected a number or a [Name], but found '*'"},
        {"1 ^ 2", "2: error: expected one of + - * / < >, but found '^'"},
        {"[A] [B]", "2: error: expected one of"},
        {"(1 2)", "2: error: expected an operator or ')', but found '2'"},
        {"Income * 2", "2: error: a name stands alone in square brackets: write [Income]"},
        {"[A * 2]", "2: error: a name stands alone in square brackets: write [A]"},
        {"[A - B]", "2: error: a name stands alone"},
        {"1.2.3", "2: error: '1.2.3' is not a number"},
        {"2 *\n[A", "3: error: this '[' is never closed"},
        {"((1)\n+ 2", "2: error: this '(' is never closed"},
        {"1)", "2: error: this ')' closes nothing"},
        {"[] + 1", "2: error: expected a number or a [Name], but found ']'"},
        {times(5000, "(") + "1" + times(5000, ")"), "2: error: the expression is nested more than"},
        {times(5000, "-") + "1", "2: error: the expression is nested more than"},
        {times(5000, "1+") + "1", "2: error: the expression has more than"},
    };
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.input.substr(0, 20));
        expect_report(Reading(in_treaty(calculate("S", mistake.input))).diagnostics, {mistake.start});
    }
}

TEST(Steps, MayReadLaterStepsAndThemselves) {
    const Reading read(in_treaty(calculate("Gold", "[Gold] + [Share]") + calculate("Share", "[Income] / 10")));
    expect_report(read.diagnostics, {});
    const std::vector<CalculateDoc>& steps = read.treaties.at(0).steps;
    EXPECT_TRUE(steps.at(0).is_bonus && steps.at(0).reads_itself);
    EXPECT_FALSE(steps.at(1).is_bonus || steps.at(1).reads_itself || steps.at(1).owned_by_other);
}

TEST(Steps, EveryCycleIsNamedAndDropped) {
    const Reading read(in_treaty(calculate("Kept", "[A]") + calculate("A", "[B]") + calculate("B", "[C] + [B]") +
                                 calculate("C", "-[A]") + calculate("X", "[Y]") + calculate("Y", "[X]")));
    expect_report(read.diagnostics, {"3: error: these Calculate steps form a cycle: A -> B -> C -> A",
                                     "6: error: these Calculate steps form a cycle: X -> Y -> X"});
    ASSERT_EQ(read.treaties.at(0).steps.size(), 1U);
    EXPECT_EQ(read.treaties.at(0).steps.at(0).name, "Kept");
}

TEST(Steps, AreBoundedInNumber) {
    std::string steps;
    for (int i = 0; i < 300; ++i) {
        steps += calculate("S" + std::to_string(i), "1");
    }
    expect_report(Reading(in_treaty(steps)).diagnostics, {"202: error: a treaty may have at most 200"});
}

} // namespace
} // namespace entente::rules::testing_documents
