#!/usr/bin/env bash
# The report's page and the playground. `./dev web` installs what this needs, and `./dev help` lists its commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
PATH=$PWD/web/node_modules/.bin:$PATH

if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    npm ci --prefix web --ignore-scripts --no-audit --no-fund --loglevel=error >&2
fi

# Node.js before 22 cannot run TypeScript. The output lies under node_modules so that it finds the packages.
compiled=web/node_modules/.cache/entente
compile() {
    esbuild "$@" --bundle --packages=external --platform=node --format=esm --sourcemap=inline --log-level=warning \
        --outdir="$compiled" --out-extension:.js=.mjs
}

tool() {
    compile "web/tools/$1.ts"
    node --enable-source-maps "$compiled/$1.mjs" "${@:2}"
}

run_tests() {
    local names=("$@")
    ((${#names[@]} > 0)) || mapfile -t names < <(basename -s .test.ts web/tests/*.test.ts)
    local name programs=()
    for name in "${names[@]}"; do
        compile "web/tests/$name.test.ts"
        programs+=("$compiled/$name.test.mjs")
    done
    node --enable-source-maps --test --test-reporter=spec "${programs[@]}" | tee "$compiled/results.txt"
    if grep -Eqf tests/skipped.regex "$compiled/results.txt"; then
        echo "web: a test was skipped, which counts as a failure" >&2
        exit 1
    fi
}

command=$1
shift
case $command in
bundle) tool report ;;
build) tool playground ;;
serve) tool playground --serve "$@" ;;
test) run_tests "$@" ;;
lint)
    (cd web && biome ci --error-on-warnings --colors=off . && tsc)
    tool report --check
    ;;
format) (cd web && biome check --write .) ;;
esac
