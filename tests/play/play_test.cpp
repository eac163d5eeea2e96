// `entente play`, with answers piped in.
#include "cli/shell.hpp"

namespace entente::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string market = ENTENTE_SOURCE_DIR "/tests/play/market.json";
const std::vector<std::string> with_feasts{market, "--rules", ENTENTE_SOURCE_DIR "/tests/play/feasts"};

class Play : public Shell {
protected:
    Outcome attempt(std::vector<std::string> arguments, const std::string& input = "") const {
        arguments.insert(arguments.begin(), "play");
        return program("entente", arguments, input);
    }

    std::string play(const std::string& input, const std::vector<std::string>& arguments = {market}) const {
        const Outcome outcome = attempt(arguments, input);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.out;
    }

    /// It holds the turn and the state hash.
    static std::string last_line(const std::string& out) { return out.substr(out.rfind('\n', out.size() - 2) + 1); }

    static void expect_in_order(const std::string& out, std::initializer_list<const char*> parts) {
        std::size_t at = 0;
        for (const std::string_view part : parts) {
            at = out.find(part, at);
            ASSERT_NE(at, std::string::npos) << "missing, or out of order: " << part << "\n" << out;
            at += part.size();
        }
    }
};

TEST_F(Play, ManyTurnsPassUntilSomethingIsAsked) {
    expect_in_order(play("next\nnext 10\naccept\nnext 99\n"),
                    {"You play Rome", "Turn 1 of 12", "Turn 5 of 12", "Iberia wants its toll.", "2. Accept",
                     "Rome pays 10 gold", "wins after 12 turns", "Ended on turn 12"});
}

TEST_F(Play, AnAnswerThatIsDimmedOrNotOnOfferIsRefusedAndThePromptStaysOpen) {
    expect_in_order(play("n\nn 10\n3\nmock\n4\n-2\nbribe\nnext\nvisit iberia\n2\n"),
                    {"3. Laugh at them [not now: you were brought up too well]",
                     "Not now: you were brought up too well.", "Not now: you were brought up too well.",
                     "'4' is not on offer", "'-2' is not on offer", "'bribe' is not on offer",
                     "Iberia is waiting for your answer", "Iberia is waiting for your answer", "Rome pays 10 gold",
                     "Left on turn 5"});
}

TEST_F(Play, AQuestionPutOffComesBackUntilItsDeadline) {
    expect_in_order(play("n\nn 10\nlater\nn\nlater\nn\nlater\n1\n"),
                    {"On turn 8, silence is taken as: Refuse.", "Turn 6", "wants its toll", "Turn 7", "wants its toll",
                     "This cannot wait"});
}

TEST_F(Play, AVisitTakesComputedOptionsByName) {
    expect_in_order(
        play("visit iberia\nn\nvisit new g\ngossip\niberia\n"),
        {"there is none yet", "New Gaul bids you welcome.", "About whom?", "New Gaul whispers about Iberia."});
}

TEST_F(Play, ActionsCanBeListedWhileAQuestionIsOpen) {
    expect_in_order(play("n\nn 10\nactions iberia\nac\n"), {"wants its toll", "declare Iberia", "Rome pays 10 gold"});
}

TEST_F(Play, TheBuilderTellsWhatAWarWouldBreak) {
    expect_in_order(play("n\ndeal new g\ngive war on iberia\n"),
                    {"This takes you to war with Iberia.", "- You could not attack before turn 3.",
                     "- It would be a hard fight.", "New Gaul would refuse"});
}

TEST_F(Play, ASaveThatWasTurnedIntoUtf16GoesOn) {
    const std::string left = last_line(play("n\nsave game.save\n"));
    std::string wide = "\xFF\xFE";
    for (const char c : read("game.save")) {
        wide += {c, '\0'};
    }
    write("game.save", wide);
    EXPECT_EQ(last_line(play("", {"--resume", "game.save"})), left);
}

TEST_F(Play, LookingChangesNothing) {
    const std::string looks = "rivals\ndossier ib\ncompare ib\ntreaties ib\ntreaties\nwar ib\nhelp\nstatus\nnonsense\n"
                              "deal ib\ngive league\nlist\nwhy\nwork\nback\n";
    EXPECT_EQ(last_line(play("n\n" + looks + "n 3\n")), last_line(play("n\nn 3\n")));
}

TEST_F(Play, TheScreensShowWhatTheRulesSay) {
    expect_in_order(play("n\ndossier iberia\ncompare new gaul\ncompare new gaul and iberia\ntreaties iberia\n"),
                    {"- They have ", "forces    30", "<<<<<|>>>>>>>>>>>>>>>  90", "forces    90", "150",
                     "Open Markets: they would not sign", "Merchants come and go. For each side: +3 gold a turn.",
                     "Each defends the other. For each side: passage.", "Airways: barred, since", "Needs wings."});
}

TEST_F(Play, AWarIsPreviewedBeforeItIsDeclared) {
    const std::string out = play("n\nwar iberia\nstatus\ndeclare iberia\nwar iberia\n");
    expect_in_order(out, {"Rome would fight Iberia, New Gaul.", "could not attack before turn 3",
                          "It would be a hard fight.", "gold.\nRome> declare", "You declare war on Iberia.",
                          "New Gaul is bound to Iberia", "You cannot declare war on Iberia now"});
}

TEST_F(Play, TheBuilderGivesAVerdictAndFindsWhatWouldWork) {
    expect_in_order(play("n\ndeal iberia\ngive open\nwork\nundo\ngive 5 gold\ngive 30\npropose\ntreaties\n"
                         "cancel open markets with iberia\n"),
                    {"Iberia would refuse, valuing it at -20.\nAs they see it: “red tape (-20)”", "This would work",
                     "2. Rome pays 21 gold", "Iberia would accept", "Iberia would refuse", "valuing it at -15",
                     "2. Rome pays 30 gold\nIberia would accept", "Iberia answers: Accept.", "sign: Open Markets",
                     "In force.", "You cancel a treaty with Iberia"});
}

TEST_F(Play, TheBuilderReadsEveryKindOfItemAndNamesEachSlip) {
    expect_in_order(
        play("n\ndeal iberia\npropose\ngive -5 gold\ngive gold 5\ngive 5 silver\ngive 5 gold for ever\ngive latiun\n"
             "drop 1\ngive charter latium\ngive charter latium, 7\ngive 2 gold for 3 turns\nask baetica\n"
             "ask end league with new gaul\nask war on new\nask attack prov\ngive 99999 gold\npropose\nnext\n"),
        {"The deal is empty", "more than 0", "Put the amount first", "not a good", "Instalments are written",
         "did you mean 'Latium'", "The deal is empty", "charter PLACE, YEARS", "Rome charters Latium for 7 years",
         "Rome pays 2 gold on each of the next 3", "Iberia cedes Baetica", "Iberia ends League with New Gaul",
         "Iberia declares war on New Gaul", "Iberia joins an attack on Provence", "This deal is barred",
         "First `propose` this deal"});
}

TEST_F(Play, AModsActionsAreListedAndTypedAndADimmedOneSaysWhy) {
    expect_in_order(play("n\nhelp\nactions iberia\nfeast iberia, figs, latium, 3\nfeast iberia, boar, baetica, "
                         "3\nfeast iberia, boar\n"
                         "feast ib, ee, lat, many\nfeast ib, ee, lat, 12\nfeast boar, latium, 2 with "
                         "iberia\nactions\ntoast iberia and new\n"
                         "do_save\n",
                         with_feasts),
                    {"feast RIVAL, DISH, SEAT, GUESTS", "Feast RIVAL on DISH in SEAT", "toast FRIENDS",
                     "declare Iberia", "feast Iberia, boar, Latium, GUESTS", "Feast Iberia on boar in Latium\n",
                     "Feast Iberia on figs in Latium [not now: it is out of season]", "Not now: it is out of season.",
                     "not a possible seat; choose from: Latium", "That is written: feast RIVAL, DISH, SEAT, GUESTS",
                     "'many' is not a number", "Rome feasts 12 guests from Iberia on eels in Latium.",
                     "Not now: they have been fed.", "Save the leftovers [not now: all was eaten]",
                     "Rome drinks to Iberia, New Gaul.", "Not now: all was eaten."});
}

TEST_F(Play, AModsItemIsListedAndTradedAndItsActionCanTakeTheDeal) {
    expect_in_order(
        play("n\ndeal iberia\nlist\nhelp\ngive catering figs, baetica, 2\ndrop 1\ngive catering boar, latium, 2\n"
             "give catering boar, bae, 2\ngive catering boar, bae, 4\ngive 1 gold\npropose\ndeal iberia\ngive 7 "
             "gold\nboast\n",
             with_feasts),
        {"catering boar, Baetica, DAYS; catering eels, Baetica, DAYS\n",
         "catering figs, Baetica, DAYS [not now: it is out of season]", "You can `ask`", "catering boar, Latium, DAYS",
         "Boast of it", "This is barred, since it is out of season.", "not a possible town",
         "1. Rome serves boar in Baetica for 4 days\n  2. Rome pays 1 gold\nIberia would accept",
         "Baetica dines on boar for 4 days.", "Rome boasts to Iberia: Rome pays 7 gold."});
}

TEST_F(Play, WhatAModTakesAwayIsNotOnOffer) {
    write("meek.rules", "remove action declare_war\nchange rule wares\n  remove holdings\nend\n");
    const std::string out = play("n\nhelp\nactions iberia\ndeclare iberia\ndeal iberia\nlist\nask baetica\n",
                                 {market, "--rules", "meek.rules"});
    expect_in_order(out, {"There is no command 'declare'", "That is not anything that `list` shows"});
    EXPECT_THAT(out, Not(HasSubstr("Declare war")));
    EXPECT_THAT(out, Not(HasSubstr("  holdings ")));
}

TEST_F(Play, NoScreenDependsOnARivalsSecret) {
    const auto screens = [&](const std::string& grudge) {
        write("grudge.rules", "secret state faction grudge\n"
                              "brood: every 1 ticks for all us\n  us.grudge = " +
                                  grudge +
                                  " if place_of(us) > 0\nend\n"
                                  "change rule opinion\n  brooding: subtract us.grudge\nend\n"
                                  "change rule deal_value\n  brooding: subtract us.grudge\nend\n"
                                  "change rule dossier\n  brooding(amount: them.grudge): note\nend\n");
        const std::string out =
            play("n\nn\nrivals\ndossier ib\ntreaties ib\nwar ib\ndeal ib\ngive open\nwhy\nlist\npropose\n",
                 {market, "--rules", "grudge.rules"});
        return out.substr(0, out.rfind("state hash"));
    };
    const std::string mild = screens("3");
    expect_in_order(mild, {"Iberia would refuse", "red tape", "Iberia answers: Refuse."});
    EXPECT_EQ(screens("70"), mild);
}

TEST_F(Play, ACounterOfferAnswersTheFirstOnlyOnceItIsProposed) {
    const std::string out = play("n\nn 10\ncounter\nback\ncounter\ngive 4 gold\npropose\nnext\n");
    expect_in_order(
        out, {"1. Rome pays 10 gold", "> back\nIberia wants its toll.", "strike a deal: Rome pays 4 gold.", "Turn 6"});
    EXPECT_THAT(out.substr(out.find("Turn 6")), Not(HasSubstr("toll")));
}

TEST_F(Play, TwoHumansShareTheTerminalAndEachHearsOnlyItsOwn) {
    const std::string out =
        play("n\nn\nvisit iberia\ngossip\nrome\ndeal new\nask 40 gold\nwork\npropose\naccept\nn\nn\n",
             {market, "--as", "rome", "--as", "new gaul"});
    expect_in_order(out, {"You play Rome, New Gaul", "Turn 1 of", "whispers", "Only the player of New Gaul knows",
                          "goes to New Gaul", "Rome proposes: New Gaul pays 40 gold.", "New Gaul> accept",
                          "goes to Rome", "New Gaul answers: Accept.", "Rome> n", "New Gaul> n", "Turn 2 of"});
    EXPECT_EQ(out.find("whispers"), out.rfind("whispers"));
}

TEST_F(Play, SavingAfterAnyLineChangesNothingThatFollows) {
    const std::vector<std::string> lines{"n",       "n",     "visit ib", "gossip", "rome", "deal new", "ask 40 gold",
                                         "propose", "later", "n 9",      "n 9",    "2",    "n 9",      "n 9",
                                         "counter", "ask 1", "propose",  "n",      "n"};
    const auto joined = [&](std::size_t from, std::size_t to) {
        std::string text;
        for (std::size_t i = from; i < to; ++i) {
            text += lines[i] + "\n";
        }
        return text;
    };
    const std::vector<std::string> seats{market, "--as", "rome", "--as", "new"};
    const std::string whole = play(joined(0, lines.size()), seats);
    expect_in_order(whole, {"whispers", "New Gaul pays 40 gold", "toll", "Iberia pays 1 gold", "Left on turn 7"});
    for (std::size_t cut = 0; cut < lines.size(); ++cut) {
        play(joined(0, cut) + "save my game\n", seats);
        EXPECT_EQ(last_line(play(joined(cut, lines.size()), {"--resume", "my game"})), last_line(whole)) << cut;
    }
}

TEST_F(Play, ASaveReplacesNoOtherFileAndADamagedOneIsNamed) {
    write("notes.txt", "mine");
    expect_in_order(play("save notes.txt\nsave no/folder\nsave\n"), {"not replaced", "Not saved", "Saved."});
    EXPECT_EQ(read("notes.txt"), "mine");
    EXPECT_THAT(play("save\n"), HasSubstr("entente.save holds another game"));
    EXPECT_THAT(attempt({"entente.save"}).err, HasSubstr("put --resume before it"));
    EXPECT_THAT(attempt({"--resume", "notes.txt"}).err, HasSubstr("notes.txt: error: this is not a game saved by"));
    write("cut.save", read("entente.save").substr(0, 500));
    const Outcome cut = attempt({"--resume", "cut.save"});
    EXPECT_EQ(cut.status, 1);
    EXPECT_THAT(cut.err, HasSubstr("cut short or damaged"));
}

TEST_F(Play, WrongArgumentsAreNamed) {
    EXPECT_EQ(attempt({}).status, 2);
    EXPECT_EQ(attempt({market, "--resume", "x"}).status, 2);
    const Outcome stranger = attempt({market, "--as", "Iberai"});
    EXPECT_EQ(stranger.status, 1);
    EXPECT_THAT(stranger.err, HasSubstr("did you mean 'Iberia'"));
}

TEST_F(Play, AScriptReadsTheSameWithABomCrlfAndComments) {
    EXPECT_EQ(play("\xEF\xBB\xBF# Opening\r\n\r\n  next \r\nrivals"), play("next\nrivals\n"));
    EXPECT_THAT(play("\x1b[2J\n"), Not(HasSubstr("\x1b")));
}

TEST_F(Play, ARecordingReplaysToTheSameState) {
    const std::string end = last_line(play("n\nvisit ib\n1\nn 9\n2\nn\n", {market, "--record", "game.jsonl"}));
    const Outcome replayed = entente({"replay", "game.jsonl"});
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_THAT(replayed.out, HasSubstr(end.substr(end.find("hash ") + 5, 16)));
}

/// Whatever is on the screen, some of these lines apply, and the rest are refused.
std::string busy_player(const std::string& rival) {
    std::string script;
    for (int round = 0; round < 60; ++round) {
        script += std::to_string(1 + round % 3) + "\n2\n1\n1\nleave\nrivals\nnext 5\n";
        if (round % 4 == 3) {
            for (const char* verb : {"dossier ", "compare ", "treaties ", "war ", "visit ", "deal "}) {
                script += verb + rival + "\n";
            }
            script += "ask 5 gold\nlist\nwork\npropose\nback\n";
        }
    }
    return script;
}

TEST_F(Play, TheShippedGamesCanBePlayedToTheirEnd) {
    for (const auto& [scenario, rival] : {std::pair{"classic", "Sparta"}, {"continents", "Veloria"}}) {
        const std::string out = play(busy_player(rival), {scenario, "--ticks", "60"});
        EXPECT_THAT(out, HasSubstr("\n  2. ")) << scenario;
        EXPECT_THAT(out, Not(HasSubstr(".rules:"))) << scenario;
        EXPECT_THAT(last_line(out), HasSubstr("Ended on turn")) << scenario;
    }
}

TEST_F(Play, ASaveThatHoldsMoreThanTheResumedGameIsKept) {
    write("omens.rules", "state faction omens\nomen: every 1 tick for us\n  us.omens = us.omens + 1\nend\n");
    play("next 3\nsave game\n", {"continents", "--rules", "omens.rules"});
    const std::string with_omens = read("game");
    write("omens.rules", "# under repair\n");
    const Outcome resumed = attempt({"--resume", "game"}, "save\nnext\nsave\n");
    EXPECT_THAT(resumed.err, HasSubstr("The earlier game is kept as game.1."));
    EXPECT_EQ(read("game.1"), with_omens);
    EXPECT_NE(read("game"), with_omens);
    EXPECT_EQ(read("game.2"), "") << "the sitting's own save is simply replaced";
}

TEST_F(Play, AnotherGamesSaveOrRecordingIsKept) {
    play("next\nsave game\n", {market, "--record", "game.jsonl"});
    const std::string first_save = read("game");
    const std::string first_recording = read("game.jsonl");
    play("save game\n", {market, "--record", "game.jsonl"});
    EXPECT_EQ(read("game.1"), first_save);
    EXPECT_EQ(read("game.jsonl.1"), first_recording);
    play("next\nsave\n", {"--resume", "game"});
    EXPECT_EQ(read("game.2"), "") << "a game that was resumed whole goes on in its own file";
}

} // namespace
} // namespace entente::cli
