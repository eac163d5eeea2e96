#include "pairs/workload.hpp"

int main() {
    using namespace entente::bench;
    for (const bool predictable : {false, true}) {
        const Facts facts = make_facts(predictable);
        std::vector<Contender> contenders{{"plain", [&](Column& scores) { score_plainly(facts, scores); }},
                                          {"simd_sse2", [&](Column& scores) { score_with_sse2(facts, scores); }},
                                          lua_loop("luajit_loop", facts)};
        if (!predictable) {
            contenders.push_back(lua_per_pair("luajit_per_pair", facts));
            contenders.push_back(lua_loop("luajit_branch_free", facts, "branch_free.lua"));
        }
        // A world picks its kernels when it is made.
        setenv("ENTENTE_NO_AVX2", "1", 1);
        contenders.push_back(entente_scoring("entente_sse2", facts));
        unsetenv("ENTENTE_NO_AVX2");
        if (static_cast<bool>(__builtin_cpu_supports("avx2"))) {
            contenders.push_back(entente_scoring("entente_avx2", facts));
            contenders.push_back({"simd_avx2", [&](Column& scores) { score_with_avx2(facts, scores); }});
        }
        race(predictable ? "predictable_" : "", facts, contenders);
    }
}
