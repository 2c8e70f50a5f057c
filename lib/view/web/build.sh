#!/usr/bin/env bash
# Builds the page that verifies certificates in a browser, as SITE/index.html.
# With CERTIFICATES, a folder of folders, it copies them beside the page, which then offers them.
set -euo pipefail
if [ $# -lt 1 ] || [ $# -gt 2 ] || [[ $1 == -* ]]; then
  echo "usage: $0 SITE [CERTIFICATES]" >&2
  exit 2
fi
site=$1
here=$(cd "$(dirname "$0")" && pwd)
build="${CARGO_TARGET_DIR:-$here/../../../target}/page"
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  echo "error: Rust's WebAssembly target is missing; run: rustup target add $target" >&2
  exit 2
fi
mkdir -p "$site"
if [ $# = 2 ] && ! [ "$2" -ef "$site/certificates" ]; then
  mkdir -p "$site/certificates"
  cp -RL "$2/." "$site/certificates"
fi

# A visitor fetches the whole page before seeing a claim, so only the checker is built for speed.
sizes=(--config 'profile.web.opt-level="s"')
for package in gamecert-check blake3; do
  sizes+=(--config "profile.web.package.$package.opt-level=3")
done
cargo build --locked --manifest-path "$here/Cargo.toml" --target-dir "$build" "${sizes[@]}" \
  --package gamecert-web --target $target --profile web
cargo run --locked --manifest-path "$here/assemble/Cargo.toml" --target-dir "$build" -- \
  "$build/$target/web/gamecert_web.wasm" "$here/../page" "$site"
echo "Wrote $site/index.html"
