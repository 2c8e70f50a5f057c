#!/usr/bin/env bash
# The checker in Coq: its proofs and assumptions, its own tests, then the certificates for k <= 42.
source "$(dirname "$0")/../tools.sh"
need_debian make coq ocaml-nox ocaml-findlib libcoq-core-ocaml-dev

if git grep -nE '\b(Admitted|admit|Axioms?|Parameters?|Conjecture|Extract +\w+)\b' -- 'checker/formal/*.v'; then
  echo "The Coq files may skip no proof, and may add no axiom and no mapping to OCaml." >&2
  exit 1
fi
make -s -C checker/formal
python3 -m unittest discover --start-directory checker/formal/tests

# Both checkers must verify the same claims, parts included, and a winner for each k.
mapfile -t files < <(seq -f 'certificates/A361457/k%03g.gcert' 1 42)
in_coq="$(checker/formal/build/gamecert-verified "${files[@]}")"
diff <(target/release/gamecert-check "${files[@]}" | grep '^verified ') - <<<"$in_coq"
diff <(seq 1 42) <(sed -n 's/^verified .*: A361457 k=\([0-9]*\): .*/\1/p' <<<"$in_coq")
echo "The verified checker accepts k = 1..42."
