#!/usr/bin/env bash
# The CPU time of the verified checker over that of the Rust checker, on the same files.
set -euo pipefail
[ $# -gt 0 ] || { echo "Usage: $0 PATH..." >&2; exit 2; }
root="$(dirname "$0")/../.."

# Fails unless every file is verified.
cpu_seconds() {
  local TIMEFORMAT='%U %S' LC_ALL=C
  { time "$@" >/dev/null 2>&3; } 3>&2 2>&1 | awk '{ print $1 + $2 }'
}

stop() { echo "$1 did not verify every file" >&2; exit 1; }

rust="$(cpu_seconds "${GAMECERT_CHECK:-$root/target/release/gamecert-check}" --threads 1 "$@")" ||
  stop gamecert-check
coq="$(cpu_seconds "$root/checker/formal/build/gamecert-verified" "$@")" || stop gamecert-verified
awk -v rust="$rust" -v coq="$coq" 'BEGIN {
  printf "Rust %.2f s, Coq %.2f s, ", rust, coq
  if (rust < 0.1) print "too short for a ratio"; else printf "ratio %.1f\n", coq / rust
}'
