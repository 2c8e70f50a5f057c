# Sourced by each step: strict mode, the repository root, and installers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS="${GAMECERT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/gamecert-ci}"
mkdir -p "$TOOLS"
export PATH="$TOOLS/venv/bin:$TOOLS/bin:$PATH"

need_debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

need_python() {
  [ -x "$TOOLS/venv/bin/pip" ] || python3 -m venv "$TOOLS/venv"
  "$TOOLS/venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}
