#include "pairs/workload.hpp"

int main() {
    using namespace entente::bench;
    const Facts facts = make_facts(false);
    race("", facts, {lua_loop("lua54_loop", facts), lua_per_pair("lua54_per_pair", facts)});
}
