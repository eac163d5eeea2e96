#!/usr/bin/env bash
# Uses Entente as a stranger would, in a folder outside the checkout. Installs the .deb for the while.
#   scripts/check-packages.sh [deb] [tarball] [git] [standalone]     the first three by default
# All but `git` try what `./dev package` has left in build/dist/.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh
checkout=$PWD
install pkgconf git

scratch=$(mktemp -d)
installed=
clean_up() {
    [[ -z $installed ]] || as_root dpkg --purge entente >/dev/null
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"

fail() {
    echo "check-packages: $*" >&2
    exit 1
}

tells_a_story() {
    local story
    story=$("$@")
    grep -q '^turn [0-9]*: ' <<<"$story" || fail "$* told no story"
}

# new_host NAME [CMAKE_OPTION...]: a project that gets Entente by the CMake lines on standard input.
new_host() {
    local name=$1
    shift
    mkdir "$name"
    cp "$checkout/examples/hello/hello.cpp" "$name"
    cat >"$name/CMakeLists.txt" <<CMAKE
cmake_minimum_required(VERSION 3.21)
project(game CXX)
$(cat)
add_executable(hello hello.cpp)
target_link_libraries(hello PRIVATE entente::entente)
CMAKE
    cmake -S "$name" -B "$name/build" -G Ninja --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@" >/dev/null
    cmake --build "$name/build" --parallel "${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" -- --quiet >&2
    tells_a_story "$name/build/hello"
}

# uses_installed NAME PREFIX [CMAKE_OPTION...]
uses_installed() {
    "$2/bin/entente" run continents | tail -n 1
    new_host "$1" "${@:3}" <<<'find_package(entente 0.1 REQUIRED)'
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$2/lib/pkgconfig pkg-config --cflags --libs entente)
    g++ -std=c++20 "$1/hello.cpp" "${flags[@]}" -Wl,-rpath,"$2/lib" -o "$1/by-pkg-config"
    tells_a_story "$1/by-pkg-config"
}

check_deb() {
    [[ ! -e /usr/bin/entente ]] || fail "Entente is installed already; remove it first"
    installed=yes
    as_root dpkg --install "$checkout"/build/dist/entente_*.deb >/dev/null
    uses_installed from-deb /usr
    as_root dpkg --purge entente >/dev/null
    installed=
}

# uses_tarball NAME FILE [CMAKE_OPTION...]
uses_tarball() {
    mkdir "$1"
    tar -xf "$2" -C "$1" --strip-components=1
    uses_installed "from-$1" "$scratch/$1" -DCMAKE_PREFIX_PATH="$scratch/$1" "${@:3}"
}

check_tarball() {
    uses_tarball tarball "$checkout"/build/dist/entente-[0-9]*.tar.gz
}

check_standalone() {
    uses_tarball standalone "$checkout"/build/dist/entente-standalone-*.tar.gz \
        -DCMAKE_DISABLE_FIND_PACKAGE_{fmt,pugixml}=ON --no-warn-unused-cli
    ! ldd standalone/{bin/entente,lib/libentente.so} | grep -E 'fmt|pugixml|xxhash' || fail "a dependency is not compiled in"
}

# What is committed, into a game whose own flags would break Entente if they reached it.
check_git() {
    new_host from-git -DCMAKE_CXX_FLAGS="-ffast-math -fno-exceptions" <<CMAKE
include(FetchContent)
FetchContent_Declare(entente GIT_REPOSITORY "file://$checkout" GIT_TAG $(git -C "$checkout" rev-parse HEAD))
FetchContent_MakeAvailable(entente)
get_property(theirs DIRECTORY \${entente_SOURCE_DIR} PROPERTY BUILDSYSTEM_TARGETS)
if(NOT theirs STREQUAL "entente;entente_shared" OR CMAKE_BUILD_TYPE OR TARGET fmt::fmt)
    message(FATAL_ERROR "Entente leaks targets or a build type: \${theirs} \${CMAKE_BUILD_TYPE}")
endif()
CMAKE
    local command
    command=$(grep '"command".*/hello\.cpp' from-git/build/compile_commands.json)
    ! grep -E ' -(W|D|O|fexceptions|ffp|fno-fast|fPIC)|entente-src/src' <<<"$command" || fail "Entente leaks flags"
    cmake --install from-git/build --prefix "$scratch/game" >/dev/null
    [[ ! -e game ]] || fail "Entente adds to the game's installation"
}

(($# > 0)) || set -- deb tarball git
for way in "$@"; do
    [[ $way =~ ^(deb|tarball|git|standalone)$ ]] || fail "'$way' is not deb, tarball, git or standalone"
    "check_$way"
    echo "check-packages: $way works"
done
