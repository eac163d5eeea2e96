#include "documents/reading.hpp"

namespace entente::rules::testing_documents {
namespace {

TEST(Treaty, ReadsEveryField) {
    const Reading read(R"(<Treaties xmlns:xsi="x" xsi:noNamespaceSchemaLocation="treaties.xsd">
  <DataChecksum NoParse="1"><Ignore>Description</Ignore></DataChecksum>
  <Treaty InternalName = "Salt Road" Type = "Trade">
    <Description> Salt &amp; <!-- spice --><![CDATA[<pepper>]]> </Description>
    <DisplayName>The Salt Road</DisplayName>
    <Duration> -3 </Duration> <BasePerceivedValue>.5</BasePerceivedValue>
    <MinimumRelations> <![CDATA[[COOL]]]> </MinimumRelations> <MaximumRelations>9</MaximumRelations>
    <RequiredRelations>[ WARM ]</RequiredRelations> <SetRelations>ALLY</SetRelations>
    <MatchingTreatyType>Mirror</MatchingTreatyType> <AllowsAdditionalTrading>0</AllowsAdditionalTrading>
    <Prereq><Type>Tech</Type><Attribute>Carts</Attribute><Value>0</Value></Prereq>
    <Calculate InternalName="Toll" ValueOwner="Player_2" Worth="2"><Max>7</Max><Min>-1</Min>
      <Expression>1</Expression></Calculate>
    <Grants For="5">passage</Grants> <Grants>trade</Grants> <Excludes>Embargo</Excludes> <Unilateral>1</Unilateral>
    <Image>a.png</Image> <AIData AIPersonality="x"><AIPriority>1</AIPriority></AIData>
  </Treaty>
</Treaties>)");
    expect_report(read.diagnostics, {});
    const TreatyDoc& treaty = read.treaties.at(0);
    EXPECT_EQ((Strings{treaty.name, treaty.type, treaty.display_name, treaty.description}),
              (Strings{"Salt Road", "Trade", "The Salt Road", "Salt & <pepper>"}));
    EXPECT_EQ(
        (Strings{name_of(treaty.minimum_relation), name_of(treaty.maximum_relation), name_of(treaty.required_relation),
                 name_of(treaty.set_relation), name_of(treaty.matching), treaty.prerequisites.at(0).name}),
        (Strings{"COOL", "9", "WARM", "ALLY", "Mirror", "Carts"}));
    EXPECT_EQ(std::pair(treaty.place.line, treaty.place.column), std::pair(3, 3));
    EXPECT_EQ(treaty.duration, -3);
    EXPECT_EQ(treaty.base_value, 0.5);
    EXPECT_FALSE(treaty.allows_additional_trading);
    EXPECT_EQ(treaty.unilateral, true);
    const CalculateDoc& step = treaty.steps.at(0);
    EXPECT_TRUE(step.owned_by_other);
    EXPECT_EQ(std::tuple(step.min, step.max, step.worth), std::tuple(-1.0, 7.0, 2.0));
    const auto grants = treaty.grants.value_or(std::vector<GrantDoc>{});
    EXPECT_EQ(grants.at(0).permission.name, "passage");
    EXPECT_EQ(grants.at(0).ticks, 5);
    EXPECT_FALSE(grants.at(1).ticks);
    EXPECT_EQ(treaty.excludes.value_or(std::vector<Named>{}).at(0).name, "Embargo");
}

TEST(Treaty, TellsAbsentAdditionsFromEmptyOnes) {
    const Reading read("<Treaties><Treaty InternalName='A' Remove='true'/>"
                       "<Treaty InternalName='B'><Grants/><Excludes/></Treaty></Treaties>");
    expect_report(read.diagnostics, {});
    const TreatyDoc& bare = read.treaties.at(0);
    EXPECT_TRUE(bare.remove && bare.allows_additional_trading);
    EXPECT_FALSE(bare.grants || bare.excludes || bare.unilateral || bare.base_value);
    EXPECT_EQ(bare.duration, -1);
    const TreatyDoc& emptied = read.treaties.at(1);
    EXPECT_FALSE(emptied.remove);
    EXPECT_TRUE(emptied.grants && emptied.grants->empty());
    EXPECT_TRUE(emptied.excludes && emptied.excludes->empty());
}

TEST(Treaty, ReportsEachMistakeAtItsLineAndKeepsTheTreaty) {
    const std::string step = "<Calculate InternalName='S'";
    const std::string rest = "<Expression>1</Expression></Calculate>";
    const std::vector<Mistake> mistakes{
        {"<Duraton>5</Duraton>", "2: error: unknown element <Duraton> in <Treaty>; did you mean 'Duration'?"},
        {"<duration>5</duration>", "2: error: unknown element <duration>"},
        {"<Imag/>", "2: warning: unknown element <Imag> in <Treaty> is ignored; did you mean 'Image'?"},
        {"<Fanfare/>", "2: warning: unknown element <Fanfare>"},
        {"<Type>Trade</Type>", "2: error: unknown element <Type> in <Treaty>; write it as an attribute"},
        {"# fine\n  oops", "3: warning: loose text in <Treaty>"},
        {"<Duration>2.5</Duration>", "2: error: Duration must be a whole number, not '2.5'"},
        {"<Duration/>", "2: error: Duration must be a whole number"},
        {"<Duration>1e30</Duration>", "2: error: Duration must lie between"},
        {"<Duration>1</Duration>\n<Duration>2</Duration>",
         "3: error: <Duration> is given twice; the first is on line 2"},
        {"<BasePerceivedValue>1,5</BasePerceivedValue>", "2: error: BasePerceivedValue must be a number"},
        {"<BasePerceivedValue>1e999</BasePerceivedValue>", "2: error: BasePerceivedValue must be a number"},
        {"<Unilateral>yes</Unilateral>", "2: error: Unilateral must be 1, 0, true or false"},
        {"<SetRelations>[WAR</SetRelations>", "2: error: SetRelations must be one relation"},
        {"<SetRelations>[]</SetRelations>", "2: error: SetRelations must not be empty"},
        {"<Description>&#xD800;</Description>", "2: error: &#xD800; is not a character"},
        {"<Grants For='0'>passage</Grants>", "2: error: For must be at least 1"},
        {"<Grants For='3'/>", "2: error: <Grants> has a For, but names no permission"},
        {"<Grants for='3'>passage</Grants>", "2: error: unknown attribute 'for' on <Grants>; did you mean 'For'?"},
        {"<Prereq>\n<Type>Race</Type></Prereq>", "3: warning: a Prereq of Type 'Race' is ignored"},
        {"<Prereq><Type>Tech</Type></Prereq>", "2: error: <Prereq> needs"},
        {"<Calculate>" + rest, "2: error: <Calculate> needs an InternalName"},
        {step + "/>", "2: error: <Calculate> needs an <Expression>"},
        {step + "\nValueOwner='TargetUnit'>" + rest, "3: error: ValueOwner must be Player_1 or Player_2"},
        {step + "\nWorth='lots'>" + rest, "3: error: Worth must be a number"},
        {step + " Worth='1'\nWorth='2'>" + rest, "3: error: the attribute 'Worth' is given twice"},
        {step + " Min='1'>" + rest, "2: error: unknown attribute 'Min' on <Calculate>; write it as <Min>"},
        {step + " Colour='red'>" + rest, "2: warning: unknown attribute 'Colour'"},
        {step + ">\n<Min>2</Min><Max>1</Max>" + rest, "3: error: Min 2 is above Max 1"},
        {calculate("S", "1") + calculate("S", "2"), "3: error: the step 'S' is defined twice; the first is on line 2"},
    };
    for (const Mistake& mistake : mistakes) {
        SCOPED_TRACE(mistake.input);
        const Reading read(in_treaty(mistake.input));
        expect_report(read.diagnostics, {mistake.start});
        EXPECT_EQ(read.treaties.size(), 1U);
    }
}

TEST(Treaty, ReportsAllMistakesInOnePass) {
    const Reading read(R"(<Treaties>
<Treaty><Duration>x</Duration></Treaty>
<Treaty InternalName="A"/>
<Treaty InternalName="A"/>
<Traety InternalName="B"/>
<Treaty InternalName="C"/></Treaties>)");
    expect_report(read.diagnostics, {"2: error: <Treaty> needs an InternalName", "2: error: Duration must",
                                     "4: error: the treaty 'A' is defined twice; the first is on line 3",
                                     "5: error: unknown element <Traety>"});
    EXPECT_EQ(read.treaties.size(), 2U);
}

TEST(OutsideTreaty, ElementalsOwnFileLoadsWithoutAWord) {
    const std::string bytes = outside_file("data/elemental/Treaties.xml");
    const Reading read(bytes);
    expect_report(read.diagnostics, {});
    std::vector<std::int64_t> durations;
    std::size_t steps = 0;
    std::size_t prerequisites = 0;
    for (const TreatyDoc& treaty : read.treaties) {
        durations.push_back(treaty.duration);
        steps += treaty.steps.size();
        prerequisites += treaty.prerequisites.size();
    }
    EXPECT_EQ(durations, (std::vector<std::int64_t>{-1, -1, 99, 0, 0, 0, 30, 30, 50, 0}));
    EXPECT_EQ(steps, 6U);
    EXPECT_EQ(prerequisites, 4U);
}

TEST(OutsideTreaty, ElementalsJournalExampleLoadsOnceClosed) {
    const std::string journal = outside_file("sources/elemental-treaties.txt");
    std::istringstream lines(journal.substr(journal.find("1. <Treaty ")));
    std::string example;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        example += line.substr(line.find('.') + 1) + "\n";
    }
    expect_report(Reading(example).diagnostics, {"1: error: the element <Treaty> is never closed"});
    const Reading read(example + "</Treaty>");
    expect_report(read.diagnostics, {});
    const std::vector<CalculateDoc>& steps = read.treaties.at(0).steps;
    EXPECT_TRUE(steps.at(0).owned_by_other && !steps.at(0).is_bonus);
    EXPECT_EQ(steps.at(1).min, 0.01);
    EXPECT_TRUE(steps.at(2).is_bonus && steps.at(2).reads_itself);
}

} // namespace
} // namespace entente::rules::testing_documents
