#!/bin/bash
# Writes into each shipped opponent's .ini its mean score in a round robin of the whole cast.
# Usage: strength.sh LAB BATTLES
set -euo pipefail
lab=$1 battles=$2
export LC_ALL=C

results=$("$lab" arena assets/opponents/*.ini --battles "$battles" --json)
sed -E 's/.*"a":"([^"]+)","b":"([^"]+)".*"score":([^,}]+).*/\1 \2 \3/' <<<"$results" |
    awk '{ sum[$1] += $3; sum[$2] += 1 - $3; pairs[$1]++; pairs[$2]++ }
         END { for (id in sum) printf "%s %.3f\n", id, sum[id] / pairs[id] }' |
    while read -r id strength; do
        sed -i -e '/^strength *=/d' -e "/^tint *=/a strength = $strength" "assets/opponents/$id.ini"
    done
"$lab" list
