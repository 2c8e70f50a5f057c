#!/usr/bin/env bash
# Lints and builds the page that verifies, and tests it and a report in headless Chromium.
# Arguments go to pytest. With `--screenshot docs/report.png` it retakes the picture instead.
source "$(dirname "$0")/../tools.sh"
need_debian chromium fonts-dejavu-core shellcheck
need_python 'playwright==1.*' 'pytest==8.*' 'blake3==1.*'
command -v npm >/dev/null || need_debian npm

# ESLint looks for its packages beside its configuration.
if [ ! -x "$TOOLS/eslint/node_modules/.bin/eslint" ]; then
  npm install --silent --prefix "$TOOLS/eslint" eslint@9 @eslint/js@9 globals@16
fi
cp lib/view/web/eslint.config.mjs "$TOOLS/eslint/"
"$TOOLS/eslint/node_modules/.bin/eslint" --config "$TOOLS/eslint/eslint.config.mjs" \
  --max-warnings 0 lib/view/page
shellcheck lib/view/web/build.sh
cargo fmt --check --manifest-path lib/view/web/assemble/Cargo.toml

need_cross_rust
PATH="$TOOLS/cross/bin:$PATH" lib/view/web/build.sh target/site certificates

if [ "${1:-}" = --screenshot ]; then
  python3 lib/view/web/tests/screenshot.py "$2"
else
  python3 -m pytest -q -p no:cacheprovider lib/view/web/tests "$@"
fi
