#!/usr/bin/env bash
# The package as pip installs it, with networkx, against the program on the PATH.
source "$(dirname "$0")/../tools.sh"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

python3 -m venv "$scratch"
"$scratch/bin/pip" install --quiet --disable-pip-version-check ./python networkx
PATH="$PWD/target/release:$PATH" "$scratch/bin/python" -B -m unittest discover \
  --start-directory python/tests --pattern notebook.py
