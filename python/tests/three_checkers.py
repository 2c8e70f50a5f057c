"""Give seeded forgeries of each rule to the Rust, Python and Coq checkers, and demand one verdict.

Usage: three_checkers.py FOLDER_OF_GAMECERT GAMECERT_VERIFIED [FILES_OF_EACH_KIND [SEED]]
It needs the package blake3, so that no forgery is refused for its digest.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import boards
import forger
import forgeries
from blake3 import blake3
from forger import checker

PYTHON = [sys.executable, checker.__file__]
PLAIN_SEARCH = Path(__file__).resolve().with_name("plain_search.py")
# Beside each game's example in `gamecert games`.
COMMANDS = [
    "22 --parts",
    "--game octal --params code=0.77 --period",
    "--game subtraction --params amounts=2,4,7 --period",
    "--game cram --params rows=3 --misere 3..4",
    "--game sum-removal --params k=14 --misere",
    "--game octal --params code=0.77 --misere 3..5",
    "--game digraph --params n=5;arcs=0,1/1,2/2,0/2,3/3,4 --grundy",
]


def run(*command, folder=None):
    return subprocess.run(command, capture_output=True, text=True, cwd=folder, errors="replace")


def seal(path, data):
    path.write_bytes(data + blake3(data).digest())


def verdicts(folder, *program):
    lines = re.findall(
        r"^(verified|rejected|error) (\S+\.gcert): (.*)", said(folder, program), re.M
    )
    found = {}
    # Coq gives a line to each section, and the first that is not verified decides.
    for verdict, path, words in lines:
        if found.get(Path(path).name, ["verified"])[0] == "verified":
            found[Path(path).name] = verdict, words
    return found


def said(folder, program):
    result = run(*program, *sorted(path.name for path in folder.iterdir()), folder=folder)
    assert result.returncode in (0, 1, 2) and "Traceback" not in result.stderr, result.stderr
    return result.stdout + result.stderr


def proved_files(gamecert, folder):
    examples = re.findall("example +gamecert prove (.*)", run(gamecert, "games").stdout)
    for command in examples + COMMANDS:
        result = run(gamecert, "prove", *command.replace("'", "").split(), "--out", folder)
        assert result.returncode == 0, (command, result.stderr)
    return [path.read_bytes()[:-32] for path in sorted(folder.rglob("*.gcert"))]


def coq_must_judge(data):
    """Whether the file can be read, and is about games that the Coq checker knows."""
    known = {*checker.ITEM_GAMES, "octal", "subtraction", "board"} - {"annihilation"}
    reader = checker.Reader(data[8:])
    try:
        if (version := reader.number()) == 1:
            return reader.string() in known
        return all(s.setup.game in known for s in checker.read_collection(version, reader))
    except (checker.Rejected, checker.NotJudged, UnicodeDecodeError):
        return False


def compare_files(programs, coq, size, random, scratch):
    proved = proved_files(programs / "gamecert", scratch / "proved")
    files = [("the prover's", data) for data in proved]
    for kind, make in forgeries.KINDS.items():
        files += [(kind, make(random)) for _ in range(size)]
    forged = [data for kind, data in files[len(proved) :] if len(data) > 20]
    files += [("changed", forger.mutate(random.choice(proved), random)) for _ in range(3 * size)]
    files += [("changed", forger.mutate(random.choice(forged), random)) for _ in range(5 * size)]
    folder = scratch / "files"
    folder.mkdir()
    for i, (_, data) in enumerate(files):
        seal(folder / f"{i}.gcert", data)
    all_said = [verdicts(folder, *p) for p in ([programs / "gamecert-check"], PYTHON, [coq])]
    beyond_coq = [blake3(data).digest() for data in proved if not coq_must_judge(data)]
    for i, (kind, data) in enumerate(files):
        rust, python, in_coq = (each[f"{i}.gcert"] for each in all_said)
        # format.md §5.4: a file that cites an unjudged one may be left unjudged too.
        cites_beyond = any(digest in data for digest in beyond_coq)
        by_coq = in_coq[0] != "error" or (coq_must_judge(data) and not cites_beyond)
        said_by = [rust, python, in_coq] if by_coq else [rust, python]
        # format.md §6: past its own limits, a checker may leave a bad file unjudged.
        judged = {
            verdict for verdict, words in said_by if verdict != "error" or "limit" not in words
        }
        agreed = len({verdict for verdict, _ in said_by}) == 1 or judged == {"rejected"}
        if not agreed:
            print(f"{folder}/{i}.gcert ({kind}):\n Rust {rust}\n Python {python}\n Coq {in_coq}")
        yield kind, rust[0] if agreed else "DIFFERENT"
        if by_coq:
            yield kind, "by Coq too"


def compare_rules(programs, size, random, scratch):
    """A term of a rules file must be confirmed by both or by neither."""
    for question in forgeries.QUESTIONS:
        seen = Counter()
        while min(seen[True], seen[False]) < max(size // 100, 1):
            text, term, data = forgeries.rules_case(random, question)
            folder = Path(tempfile.mkdtemp(dir=scratch))
            (folder / "rules.py").write_text(text)
            (folder / "b.txt").write_text(f"0 {term}\n")
            seal(folder / "a.gcert", forger.mutate(data, random) if random.random() < 0.2 else data)
            options = ["--rules", "rules.py"]
            python = run(*PYTHON, ".", *options, "--b-file", "b.txt", "--through=0", folder=folder)
            assert "Traceback" not in python.stderr, python.stderr
            audit = [programs / "gamecert", "audit", "b.txt", *options, "--certificates", "."]
            rust = run(*audit, folder=folder)
            confirmed = rust.returncode == 0
            seen[confirmed] += 1
            verdict = "verified" if confirmed else "rejected"
            if confirmed != (python.returncode == 0):
                print(f"{folder}:\n{rust.stdout}{rust.stderr}{python.stdout}{python.stderr}")
                verdict = "DIFFERENT"
            yield f"rules file: {question}", verdict
            if sum(seen.values()) > 40 + size // 5:
                break


def compare_boards(programs, coq, size, random, scratch):
    """The prover's proofs of a traced board hold for its rules file, and for no other."""
    gamecert = programs / "gamecert"
    for question in [*boards.QUESTIONS] * max(size // 200, 1):
        text = boards.rules_case(random, question)[0]
        if random.random() < 0.5:
            text += "GAME = position(GAME.moves, Each((heap, 1) for heap in range(9)))\n"
            text += "each = term\ndef term(n):\n    return sum(each(n))\n"
        folder = Path(tempfile.mkdtemp(dir=scratch))
        (folder / "rules.py").write_text(text)
        term = run(sys.executable, PLAIN_SEARCH, "rules.py", "0", "0", folder=folder).stdout
        (folder / "b.txt").write_text(f"0 {term}")
        options = ["--rules", "rules.py"]
        run(gamecert, "prove", "0", *options, "--out", "out", folder=folder)
        audit = [gamecert, "audit", "b.txt", *options, "--certificates", "out"]
        commands = [*audit, "--verified-checker", coq], [*PYTHON, "out", *options, "--b-file=b.txt"]
        for verdict, rules in (
            ("verified", text),
            ("rejected", text.replace("1 - p[1]", "2 - p[1]")),
        ):
            (folder / "rules.py").write_text(rules)
            results = [run(*command, folder=folder) for command in commands]
            if any((result.returncode == 0) != (verdict == "verified") for result in results):
                print(folder, *(result.stdout + result.stderr for result in results), sep="\n")
                verdict = "DIFFERENT"
            yield "rules file: boards", verdict


def main(programs, coq, size=200, seed=1):
    programs = Path(programs).resolve()
    random = Random(int(seed))
    scratch = Path(tempfile.mkdtemp())
    tally = Counter(compare_files(programs, Path(coq).resolve(), int(size), random, scratch))
    tally.update(compare_rules(programs, int(size), random, scratch))
    tally.update(compare_boards(programs, Path(coq).resolve(), int(size), random, scratch))
    columns = ["verified", "rejected", "error", "DIFFERENT", "by Coq too"]
    print(f"{'':24}" + "".join(f"{column:>12}" for column in columns))
    faults = []
    for kind in dict.fromkeys(kind for kind, _ in tally):
        print(f"{kind:24}" + "".join(f"{tally[kind, column]:12}" for column in columns))
        met = {column for column in ("verified", "rejected", "DIFFERENT") if tally[kind, column]}
        only = {"the prover's": {"verified"}, "wrong symmetry": {"rejected"}}
        if met != only.get(kind, {"verified", "rejected"}):
            faults.append(kind)
    if faults:
        sys.exit(
            f"Wrong or one-sided verdicts on: {', '.join(faults)}. The files are in {scratch}."
        )
    shutil.rmtree(scratch)


if __name__ == "__main__":
    main(*sys.argv[1:])
