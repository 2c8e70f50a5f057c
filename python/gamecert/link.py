"""The conversation with the gamecert program. rules/src/link.rs lists the messages."""

from __future__ import annotations

import struct
import sys
import time
from array import array
from collections.abc import Sequence
from typing import IO, Any, Callable

from gamecert import copies, siblings
from gamecert.errors import Error, describe, note_once
from gamecert.graph import Graph

REQUESTS = ("list", "adopt", "explore", "spell")

# After so much time in a game's own functions, a board is worth the work of writing it.
SLOW_NANOSECONDS = 10**10


class Link:
    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self.reader = reader
        self.writer = writer
        self.graphs: dict[str, Graph] = {}
        self.on_forget: Callable[[Graph], object] = id
        # The last error in a function of the file, which a notebook shows as a cause.
        self.fault: BaseException | None = None
        self.modules: set[str] = set()
        self.nanoseconds = 0
        writer.write(b"\ngamecert rules 2\n")
        writer.flush()

    def send(self, head: str, numbers: list[int] | None = None, positions: bytes = b"") -> None:
        if siblings.folder and len(sys.modules) != len(self.modules):
            known, self.modules = self.modules, set(sys.modules)
            for path in filter(None, map(siblings.path_of, self.modules - known - {"__rules__"})):
                self.send(f"sibling\t{path}")
        text = head.encode(errors="replace")
        packed = array("q", numbers).tobytes() if numbers else b""
        sizes = struct.pack("=3Q", len(text), len(packed), len(positions))
        self.writer.write(sizes + text + packed + positions)
        self.writer.flush()

    def send_rows(self, head: str, graph: Graph, rows: list[int], nanoseconds: int = 0) -> None:
        self.send(head, [int(graph.number), graph.sent, nanoseconds, *rows], graph.unsent())

    def serve(self, asked_about: Graph | None = None) -> list[str]:
        """Lists options until the program says something else, and returns that."""
        while True:
            request = self.reader.readline().decode().rstrip("\n").split("\t")
            if request[0] == "forget":
                if self.graphs.get(request[1], asked_about) is not asked_about:
                    self.on_forget(self.graphs.pop(request[1]))
            elif request[0] in REQUESTS:
                graph = self.graphs[request[1]]
                try:
                    self.fulfil(request[0], graph, request[2:], is_late=graph is not asked_about)
                except (Exception, SystemExit) as error:
                    self.fault = error
                    message = describe(error, graph.moves)
                    if request[0] == "list":
                        message += f" (at the position {graph.positions[int(request[2])]!r:.200})"
                    self.send(f"fault\t{message}")
            elif request == [""]:
                raise Error("the gamecert program has stopped")
            else:
                return request

    def fulfil(self, request: str, graph: Graph, fields: Sequence[str], is_late: bool) -> None:
        if request == "spell":
            graph.sent = int(fields[0])
            graph.sends_text = True
            return self.send_rows("rows", graph, [])
        if is_late and (why := graph.reach.why_changed()):
            raise Error(f"a proof needs more options of an earlier question's game, but {why}")
        began = time.process_time_ns()
        rows: list[Any] = []
        explored = graph.explored
        if request == "list":
            rows = graph.rows(int(fields[0]), int(fields[1]))
        elif request == "explore":
            rows = graph.explore(int(fields[0]))
        else:
            graph.number_each([copies.restore(copy, graph.reach.classes) for copy in fields])
        spent = max(time.process_time_ns() - began, 1)
        if is_late:
            graph.settle()
        head = f"rows\t{graph.explored - explored}"
        self.send_rows(head, graph, rows, spent if request == "list" else 0)
        self.nanoseconds += spent
        if self.nanoseconds > SLOW_NANOSECONDS:
            advice = "if it fits board(play, moves, start), it runs many times faster as that"
            note_once("slow", f"this game is searched through Python; {advice} (docs/boards.md)")
