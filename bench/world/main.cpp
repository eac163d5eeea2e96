#include "world/workloads.hpp"

#include <new>

namespace {
std::size_t allocation_count = 0;
} // namespace

// NOLINTBEGIN(misc-new-delete-overloads): the library's own `delete` frees what `malloc` gave.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocation_count;
    void* const memory = std::malloc(std::max(size, std::size_t{1}));
    return memory != nullptr ? memory : throw std::bad_alloc();
}
// NOLINTEND(misc-new-delete-overloads)

std::size_t entente::bench::allocations() {
    return allocation_count;
}

int main(int count, char** arguments) {
    using namespace entente::bench;
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words.size() == 4 && words[0] == "steps") {
        measure_steps(std::stoul(words[1]), std::stoul(words[2]), std::stoi(words[3]));
    } else if (words.size() == 3 && words[0] == "realms") {
        measure_realms(std::stoul(words[1]), std::stoul(words[2]));
    } else if (words.size() == 1 && words[0] == "standard") {
        count_load();
    } else if (words.size() == 1 && words[0] == "continents") {
        count_steps();
    } else if (words.size() == 2 && words[0] == "chores") {
        measure_chores(std::stoul(words[1]));
    } else if (words.size() == 1 && words[0] == "broadcast") {
        measure_broadcast();
    } else if (words.size() == 2 && words[0] == "soak") {
        soak(std::stol(words[1]));
    } else {
        give_up("usage: bench_world steps FACTIONS CONTACTS STEPS | realms HOLDINGS UNITS | standard | continents | "
                "chores SCALE | broadcast | soak TICKS");
    }
}
