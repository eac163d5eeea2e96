// The reference cases, through the program `classic-cases`.
#include "cli/shell.hpp"
#include "support/rules.hpp"

namespace entente::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<json> reference_cases(const std::vector<std::string>& kinds) {
    std::vector<json> cases;
    for (const std::string& kind : kinds) {
        std::istringstream file(test::project_file("tests/classic/cases/" + kind + ".jsonl"));
        for (std::string line; std::getline(file, line);) {
            cases.push_back(json::parse(line));
        }
    }
    return cases;
}

const std::vector<json>& every_case() {
    static const std::vector<json> cases =
        reference_cases({"audience", "government", "meeting", "ranking", "request", "upkeep", "war_test"});
    return cases;
}

class ClassicCases : public Shell {
protected:
    Outcome feed(const std::string& input, const std::vector<std::string>& arguments = {}) const {
        return program("classic-cases", arguments, input);
    }

    /// Each case that comes out otherwise, with the difference. The program is not shown what is expected.
    test::Lines mismatches(const std::vector<json>& cases, const std::vector<std::string>& arguments = {}) const {
        std::string input;
        for (const json& each : cases) {
            input += R"({"id":)" + each["id"].dump() + R"(,"kind":)" + each["kind"].dump() + R"(,"given":)" +
                     each["given"].dump() + "}\n";
        }
        const std::vector<json> results = feed(input, arguments).json_lines();
        test::Lines wrong;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const json wanted{{"id", cases[i]["id"]}, {"got", cases[i]["expect"]}};
            if (results.at(i) != wanted) {
                wrong.push_back(cases[i]["id"].get<std::string>() + ": " + json::diff(wanted, results[i]).dump());
            }
        }
        return wrong;
    }
};

TEST_F(ClassicCases, AllMatch) {
    ASSERT_EQ(every_case().size(), 1500U);
    EXPECT_EQ(mismatches(every_case()), test::Lines{});
}

TEST_F(ClassicCases, AllMatchWithASaveAndALoadAtEveryPrompt) {
    EXPECT_EQ(mismatches(every_case(), {"--reload"}), test::Lines{});
}

TEST_F(ClassicCases, TheRulesDecideAndAModChangesThem) {
    write("honest.rules", "setting help_gold_minted = false\n");
    const test::Lines wrong = mismatches(reference_cases({"request"}), {"--rules", "honest.rules"});
    EXPECT_FALSE(wrong.empty());
    EXPECT_THAT(wrong, testing::Each(testing::AnyOf(HasSubstr("treasury"), HasSubstr("amount"))));
}

TEST_F(ClassicCases, ABadLineIsNamedAndTheRestStillRun) {
    const json good = reference_cases({"war_test"}).front();
    json unknown = good;
    unknown["kind"] = "duel";
    const Outcome outcome =
        feed("\xEF\xBB\xBF" + good.dump() + "\r\n\r\n{oops\n" + unknown.dump() + "\n" + good.dump());
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("line 3"));
    EXPECT_THAT(outcome.err, HasSubstr("line 4: there is no kind of case named 'duel'"));
    const std::vector<json> results = outcome.json_lines();
    ASSERT_EQ(results.size(), 4U);
    EXPECT_EQ(results[0]["got"], good["expect"]);
    EXPECT_EQ(results[3]["got"], good["expect"]);
}

} // namespace
} // namespace entente::cli
