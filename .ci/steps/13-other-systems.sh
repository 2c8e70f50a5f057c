#!/usr/bin/env bash
# The programs and their tests type-check for Windows and macOS. Nothing is linked or run.
source "$(dirname "$0")/../tools.sh"
need_cross_rust

# Some dependencies have parts in C and assembly, which only a linker would read. So nothing
# compiles them, and where their build looks for a library, it finds an empty one.
cat >"$TOOLS/empty-library" <<'END'
#!/bin/sh
case $1 in -out:*) touch "${1#-out:}" ;; esac
END
chmod +x "$TOOLS/empty-library"
export TARGET_CC=true CC_MASM_ASM=true TARGET_AR="$TOOLS/empty-library"
export RUSTFLAGS="-D warnings"
PATH="$TOOLS/cross/bin:$PATH" cargo check --quiet --locked --target-dir target/cross \
  --workspace --exclude gamecert-web --all-targets \
  --target x86_64-pc-windows-msvc --target aarch64-apple-darwin
