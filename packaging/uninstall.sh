#!/bin/sh
# usage: [PREFIX=/usr/local] [DESTDIR=] uninstall.sh
# Removes what install.sh recorded. A folder stays if it was there before, or if something else now uses it.
. "$(dirname "$0")/project.sh"

if [ ! -f "$target/$record" ]; then
  echo "Nothing is installed in $target/"
  exit
fi

paths=$(tac "$target/$record")
for path in $paths; do
  [ -d "$target/$path" ] || rm -f "$target/$path"
done
rm "$target/$record"

update_databases
# A database goes too if install.sh made its folder, and nothing else has come to be listed in it.
for path in $paths; do
  case $path in
    share/mime) [ -n "$(ls -A "$target/$path/packages")" ] || rm -rf "$target/$path" ;;
    share/applications) [ "$(ls -A "$target/$path")" != mimeinfo.cache ] || rm "$target/$path/mimeinfo.cache" ;;
  esac
done

for path in $paths; do
  [ ! -d "$target/$path" ] || rmdir --ignore-fail-on-non-empty "$target/$path"
done
echo "Removed snake, snake-board and signpost from $target/bin"
