#!/usr/bin/env bash
# The checker in Coq: its proofs and assumptions, its own tests, then the shipped certificates.
source "$(dirname "$0")/../tools.sh"
need_debian make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev
need_python 'blake3==1.*'

if git grep -nE '\b(Admitted|admit|Axioms?|Parameters?|Conjecture|Extract +\w+)\b' -- 'checker/formal/*.v'; then
  echo "The Coq files may skip no proof, and may add no axiom and no mapping to OCaml." >&2
  exit 1
fi
alone coq make -s -j "$(nproc)" -C checker/formal all test
python3 -m unittest discover --start-directory checker/formal/tests

shopt -s inherit_errexit

# `audit` confirms with its verdict, and only with it.
audit() {
  local status=0
  echo "$2" | gamecert audit - --certificates "certificates/$1" --verified-checker "$3" || status=$?
  test "$status" = "$4"
}
coq=checker/formal/build/gamecert-verified
audit A361457 '3, 4, 6, 7, 8, 10' "$coq" 0
audit A316533 '1, 0, 1, 0, 1, 0' "$coq" 0
audit A361457 '3, 4, 6' true 3
audit A361457 '3, 4, 6' false 1
audit A361457 '3, 4, 6' ./absent 2

# Both checkers must verify the same claims, parts included.
compare() {
  local in_coq
  in_coq="$(checker/formal/build/gamecert-verified "$@")"
  diff <(gamecert-check "$@" | grep '^verified ' | sort) <(sort <<<"$in_coq") >&2
  echo "$in_coq"
}

compare certificates/{A002187,A316533,A316632,A344227} >/dev/null &
node_kayles=$!
trap 'wait' EXIT

# The other k take too long.
compare certificates/A393927/k0*.gcert certificates/cram >/dev/null
ks="$(seq 1 47)"
mapfile -t files < <(xargs printf 'certificates/A361457/k%03d.gcert\n' <<<"$ks")
claims="$(compare "${files[@]}")"
diff - <(sed -n 's/^verified .*: A361457 k=\([0-9]*\): .*/\1/p' <<<"$claims") <<<"$ks"
wait "$node_kayles"
echo "The verified checker accepts A361457 for k = 1..47, A393927 below 100, four other sequences and Cram."
