#!/bin/bash
# Prints the shipped opponents' names, mottos, styles and term names as C for xgettext.
set -euo pipefail
{
    sed -nE 's/^(name|motto|style) *= *//p' assets/opponents/*.ini
    awk '$1 == "term:" || ($1 == "OutputVariable:" && $2 !~ /^(attack|guard|counter|buff|recovery|run)$/) {
             gsub("_", " ", $2); print $2 }' assets/opponents/*.fll
} | LC_ALL=C sort -u | sed -E 's/["\\]/\\&/g; s/.*/N_("&");/'
