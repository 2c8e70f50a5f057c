#!/usr/bin/env bash
# The starts of values.tsv through the two programs, with the Cram boards that the tests leave out.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

# Shipped files are verified and kept. A start that takes longer than the cap is only reported.
cp -r certificates/cram certificates/A361457-grundy "$scratch"
python3 bench/games.py values --cap 4 --out "$scratch"
