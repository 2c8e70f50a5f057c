"""Puts a question to the program, in the form that suits its game (format-rules §3 and §6)."""

from __future__ import annotations

import os
import sys
from collections.abc import Hashable, Sequence
from itertools import count, islice
from typing import Any, Callable

from gamecert import boards, copies
from gamecert.anatomy import identity
from gamecert.errors import Error, Undecided, describe, note_once
from gamecert.games import Board, Data, Game, as_game, options_of
from gamecert.graph import Graph
from gamecert.link import Link
from gamecert.positions import Each, Sum, classes_in, parts_of, starts_of, text_of

# One message asks about so many starts at most.
BATCH = 1 << 16
# The first games get a digest, which costs as much as the walk of what they reach.
DIGESTED_GAMES = 8


class Refused(BaseException):
    """Ends a term that has no proof. The program discards the term even if this is caught."""


class Session:
    """The questions of one Python process."""

    def __init__(self, link: Link, program: Any = None) -> None:
        self.link = link
        # The process that a notebook has started.
        self.program = program
        self.is_broken = False
        self.is_scout = False
        self.forbidden = ""
        # The first error that a question of this term has raised.
        self.failure = ""
        self.receipts: set[str] = set()
        # A graph keeps its functions alive, so a later one is never taken for them.
        self.graph_of: dict[Hashable, Graph] = {}
        self.last_graph: Graph | None = None
        self.last_game = ("", "")
        self.numbers = count()
        self.answers: dict[Hashable, tuple[list[str], str]] = {}
        link.on_forget = self.forget

    def ask(self, kind: str, game: Game, judges: tuple[Any, ...]) -> list[str]:
        """The answer for each start."""
        moves, at = as_game(game)
        starts = starts_of(at)
        if not starts:
            return []
        parts: Sequence[Any] = starts
        if Sum in map(type, starts):
            parts = [part for start in starts for part in parts_of(start)]
        if type(moves) is Board:
            board = boards.traced(moves, judges, at, parts)
            lines = _lines(starts, parts, board.spell(parts))
            return self.ask_data(kind, "board", board.parameters, lines)
        if isinstance(moves, Data) and moves.name and not judges:
            spelled = [*map(moves.start, starts)]
            if None not in spelled:
                # These games end, so they have no draws.
                kind = "wins" if kind == "outcome" else kind
                lines = ["\t".join(start or ()) for start in spelled]
                return self.ask_data(kind, moves.name, moves.parameters, lines)
        lines = _lines(starts, parts, [*map(text_of, parts)])
        if self.is_scout:
            return self.scout(kind, (moves, *judges), parts, lines)
        return self.ask_functions(kind, (moves, *judges), parts, lines)

    def ask_data(self, kind: str, name: str, parameters: str, lines: list[str]) -> list[str]:
        key = (kind, name, parameters, lines[0]) if len(lines) == 1 else None
        if key not in self.answers and self.last_game != (name, parameters):
            self.last_game = (name, parameters)
            self.link.send(f"game\t{name}\t{parameters}")
        return self.recall(key) or self.exchange(key, f"ask\t{kind}", lines)

    def ask_functions(
        self, kind: str, functions: tuple[Any, ...], parts: Sequence[Any], lines: list[str]
    ) -> list[str]:
        graph = self.last_graph = self.graph_for(functions, parts)
        key = (kind, graph.number, lines[0]) if len(lines) == 1 else None
        if known := self.recall(key):
            return known
        graph.questions += 1
        head = f"ask\t{kind}\t{graph.heading}"
        values = self.exchange(key, head, lines, graph, graph.number_each(parts))
        try:
            graph.settle()
        except BaseException:
            self.forget(graph)
            raise
        return values

    def graph_for(self, functions: tuple[Any, ...], parts: Sequence[Any]) -> Graph:
        """Questions share a graph only if they are certain to be about the same rules."""
        key = tuple(map(identity, functions))
        classes = classes_in(parts)
        old = self.graph_of.get(key)
        if old is not None:
            why = old.why_other_rules(parts, classes)
            if why is None:
                if not classes <= old.reach.classes:
                    old.admit(classes)
                return old
            name = getattr(functions[0], "__name__", "moves")
            note_once("unshared", f"questions about `{name}` share no work, as {why}")
        number = next(self.numbers)
        graph = self.graph_of[key] = self.link.graphs[str(number)] = Graph(number, functions)
        graph.is_restless = old is not None
        if classes or graph.reach.classes:
            graph.admit(classes)
        digest = graph.reach.digest() if number < DIGESTED_GAMES else 0
        graph.heading = f"{number}\t{digest}\t{_signature(functions)}"
        return graph

    def forget(self, graph: Graph) -> None:
        key = tuple(map(identity, graph.functions))
        if self.graph_of.get(key) is graph:
            del self.graph_of[key]

    def scout(
        self, kind: str, functions: tuple[Any, ...], parts: Sequence[Any], lines: list[str]
    ) -> list[str]:
        """This process runs only to show which starts the file makes (format-rules §5)."""
        signature = _signature(functions)
        made = (f"{text_of(part)}\t{copies.copy_of(part)}" for part in parts)
        self.link.send("\n".join((f"made\t{signature}", *made)))
        return self.exchange(None, f"ask\t{kind}\t0\t0\t{signature}", lines)

    def recall(self, key: Hashable) -> list[str]:
        if key not in self.answers:
            return []
        values, receipts = self.answers[key]
        self.receipts.add(receipts)
        return values

    def exchange(
        self,
        key: Hashable,
        head: str,
        lines: list[str],
        graph: Graph | None = None,
        parts: Sequence[int] = (),
    ) -> list[str]:
        """A `graph` comes with the numbers of the starts' parts, which are listed at once."""
        values: list[str] = []
        for first in range(0, len(lines), BATCH):
            message = "\n".join((head, *lines[first : first + BATCH]))
            reply = self.await_reply(message, graph, parts[first : first + BATCH])
            if reply[0] != "answer" and self.program is None:
                raise Refused
            if reply[0] != "answer":
                error = Undecided if reply[0] == "undecided" else Error
                raise error(reply[1]) from self.link.fault
            values += reply[1].split()
            self.receipts.add(reply[2])
        if key:
            self.answers[key] = values, reply[2]
        return values

    def await_reply(self, message: str, graph: Graph | None, parts: Sequence[int]) -> list[str]:
        self.link.fault = None
        try:
            if graph is None:
                self.link.send(message)
            else:
                self.link.send_rows(message, graph, graph.rows_if_sound(parts))
            return self.link.serve(graph)
        except BaseException as error:
            # An interrupt leaves the two sides out of step, so the file must not go on.
            if self.program is None:
                if not isinstance(error, (KeyboardInterrupt, Error, BrokenPipeError)):
                    print(describe(error), file=sys.stderr, flush=True)
                os._exit(1)
            self.is_broken = True
            self.program.kill()
            raise


def _lines(starts: Sequence[Any], parts: Sequence[Any], texts: list[str]) -> list[str]:
    """Each start as the sorted texts of its parts. `texts` are those of `parts`."""
    if parts is starts:
        return texts
    unread = iter(texts)
    return ["\t".join(sorted(islice(unread, len(parts_of(start))))) for start in starts]


def _signature(functions: tuple[Any, ...]) -> str:
    """Tells the functions of one file apart, as well as another process can."""
    code = getattr(getattr(functions[0], "__wrapped__", functions[0]), "__code__", None)
    return f"{code.co_name}:{code.co_firstlineno}" if code else type(functions[0]).__name__


current: Session | None = None
# A process that the rules file has started must not use its parent's pipes, nor search by itself.
is_worker = False


def _disown() -> None:
    global is_worker
    is_worker = is_worker or current is not None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown)


def ask(kind: str, meaning: Callable[[int], Any], game: Game, *judges: Callable[[Any], Any]) -> Any:
    global current
    if is_worker:
        raise Error(
            "a question cannot be asked in a worker process: ask about Each(starts) instead"
        )
    if current is None or current.is_broken:
        current = _start_program()
    session = current
    forbidden = session.forbidden
    try:
        if forbidden:
            raise Error(f"a question cannot be asked {forbidden}")
        session.forbidden = "inside moves or from two threads: ask first, and pass the answer in"
        values = session.ask(kind, game, judges)
    except BaseException as error:
        session.failure = session.failure or describe(error)
        raise
    finally:
        if not forbidden:
            session.forbidden = ""
    if type(game.at) is Each:
        return [*map(meaning, map(int, values))]
    return meaning(int(values[0]))


def options(game: Game) -> list[Game]:
    """The games one move away, each once, in the order of their texts."""
    graph = current.last_graph if current and not current.forbidden else None
    if graph is None or identity(graph.moves) != identity(as_game(game).moves):
        return options_of(game)
    # The lists that a cached `moves` returns stay out of the file's hands.
    graph.reach.before_rules()
    found = options_of(game)
    graph.reach.after_rules()
    return found


def _start_program() -> Session:
    # Only a notebook needs this module, so the program does not carry it.
    from gamecert.program import start

    program = start()
    assert program.stdin and program.stdout
    return Session(Link(program.stdout, program.stdin), program)
