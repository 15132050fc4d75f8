#!/usr/bin/env bash
# The workshop's frames during a drag, and how soon its results follow a change.
set -euo pipefail
"$BUILD/tests/game-bench-workshop"
