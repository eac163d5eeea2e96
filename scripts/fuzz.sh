#!/usr/bin/env bash
# Fuzzes Entente's readers with libFuzzer, under ASan and UBSan. What each has learnt is kept in build/fuzz/corpus/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

out=build/fuzz
seconds=${ENTENTE_FUZZ_SECONDS:-600}
jobs=${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}
(($# > 0)) || set -- rules treaties scenarios saves protocol
for reader in "$@"; do
    if [[ ! $reader =~ ^(rules|treaties|scenarios|saves|protocol)$ ]]; then
        echo "Usage: ./dev fuzz [rules|treaties|scenarios|saves|protocol]..." >&2
        exit 2
    fi
done

# Tracing comparisons would take a third of the time, and the dictionary already has the words that it would find.
cmake -S . -B $out -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None \
    -DENTENTE_TESTS=OFF -DENTENTE_FUZZ=ON \
    -DCMAKE_CXX_FLAGS="-O2 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link \
-fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth -fno-sanitize=vptr,function -fno-sanitize-recover=all" >/dev/null
cmake --build $out --parallel "$jobs" --target entente_fuzz

fuzz() {
    local seeds=tests/fuzz/seeds/$1 status=0
    [[ $1 != saves ]] || seeds=tests/saves/kept
    mkdir -p "$out/corpus/$1"
    # To see where the memory of a finding came from, run the program on its file without this option.
    export ASAN_OPTIONS=malloc_context_size=2
    "$out/bin/entente_fuzz" "--reader=$1" "$out/corpus/$1" "$seeds" -dict=tests/fuzz/words.dict -max_total_time="$seconds" \
        -max_len=20000 -timeout=120 -rss_limit_mb=4096 -artifact_prefix="$out/$1-" >"$out/$1.log" 2>&1 || status=$?
    echo "fuzz $1: $(tail -n 1 "$out/$1.log")"
    ((status == 0)) || echo "fuzz $1: FAILED. See $out/$1.log"
    return $status
}
export -f fuzz
export out seconds
printf '%s\n' "$@" | xargs -P "$jobs" -I{} bash -c 'fuzz {}'
