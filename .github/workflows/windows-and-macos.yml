# THIS WORKFLOW HAS NEVER BEEN RUN. Entente is developed on Linux, with no MSVC and no Mac; only actionlint has read
# this file. Expect its first run to find mistakes, in it or in the code.
#
# It makes the checks that `./dev cross` makes of a platform. The test suite itself needs Linux: see .ci/run.
name: Windows and macOS

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: MSVC, system: windows-latest, options: -A x64, config: Release, ticks: 100000 }
          - { name: MSVC debug, system: windows-latest, options: -A x64, config: Debug, ticks: 40 }
          - { name: clang-cl, system: windows-latest, options: -A x64 -T ClangCL, config: Release, ticks: 100000 }
          - { name: Xcode, system: macos-latest, options: -G Xcode, config: Release, ticks: 100000 }
    defaults:
      run:
        shell: bash
    env:
      BIN: build/bin/${{ matrix.config }}
    steps:
      - uses: actions/checkout@v4

      - name: Configure with vcpkg
        if: runner.os == 'Windows'
        run: >
          cmake -S . -B build ${{ matrix.options }} -DENTENTE_TESTS=OFF
          -DCMAKE_TOOLCHAIN_FILE="$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          -DVCPKG_TARGET_TRIPLET=x64-windows-static-md
          -DVCPKG_MANIFEST_NO_DEFAULT_FEATURES=ON -DVCPKG_MANIFEST_FEATURES=programs

      - name: Configure with Homebrew
        if: runner.os == 'macOS'
        run: |
          brew install fmt nlohmann-json pugixml xxhash cli11
          cmake -S . -B build ${{ matrix.options }} -DENTENTE_TESTS=OFF

      - name: Build both libraries, the program and the examples
        run: cmake --build build --config ${{ matrix.config }} --parallel 3

      - name: Try the shared library and the program
        run: tests/cross/programs.sh "$BIN"

      - name: Play the scenarios as they are pinned
        run: |
          "$BIN/entente_hashes" ${{ matrix.ticks }} | tr -d '\r' > played.txt
          awk '!/^#/ && $2 <= ${{ matrix.ticks }}' tests/cross/hashes.txt | diff - played.txt

      - name: Install
        run: cmake --install build --config ${{ matrix.config }} --prefix installed
