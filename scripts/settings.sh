#!/usr/bin/env bash
# Prints docs/settings.md, from the `setting` lines of the shipped rulesets and the comment on each.
set -euo pipefail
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
setting is off at 0. `./dev format` writes this page from the comments in the rules.
EOF

for ruleset in $({ printf '%s\n' core standard && printf '%s\n' *; } | awk '!seen[$0]++'); do
    printf '\n## %s\n\n' "$ruleset"
    find "$ruleset" -name tests -prune -o -name '*.rules' -print0 | sort -z | xargs -0 awk -v ruleset="$ruleset" '
        $1 == "extends" { base = $2 }
        /^setting / {
            meaning = index($0, "#") ? substr($0, index($0, "#") + 2) : ""
            gsub(/\|/, "\\|", meaning)
            sub(/ *#.*/, "")
            name = $2
            sub(/:.*/, "", name)
            rows = rows sprintf("| `%s` | %s | %s | [%s](../rulesets/%s) |\n", name, substr($0, index($0, "= ") + 2),
                                meaning, substr(FILENAME, length(ruleset) + 2), FILENAME)
        }
        END {
            print ruleset == "core" ? "Under every ruleset." : "Extends `" (base ? base : "standard") "`."
            printf "\n| Setting | Default | Meaning | In |\n|---|---|---|---|\n%s", rows
        }'
done
