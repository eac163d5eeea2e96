#include "documents/reading.hpp"
#include "ruleset/text_checks.hpp"

namespace entente::rules::testing_documents {
namespace {

struct Wording : Texts {
    explicit Wording(std::string_view english) { lay("en", english); }

    void lay(const std::string& language, std::string_view bytes) {
        read(language, language + ".json", bytes, diagnostics);
    }
    std::string say(std::string_view key, const std::vector<Filling>& fillings = {},
                    std::string_view language = "en") const {
        return render(language, key, fillings).value_or("(none)");
    }

    base::Diagnostics diagnostics;
};

TEST(Text, FillsPlaceholdersAndNeverReadsFillingsAsMarkup) {
    const Wording texts(R"({"//": 1, "//": "{", "HI": "{{{who}}} greets {whom}{nobody}{>END}", "END": ", {who}!"})");
    expect_report(texts.diagnostics, {});
    EXPECT_EQ(texts.keys("en"), (Strings{"END", "HI"}));
    EXPECT_EQ(texts.say("HI", {{"who", "Ur", ""}, {"whom", "{>END}{who}", ""}}), "{Ur} greets {>END}{who}, Ur!");
    EXPECT_EQ(texts.say("BYE"), "(none)");
}

TEST(Text, UsesTheFirstVariantThatHoldsAndJoinsParts) {
    const Wording texts(R"({"A": ["", "We", {"mood=angry": "demand", "gift": "offer", "default": "ask"},
                                  {"gift": "gold"}, ["now."]]})");
    const auto say = [&](const char* mood, const char* gift) {
        return texts.say("A", {{"mood", "angry", mood}, {"gift", "shown", gift}});
    };
    EXPECT_EQ(say("angry", "5"), "We demand gold now.");
    EXPECT_EQ(say("calm", "true"), "We offer gold now.");
    for (const char* no : {"", "0", "false"}) {
        EXPECT_EQ(say("calm", no), "We ask now.");
    }
    EXPECT_EQ(texts.say("A"), "We ask now.");
}

TEST(Text, LaysFilesOverEachOtherAndFallsBackToEnglish) {
    Wording texts(R"({"A": "a {>B}", "B": "b", "C": "c"})");
    texts.lay("en", R"({"C": "see"})");
    texts.lay("fr", "\xEF\xBB\xBF{\r\n\"B\": \"bé {>C}\"\r\n}\r\n");
    TextChecker(texts, texts.diagnostics).check_inclusions();
    expect_report(texts.diagnostics, {});
    EXPECT_EQ(texts.languages(), (Strings{"en", "fr"}));
    EXPECT_EQ(texts.say("A", {}, "fr"), "a bé see");
    EXPECT_EQ(texts.say("A", {}, "de"), "a b");
    EXPECT_EQ(texts.find("fr", "A"), nullptr);
}

TEST(Text, ReportsEachMistakeAtItsLine) {
    const std::vector<Mistake> mistakes{
        {"", "1: error: malformed JSON: unexpected end of input"},
        {"\n[]", "2: error: the file must be an object"},
        {"{\"A\": \"a\"\n\"B\": \"b\"}", "2: error: malformed JSON: a comma is missing before this"},
        {"{\"A\": \"a\", // last\n\n}", "1: error: malformed JSON: nothing follows this comma; remove it"},
        {"{\"A\": [\n\"a\",\n]}", "2: error: malformed JSON: nothing follows this comma"},
        {"{\"A\":\n}", "2: error: malformed JSON: unexpected '}'"},
        {"{\n'A': 'a'}", "2: error: malformed JSON: put text in straight double quotes"},
        {"{\"A\":\n“a”}", "2: error: malformed JSON: put text in straight double quotes"},
        {"{\nA: \"a\"}", "2: error: malformed JSON: this is no number, true, false or null; put text in double quotes"},
        {"{\"A\":\nTrue}", "2: error: malformed JSON: write true, false or null, in lower case"},
        {"{\n\"A\": \"a\n}", "2: error: malformed JSON: invalid string"},
        {"{\n\"A\": \"a\"\n\n", "2: error: malformed JSON: unexpected end of input"},
        {"{\n\"A\": 1e999}", "2: error: malformed JSON: number overflow"},
        {"{\n\"A\": \"caf\xE9\"}", "2: error: these bytes are not valid UTF-8"},
        {"{\"A\": \"a\",\r\n\"A\": \"b\"}", "2: error: the key 'A' is given twice; the first is on line 1"},
        {"{\"A\": [\"a\",\n5\n]}", "2: error: a line must be a string, a list or an object of variants, not a number"},
        {"{\"A\":\nnull}", "2: error: a line must be a string"},
        {"// one\n{\"A\": /* two\n*/ // three\nnull}", "4: error: a line must be a string"},
        {"{\"A\":\n\"{who\"}", "2: error: a '{' is never closed"},
        {"{\"A\":\n\"who}\"}", "2: error: a '}' closes nothing"},
        {"{\"A\":\n\"{>}\"}", "2: error: a pair of braces names nothing"},
        {"{\"A\": {\n\"=x\": \"\"}}", "2: error: a variant's key must be"},
        {"{\"A\": {\"default\": \"\",\n\"x\": \"\"}}", "2: warning: the variant 'x' is never used"},
        {"{\"A\":\n" + times(50000, "["), "2: error: values are nested more than"},
    };
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.input.substr(0, 40));
        expect_report(Wording(mistake.input).diagnostics, {mistake.start});
    }
    const Wording several("{\"A\": 1,\n\"B\": \"{\",\n\"C\": \"c\",\n}");
    expect_report(several.diagnostics, {"1: error: a line must", "2: error: a '{'", "3: error: malformed JSON"});
    EXPECT_EQ(several.say("C"), "c");
}

TEST(Text, ChecksNamesThroughVariantsAndInclusions) {
    Wording texts(R"({"A": ["{amont} {>B} {>A}",
        {"mod=x": "{amount}", "default": ""}],
        "B": "{zebra}", "C": "{elsewhere}"})");
    TextChecker(texts, texts.diagnostics).check_names("en", "A", {"amount", "mood"});
    expect_report(texts.diagnostics, {"1: error: the line 'A' has no argument 'amont'; did you mean 'amount'?",
                                      "2: error: the line 'A' has no argument 'mod'",
                                      "3: error: the line 'A' has no argument 'zebra'; it has amount, mood"});
}

TEST(Text, ReportsMissingInclusionsAndCyclesOnce) {
    Wording texts(R"({"A": "{>B}",
        "B": {"x": "{>A}"},
        "HELLO": "{>HELO}",
        "P": "{>Q}", "Q": "q"})");
    texts.lay("fr", R"({"Q": "{>P} {>B}"})");
    TextChecker(texts, texts.diagnostics).check_inclusions();
    expect_report(texts.diagnostics, {"1: error: these lines form a cycle: A -> B -> A",
                                      "3: error: there is no line 'HELO' to include; did you mean 'HELLO'?",
                                      "4: error: these lines form a cycle: P -> Q -> P"});
}

std::string chain_of_lines(int length, std::size_t copies, const std::string& last) {
    std::string json = "{";
    for (int i = 0; i < length; ++i) {
        json += "\"L" + std::to_string(i) + "\": \"" + times(copies, "{>L" + std::to_string(i + 1) + "}") + "\",";
    }
    return json + "\"L" + std::to_string(length) + "\": \"" + last + "\"}";
}

TEST(Text, AChainTooDeepToRenderIsReported) {
    for (const int length : {16, 17}) {
        Wording texts(chain_of_lines(length, 1, "end"));
        TextChecker(texts, texts.diagnostics).check_inclusions();
        EXPECT_EQ(texts.diagnostics.failed(), length == 17);
        EXPECT_EQ(texts.say("L0"), length == 17 ? "" : "end");
    }
}

TEST(Text, LinesThatMultiplyAreCutShort) {
    EXPECT_EQ(Wording(chain_of_lines(15, 10, "")).say("L0"), "");
    const std::string laughs = Wording(chain_of_lines(15, 10, "ha")).say("L0");
    EXPECT_TRUE(laughs.starts_with("haha"));
    EXPECT_LE(laughs.size(), 100'000U);

    Wording texts(chain_of_lines(5, 10, "ha"));
    texts.lay("en", "{\"name.gold\":\n\"{>L2}\"}");
    TextChecker(texts, texts.diagnostics).check_inclusions();
    expect_report(texts.diagnostics,
                  {"1: warning: the line 'L0', with those that it includes, comes to more than 100000",
                   "2: warning: the line 'name.gold', with those that it includes, comes to more than 1000 "});
    EXPECT_LE(texts.say("name.gold").size(), 1000U);
}

TEST(JsonTree, KnowsWhereEachKeyAndValueStands) {
    base::Diagnostics diagnostics;
    const reading::JsonNode root =
        reading::read_json_tree("f.json", "\xEF\xBB\xBF{\"z\":[1,-2.5],\r\n \"a\\\"\" : true}", diagnostics)
            .value_or(reading::JsonNode{});
    const auto at = [](base::Place place) { return std::pair(place.line, place.column); };
    EXPECT_EQ(at(root.children.at(0).key_place), std::pair(1, 2));
    EXPECT_EQ(at(root.children.at(0).children.at(1).place), std::pair(1, 9));
    EXPECT_EQ(root.children.at(0).children.at(1).number, -2.5);
    EXPECT_EQ(at(root.children.at(1).key_place), std::pair(2, 2));
    EXPECT_EQ(at(root.children.at(1).place), std::pair(2, 10));
}

} // namespace
} // namespace entente::rules::testing_documents
