#!/usr/bin/env bash
# Runs clang-tidy on the files named on standard input. Headers are reported from the given folders, or from all.
# Most of its time goes on system headers, so each top folder is checked as one file that includes its sources.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mkdir -p build
units=$(mktemp -d build/lint.XXXXXX)
trap 'rm -r "$units"' EXIT

count=0
while read -r file; do
    unit=${file%%/*}
    [[ ! $file =~ ^tests/(cross|fuzz|classic/runner)/ ]] || unit=tests-${BASH_REMATCH[1]%/*} # Programs of their own.
    case $file in
    *.cpp) printf '#undef main\n#define main main_%d // NOLINT\n#include "%s"\n' $((count += 1)) "$PWD/$file" >>"$units/$unit.cpp" ;;
    *.c) echo "#include \"$PWD/$file\"" >"$units/${file//\//-}" ;;
    esac
done

root=$(sed 's/[][\.*^$+?(){}|]/\\&/g' <<<"$PWD")
folders=$(IFS='|' && echo "${*%/}")
tidy() {
    local standard=c++20
    [[ $1 == *.cpp ]] || standard=c99
    # shellcheck disable=SC2046
    clang-tidy --quiet --config-file=.clang-tidy --header-filter="^$root/(${folders:-.})" "$1" -- \
        -std=$standard -fno-caret-diagnostics -ferror-limit=0 -I"$PWD"/{include,src,sandbox,lab,cli,tests,bench} \
        $(pkg-config --cflags lua5.4) $([[ $1 != */bench.cpp ]] || echo -mavx2) \
        -DXXH_INLINE_ALL -DENTENTE_VERSION='""' -DENTENTE_SOURCE_DIR='"."' -DENTENTE_BIN_DIR='"."'
}
export -f tidy
export root folders
# The largest first, so that the cores finish together.
find "$units" -type f -printf '%s %p\n' | sort -rn | cut -d' ' -f2 |
    xargs -r -P "${ENTENTE_JOBS:-$(getconf _NPROCESSORS_ONLN)}" -I{} bash -c 'tidy {}'
