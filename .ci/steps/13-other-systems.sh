#!/usr/bin/env bash
# The programs and their tests type-check for Windows and macOS. Nothing is linked or run.
source "$(dirname "$0")/../tools.sh"
need_cross_rust

# Two dependencies have parts in C and assembly, which only a linker would read.
export TARGET_CC=true TARGET_AR=true
PATH="$TOOLS/cross/bin:$PATH" cargo check --quiet --locked --target-dir target/cross \
  --workspace --exclude gamecert-web --all-targets \
  --target x86_64-pc-windows-msvc --target aarch64-apple-darwin
