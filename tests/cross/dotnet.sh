#!/usr/bin/env bash
# Builds the C# binding's project with the .NET SDK and no NuGet. Its programs must print what those in C and C++ do.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/packages.sh

out=$PWD/build/cross/dotnet
tools=$(conda_forge dotnet dotnet-sdk=8)
export DOTNET_ROOT=$tools/lib/dotnet DOTNET_CLI_HOME=$out/home DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 \
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
mkdir -p "$DOTNET_CLI_HOME"
./dev build entente_shared bindings_game bindings_tour >&2
cc -Iinclude examples/c/hello.c -Lbuild -lentente -Wl,-rpath,"$PWD/build" -o "$out/hello"

# agrees FILE COMMAND...
agrees() {
    "$DOTNET_ROOT/dotnet" build tests/bindings/dotnet/Host.csproj -p:Program="$PWD/$1" --artifacts-path "$out" \
        -p:RestoreConfigFile="$PWD/tests/bindings/dotnet/nuget.config" --disable-build-servers -warnaserror \
        --verbosity quiet >&2
    cp build/libentente.so "$out/bin/Host/debug"
    "$DOTNET_ROOT/dotnet" "$out/bin/Host/debug/Host.dll" >"$out/printed.txt"
    "${@:2}" | diff --label "${*:2}" --label "$1" --unified=0 - "$out/printed.txt"
}

agrees examples/csharp/Hello.cs "$out/hello"
agrees tests/bindings/game/Game.cs build/bin/bindings_game
agrees tests/bindings/tour/Tour.cs build/bin/bindings_tour
agrees tests/bindings/mistakes/Mistakes.cs echo "done"
