#!/bin/sh
# Installs those of the named Debian or Ubuntu packages that are missing, after saying so.
set -euf

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's forms of: $*"
    exit 0
fi

# A package that stands in for another ("Provides") counts as that one too.
present=" $(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
    sed -n 's/^installed //p' | tr ',\n' '  ') "
missing=
for package in "$@"; do
    case $present in
    *" $package "*) ;;
    *) missing="$missing $package" ;;
    esac
done
[ -n "$missing" ] || exit 0

give_up() {
    echo "$1 To install them yourself, run as root:" >&2
    echo "  apt-get install$missing" >&2
    exit 1
}

echo "Fuzzy Duel needs these packages, and will install them with apt-get:"
echo " $missing"
as_root=
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || give_up "That takes root, and there is no sudo."
    as_root=sudo
fi
if [ -t 0 ]; then
    printf 'Install them now? [Y/n] ' >/dev/tty
    read -r answer || answer=no
    case $answer in
    '' | [Yy] | [Yy][Ee][Ss]) ;;
    *) give_up "Nothing was installed." ;;
    esac
fi

# One broken third-party source fails the update, though the install may well succeed.
$as_root apt-get -q update || echo "Going on with the package lists as they are."
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=120 \
    --no-install-recommends --no-remove install $missing || give_up "apt-get failed."
