#!/bin/sh
# usage: try-package.sh
# Installs the Debian package, tries each command and window for silence, and removes the package again.
# It changes the system, so it is run inside scripts/debian-13.sh, on a display and a session bus.
set -eu
scratch=$(mktemp -d)
export DEBIAN_FRONTEND=noninteractive HOME="$scratch" XDG_RUNTIME_DIR="$scratch" GSETTINGS_BACKEND=memory
board=/usr/share/snake-signpost/data/boards/classic.txt
puzzle=3x3:1ceeedgca9a

# Complains and ends the check.
fail() {
  echo "try-package.sh: $*" >&2
  exit 1
}

# Runs a command that must succeed without a word on standard error.
command_is_quiet() {
  timeout 60 "$@" >"$scratch/out" 2>"$scratch/err" && [ ! -s "$scratch/err" ] || fail "$*: $(cat "$scratch/err")"
}

# Opens the window titled $1, presses the keys $2 in it, and quits. The program must print nothing at all.
window_is_quiet() {
  title=$1 keys=$2
  shift 2
  timeout 60 "$@" >"$scratch/out" 2>&1 &
  timeout 60 xdotool search --sync --onlyvisible --name "^$title\$" windowactivate --sync
  xdotool key --delay 100 $keys ctrl+q
  wait $! && [ ! -s "$scratch/out" ] || fail "$*: $(cat "$scratch/out")"
}

apt-get install -y -qq --no-install-recommends ./snake-signpost_*_all.deb >/dev/null
mkfifo "$scratch/ready"
openbox --startup "sh -c 'echo >$scratch/ready'" >/dev/null 2>&1 &
read -r _ <"$scratch/ready"

for program in snake snake-board signpost; do
  command_is_quiet $program --version
  command_is_quiet $program --help
done
command_is_quiet snake-board check $board
command_is_quiet snake-board analyze $board
command_is_quiet snake-board generate --side 6
command_is_quiet signpost generate --size 5x5
echo $puzzle | command_is_quiet signpost solve
echo AUTOPUZZLE | command_is_quiet signpost script
for format in png svg pdf; do
  command_is_quiet snake-board render $board -o "$scratch/board.$format"
  command_is_quiet signpost render $puzzle -o "$scratch/puzzle.$format"
done
window_is_quiet 'Snakes and Ladders' 'space 3 alt+o' snake $board
window_is_quiet Signpost 'h h ctrl+z' signpost
window_is_quiet 'Board Editor' 'ctrl+h Right' snake-board edit $board

apt-get purge -y -qq snake-signpost >/dev/null
left=$(find /usr -name 'snake*' -path '*/bin/*' -o -name '*snake-signpost*' -o -name '*snakesignpost*')
[ -z "$left" ] || fail "removing the package left $left"
echo "The package installs, runs silently and is removed on $(gjs --version)."
