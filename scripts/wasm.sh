#!/usr/bin/env bash
# Builds CMake targets as WebAssembly, in build/wasm/, with Debian's Emscripten. `./dev wasm` installs that first.
# Everything that needs WebAssembly shares this one build of the library and the sandbox.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export NODE_PATH=/usr/share/nodejs # Emscripten's optimiser needs Debian's modules, whichever Node.js runs it.

if [[ ! -f build/wasm/build.ninja ]]; then
    sources=$(scripts/dependency-sources.sh)
    emcmake cmake -S . -B build/wasm -G Ninja --log-level=WARNING -DENTENTE_TESTS=OFF \
        -DENTENTE_WERROR="${ENTENTE_WERROR:-OFF}" -DENTENTE_DEPENDENCY_SOURCES="$sources" >/dev/null
fi
cmake --build build/wasm --parallel "${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target "${@:-entente_wasm}"
