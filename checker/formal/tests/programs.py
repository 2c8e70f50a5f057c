"""Where the programs under test are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
COQ = ROOT / "checker/formal/build/gamecert-verified"
RUST = os.environ.get("GAMECERT_CHECK", ROOT / "target/release/gamecert-check")
PROVER = os.environ.get("GAMECERT", ROOT / "target/release/gamecert")
