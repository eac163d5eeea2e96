// No command replaces or deletes a user's work.
#include "shell.hpp"

namespace entente::cli {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

class Output : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        write("factions.xml", "<Factions><Faction name='a'><stats name='b'/></Faction><Faction name='b'/></Factions>");
    }

    /// Each takes the path to write as its last word.
    static std::vector<Words> writers() {
        const auto sweep = [](const char* option) {
            return Words{"sweep", "classic", "--games=1", "--ticks=2", option};
        };
        return {{"import", "vegastrike", "factions.xml", "-o"},
                {"run", "classic", "--ticks=2", "--record"},
                {"run", "classic", "--ticks=2", "--report"},
                sweep("--csv"),
                sweep("--games-csv"),
                sweep("--html")};
    }

    Outcome write_with(Words command, const std::string& path) const {
        command.push_back(path);
        return entente(command);
    }

    bool exists(const std::string& path) const { return std::filesystem::exists(path_of(path)); }
};

TEST_F(Output, ReplacesItsOwnKindAndNothingElse) {
    for (const Words& command : writers()) {
        SCOPED_TRACE(command.back());
        write("out", "setting truce_ticks = 3\n");
        EXPECT_THAT(write_with(command, "out").err, HasSubstr("so it is not replaced"));
        EXPECT_EQ(read("out"), "setting truce_ticks = 3\n");
        write("out", "");
        EXPECT_EQ(write_with(command, "out").status, 0);
        EXPECT_EQ(write_with(command, "out").status, 0);
        EXPECT_FALSE(exists("out.part") || exists("out.1"));
    }
}

TEST_F(Output, ThatWasEditedIsNotReplaced) {
    const std::vector<std::tuple<Words, std::string, std::string>> edits{
        {writers()[0], "\"ticks\": 300", "\"ticks\": 301"},
        {writers()[3], "change_high", "change_high,notes"},
        {writers()[3], R"("base","deals")", "my,own,row\r\n\"base\",\"deals\""},
        {writers()[3], "\"deals\",", "\"deals\",too few,"}};
    for (const auto& [command, before, after] : edits) {
        write("out", "");
        write_with(command, "out");
        std::string edited = read("out");
        write("out", edited.replace(edited.find(before), before.size(), after));
        EXPECT_EQ(write_with(command, "out").status, 1);
        EXPECT_EQ(read("out"), edited);
    }
}

TEST_F(Output, APageThatWasEditedIsKeptBesideTheNewOne) {
    for (const Words& command : {writers()[2], writers()[5]}) {
        std::filesystem::remove(path_of("out.1"));
        write("out", "");
        write_with(command, "out");
        const std::string edited = read("out") + "<p>My notes.";
        write("out", edited);
        EXPECT_EQ(write_with(command, "out").status, 0);
        EXPECT_EQ(read("out.1"), edited);
    }
}

TEST_F(Output, KeepsTheEarlierFilesPermissionsAndHeedsThem) {
    using std::filesystem::perms;
    write_with(writers()[0], "out");
    std::filesystem::permissions(path_of("out"), perms::owner_read | perms::owner_write);
    EXPECT_EQ(write_with(writers()[0], "out").status, 0);
    EXPECT_EQ(std::filesystem::status(path_of("out")).permissions(), perms::owner_read | perms::owner_write);
    std::filesystem::permissions(path_of("out"), perms::owner_read);
    EXPECT_THAT(write_with(writers()[0], "out").err, HasSubstr("read-only"));
}

TEST_F(Output, AHostsRecordingIsKeptSinceItCannotBeMadeAgain) {
    program("entente", {"serve", "--record", "game"}, R"({"command": "add_faction", "name": "Ur"})");
    const std::string served = read("game");
    EXPECT_THAT(write_with(writers()[1], "game").err, HasSubstr("The earlier game is kept as game.1."));
    EXPECT_EQ(read("game.1"), served);
}

TEST_F(Output, OnAFullDiskARecordingIsKeptAsFarAsItGot) {
    ASSERT_EQ(entente({"run", "classic", "--ticks=30", "--record", "game", "--report", "page"}).status, 0);
    const std::string whole = read("game");
    const std::string page = read("page");
    leave_room_for(static_cast<int>(whole.size() / 1024) - 2);
    const Outcome cut = entente({"run", "classic", "--ticks=30", "--record", "game"});
    EXPECT_EQ(cut.status, 1);
    EXPECT_THAT(cut.err, HasSubstr("what was written is in game.part"));
    EXPECT_EQ(read("game"), whole);
    EXPECT_EQ(entente({"replay", "game.part"}).status, 0);

    const std::string part = read("game.part");
    leave_room_for(20);
    EXPECT_EQ(entente({"run", "classic", "--ticks=1", "--record", "game", "--report", "page"}).status, 1);
    EXPECT_EQ(read("game.part"), part);
    EXPECT_EQ(read("page"), page);
    EXPECT_FALSE(exists("page.part"));
}

TEST_F(Output, ThatPowerShellRedirectedIsReadBack) {
    const auto as_utf16 = [](const std::string& ascii) {
        std::string bytes = "\xFF\xFE";
        for (const char c : ascii) {
            bytes += {c, '\0'};
        }
        return bytes;
    };
    write("shard", as_utf16(entente({"sweep", "classic", "--games=1", "--ticks=2", "--shard=1/1", "--json"}).out));
    EXPECT_EQ(entente({"merge", "shard"}).status, 0);
    write("a.test", as_utf16("faction Ur\rtest \"it is there\"\r\n  expect 1 == 1\nend\n"));
    EXPECT_THAT(entente({"test", "a.test"}).out, HasSubstr("1 test passed"));
}

} // namespace
} // namespace entente::cli
