#!/usr/bin/env bash
# The tracer's tests. Then seeded random boards must agree with the plain search for every question,
# and the checker in Python must confirm their proofs with the real functions.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

# The tracer reads bytecode, which changes with each release of Python.
need_conda oldest-python python=3.9
need_conda newest-python python=3.15
for python in python3 "$TOOLS"/{oldest,newest}-python/bin/python; do
  "$python" -B -m unittest discover --start-directory python/tests/tracing
done

rules=python/tests/tracing/random_boards.py last=59
gamecert prove --rules $rules 0..$last --out "$scratch/out" --format b-file >"$scratch/b.txt"
diff <(python3 -B python/tests/plain_search.py $rules 0 $last) \
  <(grep -v '^#' "$scratch/b.txt" | cut -d ' ' -f 2 | paste -sd,)
python3 python/check_certificates.py "$scratch/out" --rules $rules --b-file "$scratch/b.txt" | tail -n 1
