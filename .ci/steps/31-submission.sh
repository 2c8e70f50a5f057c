#!/usr/bin/env bash
# A submission, verified with the commands in its a-file, as an editor would.
source "$(dirname "$0")/../tools.sh"
need_debian b3sum
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

gamecert prove 1..33 >/dev/null
gamecert submit out --author 'Your Name' --out submission
cd submission
b3sum --check B3SUMS
sha256sum --check SHA256SUMS
sed -n '/^HOW TO VERIFY/,/^CERTIFICATES/s/^  //p' a361457.txt >../commands
grep -q check_a361457.py ../commands
grep -q check_certificates.py ../commands
bash -e ../commands | tail -n 2
