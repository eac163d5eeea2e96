#include "documents/reading.hpp"

#include <cstdio>
#include <cstdlib>

namespace entente::rules::testing_documents {
namespace {

class Schema : public ::testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(std::system("command -v xmllint >/dev/null"), 0) << "xmllint is not installed"; }

    static bool validates(const std::string& schema, const std::string& bytes) {
        const std::string command =
            "xmllint --noout --schema '" ENTENTE_SOURCE_DIR "/schemas/" + schema + ".xsd' - 2>/dev/null";
        std::FILE* input = popen(command.c_str(), "w");
        const bool written = std::fwrite(bytes.data(), 1, bytes.size(), input) == bytes.size();
        return pclose(input) == 0 && written;
    }
};

TEST_F(Schema, AgreesWithTheReader) {
    for (const std::string& body :
         {calculate("S", "1") + "<Grants For='2'>passage</Grants><Duration>-3</Duration><Excludes/>",
          std::string("<Duraton>1</Duraton>"), std::string("<Duration>1.5</Duration>"),
          std::string("<Unilateral>True</Unilateral>"), std::string("<Unilateral>maybe</Unilateral>"),
          std::string("<Grants For='0'>passage</Grants>"), calculate("S", "1") + calculate("S", "2")}) {
        EXPECT_EQ(validates("treaties", in_treaty(body)), !Reading(in_treaty(body)).diagnostics.failed()) << body;
    }
    EXPECT_TRUE(validates("personalities", "<factionAI name='a'><war><var b='c'/> # remark\n</war></factionAI>"));
    EXPECT_TRUE(validates("personalities", "<factionAI name='a'><trade><var b='c'/></trade></factionAI>"));
    EXPECT_FALSE(validates("personalities", "<factionAI name='a'><trade><var>c</var></trade></factionAI>"));
    EXPECT_FALSE(validates("personalities", "<factionAI name='a'><war b='c'/></factionAI>"));
}

using OutsideSchema = Schema;

TEST_F(OutsideSchema, AcceptsElementalsOwnFile) {
    EXPECT_TRUE(validates("treaties", outside_file("data/elemental/Treaties.xml")));
}

} // namespace
} // namespace entente::rules::testing_documents
