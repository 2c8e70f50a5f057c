#!/usr/bin/env bash
# The project's own claims: its b-file, and the terms in its README.
source "$(dirname "$0")/../tools.sh"

sed -n '/^<!-- terms -->$/{n;p;}' README.md |
  gamecert audit certificates/b361457.txt - \
    --certificates certificates --sequence A361457 --require 1..53
