#!/usr/bin/env bash
# Builds the wheel and the sdist, and uses the wheel in an empty environment, without Rust.
source "$(dirname "$0")/../tools.sh"
need_python 'maturin==1.*' 'twine==6.*'
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

maturin build --quiet --release --out "$scratch/dist"
maturin sdist --out "$scratch/dist" 2>"$scratch/log" || { cat "$scratch/log"; exit 1; }
twine check --strict "$scratch"/dist/*
bash .ci/check-source-package.sh "$scratch"/dist/*.tar.gz
# A wheel that is built from the sdist must have both programs too.
tar -xzf "$scratch"/dist/*.tar.gz -C "$scratch"
cargo metadata --locked --format-version 1 --manifest-path "$scratch"/gamecert-*/cli/Cargo.toml |
  grep -c '"name":"gamecert-check",[^{}]*"required-features":\["wheel"\]' >/dev/null

python3 -m venv "$scratch/environment"
bash .ci/use-wheel.sh "$scratch/environment" "$scratch"/dist/*.whl
