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
appstreamcli validate-tree --no-net "$stage"
for page in "$stage"/usr/share/man/man6/*; do
  silent env MANWIDTH=80 man --warnings --local-file "$page"
done
lintian --allow-root --fail-on error,warning "$package"
echo 'The translations, desktop entries, AppStream data, man pages and package are valid.'
