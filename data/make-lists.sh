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
  grep -hv '^#' "$@" | grep -oE '[A-Z]+' | sort -u
}

{ scowl_up_to 80 "$scowl"/*-words.*; words_in wordnik.txt added.txt; } \
  | sort -u | comm -23 - <(words_in removed.txt offensive.txt) > wordlist.txt
{ scowl_up_to 40 "$scowl"/!(australian*)-words.*; words_in familiar.txt; } \
  | sort -u | comm -23 - <(words_in unfamiliar.txt <(cut -d: -f1 rescue.txt)) \
  | comm -12 - wordlist.txt > everyday.txt
words_in offensive.txt sensitive.txt > withheld.txt

# Debian's own copyright file is out of date, so the notices come from SCOWL's README.
{
  cat <<'END'
The word lists of Towers and Tiles are a MODIFIED VERSION of SCOWL 2020.12.07
(Spell Checker Oriented Word Lists, http://wordlist.sourceforge.net/). They keep
only words of up to seven letters, in upper case and without accents, and some
words have been added and others removed. SCOWL's authors did not make these
changes. The rest of this file is taken verbatim from SCOWL's README.

END
  zcat /usr/share/doc/scowl/README.gz | sed -n '/^COPYRIGHT, SOURCES/,/^FUTURE PLANS/p' | head -n -2
} > SCOWL-COPYRIGHT.txt
grep -q 'Benjamin Titze' SCOWL-COPYRIGHT.txt || { echo "SCOWL's notices were not found" >&2; exit 1; }
wc -l wordlist.txt everyday.txt withheld.txt
