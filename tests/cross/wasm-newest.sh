#!/usr/bin/env bash
# Builds the JavaScript binding with the newest Emscripten. Its programs must print what those in C++ do.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/packages.sh

out=$PWD/build/cross/wasm-newest
tools=$(conda_forge emscripten emscripten)
sources=$(scripts/dependency-sources.sh)
./dev build bindings_game bindings_tour >&2
[[ -d bindings/js/node_modules ]] || npm ci --silent --prefix bindings/js

emscripten() {
    micromamba run --prefix "$tools" "$@"
}

# conda-forge pairs Emscripten with an older optimiser than linking at -O2 needs.
emscripten emcmake cmake -S . -B "$out" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1 \
    -DENTENTE_TESTS=OFF -DENTENTE_DEPENDENCY_SOURCES="$sources" >/dev/null
emscripten cmake --build "$out" --parallel "${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target entente_wasm >&2

package=$out/node_modules/entente
bindings/js/node_modules/.bin/tsc --project bindings/js --outDir "$package/dist"
cp bindings/js/package.json "$package"
cp "$out"/bin/entente.{js,wasm} "$package/dist"

# agrees FILE COMMAND...
agrees() {
    # A program that names the module's file must get this build's.
    sed 's|"build/bindings/js/|"build/cross/wasm-newest/|' "$1" >"$out/program.mjs"
    node --expose-gc "$out/program.mjs" >"$out/printed.txt"
    "${@:2}" | diff --label "${*:2}" --label "$1" --unified=0 - "$out/printed.txt"
}

agrees tests/bindings/game/game.mjs build/bin/bindings_game
agrees tests/bindings/tour/tour.mjs build/bin/bindings_tour
agrees tests/bindings/mistakes/mistakes.mjs echo "done"

# A game that links Entente itself is told if its stack is too small.
link_game() {
    emscripten emcc -x c - --js-library=cmake/stack_check.js -o "$out/game.js" "$@" <<<'int main(void) {}' 2>&1
}
link_game -sSTACK_SIZE=1MB >&2
[[ $(link_game) == *"Entente needs a larger stack"* ]] || { echo "cross: a stack of 64 KB was not refused" >&2 && exit 1; }
