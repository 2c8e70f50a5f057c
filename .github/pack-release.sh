#!/usr/bin/env bash
# Usage: pack-release.sh PROGRAMS OUT
# Packs both programs from the folder PROGRAMS, with licences, man pages and completions.
set -euo pipefail
programs=$1 out=$2
root=$(dirname "$0")/..

version=$("$programs/gamecert" --version | cut -d ' ' -f 2)
name=gamecert-$version-$(rustc --print host-tuple)
folder=$out/$name
mkdir -p "$folder/completions"

ending=
[ ! -f "$programs/gamecert.exe" ] || ending=.exe
cp "$programs/gamecert$ending" "$programs/gamecert-check$ending" "$root"/LICENSE-* "$folder"

"$programs/gamecert" man --out "$folder/man"
"$programs/gamecert-check" --man >"$folder/man/gamecert-check.1"
for shell in bash zsh fish powershell; do
  "$programs/gamecert" completions "$shell" >"$folder/completions/gamecert.$shell"
  "$programs/gamecert-check" --completions "$shell" >"$folder/completions/gamecert-check.$shell"
done
tar -czf "$out/$name.tar.gz" -C "$out" "$name"
