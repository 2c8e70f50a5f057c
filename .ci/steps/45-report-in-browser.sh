#!/usr/bin/env bash
# Plays games on the report's board in headless Chromium.
# With `--screenshot docs/report.png` it retakes the picture instead.
source "$(dirname "$0")/../tools.sh"
need_debian chromium fonts-dejavu-core
need_python 'playwright==1.*'

python3 cli/tests/view/browser.py target/release/gamecert "$@"
