#!/bin/bash
# Proves the README's commands, `make install` and the package in minimal Debian roots.
# It needs root, debootstrap, xvfb, xdotool, the network and 3 GB, so CI does not run it.
#
# usage: tests/setup/clean-root.sh FOLDER [STEP...]
# The steps, all by default: lab, play, test, prefix, package. Each works on the last commit.
# The roots stay in FOLDER for the next run. ONLY="text text" narrows the tests.
# SUITE and MIRROR say what to bootstrap; by default, what this machine runs.
set -euo pipefail

project=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(realpath -m "${1:?usage: $0 FOLDER [lab] [play] [test] [prefix] [package]}")
shift
# shellcheck source=/dev/null
suite=${SUITE:-$(. /etc/os-release && echo "$VERSION_CODENAME")}
# shellcheck disable=SC2016 # a field of apt's
mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' "Codename: $suite" | sed -n 1p)}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# inside ROOT COMMAND [NAME=VALUE...]. Its mounts and processes end with it.
inside() {
    unshare --mount --pid --kill-child --mount-proc="$folder/$1/proc" chroot "$folder/$1" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin:/sbin:/bin "${@:3}" bash -euc \
        "mount -t devpts -o newinstance,ptmxmode=666 devpts /dev/pts; $2; exit" </dev/null
}

make_roots() {
    if [ ! -d "$folder/minimal" ]; then
        debootstrap --variant=minbase --include=git,make "$suite" "$folder/unfinished" "$mirror"
        mv "$folder/unfinished" "$folder/minimal"
    fi
    [ -d "$folder/builder" ] || cp -a "$folder/minimal" "$folder/builder"
    [ -d "$folder/player" ] || cp -a "$folder/minimal" "$folder/player"
}

fetch_sources() {
    rm -rf "$folder/builder/origin.git"
    git clone -q --bare --no-local "$project" "$folder/builder/origin.git"
    inside builder '[ -d /source ] || git clone -q file:///origin.git /source
        cd /source; git fetch -q origin HEAD; git reset -q --hard FETCH_HEAD'
}

# The screen is outside the roots, so that they need nothing that a player would not have.
start_screen() {
    local number
    read -r number < <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset 2>/dev/null)
    screen=$!
    trap 'kill $screen $(jobs -p)' EXIT
    export DISPLAY=:$number
}

# open_game ROOT COMMAND
open_game() {
    rm -rf "$folder/$1/root/.local/share/fuzzyduel"
    inside "$1" "$2" DISPLAY="$DISPLAY" &
    game=$!
    until window=$(xdotool search --onlyvisible --name '^Fuzzy Duel'); do
        kill -0 "$game" || fail "no window came from: $2"
        sleep 1
    done
    xdotool mousemove --window "$window" 5 5
}

close_game() {
    pkill -KILL -P "$game" || fail "the game ended by itself"
    wait "$game" || true
    while xdotool search --name '^Fuzzy Duel' >/dev/null; do sleep 0.2; done
}

# do_main_jobs ROOT FOLDER_OF_PROGRAMS: a whole duel by keyboard, which the lab then verifies.
do_main_jobs() {
    local replays=/root/.local/share/fuzzyduel/replays
    open_game "$1" "'$2/fuzzyduel' --opponent flexible --seed 1"
    local presses=0
    until grep -qs '"type": *"result"' "$folder/$1$replays"/*.jsonl; do
        ((presses++ < 300)) || fail "the duel did not end"
        xdotool key 1 sleep 0.2
    done
    close_game
    inside "$1" "PATH='$2':\$PATH; fuzzyduel --version; fuzzyduel-lab --version
        fuzzyduel-lab replay $replays/*.jsonl >/dev/null
        fuzzyduel-lab arena flexible decisive --battles 100 --seed 1"
}

step_lab() {
    rm -rf "$folder/bare"
    cp -a "$folder/minimal" "$folder/bare"
    cp -a "$folder/builder/origin.git" "$folder/bare"
    inside bare 'git clone -q file:///origin.git /source; cd /source; make packages-lab; make lab
        test ! -e /usr/include/SDL2; build/fuzzyduel-lab list'
    rm -rf "$folder/bare"
}

step_play() {
    open_game builder 'cd /source; make play'
    sleep 2
    close_game
}

step_test() {
    for part in ${ONLY:-/}; do
        inside builder "cd /source; make test ONLY=$part"
    done
}

step_prefix() {
    local prefix='/opt/決闘 à deux'
    inside builder "cd /source; make packages-game; make install PREFIX='$prefix'; mv /source /away"
    do_main_jobs builder "$prefix/bin"
    inside builder "mv /away /source; cd /source; make uninstall PREFIX='$prefix'"
    [ -z "$(find "$folder/builder$prefix" ! -type d)" ] || fail "uninstall left files"
}

# The player's root has never held the sources, a compiler or a library's headers.
step_package() {
    inside builder 'cd /source; rm -f build/*.deb; make deb'
    cp "$folder"/builder/source/build/*.deb "$folder/player/fuzzyduel.deb"
    inside player 'apt-get -q update; apt-get -qy --no-install-recommends install /fuzzyduel.deb' \
        DEBIAN_FRONTEND=noninteractive
    do_main_jobs player /usr/bin
    inside player 'dpkg --verify fuzzyduel; dpkg --purge fuzzyduel'
}

make_roots
start_screen
[ $# != 0 ] || set -- lab play test prefix package
for step in "$@"; do
    fetch_sources
    "step_$step"
    echo "PASSED: $step"
done
