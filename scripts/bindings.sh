#!/usr/bin/env bash
# Builds the bindings, each into build/bindings/NAME/. `./dev bindings` installs their tools and the library first.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
out=$PWD/build/bindings

fresh() {
    rm -rf "${out:?}/$1"
    mkdir -p "$out/$1"
}

# Lua 5.4 loads entente/native.so, which asks for the library by its versioned name. LuaJIT loads the library itself.
build_lua() {
    fresh lua
    cp -r bindings/lua/. "$out/lua"
    cp -P build/libentente.so* "$out/lua"
    # shellcheck disable=SC2016,SC2046
    cc -std=c99 -O2 -Wall -Wextra -Werror -shared -fPIC -Iinclude $(pkg-config --cflags lua5.4) \
        bindings/lua/entente/native.c -Lbuild -lentente -Wl,-rpath,'$ORIGIN/..' -o "$out/lua/entente/native.so"
}

build_csharp() {
    fresh csharp
    cp build/libentente.so "$out/csharp"
    mcs -target:library -optimize -warn:4 -warnaserror -out:"$out/csharp/Entente.Managed.dll" bindings/csharp/*.cs
}

# The tarball goes to build/dist/, and is installed as a user would install it.
build_js() {
    fresh js
    local package=$out/js/package tarball
    bindings/js/node_modules/.bin/tsc --project bindings/js --outDir "$package/dist"
    cp build/wasm/bin/entente.{js,wasm} "$package/dist"
    echo "export default \"$(base64 <build/wasm/bin/entente.wasm | tr -d '\n')\";" >"$package/dist/entente.base64.js"
    cp bindings/js/{package.json,README.md} LICENSE "$package"
    mkdir -p build/dist
    tarball=$PWD/build/dist/$(npm pack --silent --pack-destination build/dist "$package")
    rm -r "$package"
    npm install --silent --offline --no-audit --prefix "$out/js" "$tarball"
    echo "$tarball"
}

# The package, with the library and what that needs inside, and its wheel in build/dist/.
build_python() {
    fresh python
    local version tag info needed wheel
    version=$(sed -n 's/^#define ENTENTE_VERSION_STRING "\(.*\)"/\1/p' include/entente/entente.h)
    tag=py3-none-$(python3 -c 'import re, sysconfig; print(re.sub(r"[-.]", "_", sysconfig.get_platform()))')
    info=$out/python/entente-$version.dist-info
    cp -r bindings/python/entente "$out/python"
    mkdir -p "$out/python/entente/lib" "$info" build/dist
    cp build/libentente.so "$out/python/entente/lib"
    cp LICENSE "$info"
    for needed in fmt pugixml; do
        ldd build/libentente.so | awk "/lib$needed\\./ { print \$3 }" | xargs -r cp -t "$out/python/entente/lib"
        [[ ! -d /usr/share/doc/lib$needed-dev ]] || cp "/usr/share/doc/lib$needed-dev/copyright" "$info/LICENSE.$needed"
    done
    sed "s/@VERSION@/$version/" bindings/python/METADATA.in >"$info/METADATA"
    printf '%s\n' "Wheel-Version: 1.0" "Generator: entente" "Root-Is-Purelib: false" "Tag: $tag" >"$info/WHEEL"
    # The Python on the path may not be the one for which Debian installs modules.
    for wheel in python3 /usr/bin/python3; do
        ! $wheel -c 'import wheel' 2>/dev/null || break
    done
    $wheel -m wheel pack --dest-dir build/dist "$out/python" >/dev/null
    echo "$PWD/build/dist/entente-$version-$tag.whl"
}

for language in "$@"; do
    "build_$language"
done
