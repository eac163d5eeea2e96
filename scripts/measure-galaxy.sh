#!/usr/bin/env bash
# Repeats the figures of docs/galaxy.md. Needs jq, and `./dev build`.
#
#   scripts/measure-galaxy.sh frontier [SEEDS] [RUN OPTION...]   one line a game, then in how many each thing happened
#   scripts/measure-galaxy.sh import FOLDER [RUN OPTION...]      Vega Strike's files: 1,000 ticks, 20,000 ships
set -euo pipefail

entente=${ENTENTE:-$(dirname "${BASH_SOURCE[0]}")/../build/bin/entente}

# Counts what happened in one game. A rogue is hunted down if it outlived its faction and a ship under the directive to
# hunt it destroyed it.
tally() {
    jq --null-input --compact-output '
        reduce inputs as $event ({rogues: {}, counts: {}};
            ($event.type) as $type
            | if $type == "summary" then .summary = ($event | {seed, tick, violations})
              elif $type == "story_ended" then .ending = $event.ending
              elif $type == "ship_went_rogue" then .rogues[$event.ship] = true
              elif $type == "rogue_destroyed" and $event.hunted and .rogues[$event.ship] then .counts.hunted_down += 1
              elif $type == "directive_issued" then .counts[$event.task] += 1
              else .counts[$type] += 1 end)
        | .summary + {ending: (.ending // "none")} + (.counts | {
            warnings: .warning, rallies: .rally, wars: .war_declared, bases_taken: .region_taken,
            surrenders: .surrendered, falls: .faction_defeated, reclaimed: .system_reclaimed, hunted_down,
            defections: .unit_defected, outlawed: .unit_outlawed, founded: .faction_founded,
            dissolved: .faction_dissolved} | map_values(. // 0))'
}

sum_up() {
    jq --slurp '. as $games | {
        games: length,
        endings: (group_by(.ending) | map({(.[0].ending): length}) | add),
        games_with: (.[0] | del(.seed, .tick, .ending) | with_entries(.key as $key
            | .value = ($games | map(select(.[$key] > 0)) | length)))}' "$1"
}

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

case ${1:-} in
frontier)
    for seed in $(seq "${2:-50}"); do
        "$entente" run frontier --seed "$seed" --json "${@:3}" | tally | tee -a "$scratch/games"
    done
    sum_up "$scratch/games"
    ;;
import)
    "$entente" import vegastrike "${2:?a folder}/factions.xml" "$2/wcuniverse.xml" -o "$scratch/galaxy.json"
    "$entente" run "$scratch/galaxy.json" --rules galaxy --units 20000 --ticks 1000 --json "${@:3}" | tally
    ;;
*)
    sed -n '2,5s/^# \?//p' "${BASH_SOURCE[0]}" >&2
    exit 2
    ;;
esac
