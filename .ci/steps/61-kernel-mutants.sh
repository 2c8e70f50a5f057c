#!/usr/bin/env bash
# The tests notice each change that cargo-mutants makes to the rules for values, forcing and periods.
source "$(dirname "$0")/../tools.sh"

# Unoptimised, as it is quicker to build and only starts cargo.
CARGO_PROFILE_DEV_DEBUG=false \
  cargo install --quiet --debug --locked --root "$TOOLS" cargo-mutants --version 27.1.0
# The tests that are left out are the slow ones.
slow=(those_of_minimax nim_heap_that retrograde a_sum_is_played far_longer boards::random 16_mib)
# Each mutant changes one function, so most of a build serves the next.
export CARGO_INCREMENTAL=1
TESTS="${slow[*]/#/--skip }" tests/mutants.sh kernel/value.rs kernel/force.rs games/heaps/period.rs
