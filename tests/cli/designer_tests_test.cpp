// `entente test`: what passes, what a failure shows, and how a mistake in a test is told.
#include "cli/shell.hpp"

namespace entente::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class DesignerTests : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        write("mod/raids.rules", R"(extends core
good gold
fact faction military
dice nerve = 2
rule greed(us, them)
  too_poor: veto if them.gold < 10
  stronger: add us.military - them.military
  caution:  subtract 5
end
raids: every 1 ticks for us
  let prey = best them in contacts(us) by greed(us, them) above 0
  return if not prey or roll(nerve) == 0
  ask prey TRIBUTE(amount: 10) default refuse
    refuse: declare_war(us, prey)
    accept: pay(prey, us, gold, 10)
    mock dim too_weak if prey.military < us.military:
  end
end
)");
        write("mod/text/en.json", R"({"TRIBUTE": "Pay {amount}.", "TRIBUTE.mock": "Mock them",
            "reason.too_weak": "too weak", "reason.stronger": "we are stronger", "reason.caution": "caution"})");
    }

    /// The steps begin on line 6.
    Outcome run(const std::string& steps) const {
        write("mod/tests/a.test", "faction Rome (military: 50)\n"
                                  "faction Gaul (controller: human, military: 20, gold: 40)\n"
                                  "meet Rome, Gaul\n"
                                  "pin nerve = 1\n"
                                  "test \"a raid\"\n" +
                                      steps + "\nend\n");
        return entente({"test", "mod"});
    }

    std::string failure_of(const std::string& steps) const {
        const Outcome outcome = run(steps);
        EXPECT_EQ(outcome.status, 1) << steps;
        EXPECT_THAT(outcome.out, AllOf(HasSubstr("FAILED  a raid"), HasSubstr("1 failed"))) << steps;
        return outcome.out;
    }
};

TEST_F(DesignerTests, PinDiceScriptAnswersAndFillInCases) {
    const Outcome outcome = run(R"(advance 1
expect open TRIBUTE(Rome, Gaul, amount: 10) options refuse, accept dimming mock by too_weak
expect refusal too_weak: answer Gaul: mock
reload
answer Gaul: $choice
expect $wars war_declared(Rome, Gaul)
expect Gaul.gold == $gold
cases
choice | wars | gold
accept | no   | 30
refuse | 1    | 40)");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "2 tests passed, 0 failed.\n");
    EXPECT_EQ(run("pin nerve = 0\nadvance 9\nexpect no TRIBUTE").status, 0);
}

TEST_F(DesignerTests, ValuesAreWrittenAsInRules) {
    const Outcome outcome = run(R"(pace = 2
let both = [Rome] + [Gaul]
expect 3 turns == 6 and 1 per turn == 0.5 and 7 // 2 == 3 and -7 % 2 == -1 and 10 - 2 - 3 == 5
expect Gaul in both and (none otherwise 4) == 4 and (if Rome.gold > 0 then 1 else 2) == 2
expect (sum each in both of each.military + 1) == 72 and (lowest each in both of each.military) == 20
expect (best each in both by each.gold) == Gaul and (first each in both where each.gold > 50) == none
expect (all each in both of each.military) == [50, 20] and both[2].military between 19 and 21)");
    EXPECT_EQ(outcome.out, "1 test passed, 0 failed.\n");
}

TEST_F(DesignerTests, AModsActionsItemsEntitiesAndSecretsCanBeTested) {
    const std::string oaths = ENTENTE_SOURCE_DIR "/tests/cli/oaths";
    EXPECT_THAT(entente({"test", oaths}).out, HasSubstr("3 tests passed, 0 failed."));
    write("hasty.rules", "action release(us, them, it: oath)\n  drop it\nend\n");
    EXPECT_THAT(entente({"test", oaths, "--rules", "hasty.rules"}).out, HasSubstr("FAILED  an action is refused"));
}

TEST_F(DesignerTests, AWrongValueShowsBothSidesAndTheReasons) {
    EXPECT_THAT(failure_of("expect greed(Rome, Gaul) > 30"),
                AllOf(HasSubstr("mod/tests/a.test:6:1"), HasSubstr("25 > 30"), HasSubstr("+30  we are stronger"),
                      HasSubstr("-5  caution"), HasSubstr("raids.rules:8")));
}

TEST_F(DesignerTests, AnEventThatDiffersShowsHowAndWhy) {
    EXPECT_THAT(failure_of("advance 1\nexpect TRIBUTE(Rome, Gaul, amount: 99)"),
                AllOf(HasSubstr("a.test:7:1"), HasSubstr("but 'amount' is 10"), HasSubstr("we are stronger")));
}

TEST_F(DesignerTests, AnEventThatNeverCameShowsWhatWasWeighed) {
    EXPECT_THAT(failure_of("Rome.military = 22\nadvance 1\nexpect TRIBUTE(Rome)"),
                AllOf(HasSubstr("Rome weighed Gaul in raids: -3, and needed over 0"), HasSubstr("-5  caution")));
}

TEST_F(DesignerTests, EveryKindOfExpectationCanFail) {
    const std::pair<const char*, const char*> failures[] = {
        {"expect no TRIBUTE", "1 of 'TRIBUTE' happened"},
        {"expect at least 2 TRIBUTE", "1 of 'TRIBUTE' happened"},
        {"expect TRIBUTE because not stronger", "'stronger' is among the reasons, with 30"},
        {"expect TRIBUTE because too_poor", "'too_poor' is not among the reasons"},
        {"answer Gaul: refuse\nexpect war_declared then TRIBUTE", "'TRIBUTE' came too early"},
        {"expect 1 + 1 > 2 or 2 + 2 < 4", "with 2 > 2 or 4 < 4"},
        {"expect no open prompt", "1 open"},
        {"expect open TRIBUTE offering mock", "mock (dimmed by too_weak)"},
        {"expect open TRIBUTE without accept", "the options are: refuse, accept"},
        {"expect greed(Rome, Gaul) vetoed", "it gives 25, with no veto"},
        {"expect greed(Gaul, Rome) vetoed by caution", "it is vetoed by too_poor"},
        {"expect Rome accepts payment(Gaul, Rome, gold, 5)", "Rome refuses it"},
        {"expect Rome refuses payment(Gaul, Rome, gold, 500)", "barred by cannot_afford"},
        {"expect refusal: declare_war(Gaul, Rome)", "it was not refused"},
        {"expect success: answer Gaul: mock", "refused, by too_weak"},
        {"answer Rome: accept", "no such prompt is open for Rome"},
        {"advance until peace_made within 2", "it had not happened by tick 3"},
    };
    for (const auto& [step, told] : failures) {
        EXPECT_THAT(failure_of(std::string("advance 1\n") + step), HasSubstr(told));
    }
}

TEST_F(DesignerTests, AMistakeInATestHasItsFileLineAndCause) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"expect Rome.glod == 1", "did you mean 'gold'"},
        {"expect no war_declard", "did you mean 'war_declared'"},
        {"expect no war_declared(Roem)", "did you mean 'Rome'"},
        {"expect no TRIBUTE(amont: 3)", "did you mean 'amount'"},
        {"expect greed(Rome, Gaul) > 0 because not stronkger", "did you mean 'stronger'"},
        {"expect greed(Rome) > 0", "also needs 'them'"},
        {"expect Rome.gold = 1", "'==' to compare"},
        {"expect Rome.gold", "not true or false"},
        {"expect (1 == 1", "never closed"},
        {"expect $missing", "no column of cases named 'missing'"},
        {"expect sum x in [1]", "'sum' needs 'of'"},
        {"expect 1 < 2 < 3", "'and' between two comparisons"},
        {"advnce 3", "did you mean 'advance'"},
        {"advance -1", "a whole number"},
        {"pin nerve = 7", "from 0 to 1"},
        {"faction Rome", "already a 'Rome'"},
    };
    for (const auto& [step, cause] : mistakes) {
        const Outcome outcome = run(step);
        EXPECT_EQ(outcome.status, 1) << step;
        EXPECT_THAT(outcome.out, AllOf(HasSubstr("mod/tests/a.test:6:"), HasSubstr(cause), HasSubstr(step),
                                       HasSubstr("1 could not be run")));
    }
    EXPECT_THAT(run("advance 1").out, HasSubstr("a.test:5:1: error: this test expects nothing"));
}

TEST_F(DesignerTests, FilesAreFoundReadAsSavedAndFiltered) {
    EXPECT_THAT(entente({"test", "mod"}).err, HasSubstr("there is no .test file here"));
    write("mod/tests/deep/b.test", "\xEF\xBB\xBFtest \"right\"\r\n  expect tick == 0\r\nend\r\n"
                                   "test \"wrong\"\r\n  expect tick == 1\r\nend");
    EXPECT_THAT(entente({"test", "mod"}).out, AllOf(HasSubstr("1 test passed, 1 failed"), Not(HasSubstr("\\x0d"))));
    EXPECT_EQ(entente({"test", "mod/tests/deep/b.test", "--only", "right"}).status, 0);
    EXPECT_THAT(entente({"test", "mod", "--only", "absent"}).err, HasSubstr("no test has 'absent'"));
}

TEST_F(DesignerTests, AModLaidOnTopCanBreakThem) {
    ASSERT_EQ(run("expect greed(Rome, Gaul) == 25").status, 0);
    write("meek/meek.rules", "rule greed(us, them) = 0\n");
    EXPECT_THAT(entente({"test", "mod", "--rules", "meek"}).out, HasSubstr("0 == 25"));
    write("meek/meek.rules", "rule greed(us, them) = nonsense\n");
    const Outcome broken = entente({"test", "mod", "--rules", "meek"});
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.out, HasSubstr("meek.rules:1:"));
}

} // namespace
} // namespace entente::cli
