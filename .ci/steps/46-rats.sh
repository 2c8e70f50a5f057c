#!/usr/bin/env bash
# The P-positions in certified tables of the mouse and the rats are exactly those of their formulas.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

mouse() { echo "$((3 * $1 / 2)),$((3 * $1 - 1))"; }
rat() { echo "$((7 * $1 / 4)),$((7 * $1 / 2 - 1)),$((7 * $1 - 3))"; }
large_rat() {
  for ((i = 1; i <= $1; i++)); do
    echo "$(((2 ** $1 - 1) * $2 / 2 ** ($1 - i) - 2 ** (i - 1) + 1))"
  done | paste -sd,
}

# expect GAME PARAMETERS CORNER COUNT FORMULA...: the box holds zero and the formula's first COUNT.
expect() {
  local game=$1 parameters=$2 corner=$3 count=$4
  shift 4
  gamecert prove --game "$game" --params "$parameters" --position "0..${corner//,/,0..}" \
    --out "$scratch/out" --format csv >"$scratch/table.csv"
  sed -n '2!s/,0$//p' "$scratch/table.csv" >"$scratch/found"
  sed -n 2p "$scratch/table.csv" | grep -qx '[0,]*'
  for ((n = 1; n <= count; n++)); do "$@" "$n"; done | diff - "$scratch/found"
}

expect mouse - 150,150 50 mouse
expect rat - 22,44,90 13 rat
expect rat - 45,45,45 6 rat
expect large-rat d=2 80,80 27 large_rat 2
expect large-rat d=3 30,40,60 9 large_rat 3
expect large-rat d=4 5,10,19,38 3 large_rat 4
