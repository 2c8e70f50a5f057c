"""Records what the release 77ffdb5 prints, and what it stores into samples/later/.

    python3 cli/tests/released/record.py FOLDER_WITH_THE_RELEASED_PROGRAMS

The samples are a promise to users, so only the release may write them. samples/out/ and
k031.resume are from the release e7eb1ea, and stay as they are.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent / "samples"
LATER = SAMPLES / "later"
PROGRAM = Path(sys.argv[1]).resolve() / "gamecert"
COMMANDS = (
    "/prove/part split/part prove/part merge/part path/pack/unpack/ledger/games/audit/submit"
    "/explain/play/report/completions/man"
)

# The rules files are in samples/later/.
STORED = [
    "prove 20,22 --parts",
    "prove 12 --misere",
    "prove --game octal --params code=0.77 --period",
    "prove --game subtraction --params amounts=1,3,4 --misere --position 0..9",
    "prove --game digraph --params n=5;arcs=0,1/1,2/2,0/2,3/3,4 --grundy",
    "prove --rules splitting.py 0..12",
    "prove --rules paths.py 3..5",
    "prove --rules squares.py 0..40",
    "prove --rules mixed.py 0..5",
]
RESUMED = "prove --game cram --params rows=5;cols=7 --grundy --threads 1"

# Each runs in a fresh copy of samples/.
SESSIONS = """\
--version
prove 1..9
prove 5-7,9 --out new --threads 1 --memory 64M --parts --ledger new/ledger.tsv
prove 0
prove 5 --no-such-flag
prove --game chess
prove --game A316632 1..4
prove --game cram --params rows=3 3..4 --grundy
prove --graph path.txt --grundy
prove --rules wythoff.txt --position 3,5
prove --game wythoff --position 0..1,0..2 --format json
prove --game wythoff 0..1,0..2 --format csv
prove --game wythoff 0..1,0..2 --format text
prove --game wythoff 0..1,0..2 --format svg
prove --game wythoff 0..1,0..2 --format svg-values
prove 3 --json
prove 30 --json
prove --game wythoff --position 3,5 --json
prove 9 --misere --json
prove --game octal --params code=0.77 --period --json
prove --game octal --params code=0.77 --period --position 100,1000 --json
prove --game digraph --params n=3;arcs=0,1/1,0/2,0 --position 2 --grundy --json
prove --game subtraction --params amounts=1,3 --misere --position 0..3 --format json
prove --rules later/paths.py 4 --json
prove --rules later/splitting.py 0..6 --format csv
part split 9
part prove 13 0 --out new --threads 1 --memory 64M
part prove 9 7
part merge 9 --threads 1 --memory 64M
part merge 25
games
games wythoff
games chess
audit right.txt --certificates out --json
audit right.txt --certificates out --sequence A361457 --require 1..8 --junit a.xml --markdown a.md
audit wrong.txt --certificates out --json
audit longer.txt --certificates out --json
audit longer.txt --certificates out --prove --json
audit right.txt --certificates out --require 1..20 --json
audit right.txt --certificates damaged --json
audit absent.txt --certificates out --json
submit out --author Name --out upload --sequence A361457 --entry right.txt --max-size 1M
submit out --author Name --out upload --url https://example.org/proofs
submit out --author Name --out upload --entry wrong.txt
submit damaged --author Name --out upload
explain out/A361457/k009.gcert --line 1+2+6
explain out/A361457/k009.gcert --line 1+2
explain damaged/k003.gcert
play out/A361457/k009.gcert
report out --out page.html
report damaged --out page.html
completions bash
man
man --out man"""


def run(words, folder):
    command = [PROGRAM, *words.split()]
    return subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )


def write_lines(name, lines):
    (SAMPLES / name).write_text("".join(f"{line}\n" for line in lines))


def session(words):
    with tempfile.TemporaryDirectory() as scratch:
        ran = run(words, shutil.copytree(SAMPLES, Path(scratch, "work")))
    recorded = {"run": words, "exit": ran.returncode}
    if "json" in words:
        recorded["json"] = json.loads(ran.stdout)
    elif "csv" in words or words.startswith("part"):
        recorded["stdout"] = ran.stdout
    return json.dumps(recorded)


def flags(command):
    listed = re.findall(r"^ +(?:-\w, )?(--[a-z-]+(?: <)?)", run(f"{command} -h", ".").stdout, re.M)
    return json.dumps({"command": command, "flags": listed})


def record_resume_state():
    """Kills a search once its state is past the block that names the game."""
    with tempfile.TemporaryDirectory() as scratch:
        state = Path(scratch, "out/cram/.rows5-cols7.resume")
        with subprocess.Popen([PROGRAM, *RESUMED.split()], cwd=scratch) as search:
            while search.poll() is None and (not state.exists() or state.stat().st_size < 200):
                time.sleep(0.01)
            time.sleep(0.05)
            search.kill()
        shutil.copy(state, LATER / "cram.resume")
        run("pack out --out unfinished.gpack --max-size 4K", scratch).check_returncode()
        shutil.copy(Path(scratch, "unfinished.gpack"), LATER)


shutil.rmtree(LATER / "out", ignore_errors=True)
for words in STORED:
    run(f"{words} --threads 1 --ledger out/ledger.tsv", LATER).check_returncode()
    # The release cannot pack a proof about a `position` game, and the rules files come last.
    if "--rules" not in words:
        (LATER / "proofs.gpack").unlink(missing_ok=True)
        run("pack out --out proofs.gpack", LATER).check_returncode()
(LATER / "out/.ledger.lock").unlink()
record_resume_state()
write_lines("later/commands.txt", STORED)
write_lines("flags.jsonl", map(flags, COMMANDS.split("/")))
write_lines("sessions.jsonl", map(session, SESSIONS.splitlines()))
