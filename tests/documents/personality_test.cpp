#include "documents/reading.hpp"

namespace entente::rules::testing_documents {
namespace {

Strings traits_of(const PersonalityDoc& personality) {
    Strings traits;
    for (const TraitDoc& trait : personality.traits) {
        traits.push_back(std::to_string(trait.place.line) + " " + trait.section + "." + trait.key + "=" + trait.value);
    }
    return traits;
}

TEST(Personality, ReadsNamesParentsAndTraits) {
    const Reading read(R"(<Personalities> # two rivals, and one to take out
<factionAI name="wolf"><var organization = "loose"/> # it's "wild" & free
  <attitude><war><var aggressive="high"
                      peaceful=".1"/></war>
    <base><var aggressive="low"/></base><var vengeful="high"/></attitude></factionAI>
<factionAI><var name="cub" inherits="wolf"/></factionAI>
<factionAI name="sheep" Remove="true"/>
</Personalities>)");
    expect_report(read.diagnostics, {});
    EXPECT_EQ(traits_of(read.personalities.at(0)),
              (Strings{"2 .organization=loose", "3 war.aggressive=high", "4 war.peaceful=.1", "5 base.aggressive=low",
                       "5 attitude.vengeful=high"}));
    const PersonalityDoc& cub = read.personalities.at(1);
    EXPECT_EQ((Strings{read.personalities.at(0).name, cub.name, name_of(cub.inherits)}),
              (Strings{"wolf", "cub", "wolf"}));
    EXPECT_TRUE(cub.traits.empty() && !cub.remove);
    EXPECT_TRUE(read.personalities.at(2).remove);
}

TEST(Personality, ReportsEachMistakeAtItsLine) {
    const std::vector<Mistake> mistakes{
        {"<var name='b'/>", "2: error: 'name' is given twice; the first is on line 1"},
        {"<var x='1'/>\n<var x='2'/>", "3: error: 'x' is given twice; the first is on line 2"},
        {"<var inherits=''/>", "2: error: inherits must not be empty"},
        {"<var/>", "2: error: a <var> holds only attributes"},
        {"<var x='1'>high</var>", "2: error: a <var> holds only attributes"},
        {"<vra x='1'/>", "2: error: <vra> cannot have attributes"},
        {"<war>high</war>", "2: warning: loose text in <war>"},
        {"<factionAI/>", "2: error: a <factionAI> cannot hold another"},
        {times(50000, "<a>") + times(50000, "</a>"), "2: error: sections are nested more than"},
    };
    for (const Mistake& mistake : mistakes) {
        expect_report(Reading("<factionAI name='a'>\n" + mistake.input + "</factionAI>").diagnostics, {mistake.start});
    }
    expect_report(Reading("<Personalities><factionAI name='a'/>\n<factionAI/>\n<factionAI name='a'/></Personalities>")
                      .diagnostics,
                  {"2: error: <factionAI> needs a name", "3: error: the personality 'a' is defined twice"});
}

TEST(OutsidePersonality, VegaStrikesSketchLoadsOnceItsTagIsClosed) {
    const std::string thread = outside_file("sources/vegastrike-faction-ai.txt");
    const std::size_t start = thread.find("<factionAI>");
    std::string sketch = thread.substr(start, thread.find("</factionAI>") - start) + "</factionAI>";
    expect_report(Reading(sketch).diagnostics, {"3: error: the tag <var> is never closed"});
    sketch.insert(sketch.find(" # tight"), "/>");
    const Reading read(sketch);
    expect_report(read.diagnostics, {});
    EXPECT_EQ(read.personalities.at(0).name, "Aera");
    EXPECT_EQ(read.personalities.at(0).traits.size(), 9U);
}

} // namespace
} // namespace entente::rules::testing_documents
