#!/bin/sh
# usage: deb.sh
# Writes the Debian package of the built programs at the top of the project. Needs no root.
. "$(dirname "$0")/project.sh"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
chmod 755 "$stage"
PREFIX=/usr DESTDIR=$stage packaging/install.sh >/dev/null
# dpkg keeps its own record.
rm "$stage/usr/$record"

# bsdgames owns snake.6.gz. With a suffix on our section, both packages can be installed.
manuals=$stage/usr/share/man/man6
sed '/^\.TH/s/ 6 / 6gtk /' "$manuals/snake.6" >"$manuals/snake.6gtk"
rm "$manuals/snake.6"
fill packaging/debian/changelog.in >"$stage/usr/share/doc/$name/changelog"
gzip -9n "$manuals"/* "$stage/usr/share/doc/$name/changelog"

kilobytes=$(du -sk --apparent-size "$stage" | cut -f1)
mkdir "$stage/DEBIAN"
fill packaging/debian/control.in | sed "s/@SIZE@/$kilobytes/" >"$stage/DEBIAN/control"
(cd "$stage" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
export SOURCE_DATE_EPOCH
dpkg-deb --root-owner-group -Zxz --build "$stage" "${name}_${version}_all.deb"
