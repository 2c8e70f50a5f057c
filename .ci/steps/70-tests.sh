#!/usr/bin/env bash
# The tests of all crates. Arguments go to cargo.
source "$(dirname "$0")/../tools.sh"

cargo test --no-fail-fast "${AS_TESTED[@]}" "$@"
