#!/usr/bin/env bash
# Prints docs/settings.md, from the rulesets in the built `entente`, or in the one that is named.
set -euo pipefail
entente=$(realpath "${1:-$(dirname "${BASH_SOURCE[0]}")/../build/bin/entente}")
cd "$(dirname "${BASH_SOURCE[0]}")/../rulesets"
export LC_ALL=C

cat <<'EOF'
# Settings

A setting is one value for the whole world. Each of these changes one:

| Where | How |
|---|---|
| a mod | `setting war_threshold = 50` in any `.rules` file |
| a [scenario](sandbox.md#scenarios) | `"settings": {"war_threshold": 50}` |
| a host, at any time | `world.set({}, "war_threshold", 50)` |
| a [sweep](measuring.md#comparing) | `--vary war_threshold=30,50` |

A ruleset has the settings of the one that it extends, and may give them other defaults. A trigger whose period is a
setting is off at 0. `entente settings` makes these tables from the comments in the rules, and does so for a mod too.
EOF

for ruleset in core standard $(printf '%s\n' * | grep -vx -e core -e standard); do
    printf '\n## %s\n\n' "$ruleset"
    "$entente" settings "$ruleset" --links ../rulesets/
done
