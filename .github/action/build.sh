#!/usr/bin/env bash
# The build step of action.yml. The caller's choice of Rust is for the caller's code, and may be
# too old for this.
set -euo pipefail

# Outside the workspace, neither its rust-toolchain.toml nor its .cargo/config.toml applies.
cd "$RUNNER_TEMP"
cargo=(cargo)
if command -v rustup >/dev/null; then
  # An earlier step may also have changed the default, or set RUSTUP_TOOLCHAIN.
  version=$(sed -n 's/^rust-version = "\([0-9.]*\)"$/\1/p' "$GITHUB_ACTION_PATH/Cargo.toml")
  rustup toolchain install --profile minimal --no-self-update "$version"
  cargo=(rustup run "$version" cargo)
fi
"${cargo[@]}" install --locked --path "$GITHUB_ACTION_PATH/cli" --root "$RUNNER_TEMP/gamecert"
