#!/usr/bin/env bash
# No file over 2 MB is committed: ship a pack (docs/long-runs.md). These were there before that rule.
source "$(dirname "$0")/../tools.sh"

older_files='
0e9c81136f49ef1f0520ad9205b677b094852642 certificates/A361457/k048.gcert
9395ca68546050c9f0c342886b347a82a9be3177 certificates/A361457/k049.gcert
ed6db75d5fdfae0b36d7dded339b4b0fe235efab certificates/A361457/k050.gcert
f56ac88269cf448184657be0688839b7ecec67a0 certificates/A361457/k051.gcert
17f2d685ac0d01d2f00132cd7227c836505b4b6e certificates/A361457/k052.gcert
582d48f208d05431ece7fc7ccd1d90f3996ae986 certificates/A361457/k053.gcert
'
large_files=$(git ls-tree -r -l HEAD | awk '$4 > 2000000 { print $3, $5 }')
if grep -vxF -e "$older_files" <<<"$large_files"; then
  echo 'These files are over 2 MB.' >&2
  exit 1
fi
