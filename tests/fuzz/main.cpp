// libFuzzer's entry points. `--reader=NAME` picks what is fuzzed.
#include "readers.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace {

struct Reader {
    void (*read)(const std::string& bytes);
    bool takes_json;
};

Reader chosen{};

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature.
int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace entente::fuzz;
    const std::map<std::string, Reader> readers{{"--reader=rules", {read_rules, false}},
                                                {"--reader=treaties", {read_treaties, false}},
                                                {"--reader=scenarios", {read_scenario, true}},
                                                {"--reader=saves", {read_save, true}},
                                                {"--reader=protocol", {read_requests, true}}};
    for (int i = 1; i < *count; ++i) {
        if (const auto found = readers.find((*arguments)[i]); found != readers.end()) {
            chosen = found->second;
            return 0;
        }
    }
    std::fputs("Give --reader=rules, treaties, scenarios, saves or protocol\n", stderr);
    std::exit(2);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen.read({data, data + size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    const std::string text =
        chosen.takes_json && seed % 4 != 0 ? entente::fuzz::mutate_json({data, data + size}, seed) : "";
    if (text.empty() || text.size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::copy(text.begin(), text.end(), data);
    return text.size();
}
}
