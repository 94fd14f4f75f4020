#!/bin/sh
# usage: try-package.sh
# Installs the Debian package, tries each command and window for silence, and removes the package again.
# It changes the system, so it is run inside scripts/debian-13.sh, on a display and a session bus.
set -eu
export DEBIAN_FRONTEND=noninteractive

apt-get install -y -qq --no-install-recommends ./snake-signpost_*_all.deb >/dev/null
.ci/try-programs.sh
apt-get purge -y -qq snake-signpost >/dev/null
left=$(find /usr -name 'snake*' -path '*/bin/*' -o -name '*snake-signpost*' -o -name '*snakesignpost*')
if [ -n "$left" ]; then
  echo "try-package.sh: removing the package left $left" >&2
  exit 1
fi
echo "The package installs, runs silently and is removed on $(gjs --version)."
