#!/usr/bin/env bash
# Remakes the word lists from Debian's scowl package. See README.md in this folder.
set -euo pipefail
shopt -s extglob
cd "$(dirname "$0")"
export LC_ALL=C.UTF-8
scowl=/usr/share/dict/scowl
[ -d "$scowl" ] || { echo "$scowl is missing: run apt-get install scowl" >&2; exit 1; }

# Prints the playable words up to a size, from these files. A capital marks a name.
scowl_up_to() {
  for file in "${@:2}"; do
    if [ "${file##*.}" -le "$1" ]; then cat "$file"; fi
  done | sed 's/ø/o/g' | iconv -f UTF-8 -t ASCII//TRANSLIT | grep -xE '[a-z]{1,7}' | tr a-z A-Z
}

words_in() {
  grep -v '^#' "$1" | grep -oE '[A-Z]+' | sort -u
}

{ scowl_up_to 80 "$scowl"/*-words.*; words_in added.txt; } \
  | sort -u | comm -23 - <(words_in removed.txt) > wordlist.txt
scowl_up_to 35 "$scowl"/!(australian*)-words.* | sort -u | comm -12 - wordlist.txt > everyday.txt
cp /usr/share/doc/scowl/copyright SCOWL-COPYRIGHT.txt
wc -l wordlist.txt everyday.txt
