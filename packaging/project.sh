# Sourced by each script here. Moves to the top of the project, and sets what they all need to know.
set -eu
umask 022
cd "$(dirname "$0")/.."

name=snake-signpost
version=$(sed -n 's/^  "version": "\(.*\)",$/\1/p' package.json)
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(stat -c %Y package.json)}
prefix=${PREFIX-/usr/local}
prefix=${prefix%/}
# Where the prefix is while installing.
target=${DESTDIR-}$prefix
# These two are below the prefix. The record lists each file and folder that install.sh made, in order.
root=share/$name
record=$root/installed-files

# Complains in one line and ends the script.
fail() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit 1
}

# Prints the template $1 with its @WORDS@ filled in.
fill() {
  sed -e "s|@PREFIX@|$(printf %s "$prefix" | sed 's/[&|]/\\&/g')|g" \
    -e "s|@VERSION@|$version|g" \
    -e "s|@DATE@|$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)|g" \
    -e "s|@MAIL_DATE@|$(date -u -d "@$SOURCE_DATE_EPOCH" -R)|g" "$1"
}

# Tells the desktop which file types there now are, and what opens them. Staged files are left to their package manager.
update_databases() {
  [ -z "${DESTDIR-}" ] || return 0
  update-mime-database "$target/share/mime" && update-desktop-database "$target/share/applications" ||
    echo 'The file types were not updated. That needs shared-mime-info and desktop-file-utils.' >&2
}

case $prefix in
  *[\"\`\$\\%[:cntrl:]]*) fail 'PREFIX goes into desktop entries, so it cannot hold " ` $ \ % or a control character' ;;
  '' | /*) ;;
  *) fail "PREFIX must be an absolute path, not '$prefix'" ;;
esac
