#!/usr/bin/env bash
# unity.sh TARBALL FILE...: lays the C# binding out for Unity's Package Manager, with those files among its plug-ins.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

staging=$(mktemp -d)
trap 'rm -r "$staging"' EXIT
package=$staging/package
mkdir -p "$package"/{Runtime,Plugins/x86_64,Samples~/Hello}
cp bindings/unity/package.json "$package"
cp LICENSE "$package/LICENSE.md"
cp bindings/csharp/*.cs bindings/unity/*.asmdef "$package/Runtime"
cp -rL "${@:2}" "$package/Plugins/x86_64"
cp -r examples/csharp/Hello.cs examples/envoy "$package/Samples~/Hello"

# Unity ignores a file of a tarball that has no .meta. An id that follows from the path stays the same in every release.
mapfile -t assets < <(find "$package" -mindepth 1 -name '*~' -prune -o -printf '%P\n')
for asset in "${assets[@]}"; do
    printf 'fileFormatVersion: 2\nguid: %.32s\n' "$(md5sum <<<"entente/$asset")" >"$package/$asset.meta"
    [[ ! -d $package/$asset ]] || echo "folderAsset: yes" >>"$package/$asset.meta"
done
tar -czf "$1" -C "$staging" package
