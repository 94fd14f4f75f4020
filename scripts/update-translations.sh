#!/bin/sh
# usage: update-translations.sh [FOLDER]
# Collects the messages in src/ and merges them into each translation in FOLDER, which is po/ unless named.
set -eu
folder=$(cd "${1:-$(dirname "$0")/../po}" && pwd)
cd "$(dirname "$0")/.."
template=$(mktemp)
trap 'rm -f "$template"' EXIT

# xgettext knows no TypeScript, and silently skips the rest of a file that confuses it, so it is given only the calls.
text='(["'\''`])(\\.|(?!\g{-2}).)*\g{-2}'
find src -name '*.ts' | LC_ALL=C sort | xargs grep -Pzoh "\btrn?\(\s*$text(,\s*$text)?" | sed -z 's/$/);/' | tr '\0' '\n' |
  xgettext --language=JavaScript --from-code=UTF-8 --keyword=tr --keyword=trn:1,2 \
    --no-location --output=- - | sed '/^"POT-Creation-Date/d; /^#, javascript-format/d' >"$template"
for translation in "$folder"/*.po; do
  msgmerge --quiet --no-fuzzy-matching --no-wrap "$translation" "$template" |
    msgattrib --no-obsolete --no-wrap --output-file="$translation.new"
  mv "$translation.new" "$translation"
done
