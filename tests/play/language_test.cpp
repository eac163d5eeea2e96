// `run` and `play` in another language than English.
#include "cli/shell.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace entente::cli {
namespace {

using testing::HasSubstr;
using WordSet = std::set<std::string>;

/// In lower case. Placeholders, and what stands between backticks to be typed, are left out.
void add_words(const std::string& text, WordSet& words) {
    std::string word;
    char closer = 0;
    for (const char c : text + " ") {
        const auto byte = static_cast<unsigned char>(c);
        if (closer != 0) {
            closer = c == closer ? '\0' : closer;
        } else if (std::isalnum(byte) != 0 || byte >= 0x80) {
            word += static_cast<char>(std::tolower(byte));
        } else {
            if (word.size() > 1 && std::isalpha(static_cast<unsigned char>(word[0])) != 0) {
                words.insert(word);
            }
            word.clear();
            closer = c == '{' ? '}' : (c == '`' ? '`' : '\0');
        }
    }
}

WordSet words_of_shipped(const std::string& file) {
    WordSet words;
    for (const char* folder : {ENTENTE_SOURCE_DIR "/rulesets", ENTENTE_SOURCE_DIR "/scenarios"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().filename() != file) {
                continue;
            }
            const nlohmann::json lines = nlohmann::json::parse(std::ifstream(entry.path()), nullptr, true, true);
            for (const nlohmann::json& text : lines.flatten()) {
                add_words(text.is_string() ? text.get<std::string>() : "", words);
            }
        }
    }
    return words;
}

/// Those that only the English wording has; and the commonest, which would give away an English line in a German file.
WordSet english_words() {
    WordSet english = words_of_shipped("en.json");
    for (const std::string& word : words_of_shipped("de.json")) {
        english.erase(word);
    }
    add_words("the of and with you your they their is are to for from it new free fighter scout freighter house "
              "athens macedon",
              english);
    return english;
}

/// Each line that has an English word, after that word.
std::vector<std::string> english_in(const std::string& out) {
    static const WordSet english = english_words();
    std::vector<std::string> found;
    std::istringstream lines(out);
    bool is_help = false;
    for (std::string line; std::getline(lines, line);) {
        // What the player typed, and the column of `help` that tells what to type.
        std::string read = line.substr(0, line.find("> "));
        is_help = line.ends_with("> help") || (is_help && line.starts_with("  "));
        if (is_help && line.starts_with("  ")) {
            read.erase(0, read.find("  ", 2));
        }
        WordSet words;
        add_words(read, words);
        const auto word =
            std::find_if(words.begin(), words.end(), [](const std::string& each) { return english.contains(each); });
        if (word != words.end()) {
            found.push_back(*word + ": " + line);
        }
    }
    return found;
}

class German : public Shell, public testing::WithParamInterface<const char*> {};

TEST_P(German, AChronicleHasNoEnglish) {
    const Outcome outcome = entente({"run", GetParam(), "--ticks", "150", "--verbose", "--language", "de"});
    ASSERT_THAT(outcome.out, HasSubstr(" siegt nach ")) << outcome.err;
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(english_in(outcome.out), testing::IsEmpty());
}

TEST_P(German, ASeatHasNoEnglish) {
    std::string input;
    for (int round = 0; round < 25; ++round) {
        input += "next 10\nhelp\n1\n1\n1\nrivals\ntreaties\nstatus\ndossier\ncompare\nwar\n";
    }
    const Outcome outcome = program("entente", {"play", GetParam(), "--ticks", "80", "--language", "de-DE"}, input);
    ASSERT_THAT(outcome.out, HasSubstr("Ihr spielt ")) << outcome.err;
    EXPECT_THAT(english_in(outcome.out), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Shipped, German, testing::Values("continents", "empires", "frontier", "classic", "siege"),
                         [](const auto& each) { return std::string(each.param); });

using Translation = Shell;

TEST_F(Translation, EnglishIsNoticed) {
    EXPECT_THAT(english_in("Runde\n  12  Rom erobert unit 3.\n"), testing::SizeIs(1));
}

TEST_F(Translation, AModWordsTheScreensAndWhatItLacksIsEnglish) {
    write("french/text/fr.json", R"({"screen.run.turn": "Tour", "description.Classic": "Sept civilisations.",
        "name.of.Babylon": "Babylone", "screen.units": {"units=1": "une unité", "default": "{units} unités"}})");
    const Outcome outcome = entente({"run", "classic", "--ticks", "3", "--rules", "french", "--language", "fr"});
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("Sept civilisations.\n\nTour\n"), HasSubstr("  Babylone "),
                                            HasSubstr(" unité"), HasSubstr("wins after 3 turns")));
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("screen.")));
}

} // namespace
} // namespace entente::cli
