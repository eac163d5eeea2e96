#!/usr/bin/env bash
# Makes packages in build/dist/. The .deb, the first tarball and the wheel are of the ordinary build. The rest have the
# dependencies compiled in, which needs builds of their own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh

jobs=${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}
version=$(sed -n 's/^#define ENTENTE_VERSION_STRING "\(.*\)"/\1/p' include/entente/entente.h)
licences=build/dependencies/licences

# pack BUILD_FOLDER [CPACK_OPTION...]
pack() {
    local staging=$1/packing
    rm -rf "$staging"
    cpack --config "$1/CPackConfig.cmake" -B "$staging" "${@:2}" >&2
    mkdir -p build/dist
    find "$staging" -maxdepth 1 -type f -exec cp {} build/dist \; -printf 'build/dist/%f\n'
    rm -r "$staging"
}

# build_bundled FOLDER 'TARGET...' [CMAKE_OPTION...]
build_bundled() {
    local sources package
    sources=$(scripts/dependency-sources.sh)
    mkdir -p $licences build/dist
    for package in libfmt-dev nlohmann-json3-dev libpugixml-dev libxxhash-dev libcli11-dev; do
        cp "/usr/share/doc/$package/copyright" "$licences/${package%-dev}.txt"
    done
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DENTENTE_TESTS=OFF -DENTENTE_DEPENDENCY_SOURCES="$sources" \
        "${@:3}" >/dev/null
    # shellcheck disable=SC2086
    cmake --build "$1" --parallel "$jobs" --target $2 >&2
}

package_system() {
    ./dev build entente_cli entente_shared >&2
    pack build
}

package_standalone() {
    build_bundled build/standalone 'entente_cli entente_shared'
    pack build/standalone -G TGZ
}

package_python() {
    ./dev bindings python | tail -n 1 | sed "s|^$PWD/||"
}

package_godot() {
    install g++-mingw-w64-x86-64-posix
    build_bundled build/standalone entente_godot -DCMAKE_MODULE_LINKER_FLAGS='-s -static-libstdc++ -static-libgcc'
    build_bundled build/windows entente_godot -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
        -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_MODULE_LINKER_FLAGS='-s -static'
    scripts/godot.sh zip "build/dist/entente-godot-$version.zip" build/standalone/entente_godot.so \
        build/windows/entente_godot.dll $licences
    echo "build/dist/entente-godot-$version.zip"
}

package_unity() {
    build_bundled build/standalone entente_shared
    scripts/unity.sh "build/dist/entente-unity-$version.tgz" build/standalone/libentente.so $licences
    echo "build/dist/entente-unity-$version.tgz"
}

(($# > 0)) || set -- system python godot unity
for name in "$@"; do
    if ! declare -F "package_$name" >/dev/null; then
        echo "Usage: ./dev package [system] [standalone] [python] [godot] [unity]" >&2
        exit 2
    fi
done
for name in "$@"; do
    "package_$name"
done
