#!/usr/bin/env bash
# Usage: use-wheel.sh ENVIRONMENT REQUIREMENT
# Installs gamecert into an empty Python environment, from a wheel, a folder or a git URL, and uses it.
set -euo pipefail
bin=$(cd "$1/bin" && pwd)
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
install=("$bin/python" -m pip install --quiet --disable-pip-version-check)
"${install[@]}" "$2"

# The system's commands, but for Rust, Python and any other gamecert.
mkdir "$scratch/commands"
ln -s /usr/bin/* "$scratch/commands"
rm -f "$scratch"/commands/{cargo,rust,python,gamecert}*
bare() { env -i HOME="$scratch" PATH="$scratch/commands" PYTHONDONTWRITEBYTECODE=1 "$@"; }

cd "$scratch"
bare PATH="$bin:$scratch/commands" python "$root/docs/run_tutorial.py"

# The module and the program find each other though the environment is not activated.
"${install[@]}" networkx
bare "$bin/python" "$root/python/tests/notebook.py"
cat >path.py <<'END'
import networkx
from gamecert import grundy, node_kayles
FIRST = 1
def term(n): return grundy(node_kayles(networkx.path_graph(n)))
END
bare "$bin/gamecert" prove --rules path.py 1..5 --format text | grep -x '1, 1, 2, 0, 3'

# The module alone takes the program from the PATH.
"${install[@]}" --target alone "$root/python"
ask=(PYTHONPATH=alone "$bin/python" -c 'from gamecert import *; print(grundy(octal("0.77", 5)))')
bare PATH="$bin" "${ask[@]}" | grep -x 4
(bare "${ask[@]}" || true) 2>&1 | grep 'Error: cannot run the program gamecert'
