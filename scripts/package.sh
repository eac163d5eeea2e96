#!/usr/bin/env bash
# Makes a .deb and a tarball of the ordinary build, in build/dist/.
# `standalone` makes a tarball with the dependencies compiled in, which needs a build of its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# pack BUILD_FOLDER [CPACK_OPTION...]
pack() {
    local staging=$1/packing
    rm -rf "$staging"
    cpack --config "$1/CPackConfig.cmake" -B "$staging" "${@:2}" >&2
    mkdir -p build/dist
    find "$staging" -maxdepth 1 -type f -exec cp {} build/dist \; -printf 'build/dist/%f\n'
    rm -r "$staging"
}

standalone() {
    local sources package
    sources=$(scripts/dependency-sources.sh)
    mkdir -p "$sources/licences"
    for package in libfmt-dev nlohmann-json3-dev libpugixml-dev libxxhash-dev libcli11-dev; do
        cp "/usr/share/doc/$package/copyright" "$sources/licences/${package%-dev}.txt"
    done
    cmake -S . -B build/standalone -G Ninja --log-level=WARNING -DENTENTE_TESTS=OFF \
        -DENTENTE_DEPENDENCY_SOURCES="$sources" >/dev/null
    cmake --build build/standalone --parallel "${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" \
        --target entente_cli entente_shared >&2
    pack build/standalone -G TGZ
}

case $* in
"")
    ./dev build entente_cli entente_shared >&2
    pack build
    ;;
standalone) standalone ;;
*)
    echo "Usage: ./dev package [standalone]" >&2
    exit 2
    ;;
esac
