# Sourced by each launcher in bin/, which sets $root, $program and $bundle. Replaces the shell with gjs.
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

bundle=$root/dist/$bundle.js
[ -f "$bundle" ] || fail "not built yet: run make in $root"
if ! command -v gjs >/dev/null; then
  [ ! -f "$root/Makefile" ] || fail "gjs is not installed: run make in $root"
  fail 'gjs is not installed: on Debian, install gjs, gir1.2-gtk-3.0 and librsvg2-common'
fi

# gjs segfaults on an argument that is not UTF-8, so such a file name travels as a URI.
for argument do
  shift
  is_utf8 "$argument" || argument=$(file_uri "$argument")
  set -- "$@" "$argument"
done

# Without the --, gjs would take options such as --profile for itself.
exec gjs -m "$bundle" -- "$@"
