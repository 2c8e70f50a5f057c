"""Checks the manual: its length, links, commands, examples and generated pages.

It takes `gamecert`, `gamecert-check` and `python` from the PATH. Pages may be named, to check only
those. Commands in `sh` blocks and in running text are not run, as they are slow or install
something. They are held against the programs' help and the files of the repository.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import commands
import examples
import results
from commands import every_command, help_of
from pages import ROOT, blocks, every_page, prose

MOST_WORDS = 16_000
CARGO_RUN = "cargo run --release -- "
# What a build makes, and patterns of names.
NOT_SHIPPED = re.compile(r"checker/formal/build/|.*[*{]")


def words() -> int:
    """As `wc -w` counts them, so with code and the bars of tables."""
    manual = [page for page in ROOT.glob("docs/*.md") if not page.name.startswith("format")]
    return sum(len(page.read_text("utf-8").split()) for page in [ROOT / "README.md", *manual])


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for link in re.findall(r"\]\(([^)]+)\)", re.sub(r"`[^`]*`", "", prose(page))):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if link.startswith("https://"):
            continue
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"the link to {link} leads nowhere"


def snippets(page: Path) -> list[str]:
    """The lines of code that nothing runs."""
    scripts = [block.text for block in blocks(page) if block.language.startswith(("sh", "yaml"))]
    lines = "".join(scripts).replace("\\\n", "").replace(CARGO_RUN, "gamecert ").splitlines()
    spans = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]
    return [*(line.partition(" # ")[0] for line in lines), *spans]


def unknown_arguments(snippet: str) -> Iterator[str]:
    if snippet.startswith("--") and (flag := re.match(r"--[\w-]+", snippet)):
        known = any(flag[0] in help_of(command).flags() for command in every_command())
        if not known and flag[0] not in flags_of_scripts():
            yield f"no program takes {flag[0]}"
    for call in re.findall(r"(?:^|[|;(-] ?|do )(gamecert(?:-check)? [^|;)]*)", snippet):
        command, *rest = call.partition(" -- ")[0].split()
        while rest and help_of(command).subcommands and not rest[0].startswith("-"):
            if rest[0] not in help_of(command).subcommands:
                yield f"`{command}` has no command {rest[0]}"
                return
            command += f" {rest.pop(0)}"
        for word in rest:
            if word.startswith("--") and word.partition("=")[0] not in help_of(command).flags():
                yield f"`{command}` does not take {word}"


def flags_of_scripts() -> set[str]:
    patterns = ["python/check_*.py", "checker/formal/driver.ml", "tests/bench/*.py"]
    text = "".join(file.read_text("utf-8") for pattern in patterns for file in ROOT.glob(pattern))
    return set(re.findall(r'"(--[\w-]+)"', text))


def missing_files(snippet: str, page: Path) -> Iterator[str]:
    """A word is a path if it begins with a folder of the repository."""
    paths = [word for word in snippet.split() if "/" in word and not NOT_SHIPPED.match(word)]
    for path in paths:
        top = path.partition("/")[0]
        if top in ("", ".", "..", "target", "out") or not (ROOT / top).is_dir():
            continue
        if not (ROOT / path).exists() and not (page.parent / path).exists():
            yield f"there is no {path}"
        elif path.endswith((".py", ".sh")) and f"{path} " in snippet:
            script = (ROOT / path).read_text("utf-8")
            for flag in re.findall(r" (--[\w-]+)", snippet.partition(path)[2]):
                if "gamecert " not in snippet and flag not in script:
                    yield f"{path} does not take {flag}"


def faults_of(page: Path) -> Iterator[str]:
    yield from broken_links(page)
    for snippet in snippets(page):
        yield from unknown_arguments(snippet)
        yield from missing_files(snippet, page)
    try:
        examples.run(page)
    except examples.Mismatch as mismatch:
        yield str(mismatch)


def pages_named_in_code() -> set[str]:
    search = ["git", "grep", "-IhoE", r"docs/[a-z-]+\.md"]
    return set(subprocess.check_output(search, cwd=ROOT, text=True).split())


def faults_of_the_whole() -> Iterator[str]:
    if words() > MOST_WORDS:
        yield f"the manual has {words()} words, and may have {MOST_WORDS}"
    for name, text in ("commands", commands.page()), ("results", results.page()):
        if (ROOT / f"docs/{name}.md").read_text("utf-8") != text:
            yield f"a page is out of date. Run: python3 docs/{name}.py > docs/{name}.md"
    for name in sorted(pages_named_in_code()):
        if not (ROOT / name).exists():
            yield f"a file refers to {name}, which does not exist"


def main() -> None:
    chosen = [Path(name).resolve() for name in sys.argv[1:]]
    faults = [] if chosen else list(faults_of_the_whole())
    for page in chosen or every_page():
        faults += [f"{page.relative_to(ROOT)}: {fault}" for fault in faults_of(page)]
    if faults:
        sys.exit("\n".join(faults))
    print(f"No fault was found. The manual has {words()} words.")


if __name__ == "__main__":
    main()
