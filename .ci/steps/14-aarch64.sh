#!/usr/bin/env bash
# The prover's vector code on NEON, under emulation: the engines' own tests, and one search of each
# kind. Arguments replace that choice, as in `-p gamecert-prover --test solver`, which takes minutes.
source "$(dirname "$0")/../tools.sh"
need_cross_rust
need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
(($#)) || set -- -p gamecert-prover --lib --test solver -- engines:: a_false_hint threads_a_small_memory
# The tests that are chosen take less time than optimising would.
PATH="$TOOLS/cross/bin:$PATH" cargo test --quiet --locked --target-dir target/cross \
  --target aarch64-unknown-linux-gnu --config 'profile.dev.package.gamecert-prover.opt-level=1' "$@"
