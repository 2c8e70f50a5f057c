#!/usr/bin/env bash
# The second checker: its own tests, then the real certificates for k <= 40.
source "$(dirname "$0")/../tools.sh"

python3 -m unittest discover --start-directory python/tests

# The terms up to 40, from https://oeis.org/A361457 (CC BY-SA 4.0).
b_file="$(mktemp)"
trap 'rm -f "$b_file"' EXIT
printf '%s\n' 3 4 6 7 8 10 11 12 14 15 16 17 19 20 21 23 24 26 27 28 29 30 33 34 35 36 37 38 40 |
  awk '{ print NR, $0 }' >"$b_file"
python3 python/check_a361457.py certificates/A361457 --b-file "$b_file" --through 40 | tail -n 4
