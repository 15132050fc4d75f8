#!/bin/sh
# usage: install.sh install BUILD | uninstall
# INSTALL_PREFIX and INSTALL_DESTDIR say where.
set -eu
umask 022

# Not every shell expands the tilde in PREFIX=~/folder.
absolute() {
    case $1 in
    '' | /*) printf '%s' "$1" ;;
    \~ | \~/*) printf '%s' "$HOME${1#?}" ;;
    *) printf '%s' "$PWD/$1" ;;
    esac
}

prefix=$(absolute "$INSTALL_PREFIX")
root=$(absolute "$INSTALL_DESTDIR")$prefix
# Not share/fuzzyduel: under ~/.local that is the folder of the player's own files.
assets=$root/share/games/fuzzyduel
entry=$root/share/applications/fuzzyduel.desktop
icon=$root/share/icons/hicolor/scalable/apps/fuzzyduel.svg
programs='fuzzyduel fuzzyduel-lab'

remove_files() {
    for program in $programs; do
        rm -f "$root/bin/$program" "$root/share/man/man6/$program.6"
    done
    rm -f "$entry" "$icon" "$root"/share/locale/*/LC_MESSAGES/fuzzyduel.mo
    rm -rf "$assets"
}

# A desktop entry escapes twice: once inside the quotes, and once as a string value.
quoted_for_desktop() {
    printf '%s' "$1" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/.*/"&"/'
}

copy_files() {
    for program in $programs; do
        install -D -m 755 "$1/$program" "$root/bin/$program"
        install -D -m 644 "docs/man/$program.6" "$root/share/man/man6/$program.6"
    done
    mkdir -p "$assets"
    for folder in assets/*/; do
        [ "$folder" = assets/locale/ ] || cp -R "$folder" "$assets"
    done
    chmod -R u=rwX,go=rX "$assets"
    for catalogue in "$1"/share/locale/*/LC_MESSAGES/fuzzyduel.mo; do
        [ ! -f "$catalogue" ] || install -D -m 644 "$catalogue" "$root/${catalogue#"$1"/}"
    done
    install -D -m 644 assets/art/emblem.svg "$icon"
    install -D -m 644 .make/fuzzyduel.desktop "$entry"
    printf 'Exec=%s\n' "$(quoted_for_desktop "$prefix/bin/fuzzyduel")" >>"$entry"
}

# An install starts here too, so that no asset of an older release stays behind.
remove_files
if [ "$1" = install ]; then
    copy_files "$2"
    printf 'Installed Fuzzy Duel in %s\n' "$root"
else
    printf 'Removed Fuzzy Duel from %s. Replays, opponents and settings are kept.\n' "$root"
fi
