"""Print the Python checker's verdict on each file, with a run for each folder given."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "python"))

import check_a361457 as checker

for folder in sys.argv[1:]:
    earlier = {}
    for _, path in checker.in_order(Path(folder)):
        verdict, reason = checker.judge(path.read_bytes(), earlier)
        print(f"{'error' if verdict == checker.NOT_JUDGED else verdict} {path}: {reason}")
