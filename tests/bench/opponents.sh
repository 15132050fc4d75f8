#!/bin/bash
# Decisions of the fuzzy and utility opponents, then `decide --json` on positions written in full.
set -euo pipefail
export LC_ALL=C
build=${BUILD:-build}
count=200000
positions=$(mktemp)
trap 'rm -f "$positions"' EXIT

"$build/tests/bench-opponents"
"$build/tests/bench-opponents" "$count" > "$positions"
echo 'decide --json, in positions a second of processor time; the target is 100000'
TIMEFORMAT='%3U %3S'
for opponent in flexible utility; do
    { time "$build/fuzzyduel-lab" decide "$opponent" "$positions" --json > /dev/null; } 2>&1 |
        awk -v name="$opponent" -v count="$count" '{ printf "  %-16s %8d\n", name, count / ($1 + $2) }'
done
