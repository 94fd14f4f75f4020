#!/bin/sh
# usage: packages.sh missing|install run|build|test|bench
# Lists or installs the Debian packages that a group lacks. It probes for the tools themselves, so a
# Node from elsewhere, or another distribution's GTK, counts as present.
set -eu

# Succeeds if the program $1 is on the PATH.
has() {
  command -v "$1" >/dev/null
}

# Succeeds if gjs can find version $2 of the library $1.
has_typelib() {
  gjs -c "imports.gi.versions.$1 = '$2'; imports.gi.$1" >/dev/null 2>&1
}

# Succeeds if any of the paths exists; takes the results of a glob.
has_file() {
  for path do
    [ ! -e "$path" ] || return 0
  done
  return 1
}

# Prints the packages that the group $1 lacks, one line for each failed probe.
missing() {
  case $1 in
    run)
      has gjs || echo gjs
      # A bare GTK draws no text or icons, and warns that it has no accessibility bus.
      has_typelib Gtk 3.0 ||
        echo gir1.2-gtk-3.0 fonts-dejavu-core adwaita-icon-theme librsvg2-common at-spi2-core
      ;;
    build)
      has node || echo nodejs
      has npm || echo npm
      ;;
    test)
      has Xvfb || echo xvfb
      has xauth || echo xauth
      has xdotool || echo xdotool
      has openbox || echo openbox
      has setxkbmap || echo x11-xkb-utils
      has dbus-run-session || echo dbus dbus-x11
      has_typelib Atspi 2.0 || echo gir1.2-atspi-2.0
      has_file /usr/share/dbus-1/services/org.a11y.Bus.service || echo at-spi2-core
      has_file /usr/share/icons/Adwaita/index.theme || echo adwaita-icon-theme
      has_file /usr/lib*/gdk-pixbuf-2.0/*/loaders/*svg.so /usr/lib/*/gdk-pixbuf-2.0/*/loaders/*svg.so ||
        echo librsvg2-common
      has_file /usr/share/fonts/*/dejavu /usr/share/fonts/dejavu* /usr/share/fonts/*/DejaVuSans.ttf ||
        echo fonts-dejavu-core
      ;;
    bench)
      has_file /usr/games/sgt-signpost /usr/bin/sgt-signpost || echo sgt-puzzles
      ;;
    *)
      echo "packages.sh: no group named '$1'" >&2
      exit 2
      ;;
  esac
}

# Runs apt-get as root, without questions.
apt_get() {
  set -- env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@"
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs the packages given, or says what to install where it cannot.
install_packages() {
  [ $# -gt 0 ] || return 0
  if ! has apt-get; then
    echo "Install your distribution's equivalents of these Debian packages, then run make again: $*" >&2
    exit 1
  fi
  if [ "$(id -u)" != 0 ] && ! has sudo; then
    echo "There is no sudo here. Run this as root, then make again: apt-get install $*" >&2
    exit 1
  fi
  echo "Installing missing Debian packages: $*"
  # One unreachable source should not stop an install that the others can serve.
  apt_get update || true
  apt_get install -y --no-install-recommends "$@"
}

packages=$(missing "${2-}")
case $1 in
  missing) echo "$packages" ;;
  install) install_packages $packages ;;
  *)
    echo 'usage: packages.sh missing|install run|build|test|bench' >&2
    exit 2
    ;;
esac
