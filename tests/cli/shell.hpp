// Runs the built `entente` in a scratch folder.
#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <sys/wait.h>

namespace entente::cli {

struct Outcome {
    int status = -1;
    std::string out;
    std::string err;

    std::vector<nlohmann::json> json_lines() const {
        std::vector<nlohmann::json> lines;
        std::istringstream in(out);
        for (std::string line; std::getline(in, line);) {
            lines.push_back(nlohmann::json::parse(line));
        }
        return lines;
    }

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

class Shell : public testing::Test {
protected:
    void SetUp() override {
        folder_ = testing::TempDir() + "entente-cli-XXXXXX";
        ASSERT_NE(mkdtemp(folder_.data()), nullptr);
    }

    void TearDown() override { std::filesystem::remove_all(folder_); }

    void write(const std::string& path, const std::string& bytes) const {
        std::filesystem::create_directories(std::filesystem::path(folder_ + "/" + path).parent_path());
        std::ofstream(folder_ + "/" + path, std::ios::binary) << bytes;
    }

    std::string read(const std::string& path) const {
        std::ostringstream bytes;
        bytes << std::ifstream(folder_ + "/" + path, std::ios::binary).rdbuf();
        return bytes.str();
    }

    Outcome entente(const std::vector<std::string>& arguments) const { return program("entente", arguments); }

    /// From now on no file can grow past about that size, as on a disk that is nearly full.
    void leave_room_for(int kilobytes) { limits_ = "trap '' XFSZ; ulimit -f " + std::to_string(2 * kilobytes) + "; "; }

    std::filesystem::path path_of(const std::string& path) const { return folder_ + "/" + path; }

    Outcome program(const std::string& name, const std::vector<std::string>& arguments,
                    const std::string& input = "") const {
        write(".in", input);
        std::string command =
            limits_ + "cd " + shell_word(folder_) + " && " + shell_word(std::filesystem::path(ENTENTE_BIN_DIR) / name);
        for (const std::string& argument : arguments) {
            command += " " + shell_word(argument);
        }
        const int status = std::system((command + " <.in >.out 2>.err").c_str());
        return {WEXITSTATUS(status), read(".out"), read(".err")};
    }

private:
    static std::string shell_word(const std::string& text) {
        std::string word = "'";
        for (const char c : text) {
            word += c == '\'' ? std::string("'\\''") : std::string(1, c);
        }
        return word + "'";
    }

    std::string folder_;
    std::string limits_;
};

/// How many of the events have each value of `key`.
inline std::map<std::string, int> tally(const std::vector<nlohmann::json>& events, const std::string& key,
                                        const std::string& only_type = "") {
    std::map<std::string, int> counts;
    for (const nlohmann::json& event : events) {
        if (only_type.empty() || event["type"] == only_type) {
            ++counts[event.at(key).get<std::string>()];
        }
    }
    return counts;
}

} // namespace entente::cli
