"""The conversation with the gamecert program. rules/src/link.rs lists the messages."""

from __future__ import annotations

import os
import struct
import time
from array import array
from itertools import count
from typing import IO, Any, Callable

from gamecert.errors import Error, Undecided, describe
from gamecert.games import Data, Game, as_game
from gamecert.graph import Graph
from gamecert.positions import parts_of, text_of


class Refused(BaseException):
    """Ends a term that has no proof. The program discards the term even if this is caught."""


class Link:
    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self.reader = reader
        self.writer = writer
        self.program: Any = None
        # This keeps the functions alive, so a later one is never taken for them.
        self.graph_of: dict[tuple[Any, ...], Graph] = {}
        self.graphs: dict[str, Graph] = {}
        self.numbers = count()
        self.answers: dict[tuple[Any, ...], list[str]] = {}
        self.receipts: set[str] = set()
        self.forbidden = ""
        self.is_broken = False
        self.fault: BaseException | None = None
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.disown)
        writer.write(b"\ngamecert rules 1\n")
        writer.flush()

    def disown(self) -> None:
        """A forked process shares the pipes, and would mix its messages with its parent's."""
        self.forbidden = "in a forked process"

    def send(self, head: str, numbers: list[int] | None = None, positions: bytes = b"") -> None:
        text = head.encode(errors="replace")
        packed = array("q", numbers).tobytes() if numbers else b""
        sizes = struct.pack("=3Q", len(text), len(packed), len(positions))
        self.writer.write(sizes + text + packed + positions)
        self.writer.flush()

    def ask_about(self, functions: tuple[Any, ...], kind: str, at: Any) -> str:
        parts = parts_of(at)
        graph = self.graph_of.get(functions)
        if graph is None or graph.variables.have_changed():
            graph = Graph(next(self.numbers), functions)
            self.graph_of[functions] = graph
            self.graphs[graph.number] = graph
        graph.example = parts[0] if parts else graph.example
        texts = sorted(map(text_of, parts))
        return self.ask((kind, "rules-file", graph.number, *texts), graph, parts)

    def ask(self, question: tuple[str, ...], graph: Graph | None = None, parts: Any = ()) -> str:
        reply = self.answers.get(question)
        if reply is None:
            reply = self.await_reply("\t".join(("ask", *question)), graph, parts)
            if reply[0] != "answer" and self.program is None:
                raise Refused
            if reply[0] != "answer":
                raise (Undecided if reply[0] == "undecided" else Error)(reply[1]) from self.fault
            self.answers[question] = reply
        self.receipts.add(reply[2])
        return reply[1]

    def await_reply(self, head: str, graph: Graph | None, parts: Any) -> list[str]:
        self.fault = None
        self.forbidden = "inside moves or from two threads: ask first, and pass the answer in"
        try:
            if graph is None:
                self.send(head)
            else:
                self.send_start(head, graph, parts)
            return self.serve(graph)
        except BaseException:
            # An interrupt leaves the two sides out of step.
            self.is_broken = self.program is not None
            if self.is_broken:
                self.program.kill()
            raise
        finally:
            self.forbidden = ""
            if graph is not None:
                graph.variables.note()

    def send_start(self, head: str, graph: Graph, parts: Any) -> None:
        """Sends the numbers of these parts, and their options, which are sure to be wanted."""
        starts = [graph.ids[part] for part in parts]
        graph.catch_up()
        rows = []
        for number in starts:
            try:
                rows += [] if graph.is_listed[number] else graph.rows(number, 0)
            except (Exception, SystemExit):
                continue
        self.send(head, [graph.sent, 0, len(starts), *starts, *rows], graph.unsent())

    def serve(self, asked_about: Graph | None = None) -> list[str]:
        """Lists options until the program says something else, and returns that."""
        while True:
            request = self.reader.readline().decode().rstrip("\n").split("\t")
            if request[0] not in ("list", "find", "spell", "forget"):
                if request == [""]:
                    raise Error("the gamecert program has stopped")
                return request
            graph = self.graphs[request[1]]
            if request[0] == "forget":
                if graph is not asked_about:
                    self.forget(graph)
                continue
            try:
                self.fulfil(request[0], graph, *request[2:])
            except (Exception, SystemExit) as error:
                self.fault = error
                message = describe(error, graph.moves)
                if request[0] == "list":
                    message += f" (at the position {graph.positions[int(request[2])]!r:.200})"
                self.send(f"fault\t{message}")

    def forget(self, graph: Graph) -> None:
        del self.graphs[graph.number]
        if self.graph_of.get(graph.functions) is graph:
            del self.graph_of[graph.functions]

    def fulfil(self, request: str, graph: Graph, subject: str, nanoseconds: str = "0") -> None:
        head = "rows\t" + graph.number
        if request == "find":
            self.send_start(head, graph, [graph.read(subject)])
        elif request == "spell":
            graph.sent = int(subject)
            graph.sends_text = True
            self.send(head, [graph.sent, 0, 0], graph.unsent())
        else:
            began = time.process_time_ns()
            rows = graph.rows(int(subject), int(nanoseconds))
            spent = max(time.process_time_ns() - began, 1)
            self.send(head, [graph.sent, spent, 0, *rows], graph.unsent())


current: Link | None = None


def ask(kind: str, game: Game, *judges: Callable[[Any], Any]) -> str:
    global current
    moves, at = as_game(game)
    if current is None or current.is_broken:
        current = _start_program()
    if current.forbidden:
        raise Error(f"a question cannot be asked {current.forbidden}")
    start = moves.start(at) if isinstance(moves, Data) and moves.name and not judges else None
    if isinstance(moves, Data) and start is not None:
        # These games end, so they have no draws.
        kind = "wins" if kind == "outcome" else kind
        return current.ask((kind, moves.name, moves.parameters, *start))
    return current.ask_about((moves, *judges), kind, at)


def _start_program() -> Link:
    """Outside a run, questions go to `gamecert answer`, which verifies before it answers."""
    import subprocess

    name = os.environ.get("GAMECERT_PROGRAM") or "gamecert"
    try:
        program = subprocess.Popen([name, "answer"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    except OSError as error:
        hint = "put it on the PATH, or name it in GAMECERT_PROGRAM"
        raise Error(f"cannot run the program {name} ({error.strerror}): {hint}") from None
    assert program.stdin and program.stdout
    link = Link(program.stdout, program.stdin)
    link.program = program
    return link
