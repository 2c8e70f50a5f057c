#!/usr/bin/env bash
# Every shipped certificate.
source "$(dirname "$0")/../tools.sh"

gamecert-check certificates/ | grep -v '^verified '
