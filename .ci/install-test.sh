#!/usr/bin/env bash
# Installs both programs outside the checkout, from `cargo package` output and from a git URL, and
# has each pair prove, check, audit and submit. It tests the last commit. Run it before a release.
# Arguments go to `cargo install`: --debug is quicker.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$scratch/target}

use_programs_in() (
  cd "$1"
  bin/gamecert prove 1..24 | tail -n 1
  bin/gamecert-check out | tail -n 1
  echo 3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 23, 24 |
    bin/gamecert audit - --certificates out --require 1..24
  bin/gamecert submit out --author 'Your Name' --out submission >/dev/null
  tar -xzf submission/a361457.tar.gz
  cmp a361457/format.md ../source/docs/format.md
  cmp a361457/check_a361457.py ../source/python/check_a361457.py
)

git clone --quiet --config core.symlinks=false "$root" source
git -C source checkout --quiet -B main "$(git -C "$root" rev-parse HEAD)"

echo "== from packages"
(cd source && cargo package --quiet --locked --no-verify --workspace --exclude gamecert-tests \
  --exclude gamecert-web --target-dir "$scratch/packed")
mkdir crates
patches=()
for package in packed/package/*.crate; do
  tar -xzf "$package" -C crates
  folder=$scratch/crates/$(basename "$package" .crate)
  # The packages stand in for one another's published versions.
  name=$(basename "${folder%-*}")
  [ "$name" = gamecert ] || patches+=(--config "patch.crates-io.$name.path='$folder'")
done
cargo install --quiet "$@" --root from-packages --path crates/gamecert-check-[0-9]*
cargo install --quiet "$@" --root from-packages --path crates/gamecert-[0-9]* "${patches[@]}"
use_programs_in from-packages

echo "== from a git URL"
cargo install --quiet "$@" --root from-git --locked --git "file://$scratch/source" \
  gamecert gamecert-check
use_programs_in from-git
echo "Both ways of installing work."
