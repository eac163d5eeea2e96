#!/usr/bin/env bash
# Gathers what a cross build needs of the libraries that Debian ships compiled for this machine alone.
# Prints the folder to give CMake as -DENTENTE_DEPENDENCY_SOURCES.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
folder=$PWD/build/dependencies

if [[ ! -f $folder/pugixml.cpp ]]; then
    # A private apt state, so that the system's gains no source entries.
    apt=$(mktemp -d)
    trap 'rm -r "$apt"' EXIT
    mkdir -p "$apt"/{parts,lists/partial,cache} "$folder/include"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' 'Origin: Debian' |
        sort -u >"$apt/sources.list"
    options=(-qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/parts"
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)")
    apt-get "${options[@]}" update >&2
    (cd "$apt" && apt-get "${options[@]}" source --download-only pugixml >&2 && tar -xf pugixml_*.orig.tar.*)

    # /usr/include itself would bring this machine's C library along.
    ln -sf /usr/include/{fmt,nlohmann,CLI,xxhash.h} "$folder/include"
    cp "$apt"/pugixml-*/src/*.hpp "$folder/include"
    cp "$apt"/pugixml-*/src/pugixml.cpp "$folder"
fi
echo "$folder"
