#!/usr/bin/env bash
# Fuzzes the checker, starting from the test vectors and the small certificates of every game.
# Needs cargo-fuzz. The checker has no unsafe code, so no sanitizer and no nightly Rust are needed.
#
# Usage: tests/fuzz/run.sh [SECONDS [FOLDER...]]      folders hold more certificates to start from
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:-600}
corpus=tests/fuzz/corpus/verify
mkdir -p "$corpus"

count=0
while IFS= read -r -d '' file; do
  count=$((count + 1))
  {
    # In the vectors a part cites only parts with later names.
    parts="${file%.gcert}.parts"
    [ ! -d "$parts" ] || find "$parts" -name '*.gcert' -print0 | sort -rz | xargs -0 cat
    cat "$file"
  } >"$corpus/seed-$count"
done < <(find tests/vectors tests/board-vectors certificates "${@:2}" -name '*.gcert' -size -4096c -print0)

cargo fuzz run --fuzz-dir tests/fuzz verify --sanitizer none --debug-assertions --codegen-units 16 -- \
  -max_total_time="$seconds" -max_len=4096 -timeout=20 -print_final_stats=1
