#!/usr/bin/env bash
# Checks that other compilers and platforms build Entente, and play the shipped scenarios as tests/cross/hashes.txt has them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh

pins=tests/cross/hashes.txt
all_legs=(native clang newest libcxx checked wasm wasm-newest aarch64 mingw dotnet)
jobs=${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}
slow_ticks=${ENTENTE_SLOW_TICKS:-100} # How far the emulated and unoptimised legs play.
newest_libraries=(fmt nlohmann_json cli11 xxhash)

usage() {
    cat <<'USAGE'
Usage: ./dev cross [LEG...]    check the named legs, or all of these
       ./dev cross pin         rewrite tests/cross/hashes.txt from the ordinary build

  native        the ordinary build: g++ -O2, SSE2
  clang         clang -O3, AVX2 and FMA
  newest      * the newest g++ and libraries, with warnings as errors
  libcxx      * the newest clang with libc++, whose iterators are classes, as MSVC's are
  checked       g++ with libstdc++'s debug mode, which checks iterators as MSVC's debug builds do
  wasm          Emscripten -O2, under Node.js
  wasm-newest * the JavaScript binding on the newest Emscripten
  aarch64       g++ -O3, under qemu
  mingw         g++ -O0, for Windows under Wine
  dotnet      * the C# binding on the .NET SDK

Those with a * install from conda-forge into build/tools/, and need micromamba. Remove that folder to get newer versions.
A leg can also be any COMPILER-LEVEL-VECTORS, from gcc or clang, O0 to O3, and sse2 or avx2: gcc-O3-avx2.
USAGE
}

# configure NAME FLAGS [CMAKE_OPTION...]
configure() {
    cmake -S . -B "build/cross/$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$2" \
        -DENTENTE_TESTS=OFF "${@:3}" >/dev/null
}

# Each takes what `configure` does. The first builds only what plays the scenarios.
build_least() {
    configure "$@" -DENTENTE_LEAVE_OUT='/src/api/(c_|protocol)|/sandbox/import/'
    cmake --build "build/cross/$1" --parallel "$jobs" --target entente_hashes
    program=("${emulator[@]}" "build/cross/$1/bin/entente_hashes")
}

build_all() {
    configure "$@" -DENTENTE_LEAVE_OUT=
    cmake --build "build/cross/$1" --parallel "$jobs" -- -k 0
    tests/cross/programs.sh "build/cross/$1/bin" "${emulator[@]}"
    program=("${emulator[@]}" "build/cross/$1/bin/entente_hashes")
}

# What MSVC and .NET need of a build for Windows, and that it uses AVX2.
check_windows_files() {
    local dump=x86_64-w64-mingw32-objdump bin=build/cross/mingw/bin
    if [[ ! -f $bin/entente.dll ]]; then
        echo "cross: the DLL is not named entente.dll"
    elif [[ $($dump -p $bin/entente.exe) == *"The Export Tables"* ]]; then
        echo "cross: entente.exe has exports, and so an import library"
    elif ! $dump -d $bin/entente.dll | grep -c 'vaddpd.*ymm' >/dev/null; then
        echo "cross: the DLL has no AVX2"
    else
        return 0
    fi
    return 1
}

# Builds a leg. Sets `program` to the command that prints its hashes, and `last_tick` if it is too slow to play to the end.
prepare() {
    local tools sources emulator=()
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
        build_least "$1" "-$level $flags" -DCMAKE_CXX_COMPILER=$compiler
        ;;
    newest)
        tools=$(conda_forge gcc gxx_linux-64 pugixml "${newest_libraries[@]}")
        build_all newest -O2 -DCMAKE_CXX_COMPILER="$tools/bin/x86_64-conda-linux-gnu-g++" -DCMAKE_PREFIX_PATH="$tools" \
            -DENTENTE_WERROR=ON -DENTENTE_HAS_LLD=OFF -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-Wl,-rpath,$tools/lib,-rpath-link,$tools/lib"
        ;;
    libcxx)
        # This clang finds the headers beside it first, so only pugixml, which must be compiled for libc++, is Debian's.
        tools=$(conda_forge clang clangxx libcxx-devel "${newest_libraries[@]}")
        sources=$(scripts/dependency-sources.sh)
        build_all libcxx "-O1 -Wpedantic -stdlib=libc++ -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES \
-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG \
-D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW" \
            -DCMAKE_CXX_COMPILER="$tools/bin/clang++" -DENTENTE_DEPENDENCY_SOURCES="$sources" -DENTENTE_WERROR=ON \
            -DENTENTE_HAS_LLD=OFF
        ;;
    checked)
        sources=$(scripts/dependency-sources.sh)
        build_all checked "-Og -D_GLIBCXX_DEBUG" -DENTENTE_DEPENDENCY_SOURCES="$sources"
        last_tick=$slow_ticks
        ;;
    wasm)
        ./dev wasm entente_hashes
        program=(node build/wasm/bin/entente_hashes.js)
        ;;
    aarch64)
        install g++-aarch64-linux-gnu qemu-user
        sources=$(scripts/dependency-sources.sh)
        emulator=(qemu-aarch64)
        build_least aarch64 "-O3 -Wno-psabi" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
            -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static \
            -DENTENTE_DEPENDENCY_SOURCES="$sources"
        last_tick=$slow_ticks
        ;;
    mingw)
        install g++-mingw-w64-x86-64-posix wine wine64 lld llvm
        # Binutils take minutes for each program that is made of unoptimised objects, and this g++ ignores -fuse-ld.
        mkdir -p build/cross/mingw/linker
        printf '#!/bin/sh\nexec ld.lld "$@"\n' >build/cross/mingw/linker/collect2
        chmod +x build/cross/mingw/linker/collect2
        sources=$(scripts/dependency-sources.sh)
        emulator=(env WINEPREFIX="$PWD/build/cross/mingw/wine" WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml="
            LC_ALL=C.UTF-8 wine)
        build_all mingw -O0 -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
            -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_AR="$(command -v llvm-ar)" \
            -DCMAKE_RANLIB="$(command -v llvm-ranlib)" \
            -DCMAKE_{EXE,SHARED}_LINKER_FLAGS="-static -fno-use-linker-plugin -B$PWD/build/cross/mingw/linker" \
            -DENTENTE_DEPENDENCY_SOURCES="$sources"
        check_windows_files
        program[-1]+=.exe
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
    if [[ $leg == dotnet || $leg == wasm-newest ]]; then
        "tests/cross/$leg.sh"
        echo "cross: $leg agrees with C++"
        continue
    fi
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
