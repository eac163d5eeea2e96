// A C++ host of the shared library, which tries what differs between platforms. It prints only what goes wrong.
// It has no manifest, so on Windows its own narrow strings are not UTF-8, as in most games.
#include <entente/entente.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace entente;

struct Sum {
    const char* rule;
    double x;
    double right;
};

/// Some maths libraries round these twice.
constexpr Sum awkward_sums[]{{"rounded", 0x1.fffffffffffffp-2, 0},
                             {"rounded", 0x1.0000000000001p52, 0x1.0000000000001p52},
                             {"rounded", -2.5, -3},
                             {"root", 0x1.fffffffffffffp1, 0x1.fffffffffffffp0}};

Result<Ruleset> load_from_a_folder_with_accents() {
    const std::filesystem::path folder(u8"Jörg's 外交");
    std::filesystem::create_directories(folder);
    std::ofstream(folder / u8"größe.rules") << "extends core\nfact faction size\n"
                                               "rule rounded(us) = round(us.size)\nrule root(us) = sqrt(us.size)\n";
    Result<Ruleset> rules = load_ruleset({"Jörg's 外交"});
    std::filesystem::remove_all(folder);
    return rules;
}

int try_all() {
    const Result<Ruleset> rules = load_from_a_folder_with_accents();
    if (!rules) {
        std::cerr << rules.error().message << '\n';
        return 1;
    }
    int failures = 0;
    for (const Declaration& declared : rules->declarations()) {
        if (declared.name == "rounded" && declared.file != "Jörg's 外交/größe.rules") {
            std::cerr << "the file is named " << declared.file << '\n';
            ++failures;
        }
    }
    World world(*rules);
    const FactionId rome = *world.add_faction({.name = "Rome"});
    for (const Sum& sum : awkward_sums) {
        if (!world.set(rome, "size", sum.x) || world.evaluate(sum.rule, {rome})->value.number() != sum.right) {
            std::cerr << sum.rule << " is wrong for " << std::hexfloat << sum.x << '\n';
            ++failures;
        }
    }
    return failures;
}

} // namespace

int main() {
    return try_all() == 0 ? 0 : 1;
}
