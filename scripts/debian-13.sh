#!/bin/sh
# usage: debian-13.sh ROOT [COMMAND...]
# Makes a Debian 13 system in the folder ROOT, unless it is there, and runs a command in it, in this folder. Needs root.
set -eu
root=$1
shift

if [ ! -e "$root/etc/debian_version" ]; then
  apt-get -qq update
  install -d -m 755 "$root"
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  mmdebstrap --quiet --mode=root --variant=apt --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
    --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' \
    --include=gjs,gir1.2-gtk-3.0,librsvg2-common,fonts-dejavu-core,at-spi2-core,dbus,xvfb,xauth,xdotool,openbox \
    trixie "$root" "$mirror"
fi

# The mounts exist only for this command, so removing ROOT afterwards cannot reach the real folders.
[ $# = 0 ] || exec unshare --mount sh -euc '
  root=$1
  shift
  mkdir -p "$root/project"
  mount --rbind /proc "$root/proc"
  mount --rbind /dev "$root/dev"
  mount --bind . "$root/project"
  exec chroot "$root" env -i -C /project PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 "$@"' sh "$root" "$@"
