#!/bin/sh
# usage: packages.sh missing|install run|build|test|bench|validate|debian-13|translations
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

# Succeeds if GTK can load SVG pictures, which most icons are.
has_svg_loader() {
  gjs -c "if (!imports.gi.GdkPixbuf.Pixbuf.get_formats().some((format) => format.get_name() === 'svg')) throw 0" \
    >/dev/null 2>&1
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
      # A bare GTK draws no text, and warns that it has no accessibility bus.
      has_typelib Gtk 3.0 || echo gir1.2-gtk-3.0 fonts-dejavu-core at-spi2-core
      has_file /usr/share/icons/Adwaita/index.theme /usr/local/share/icons/Adwaita/index.theme ||
        echo adwaita-icon-theme
      has_svg_loader || echo librsvg2-common
      has_typelib GSound 1.0 || echo gir1.2-gsound-1.0
      has_file /usr/lib*/libcanberra-*/libcanberra-pulse.so /usr/lib/*/libcanberra-*/libcanberra-pulse.so ||
        echo libcanberra-pulse
      ;;
    build)
      has node || echo nodejs
      has npm || echo npm
      has glib-compile-resources || echo libglib2.0-dev-bin
      ;;
    test)
      has Xvfb || echo xvfb
      has xauth || echo xauth
      has xdotool || echo xdotool
      has xprop || echo x11-utils
      has openbox || echo openbox
      has setxkbmap || echo x11-xkb-utils
      has dbus-run-session || echo dbus dbus-x11
      has_typelib Atspi 2.0 || echo gir1.2-atspi-2.0
      has_file /usr/share/dbus-1/services/org.a11y.Bus.service || echo at-spi2-core
      has_file /usr/share/fonts/*/dejavu /usr/share/fonts/dejavu* /usr/share/fonts/*/DejaVuSans.ttf ||
        echo fonts-dejavu-core
      has pdftotext || echo poppler-utils
      has zbarimg || echo zbar-tools
      has git || echo git
      has dpkg-deb || echo dpkg
      has update-mime-database || echo shared-mime-info
      has update-desktop-database || echo desktop-file-utils
      has xgettext || echo gettext
      has_file /usr/share/i18n/locales/de_DE || echo locales
      has pulseaudio || echo pulseaudio
      has parec || echo pulseaudio-utils
      has_file /usr/share/glib-2.0/schemas/org.gnome.desktop.interface.gschema.xml ||
        echo gsettings-desktop-schemas
      has chromium || echo chromium
      has weston || echo weston
      has_file /usr/share/themes/Adwaita-dark/gtk-3.0 || echo gnome-themes-extra
      has_file /usr/share/themes/HighContrast/index.theme || echo gnome-accessibility-themes
      ;;
    bench)
      has_file /usr/games/sgt-signpost /usr/bin/sgt-signpost || echo sgt-puzzles
      has_file /usr/games/gnome-mines /usr/bin/gnome-mines || echo gnome-mines
      ;;
    validate)
      has desktop-file-validate || echo desktop-file-utils
      has update-mime-database || echo shared-mime-info
      has appstreamcli || echo appstream
      has mandb || echo man-db
      has lintian || echo lintian
      has msgfmt || echo gettext
      ;;
    debian-13)
      has mmdebstrap || echo mmdebstrap
      has_file /usr/share/keyrings/debian-archive-trixie-stable.* || echo debian-archive-keyring
      ;;
    translations)
      has xgettext || echo gettext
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
    return 1
  fi
  if [ "$(id -u)" != 0 ] && ! has sudo; then
    echo "There is no sudo here. Run this as root, then make again: apt-get install $*" >&2
    return 1
  fi
  echo "Installing missing Debian packages: $*"
  # One unreachable source should not stop an install that the others can serve.
  apt_get update || true
  apt_get install -y --no-install-recommends "$@"
}

# Succeeds if the group $1 is usable with packages missing: the games play without icons and sound.
can_do_without() {
  [ "$1" = run ] && has_typelib Gtk 3.0 && echo 'Going on without them: icons or sound will be missing.' >&2
}

packages=$(missing "${2-}")
case $1 in
  missing) echo "$packages" ;;
  install) install_packages $packages || can_do_without "$2" ;;
  *)
    echo 'usage: packages.sh missing|install run|build|test|bench|validate|debian-13|translations' >&2
    exit 2
    ;;
esac
