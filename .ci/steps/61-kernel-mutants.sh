#!/usr/bin/env bash
# The tests notice each change that cargo-mutants makes to the rules for values, forcing and periods.
source "$(dirname "$0")/../tools.sh"

# Unoptimised, as it is quicker to build and only starts cargo.
CARGO_PROFILE_DEV_DEBUG=false \
  cargo install --quiet --debug --locked --root "$TOOLS" cargo-mutants --version 27.1.0
# The tests that are left out are the slow ones.
TESTS="--skip those_of_minimax --skip nim_heap_that --skip retrograde --skip a_sum_is_played --skip far_longer" \
  tests/mutants.sh kernel/value.rs kernel/force.rs games/heaps/period.rs
