#!/usr/bin/env bash
# The shipped pack decodes, and a submission with a pack passes the commands in its a-file.
source "$(dirname "$0")/../tools.sh"
need_debian b3sum
shipped=$PWD/certificates/A361457
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Packing a pack plays all its moves. Rebuilding k = 54 takes too long for CI.
gamecert pack "$shipped/k054.gpack" 54 --out again.gpack

gamecert submit "$shipped" 1..42 --max-size 234K --author 'Your Name' --out submission
cd submission
sed -n '/^HOW TO VERIFY/,/^CERTIFICATES/s/^  //p' a361457.txt >../commands
grep -q 'gamecert unpack' ../commands
bash -e ../commands | tail -n 2 | grep -F 'k=1..42'
