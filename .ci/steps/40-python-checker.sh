#!/usr/bin/env bash
# The checkers in Python: their own tests, then real certificates. First A361457 for k <= 40.
source "$(dirname "$0")/../tools.sh"

python3 -m unittest discover --start-directory python/tests

# The terms up to 40, from https://oeis.org/A361457 (CC BY-SA 4.0).
b_file="$(mktemp)"
trap 'rm -f "$b_file"' EXIT
printf '%s\n' 3 4 6 7 8 10 11 12 14 15 16 17 19 20 21 23 24 26 27 28 29 30 33 34 35 36 37 38 40 |
  awk '{ print NR, $0 }' >"$b_file"
python3 python/check_a361457.py certificates/A361457 --b-file "$b_file" --through 40 | tail -n 4

# The checker for all games: the smaller shipped files, and a table that cites another.
check=(python3 python/check_certificates.py)
folders=(certificates/{A002187,A316533,A316632,A344227,A361457*,A393927})
folders+=(certificates/{cram,annihilation,wythoff,invariant-star})
mapfile -t files < <(find "${folders[@]}" -name '*.gcert' -size -9k)
"${check[@]}" "${files[@]}" | grep -v '^verified ' | cut -c 1-100

# It must find the prover's terms for rules files that use each kind of game and question.
scratch="$(mktemp -d)"
trap 'rm -rf "$b_file" "$scratch"' EXIT
while read -r name ks period; do
  rules="sequences/$name.py"
  gamecert prove --rules "$rules" "$ks" ${period:+"$period"} --out "$scratch/$name" \
    --format b-file >"$b_file"
  "${check[@]}" "$scratch/$name" --rules "$rules" --b-file "$b_file" --through "${ks#*..}" | tail -n 1
done <<'END'
A002186 0..300 --period
A002188 0..39
A005240 0..29
A029900 0..12
A112470 0..12
A316533 5..12
A393927 2..30
domineering 1..4
scoring_games 0..11
three_player_nim 0..23
END
