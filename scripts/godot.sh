#!/usr/bin/env bash
# The Godot add-on: its zip, its tests and its demo.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/packages.sh
out=$PWD/build/godot

# Sets GODOT. One that is unpacked beside the system has its own libraries and loader, which its template needs too.
find_godot() {
    GODOT=${GODOT:-$(command -v godot || true)}
    if [[ -z $GODOT ]]; then
        local root libraries
        root=$(debian_unstable godot godot godot-template-release)
        libraries=$(dirname "$(find "$root/usr/lib" -name libc.so.6)")
        GODOT=$root/godot GODOT_LOADER=$(echo "$libraries"/ld-linux-*.so.*)
        export GODOT_LOADER GODOT_LIBRARIES=$libraries:$libraries/pulseaudio GODOT_TEMPLATE=$root/usr/bin/godot-template-release
        printf '#!/usr/bin/env bash\nexec %q --library-path %q %q "$@"\n' "$GODOT_LOADER" "$GODOT_LIBRARIES" \
            "$root/usr/bin/godot" >"$GODOT"
        chmod +x "$GODOT"
    fi
    export GODOT
}

# zip_addon ZIP FILE...: the add-on, with those files in its bin/.
zip_addon() {
    local zip addon=$out/zipping/addons/entente
    zip=$(realpath -m "$1")
    rm -rf "$out/zipping" "$zip"
    mkdir -p "$addon/bin" "$(dirname "$zip")"
    cp -r integrations/godot/addons/entente/. LICENSE "$addon"
    cp docs/godot.md "$addon/README.md"
    cp -r "${@:2}" "$addon/bin"
    (cd "$out/zipping" && cmake -E tar cf "$zip" --format=zip addons)
    rm -r "$out/zipping"
}

# Sets ENTENTE_ZIP, unless that names a zip already.
zip_of_this_build() {
    if [[ -z ${ENTENTE_ZIP:-} ]]; then
        ./dev build entente_godot >&2
        ENTENTE_ZIP=$out/entente-godot.zip
        zip_addon "$ENTENTE_ZIP" build/entente_godot.so
    fi
    export ENTENTE_ZIP
}

case ${1:-} in
zip) zip_addon "${@:2}" ;;
test | demo | screenshots)
    find_godot
    zip_of_this_build
    export PYTHONPATH=integrations/godot/tests
    case $1 in
    test)
        ./dev build entente_cli bindings_game >&2
        exec python3 -B -m unittest test_addon "${@:2}"
        ;;
    screenshots) install xvfb xauth libgl1-mesa-dri ;;
    esac
    exec python3 -B -m project "$1" "$out/$1"
    ;;
*)
    echo "Usage: ./dev godot test|demo|screenshots" >&2
    exit 2
    ;;
esac
