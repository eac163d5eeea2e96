// Runs the reference cases on standard input under the `classic` ruleset, and prints what happened in each.
#include "case.hpp"

#include <iostream>

namespace {

using entente::cases::Json;

constexpr const char* usage = "Usage: classic-cases [--reload] [--rules MOD]... < CASES.jsonl\n"
                              "  --reload     save and load the world at every prompt\n"
                              "  --rules MOD  lay a mod over classic\n";

/// False if any case could not be run. The rest still are.
bool run_all(const entente::Ruleset& ruleset, bool reload) {
    bool all_ran = true;
    std::size_t number = 0;
    for (std::string line; std::getline(std::cin, line);) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        Json out{{"id", nullptr}};
        try {
            const Json read = Json::parse(line);
            out["id"] = read.at("id");
            Json got = entente::cases::run_case(ruleset, read.at("kind").get<std::string>(), read.at("given"), reload);
            out["got"] = std::move(got);
        } catch (const std::exception& error) {
            out["error"] = error.what();
            std::cerr << "classic-cases: line " << number << ": " << error.what() << '\n';
            all_ran = false;
        }
        std::cout << out.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    }
    return all_ran;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): only running out of memory can throw here
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    std::vector<entente::Source> layers{"classic"};
    bool reload = false;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i] == "--reload") {
            reload = true;
        } else if (arguments[i] == "--rules" && i + 1 < arguments.size()) {
            layers.emplace_back(arguments[++i]);
        } else {
            (arguments[i] == "--help" ? std::cout : std::cerr) << usage;
            return arguments[i] == "--help" ? 0 : 2;
        }
    }
    const entente::Result<entente::Ruleset> ruleset = entente::load_ruleset(layers);
    if (!ruleset) {
        std::cerr << "classic-cases: " << ruleset.error().message << '\n';
        return 1;
    }
    return run_all(*ruleset, reload) ? 0 : 1;
}
