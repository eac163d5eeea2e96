#!/usr/bin/env bash
# Tries a build's shared library and `entente` program:  tests/cross/programs.sh BIN_FOLDER [EMULATOR...]
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
bin=$(cd "$1" && pwd)
emulator=("${@:2}")
suffix=
[[ ! -f $bin/entente.exe ]] || suffix=.exe

run() {
    ${emulator[@]+"${emulator[@]}"} "$bin/$1$suffix" "${@:2}" | tr -d '\r'
}

fail() {
    echo "cross: $*" >&2
    exit 1
}

scratch=$(mktemp -d)
trap 'cd / && rm -r "$scratch"' EXIT
cd "$scratch"

run entente_host || fail "the host of the shared library failed"

# Each file that the program reads or writes has a name that no Windows code page can spell.
mkdir "Jörg 外交"
cp -r "$checkout/examples/envoy" "Jörg 外交/мод"
cp "$checkout/scenarios/continents.json" "Jörg 外交/карта.json"
pinned=$(awk '$1 == "continents" && $2 == 20 { print $3 }' "$checkout/tests/cross/hashes.txt")
[[ $(run entente run "Jörg 外交/карта.json" --seed 1 --ticks 20 --json) == *"\"hash\":\"$pinned\""* ]] ||
    fail "entente does not play continents as pinned"
for _ in first replacing; do
    run entente run continents --rules "Jörg 外交/мод" --ticks 5 --record "Jörg 外交/запись.jsonl" \
        --report "Jörg 外交/отчёт.html" >/dev/null || fail "entente cannot read or write a path with accents"
done
[[ -s "Jörg 外交/отчёт.html" ]] || fail "entente wrote its report under another name"
run entente replay "Jörg 外交/запись.jsonl" >/dev/null || fail "entente cannot replay what it recorded"

cd "$checkout"
for tests in rulesets/*/tests; do
    results=$(run entente test "${tests%/tests}") || fail "$results"
done
