#include "documents/reading.hpp"

#include <random>

namespace entente::rules::testing_documents {
namespace {

TEST(MalformedXml, IsExplainedWhereTheMistakeIs) {
    const std::vector<Mistake> mistakes{
        {"", "1: error: the file holds no XML element"},
        {"\n<Treatys/>", "2: error: the root element is <Treatys>, but must be <Treaties>, <Treaty>, <Personalities>"},
        {in_treaty("") + "\n<Treaty InternalName='U'/>", "4: error: <Treaty> stands outside the root element"},
        {in_treaty("") + "\n</Treaties>", "4: error: </Treaties> closes nothing"},
        {"<factionAI>\n<var a='b' # it's c\n\n<war/></factionAI>", "2: error: the tag <var> is never closed"},
        {"<factionAI>\n<var a='b'\n\n<war/></factionAI>", "2: error: the tag <var> is never closed"},
        {"<factionAI>\n<var a='b'>\n<war/>\n</factionAI>", "2: error: the element <var> is never closed"},
        {"<factionAI>\n<var a='b/>\n<var c='d'/></factionAI>", "2: error: a quoted value in <var> is never closed"},
        {"<factionAI>\n<var a=b/>\n</factionAI>", "2: error: malformed XML: write each attribute as name=\"value\""},
        {"<Treaties>\n<Treaty InternalName='A'/>\n", "1: error: the element <Treaties> is never closed"},
        {in_treaty("<Duration>1</Duration\n"), "2: error: the tag </Duration> is never closed"},
        {in_treaty("<Duration>1</Duraton>"), "2: error: </Duraton> does not match the open element <Duration>"},
        {in_treaty("<Description>1 < 2</Description>"), "2: error: this '<' starts no tag"},
        {in_treaty("<!-- soon"), "2: error: this comment is never closed"},
        {in_treaty("<SetRelations><![CDATA[[WAR]</SetRelations>"), "2: error: this CDATA section is never closed"},
        {times(5000, "<a>"), "1: error: elements are nested more than"},
    };
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.input.substr(0, 80));
        expect_report(Reading(mistake.input).diagnostics, {mistake.start});
    }
}

constexpr std::string_view partly_broken = R"(<Treaties>
<Treaty InternalName="A"><Duration>1</Treaty>
<!-- <Treaty InternalName="Old"> -->
<Treaty InternalName=B></Treaty>
<Treaty InternalName="C"><Duration>soon</Duration></Treaty>
<Treaty InternalName="D"><Image></Imag></Treaty>
<Treaty InternalName="E"><Calculate InternalName="S"><Expression><![CDATA[[A]*(2)]]></Expression></Calculate></Treaty>
</Treaties>)";

TEST(MalformedXml, DoesNotHideTheRestOfTheFile) {
    const Reading read(partly_broken);
    expect_report(read.diagnostics, {"2: error: the element <Duration> is never closed", "4: error: malformed XML",
                                     "5: error: Duration must be a whole number", "6: error: </Imag> does not match"});
    ASSERT_EQ(read.treaties.size(), 2U);
    EXPECT_EQ(read.treaties.at(1).place.line, 7);
}

TEST(MalformedXml, AlwaysGetsAnErrorWithALineInTheFile) {
    std::mt19937 dice(1);
    constexpr std::string_view signs = "<>/\"'=&[]!-#( \xFF";
    for (int round = 0; round < 1000; ++round) {
        std::string bytes(partly_broken.substr(0, 1 + dice() % partly_broken.size()));
        bytes += round % 2 == 0 ? "\n</Treaties>" : "";
        for (int edit = 0; edit < 3; ++edit) {
            const std::size_t at = dice() % bytes.size();
            bytes[at] = signs[dice() % signs.size()];
        }
        const std::vector<Diagnostic> found = Reading(bytes).diagnostics.sorted();
        ASSERT_FALSE(found.empty()) << bytes;
        ASSERT_GE(found.front().line, 1) << bytes;
        ASSERT_LE(found.back().line, 9) << bytes;
    }
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xFFU);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

TEST(SavedXml, ReadsTheSameInEveryForm) {
    const auto file = [](const std::string& head, const std::string& e, const std::string& end) {
        return head + end + "<Treaty InternalName='Caf" + e + "'><Description>a" + end + "b</Description>" + end +
               "<Units>" + e + "</Units><Duration>x</Duration>" + end + "</Treaty>" + end;
    };
    const std::string latin1 = file("<?xml version='1.0' encoding='ISO-8859-1'?>", "\xE9", "\r\n");
    std::u16string wide = u"\uFEFF";
    for (const char c : file("<?xml version='1.0' encoding='utf-16'?>", "\xE9", "\r\n")) {
        wide += static_cast<unsigned char>(c);
    }
    for (const std::string& bytes : {file("", "é", "\n"), file("\xEF\xBB\xBF", "é", "\r\n"), latin1,
                                     as_utf16(wide, false), as_utf16(wide, true)}) {
        const Reading read(bytes);
        expect_report(read.diagnostics, {"4: error: Duration must"});
        EXPECT_EQ(read.treaties.at(0).name, "Café");
        EXPECT_EQ(read.treaties.at(0).description, "a\nb");
        const Diagnostic found = read.diagnostics.sorted().at(0);
        EXPECT_EQ(found.source_line, "<Units>é</Units><Duration>x</Duration>");
        EXPECT_EQ(found.column, 18);
    }
}

TEST(SavedXml, KeepsCharactersThatTakeTwoUnits) {
    const Reading read(as_utf16(u"\uFEFF<factionAI name='\U0001F43A\u3C0A'/>", false));
    expect_report(read.diagnostics, {});
    EXPECT_EQ(read.personalities.at(0).name, "\U0001F43A\u3C0A");
}

TEST(SavedXml, BytesThatAreNotInTheEncodingAreAnError) {
    for (const std::string& bad : Strings{"\xE9", "\xC0\x80", "\xED\xA0\x80", "\xF7\xBF\xBF\xBF", {'\0'}}) {
        const Reading read(in_treaty("<Units>é" + bad + "</Units>"));
        expect_report(read.diagnostics, {"2: error: these bytes are not valid UTF-8 text; save the file as UTF-8"});
        EXPECT_EQ(read.diagnostics.sorted().at(0).source_line, "<Units>é</Units>");
        EXPECT_EQ(read.diagnostics.sorted().at(0).column, 10);
    }
    expect_report(Reading(as_utf16(u"\uFEFF<factionAI\nname='a\xD800z'/>", true)).diagnostics,
                  {"2: error: these bytes are not valid UTF-16"});
}

TEST(SavedXml, DeclaredLatin1IsWindows1252) {
    for (const std::string label : {"iso-8859-1", "Latin1", "windows-1252", "CP1252"}) {
        const Reading read("<?xml version='1.0' encoding='" + label + "'?>" +
                           in_treaty("<DisplayName>\x93\xC9mir\x92s\x94 \x96 \x80\x39\x85\x9F\x9D</DisplayName>"));
        expect_report(read.diagnostics, {});
        EXPECT_EQ(read.treaties.at(0).display_name, "“Émir’s” – €9…Ÿ\u009D") << label;
    }
}

TEST(SavedXml, OnlyAMarkOrADeclarationChangesTheEncoding) {
    const std::string body = in_treaty("<DisplayName>é</DisplayName>");
    for (const std::string head : {"\xEF\xBB\xBF<?xml version='1.0' encoding='iso-8859-1'?>",
                                   "<?xml version='1.0' encoding='utf-16'?>", "<!-- encoding='iso-8859-1' -->"}) {
        EXPECT_EQ(Reading(head + body).treaties.at(0).display_name, "é") << head;
    }
    expect_report(Reading("<?xml version='1.0' encoding='koi8-r'?>" + in_treaty("<Units>\xED\xC9</Units>")).diagnostics,
                  {"2: error: these bytes are not valid UTF-8 text; save the file as UTF-8, or as Windows-1252"});
    EXPECT_EQ(reading::decode(std::string("\xFF\xFE\0\0\x3A\xF4\x01\0", 8)).text, "\U0001F43A");
    EXPECT_EQ(reading::decode(as_utf16(u"\uFEFFab", false) + "c").invalid_at, 2U);
}

TEST(SavedXml, HtmlEntitiesAreReadAndUnknownOnesNamed) {
    const Reading read("<Treaty InternalName='&Eacute;&#116;&#xE9;'><Duration>&nbsp;9</Duration>\n"
                       "<DisplayName>a&nbsp;b&rsquo;&yuml; &amp;nbsp; R&D <![CDATA[&amp;]]></DisplayName>\n"
                       "<Description>&sigil;</Description></Treaty>");
    expect_report(read.diagnostics, {"3: warning: the unknown entity &sigil; stays as it is typed"});
    EXPECT_EQ(read.treaties.at(0).name, "Été");
    EXPECT_EQ(read.treaties.at(0).duration, 9);
    EXPECT_EQ(read.treaties.at(0).display_name, "a\u00A0b’ÿ &nbsp; R&D &amp;");
    for (const std::string entity : {"&#0;", "&#xD800;", "&#x110000;", "&#99999999999;"}) {
        expect_report(Reading(in_treaty("<Description>" + entity + "</Description>")).diagnostics,
                      {"2: error: " + entity + " is not a character"});
    }
}

TEST(SavedXml, FlagsAreReadInAnyCase) {
    const Reading read(
        in_treaty("<Unilateral>True</Unilateral><AllowsAdditionalTrading>FALSE</AllowsAdditionalTrading>"));
    expect_report(read.diagnostics, {});
    EXPECT_EQ(read.treaties.at(0).unilateral, true);
    EXPECT_FALSE(read.treaties.at(0).allows_additional_trading);
}

} // namespace
} // namespace entente::rules::testing_documents
