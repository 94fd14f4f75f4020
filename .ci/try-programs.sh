#!/bin/sh
# usage: try-programs.sh
# Tries each command and window of the programs on the PATH: all must end well, and in silence. Needs a display and a
# session bus of its own.
set -eu
scratch=$(mktemp -d)
export HOME="$scratch" XDG_RUNTIME_DIR="$scratch" GSETTINGS_BACKEND=memory
export PULSE_SERVER="unix:$scratch/no-sound-server"
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
board=data/boards/classic.txt
puzzle=3x3:1ceeedgca9a

# Complains and ends the check.
fail() {
  echo "try-programs.sh: $*" >&2
  exit 1
}

# Runs a command that must succeed without a word on standard error.
command_is_quiet() {
  timeout 60 "$@" >"$scratch/out" 2>"$scratch/err" && [ ! -s "$scratch/err" ] || fail "$*: $(cat "$scratch/err")"
}

# Opens the window of the desktop file $1, presses the keys $2 in it, and quits. The program must print nothing at all.
window_is_quiet() {
  id=games.snakesignpost.$1 keys=$2
  shift 2
  timeout 60 "$@" >"$scratch/out" 2>&1 &
  timeout 60 xdotool search --sync --onlyvisible --class "$id" windowactivate --sync ||
    fail "$*: no window: $(cat "$scratch/out")"
  xdotool key --delay 100 $keys ctrl+q
  wait $! && [ ! -s "$scratch/out" ] || fail "$*: $(cat "$scratch/out")"
}

mkfifo "$scratch/ready"
openbox --startup "sh -c 'echo >$scratch/ready'" >/dev/null 2>&1 &
openbox=$!
trap 'kill $openbox; rm -rf "$scratch"' EXIT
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
window_is_quiet Snake 'space 3 alt+o' snake $board
window_is_quiet Signpost 'h h ctrl+z' signpost
window_is_quiet BoardEditor 'ctrl+shift+h Right' snake-board edit $board
window_is_quiet PlayTogether 'space' snake-board play --players 2 $board
