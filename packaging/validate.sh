#!/bin/sh
# usage: validate.sh
# Runs the validators over the translations, the Debian package and the desktop files in it.
. "$(dirname "$0")/project.sh"

# Runs a validator, and fails if it says anything: some warn and still exit 0.
silent() {
  complaints=$("$@" 2>&1 >/dev/null) && [ -z "$complaints" ] || fail "$*: $complaints"
}

package=${name}_${version}_all.deb
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
dpkg-deb -x "$package" "$stage"
export LC_ALL=C.UTF-8

for translation in po/*.po; do
  [ ! -f "$translation" ] || msgfmt --check --output-file=/dev/null "$translation"
done
desktop-file-validate "$stage"/usr/share/applications/*
silent env XDG_DATA_HOME="$stage/usr/share" update-mime-database "$stage/usr/share/mime"
claimed=$(sed -n 's/^MimeType=//p' "$stage"/usr/share/applications/* | tr ';' '\n' | grep . | sort -u)
[ "$claimed" = "$(sort "$stage/usr/share/mime/types")" ] || fail 'the desktop entries and packaging/mime name different types'
appstreamcli validate-tree --no-net "$stage"
for page in "$stage"/usr/share/man/man6/*; do
  silent env MANWIDTH=80 man --warnings --local-file "$page"
done
lintian --allow-root --fail-on error,warning "$package"
echo 'The translations, desktop entries, file types, AppStream data, man pages and package are valid.'
