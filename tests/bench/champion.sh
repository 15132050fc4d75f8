#!/bin/bash
# The Champion's two targets, which take more battles to settle than a test can spare.
set -euo pipefail
lab=${BUILD:-build}/fuzzyduel-lab

score() {
    sed -E 's/.*"score":([0-9.]{1,5}).*"error":([0-9.]{1,5}).*/\1 +- \2/'
}

echo "Champion"
echo "  against the Oracle  $("$lab" arena champion oracle --battles 40000 --json | score)  the target is 0.45 or more"
echo "  what exploit gets   $("$lab" exploit champion --json | score)  the target is 0.80 or less"
