#!/usr/bin/env bash
# Usage: check-source-package.sh ARCHIVE, from the repository's root.
# A crate or sdist must hold the readme and both licences, and no certificate. A crate holds only what
# lies in its folder, so each has copies of the licences.
set -euo pipefail
files=$(tar -tzf "$1")

for name in README.md LICENSE-APACHE LICENSE-MIT; do
  tar -xzOf "$1" "${files%%/*}/$name" | cmp - "$name"
done
if grep -E '\.(gcert|gpack)$' <<<"$files"; then
  echo "error: $1 holds these certificates" >&2
  exit 1
fi
