#!/usr/bin/env bash
# rustfmt and clippy.
source "$(dirname "$0")/../tools.sh"

cargo fmt --all --check
cargo clippy --quiet --locked --workspace --all-targets -- -D warnings
