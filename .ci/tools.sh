# Sourced by each step: strict mode, the repository root, and installers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${GAMECERT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamecert-ci}"
mkdir -p "$TOOLS"
export PATH="$TOOLS/venv/bin:$TOOLS/bin:$PATH"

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
