#!/bin/sh
# usage: try-newest-glib.sh
# Tries each command and window on conda-forge's newest GLib, which runs under this system's GJS and GTK. Needs micromamba.
set -eu
glib=$(mktemp -d)
trap 'rm -rf "$glib"' EXIT
micromamba create --quiet --yes --prefix "$glib/env" --override-channels --channel conda-forge 'glib>=2.88'

export PATH="$PWD/bin:$PATH"
set -- env LD_LIBRARY_PATH="$glib/env/lib" GI_TYPELIB_PATH="$glib/env/lib/girepository-1.0"
# The check would pass for nothing if GJS went on using the system's GLib.
version=$("$@" gjs -c 'const { GLib } = imports.gi;
  if (GLib.MINOR_VERSION < 88 || GLib.check_version(2, 88, 0)) throw new Error("an old GLib is in use");
  print(`2.${GLib.MINOR_VERSION}`)')
xvfb-run --auto-servernum dbus-run-session -- "$@" .ci/try-programs.sh
echo "The programs open, close and print nothing on GLib $version."
