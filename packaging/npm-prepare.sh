#!/bin/sh
# Builds dist/ when npm packs the project or installs it from git.
set -eu
cd "$(dirname "$0")/.."

if ! command -v glib-compile-resources >/dev/null; then
  echo 'Building needs glib-compile-resources: on Debian, install libglib2.0-dev-bin' >&2
  exit 1
fi

# A fresh clone has no build tools. The outer npm hands its own options down, so these undo them.
[ -d node_modules/esbuild ] ||
  npm ci --include=dev --ignore-scripts --global=false --location=project --dry-run=false --prefix=. >&2
node build.mjs
