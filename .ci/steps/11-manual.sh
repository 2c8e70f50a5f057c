#!/usr/bin/env bash
# The manual: its length, links, commands, examples and generated pages. Arguments name pages.
source "$(dirname "$0")/../tools.sh"
# For the environment's `python`, which the examples call by that name.
need_python pip

PYTHONPATH="$PWD/python" python docs/check.py "$@"
