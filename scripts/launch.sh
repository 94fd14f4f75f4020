# Sourced by each launcher in bin/, which sets $root and $program. Replaces the shell with gjs.
# Start-up time matters: nothing here forks unless an argument goes beyond ASCII.

# Complains in one line and ends the launcher.
fail() {
  printf '%s: %s\n' "$program" "$1" >&2
  exit 1
}

# Succeeds if $1 is valid UTF-8. Converting to UTF-16 also refuses code points past U+10FFFF.
is_utf8() {
  case $1 in
    *[!\ -~]*) printf %s "$1" | iconv -f UTF-8 -t UTF-16 >/dev/null 2>&1 ;;
  esac
}

# Prints the path $1 as an absolute file:// URI, with every byte but the slashes percent-encoded.
file_uri() {
  case $1 in
    /*) path=$1 ;;
    *) path=$(pwd -P)/$1 ;;
  esac
  printf file://
  printf %s "$path" | od -An -v -tx1 | tr -d '\n' | sed 's| 2f|/|g; s| |%|g'
}

[ -f "$root/dist/start.js" ] || fail "not built yet: run make in $root"
if ! command -v gjs >/dev/null; then
  [ ! -f "$root/Makefile" ] || fail "gjs is not installed: run make in $root"
  fail 'gjs is not installed: on Debian, install gjs, gir1.2-gtk-3.0 and librsvg2-common'
fi

# gjs would reuse a closed standard descriptor for something of its own. Opened the wrong way round, it fails as it should.
true 3>&2 || exec 2>/dev/null
true 2>/dev/null 3<&0 || exec 0>/dev/null
true 2>/dev/null 3>&1 || exec 1</dev/null

# The environment is settled here, because changing it is unsafe once gjs has threads.
# The XDG specification says to ignore a relative folder, which GLib would use.
case ${XDG_CACHE_HOME-} in [!/]*) unset XDG_CACHE_HOME ;; esac
case ${XDG_CONFIG_HOME-} in [!/]*) unset XDG_CONFIG_HOME ;; esac
case ${XDG_DATA_HOME-} in [!/]*) unset XDG_DATA_HOME ;; esac
case ${XDG_STATE_HOME-} in [!/]*) unset XDG_STATE_HOME ;; esac
case ${XDG_RUNTIME_DIR-} in [!/]*) unset XDG_RUNTIME_DIR ;; esac

# With no session bus, GIO would start dbus-launch, and dconf would warn that it cannot store GTK's settings.
if [ -z "${DBUS_SESSION_BUS_ADDRESS-}" ] && ! { [ -S "${XDG_RUNTIME_DIR-}/bus" ] && [ -O "$XDG_RUNTIME_DIR/bus" ]; }; then
  export DBUS_SESSION_BUS_ADDRESS=disabled: GSETTINGS_BACKEND="${GSETTINGS_BACKEND:-memory}"
fi

[ -n "${PULSE_SERVER-}" ] || . "$root/scripts/sound-servers.sh"

# gjs segfaults on an argument that is not UTF-8, so such a file name travels as a URI.
for argument do
  shift
  if ! is_utf8 "$argument"; then
    case $argument in
      --output=* | -o=*) argument=${argument%%=*}=$(file_uri "${argument#*=}") ;;
      *) argument=$(file_uri "$argument") ;;
    esac
  fi
  set -- "$@" "$argument"
done

# Without the --, gjs would take options such as --profile for itself.
exec gjs -m "$root/dist/start.js" -- "$program" "$@"
