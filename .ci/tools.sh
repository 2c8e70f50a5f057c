# Sourced by each step: strict mode, the repository root, the programs on the PATH, and installers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${GAMECERT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamecert-ci}"
mkdir -p "$TOOLS"
export GAMECERT_BIN="${GAMECERT_BIN:-$PWD/target/release}"
export PATH="$GAMECERT_BIN:$TOOLS/venv/bin:$TOOLS/bin:$PATH"

# One build serves the tests, the programs and the wheel. The page's crate has no test for cargo,
# and would switch on features of shared dependencies, so that all would be compiled again.
# shellcheck disable=SC2034
AS_TESTED=(--locked --release --workspace --exclude gamecert-web)

# Steps run side by side, and take turns at what they share.
alone() {
  flock "$TOOLS/$1.lock" "${@:2}"
}

need_debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  alone apt "${as_root[@]}" apt-get update -qq
  alone apt "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

need_python() {
  # shellcheck disable=SC2016
  alone pip sh -c '[ -x "$0/bin/pip" ] || python3 -m venv "$0"' "$TOOLS/venv"
  alone pip "$TOOLS/venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# need_conda NAME PACKAGE...: an environment in $TOOLS/NAME, made again when the packages change.
need_conda() {
  # shellcheck disable=SC2016
  alone conda sh -ec 'grep -qsxF "$*" "$0/packages" && exit
    rm -rf "$0"
    micromamba create --quiet --yes --channel conda-forge --prefix "$0" "$@"
    echo "$*" >"$0/packages"' "$TOOLS/$1" "${@:2}"
}

# A Rust in $TOOLS/cross/bin that has the standard libraries of other targets.
need_cross_rust() {
  need_conda cross {rust,rust-std-{wasm32-unknown-unknown,x86_64-pc-windows-msvc,aarch64-{apple-darwin,unknown-linux-gnu}}}=1.94
}
