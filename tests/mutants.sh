#!/usr/bin/env bash
# Changes one operator or function at a time in files of checker/src/verdict, and fails if the `kernel`
# tests miss a change that harmless-mutants.tsv does not explain. Needs cargo-mutants.
#
# Usage: tests/mutants.sh [FILE...]      default: the kernel's rule for values, and A361457's rules
#
# TESTS can name some of the tests, which is quicker and can only miss more.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
cargo mutants --version || { echo "error: run cargo install --locked cargo-mutants" >&2; exit 2; }
[ $# -gt 0 ] || set -- kernel/{reader,choices,value,memory,limits}.rs games/items/sum_removal.rs
files=()
for file in "$@"; do
  [ -f "checker/src/verdict/$file" ] || { echo "error: no file checker/src/verdict/$file" >&2; exit 2; }
  files+=(--file "checker/src/verdict/$file")
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git ls-files -z --cached --others --exclude-standard -- . ':!certificates' |
  tar -c --null -T - | tar -x -C "$scratch"
cd "$scratch"

# Compiling is most of the cost. The limit stops a mutant that allocates without end.
export CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_TARGET_DIR=target RUST_BACKTRACE=0
ulimit -v 8000000 2>/dev/null || true
read -ra tests <<<"${TESTS:-}"
cargo test --quiet -p gamecert-tests --test kernel -- "${tests[@]}"
started=$SECONDS
cargo test --quiet -p gamecert-tests --test kernel -- "${tests[@]}" >/dev/null
timeout=$((5 + 3 * (SECONDS - started)))

status=0
cargo mutants --in-place --package gamecert-check "${files[@]}" --baseline skip --cap-lints true \
  --test-package gamecert-tests --cargo-arg --test=kernel --timeout "$timeout" \
  --output "$root" -- -- "${tests[@]}" || status=$?
# 2 and 3 mean that mutants were missed or timed out. One that never ends is caught.
[[ $status == [023] ]] || exit "$status"
[ -s "$root/mutants.out/caught.txt" ] || { echo "error: no mutant was caught" >&2; exit 1; }

# Line numbers are left out, so a row explains one mutant of that name.
unexplained=$(comm -23 \
  <(sed -E 's/^[^ ]+ //' "$root/mutants.out/missed.txt" | sort) \
  <(cut -f 1 tests/harmless-mutants.tsv | sort))
if [ -n "$unexplained" ]; then
  printf 'Missed, and not in tests/harmless-mutants.tsv:\n%s\n' "$unexplained" >&2
  exit 1
fi
echo "Every mutant is caught or explained."
