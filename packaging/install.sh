#!/bin/sh
# usage: [PREFIX=/usr/local] [DESTDIR=] install.sh
# Installs the built programs and their desktop files, in place of any earlier install.
. "$(dirname "$0")/project.sh"

# Makes the folder $1 below the prefix, and prints each folder on the way that was new.
make_folder() {
  [ ! -d "$target/$1" ] || return 0
  make_folder "$(dirname "$1")"
  mkdir "$target/$1"
  echo "$1"
}

# Makes the folder for the file $1 below the prefix, and records both.
claim() {
  make_folder "$(dirname "$1")" >>"$target/$record"
  echo "$1" >>"$target/$record"
  rm -f "$target/$1"
}

# Installs the file $1 as $2, with the mode $3 if it is not plain data.
copy() {
  claim "$2"
  install -m "${3:-644}" "$1" "$target/$2"
}

# Fills in each template in the folder $1, and installs it in the folder $2.
copy_templates() {
  for template in "$1"/*.in; do
    file=$2/$(basename "$template" .in)
    claim "$file"
    fill "$template" >"$target/$file"
  done
}

[ ! "$target/$root" -ef . ] || fail "$target/$root is the source itself: choose another PREFIX"
[ ! -f "$target/$record" ] || packaging/uninstall.sh >/dev/null
mkdir -p "$target/"
new_folders=$(make_folder "$root")
printf '%s\n' $new_folders >"$target/$record"

for file in scripts/launch.sh scripts/sound-servers.sh $(find dist data/boards data/games data/icons -type f ! -name '.*' | LC_ALL=C sort); do
  copy "$file" "$root/$file"
done
for launcher in bin/*; do
  copy "$launcher" "$root/$launcher" 755
  claim "$launcher"
  ln -sr "$target/$root/$launcher" "$target/$launcher"
done
for icon in data/icons/hicolor/*/apps/*; do
  copy "$icon" "share/${icon#data/}"
done
copy packaging/copyright "share/doc/$name/copyright"
copy "packaging/mime/$name.xml" "share/mime/packages/$name.xml"
copy_templates packaging/applications share/applications
copy_templates packaging/metainfo share/metainfo
copy_templates packaging/man share/man/man6

# GTK passes over an icon cache that is older than its theme's folder.
touch "$target/share/icons/hicolor"
update_databases
echo "Installed snake, snake-board and signpost in $target/bin"
