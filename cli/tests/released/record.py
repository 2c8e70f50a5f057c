"""Records what the release e7eb1ea prints and stores, into samples/.

    python3 cli/tests/released/record.py FOLDER_WITH_THE_RELEASED_PROGRAMS

The samples are a promise to users, so only the release may write them.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent / "samples"
PROGRAM = Path(sys.argv[1]).resolve() / "gamecert"
COMMANDS = (
    "/prove/part split/part prove/part merge/games/audit/submit/explain/play/report/completions/man"
)

STORED = [
    "prove 1..8 --threads 1 --ledger out/ledger.tsv",
    "prove 9,12 --parts --threads 1 --ledger out/ledger.tsv",
    "prove 14 --grundy",
    "prove --game A316632 1..3",
    "prove --game A000201 1..6",
    "prove --game cram --params rows=3;cols=4",
    "prove --game annihilation --params n=3;arcs=1,0/2,0/2,1 --grundy",
    "prove --game invariant-star --params alpha=phi --position 3,5",
]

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


shutil.rmtree(SAMPLES / "out", ignore_errors=True)
for words in STORED:
    run(words, SAMPLES).check_returncode()
(SAMPLES / "out/.ledger.lock").unlink()
for job in run("part split 13", SAMPLES).stdout.split():
    run(f"part prove 13 {job} --threads 1", SAMPLES).check_returncode()
write_lines("commands.txt", [words.replace(" --ledger out/ledger.tsv", "") for words in STORED])
write_lines("flags.jsonl", map(flags, COMMANDS.split("/")))
write_lines("sessions.jsonl", map(session, SESSIONS.splitlines()))
