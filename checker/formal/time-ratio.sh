#!/usr/bin/env bash
# The CPU time of the verified checker over that of the Rust checker: for each path, and in all.
# With --boards the paths are fresh proofs of the benchmark's boards, and a ratio above 30 fails.
set -euo pipefail
[ $# -gt 0 ] || { echo "Usage: $0 PATH... | --boards" >&2; exit 2; }
root="$(dirname "$0")/../.."
most=0

if [ "$1" = --boards ]; then
  most=30
  scratch="$(mktemp -d)"
  trap 'rm -rf "$scratch"' EXIT
  set --
  while read -r name n; do
    PYTHONPATH="$root/tests/bench" python3 -B -c \
      "from boards import *; print(HEAD + CASES['$name'].as_board)" >"$scratch/$name.py"
    "${GAMECERT:-$root/target/release/gamecert}" prove --rules "$scratch/$name.py" "$n" \
      --out "$scratch/$name" --threads 1 >/dev/null </dev/null
    set -- "$@" "$scratch/$name"
  done <<'SIZES'
walk 7
toggle 10
taxman 29
domineering 8
chomp 9
baskets 13
catch-up 19
SIZES
fi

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
  printf '%s\t%s\t%s\n' "$rust" "$coq" "${path#"${scratch:-.}"/}"
done | awk -F '\t' -v paths=$# -v most="$most" '
  function report(rust, coq) {
    printf "Rust %.2f s, Coq %.2f s, ", rust, coq
    if (rust < 0.1) print "too short for a ratio"; else printf "ratio %.1f\n", coq / rust
    if (most && (rust < 0.1 || coq > most * rust)) missed = 1
  }
  { all_rust += $1; all_coq += $2 }
  paths > 1 { printf "%s: ", $3; report($1, $2) }
  END { if (NR == paths) report(all_rust, all_coq); exit missed }'
