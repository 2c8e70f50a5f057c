#!/usr/bin/env bash
# The CPU time of the verified checker over that of the Rust checker: for each path, and in all.
set -euo pipefail
[ $# -gt 0 ] || { echo "Usage: $0 PATH..." >&2; exit 2; }
root="$(dirname "$0")/../.."

# Fails unless every file is verified.
cpu_seconds() {
  local TIMEFORMAT='%U %S' LC_ALL=C
  { time "$@" >/dev/null 2>&3; } 3>&2 2>&1 | awk '{ print $1 + $2 }'
}

stop() { echo "$1 did not verify every file of $2" >&2; exit 1; }

for path in "$@"; do
  rust="$(cpu_seconds "${GAMECERT_CHECK:-$root/target/release/gamecert-check}" --threads 1 "$path")" ||
    stop gamecert-check "$path"
  coq="$(cpu_seconds "$root/checker/formal/build/gamecert-verified" "$path")" ||
    stop gamecert-verified "$path"
  printf '%s\t%s\t%s\n' "$rust" "$coq" "$path"
done | awk -F '\t' -v paths=$# '
  function report(rust, coq) {
    printf "Rust %.2f s, Coq %.2f s, ", rust, coq
    if (rust < 0.1) print "too short for a ratio"; else printf "ratio %.1f\n", coq / rust
  }
  { all_rust += $1; all_coq += $2 }
  paths > 1 { printf "%s: ", $3; report($1, $2) }
  END { if (NR == paths) report(all_rust, all_coq) }'
