#!/bin/bash
# A tick of the orchard with four rivals, on the shipped maps and on generated ones of each size.
set -euo pipefail
echo "The orchard, in microseconds"
"${BUILD:-build}/tests/bench-orchard"
echo
"${BUILD:-build}/tests/game-bench-orchard"
