#!/usr/bin/env bash
# First frame, frame times and idle load of the window.
set -euo pipefail
"$BUILD/tests/game-bench-window"
