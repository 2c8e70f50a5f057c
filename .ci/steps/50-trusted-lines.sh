#!/usr/bin/env bash
# The counts of lines in docs/trust.md.
source "$(dirname "$0")/../tools.sh"

python3 .ci/trusted_lines.py --check
