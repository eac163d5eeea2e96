#!/usr/bin/env bash
# Checks that other compilers and platforms play the shipped scenarios as cross/hashes.txt has them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh

pins=cross/hashes.txt
all_legs=(native clang wasm aarch64 mingw)
jobs=${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}
slow_ticks=${ENTENTE_SLOW_TICKS:-100} # How far the emulated and unoptimised legs play.

usage() {
    cat <<'USAGE'
Usage: ./dev cross [LEG...]    check the named legs, or these five
       ./dev cross pin         rewrite cross/hashes.txt from the ordinary build

  native     the ordinary build: g++ -O2, SSE2
  clang      clang -O3, AVX2 and FMA
  wasm       Emscripten -O2, under Node.js
  aarch64    g++ -O3, under qemu
  mingw      g++ -O0, SSE2, for Windows under Wine

A leg can also be any COMPILER-LEVEL-VECTORS, from gcc or clang, O0 to O3, and sse2 or avx2: gcc-O3-avx2.
USAGE
}

# build_leg NAME FLAGS [CMAKE_OPTION...]
build_leg() {
    local folder=build/cross/$1 flags=$2
    shift 2
    cmake -S . -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$flags" \
        -DENTENTE_TESTS=OFF -DENTENTE_WERROR=OFF -DENTENTE_LEAVE_OUT='/src/api/(c_|protocol)|/sandbox/import/' \
        "$@" >/dev/null
    cmake --build "$folder" --parallel "$jobs" --target entente_hashes
}

# build_foreign NAME FLAGS SYSTEM PROCESSOR COMPILER
build_foreign() {
    local sources
    sources=$(scripts/dependency-sources.sh)
    build_leg "$1" "$2" -DCMAKE_SYSTEM_NAME="$3" -DCMAKE_SYSTEM_PROCESSOR="$4" -DCMAKE_CXX_COMPILER="$5" \
        -DCMAKE_EXE_LINKER_FLAGS=-static -DENTENTE_DEPENDENCY_SOURCES="$sources"
}

# Builds a leg. Sets `program` to the command that runs it, and `last_tick` if it is too slow to play to the end.
prepare() {
    last_tick=
    case $1 in
    native)
        ./dev build entente_hashes
        program=(build/bin/entente_hashes)
        ;;
    clang) prepare clang-O3-avx2 ;;
    gcc-O[0-3]-sse2 | gcc-O[0-3]-avx2 | clang-O[0-3]-sse2 | clang-O[0-3]-avx2)
        local family level vectors compiler=g++ flags=-march=x86-64
        IFS=- read -r family level vectors <<<"$1"
        [[ $family == gcc ]] || { install clang && compiler=clang++; }
        [[ $vectors == sse2 ]] || flags=-march=x86-64-v3
        [[ $level != O0 ]] || last_tick=$slow_ticks
        build_leg "$1" "-$level $flags" -DCMAKE_CXX_COMPILER=$compiler
        program=("build/cross/$1/bin/entente_hashes")
        ;;
    wasm)
        ./dev wasm entente_hashes
        program=(node build/wasm/bin/entente_hashes.js)
        ;;
    aarch64)
        install g++-aarch64-linux-gnu qemu-user
        build_foreign aarch64 "-O3 -Wno-psabi" Linux aarch64 aarch64-linux-gnu-g++
        program=(qemu-aarch64 build/cross/aarch64/bin/entente_hashes)
        last_tick=$slow_ticks
        ;;
    mingw)
        install g++-mingw-w64-x86-64-posix wine wine64
        build_foreign mingw -O0 Windows AMD64 x86_64-w64-mingw32-g++-posix
        program=(env WINEPREFIX="$PWD/build/cross/mingw/wine" WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml="
            wine build/cross/mingw/bin/entente_hashes.exe)
        last_tick=$slow_ticks
        ;;
    *)
        usage >&2
        exit 2
        ;;
    esac
}

pinned() {
    awk -v last="$last_tick" '!/^#/ && (last == "" || $2 <= last + 0)' $pins
}

case ${1:-} in
-h | --help)
    usage
    exit
    ;;
pin)
    prepare native >&2
    hashes=$("${program[@]}")
    printf '%s\n' "# scenario, tick, state hash, hash of all events so far. Seed 1. Rewrite with: ./dev cross pin" \
        "$hashes" >$pins
    echo "cross: pinned $(pinned | wc -l) checkpoints in $pins"
    exit
    ;;
esac

(($# > 0)) || set -- "${all_legs[@]}"
status=0
for leg in "$@"; do
    prepare "$leg" >&2
    hashes=$("${program[@]}" ${last_tick:+"$last_tick"} | tr -d '\r')
    if diff --unified=0 --label $pins --label "$leg" <(pinned) - <<<"$hashes"; then
        echo "cross: $leg agrees at all $(pinned | wc -l) checkpoints${last_tick:+ up to tick $last_tick}"
    else
        echo "cross: $leg DIFFERS. If rules, scenarios or the engine were meant to change, run: ./dev cross pin"
        status=1
    fi
done
exit $status
