#!/usr/bin/env bash
# Makes a .deb and a tarball in build/dist/. The dependencies are compiled in, so a user needs none of them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

sources=$(scripts/dependency-sources.sh)
mkdir -p "$sources/licences"
for package in libfmt-dev nlohmann-json3-dev libpugixml-dev libxxhash-dev libcli11-dev; do
    cp "/usr/share/doc/$package/copyright" "$sources/licences/${package%-dev}.txt"
done

cmake -S . -B build/package -G Ninja --log-level=WARNING -DENTENTE_TESTS=OFF -DENTENTE_WERROR=OFF \
    -DENTENTE_DEPENDENCY_SOURCES="$sources" >/dev/null
cmake --build build/package --parallel "${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" --target entente_cli entente_shared
rm -rf build/package/dist
cpack --config build/package/CPackConfig.cmake -B build/package/dist
mkdir -p build/dist
cp build/package/dist/*.{deb,tar.gz} build/dist
ls -1 build/dist/*
